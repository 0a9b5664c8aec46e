import { startPage } from '../../../pages/start-page';
import { Report } from './report';

startPage(Report);
