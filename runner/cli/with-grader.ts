import type { Io } from '../base/io';
import type { Course } from '../course/course';
import { Grader, type GraderOptions } from '../grading/grader';

export interface GradingOptions {
  readonly seed?: number;
  /** In milliseconds. */
  readonly timeout?: number;
}

/** Lends a grader, and leaves none of its processes behind however the work ends. */
export async function withGrader<T>(
  course: Course,
  { seed, timeout, warm, level }: GradingOptions & Pick<GraderOptions, 'warm' | 'level'>,
  io: Io,
  work: (grader: Grader) => Promise<T>,
): Promise<T> {
  const grader = new Grader(course, { node: io.node, seed, timeoutMs: timeout, warm, level });
  try {
    return await work(grader);
  } finally {
    await grader.close();
  }
}
