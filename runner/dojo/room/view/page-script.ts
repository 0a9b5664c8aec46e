import { startPage } from '../../../pages/start-page';
import { Live } from './live';

startPage(Live);
