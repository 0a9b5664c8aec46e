import { startPage } from '../pages/start-page';
import { ComparisonView } from './comparison-view';

startPage(ComparisonView);
