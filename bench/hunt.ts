import { join } from 'node:path';
import { median } from '../runner/base/median';
import { packageRoot } from '../runner/base/package-root';
import { mistakenSolution } from '../runner/course/mistaken-solution';
import { Grader } from '../runner/grading/grader';
import { hunt } from '../runner/grading/hunt/hunt';
import { writeFiles } from '../runner/testing/folders';
import { node } from '../runner/testing/kata';
import { clearLines, content, inSrc, project, testFile } from './cases';
import { timed, type Row } from './measure';

export async function huntRows(): Promise<Row[]> {
  const tests = new Map([['test/own.test.ts', testFile(clearLines, 10)]]);
  const mistakes = content.mistakesOf(clearLines);

  const grader = new Grader(content.course, { node });
  const starts: number[] = [];
  await hunt(grader, tests, [clearLines], {
    onProgress: () => starts.push(performance.now()),
  }).finally(() => grader.close());
  // The mistakes' runs come last but for one.
  const ours = starts
    .slice(1)
    .map((start, index) => start - starts[index])
    .slice(-mistakes.length);

  const dir = project(tests);
  const theirs: number[] = [];
  for (const mistake of mistakes) {
    writeFiles(dir, inSrc(mistakenSolution(clearLines, mistake)));
    theirs.push(
      (
        await timed(
          [join(packageRoot, 'node_modules', 'jest', 'bin', 'jest.js'), '--ci'],
          dir,
          [0, 1],
        )
      ).ms,
    );
  }
  return [
    {
      measure: 'Hunt, each further mistake',
      ours: median(ours),
      peer: 'a new Jest process',
      theirs: median(theirs),
      unit: 'ms',
      target: 1 / 5,
    },
  ];
}
