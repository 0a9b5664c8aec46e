import type { Course, Step } from '../../course/course';
import { CourseContent } from '../../course/course-content';

/** The words for a journal's ids. An id of another course, or another release, stands for itself. */
export class CourseNames {
  private readonly content: CourseContent;

  constructor(private readonly course: Course) {
    this.content = new CourseContent(course);
  }

  check(stepId: string, id: string): string {
    const checks = this.steps(stepId).flatMap((step) => this.content.checksOf(step, true));
    return checks.find((check) => check.id === id)?.name ?? id;
  }

  mistake(stepId: string, id: string): { name: string; explanation?: string } {
    const mistakes = this.steps(stepId).flatMap((step) => this.content.mistakesOf(step));
    const { name = id, explanation } = mistakes.find((mistake) => mistake.id === id) ?? {};
    return { name, explanation };
  }

  /** A run may fail in a step beneath its own. */
  private steps(stepId: string): Step[] {
    return this.course.steps
      .filter(({ id }) => id === stepId)
      .flatMap((step) => [step, ...step.needs]);
  }
}
