import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Cucumber from '@cucumber/cucumber';
import { IdGenerator } from '@cucumber/messages';
import { Cache } from '../base/cache';
import { messageOf, UserError } from '../base/errors';
import { filesUnder } from '../base/files';
import { nearest } from '../base/nearest';
import { shortened } from '../base/words';
import { Script } from '../kit/script';
import type { Course } from './course';
import type { CourseModules } from './course-modules';
import { DOC_STRING_REMEDY, GherkinError, type GherkinStep } from './gherkin';

type Definition = ReturnType<
  typeof Cucumber.supportCodeLibraryBuilder.finalize
>['stepDefinitions'][number];

interface Match {
  readonly definition: Definition;
  readonly args: NonNullable<ReturnType<Definition['expression']['match']>>;
}

export function stepDefinitionFiles(course: Course): string[] {
  return [
    join(course.root, 'features', 'steps'),
    ...course.steps.map(({ dir }) => join(dir, 'features')),
  ].flatMap((dir) =>
    filesUnder(dir)
      .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file))
      .map((file) => join(dir, file)),
  );
}

/** The course's step definitions, registered with Cucumber and matched by it. */
export class StepDefinitions {
  private readonly cucumber = createRequire(__filename)('@cucumber/cucumber') as typeof Cucumber;
  private readonly definitions: readonly Definition[];
  private readonly matches = new Cache<string, Match[]>(5000);

  constructor(course: Course, modules: CourseModules) {
    const builder = this.cucumber.supportCodeLibraryBuilder;
    builder.reset(course.root, IdGenerator.incrementing());
    stepDefinitionFiles(course).forEach((file) => modules.load(file));
    try {
      this.definitions = builder.finalize().stepDefinitions;
    } catch (error) {
      throw new UserError(
        `A step definition in ${course.root} has a faulty wording.\n${messageOf(error)}`,
      );
    }
  }

  /** Runs the Gherkin steps' definitions, which write the script. */
  record(gherkinSteps: readonly GherkinStep[]): Script {
    const script = new Script();
    for (const gherkinStep of gherkinSteps) {
      const { definition, args } = this.match(gherkinStep);
      script.beginGherkinStep();
      try {
        const values = this.withArgument(
          gherkinStep,
          definition,
          args.map((arg) => arg.getValue(script)),
        );
        const returned: unknown = definition.code.apply(script, values);
        if (returned instanceof Promise)
          throw new Error('Its definition is async. It only records calls, so remove that.');
      } catch (error) {
        throw new GherkinError(
          `"${shortened(gherkinStep.text, 80)}": ${messageOf(error)}`,
          gherkinStep.line,
        );
      }
    }
    return script;
  }

  /** The wording of the definition that fits: "I set the cell {int},{int}". */
  phraseOf(gherkinStep: GherkinStep): string {
    return String(this.match(gherkinStep).definition.pattern);
  }

  private withArgument(
    { docString, dataTable }: GherkinStep,
    { code }: Definition,
    values: unknown[],
  ): unknown[] {
    const argument = dataTable ? new this.cucumber.DataTable(dataTable) : docString;
    const all = argument === undefined ? values : [...values, argument];
    if (all.length < code.length)
      throw new Error(`This step needs a doc string beneath it. ${DOC_STRING_REMEDY}`);
    if (all.length > code.length && argument !== undefined)
      throw new Error('This step takes no doc string or table. Remove it.');
    return all;
  }

  private match({ text, line }: GherkinStep): Match {
    const matches = this.matches.get(text, () =>
      this.definitions.flatMap((definition) => {
        const args = definition.expression.match(text);
        return args ? [{ definition, args }] : [];
      }),
    );
    if (matches.length === 1) return matches[0];
    const wordings = (definitions: readonly Definition[]): string[] =>
      definitions.map(({ pattern }) => String(pattern));
    const [heading, candidates] =
      matches.length === 0
        ? [
            'There is no step',
            nearest(text.replace(/-?\d+/g, '{int}'), wordings(this.definitions), 3),
          ]
        : [
            'More than one definition fits the step',
            wordings(matches.map(({ definition }) => definition)),
          ];
    const intro = matches.length === 0 ? 'The nearest that exist:' : 'Reword one of them:';
    throw new GherkinError(
      [
        `${heading} "${shortened(text, 80)}". ${intro}`,
        ...candidates.map((wording) => `  ${wording}`),
      ].join('\n'),
      line,
    );
  }
}
