import { startPage } from '../../../pages/start-page';
import { Retro } from './retro';

startPage(Retro);
