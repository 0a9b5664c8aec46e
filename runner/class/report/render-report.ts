import { builtPath } from '../../base/package-root';
import type { Course } from '../../course/course';
import { renderPage } from '../../pages/render-page';
import type { MarkedClass } from '../marked-class';
import { reportData } from './report-data';
import { Report } from './view/report';
import { reportStyles } from './view/styles';

/** The text of report.html. */
export function renderReport(marked: MarkedClass, course: Course): string {
  return renderPage({
    title: `${marked.title}: class report`,
    view: Report,
    data: reportData(marked, course),
    styles: reportStyles,
    script: builtPath('class', 'report', 'view', 'page-script.js'),
    waitsForScript: true,
  });
}
