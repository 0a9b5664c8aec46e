// The course's cases, written out for the peers, so that both sides do the same work.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../runner/base/package-root';
import { Course, type Step } from '../runner/course/course';
import { CourseContent } from '../runner/course/course-content';
import { DEFAULT_SEED } from '../runner/grading/grader';
import { gherkinScenario, jestTest } from '../runner/grading/explain/paste';
import type { Solution } from '../runner/solution/solution';
import { tempFolder, writeFiles } from '../runner/testing/folders';

export const content = new CourseContent(new Course());
export const clearLines: Step = content.course.step('clear-lines');

export function inSrc(files: Solution): Map<string, string> {
  return new Map([...files].map(([file, text]) => [`src/${file}`, text]));
}

/** One test file for Jest or vitest, with a test for each case; or for the first `most` cases. */
export function testFile(step: Step, most = Infinity): string {
  const tests = content
    .checksOf(step)
    .flatMap((check) =>
      check
        .cases(DEFAULT_SEED)
        .map(({ script }, index) => jestTest(`${check.name} ${index}`, script, new Map())),
    )
    .slice(0, most);
  const isImport = (line: string): boolean => line.startsWith('import ');
  const lines = tests.flatMap((test) => test.split('\n'));
  const imports = lines.filter(isImport).flatMap((line) => {
    const [, names, from] = /{ (.*) } from (.*)/.exec(line) ?? [];
    return names.split(', ').map((name) => `import { ${name} } from ${from}`);
  });
  return [...new Set(imports), ...lines.filter((line) => !isImport(line))].join('\n');
}

/** A folder that reaches this package's own Jest, Cucumber and TypeScript. */
export function project(files: Solution, tsNode: object = {}): string {
  const compilerOptions = {
    target: 'es2023',
    lib: ['es2023'],
    module: 'node16',
    strict: true,
    isolatedModules: true,
    skipLibCheck: true,
    rootDir: '.',
    types: ['node'],
  };
  const dir = tempFolder({
    'package.json': JSON.stringify({ jest: { transform: { '\\.ts$': 'ts-jest' } } }),
    'tsconfig.json': JSON.stringify({ compilerOptions, 'ts-node': tsNode }),
  });
  symlinkSync(join(packageRoot, 'node_modules'), join(dir, 'node_modules'), 'junction');
  writeFiles(dir, files);
  return dir;
}

/** A stock Cucumber project for clear-lines, and the command that runs it. */
export function cucumberProject(
  solution: Solution,
  transpileOnly: boolean,
): { dir: string; args: string[] } {
  const generated = content
    .checksOf(clearLines)
    .flatMap((check) =>
      check
        .cases(DEFAULT_SEED)
        .flatMap(({ written }) => (written ? [gherkinScenario(check.name, written)] : [])),
    );
  const steps = readFileSync(join(__dirname, 'peer', 'steps.ts'), 'utf8').replace(
    /'[./]+katas.*'/,
    "'../src/board'",
  );
  const files = new Map([
    ...solution,
    ['features/steps.ts', steps],
    [
      'features/written.feature',
      readFileSync(join(clearLines.dir, 'features', 'clear-lines.feature'), 'utf8'),
    ],
    ['features/generated.feature', ['Feature: Generated', ...generated].join('\n\n')],
  ]);
  const cucumber = join(packageRoot, 'node_modules', '@cucumber', 'cucumber', 'bin', 'cucumber.js');
  const args = [
    cucumber,
    '--require-module',
    'ts-node/register',
    '--require',
    'features/steps.ts',
    '--tags',
    'not @stretch',
  ];
  return { dir: project(files, { transpileOnly }), args };
}
