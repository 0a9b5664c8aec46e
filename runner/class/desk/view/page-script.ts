import { startPage } from '../../../pages/start-page';
import { Marking } from './marking';

startPage(Marking);
