import { harmless } from '../../base/words';
import type { CourseContent } from '../../course/course-content';
import { GherkinError, parseFeature, type Scenario } from '../../course/gherkin';
import type { Uses } from '../../course/steps-needed';
import { isOfNode } from '../../kit/expression';
import type { Script } from '../../kit/script';
import { isFeature } from '../../solution/file-kinds';
import type { Solution } from '../../solution/solution';

/** A learner's scenario: its script, or the fault that keeps it from having one. */
export interface OwnScenario extends Uses {
  readonly key: string;
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly script?: Script;
  readonly fault?: string;
}

export function ownScenariosOf(solution: Solution, content: CourseContent): OwnScenario[] {
  return [...solution]
    .filter(([file]) => isFeature(file))
    .flatMap(([file, text]) => {
      try {
        return parseFeature(text).map((scenario, index) => ({
          key: `${file}#${index}`,
          file,
          ...recorded(scenario, content),
        }));
      } catch (error) {
        return [{ key: file, file, name: file, ...faulty(error, 1) }];
      }
    });
}

function recorded(scenario: Scenario, content: CourseContent): Omit<OwnScenario, 'key' | 'file'> {
  const { name, line } = scenario;
  try {
    const script = content.recordScenario(scenario);
    const imports = script.statements
      .flatMap(({ expression }) => expression.imports)
      .filter(({ file }) => !isOfNode(file));
    const members = script.statements.flatMap(({ expression }) => expression.members);
    const files = [...new Set(imports.map(({ file }) => file))];
    return { name, line, script, files, names: [...imports, ...members].map((used) => used.name) };
  } catch (error) {
    return { name, ...faulty(error, line) };
  }
}

function faulty(error: unknown, line: number): Pick<OwnScenario, 'line' | 'fault' | keyof Uses> {
  if (!(error instanceof GherkinError)) throw error;
  return { line: error.line ?? line, files: [], names: [], fault: harmless(error.message) };
}
