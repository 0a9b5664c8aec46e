import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import {
  IdGenerator,
  type FeatureChild,
  type GherkinDocument,
  type PickleTable,
} from '@cucumber/messages';
import { messageOf } from '../base/errors';
import { shortened } from '../base/words';

export interface GherkinStep {
  readonly text: string;
  readonly docString?: string;
  readonly dataTable?: PickleTable;
  readonly line?: number;
}

export interface Scenario {
  readonly name: string;
  readonly line: number;
  readonly tags: readonly string[];
  readonly steps: readonly GherkinStep[];
  /** Why it cannot mean what its author meant, although it parses. */
  readonly fault?: GherkinError;
}

/** A fault in a feature, which its author can mend. */
export class GherkinError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export const DOC_STRING_REMEDY = 'Put a line of three quotes (""") above and below it.';

/** The scenarios of a feature, as Cucumber's own parser and compiler see them. */
export function parseFeature(source: string): Scenario[] {
  // A scenario that was pasted into a new file has no heading yet.
  const lacksHeading =
    /^\s*Scenario/m.test(source) &&
    !/^\s*(Feature:|Ability:|Business Need:|#\s*language)/m.test(source);
  const shift = lacksHeading ? 1 : 0;
  const newId = IdGenerator.incrementing();
  const document = parse(lacksHeading ? `Feature:\n${source}` : source, newId, shift);
  const lines = linesOfNodes(document.feature?.children ?? [], shift);
  const sourceLines = source.split('\n');

  return compile(document, '', newId).map((pickle) => {
    const steps = pickle.steps.map(({ text, argument, astNodeIds }) => ({
      text,
      docString: argument?.docString?.content,
      dataTable: argument?.dataTable,
      line: lines.get(astNodeIds[0]),
    }));
    return {
      name: pickle.name,
      line: lines.get(pickle.astNodeIds[0]) ?? 1,
      tags: pickle.tags.map(({ name }) => name),
      steps,
      fault: steps.map(({ line = 0 }) => strayBoardAfter(line, sourceLines)).find(Boolean),
    };
  });
}

function strayBoardAfter(
  stepLine: number,
  sourceLines: readonly string[],
): GherkinError | undefined {
  let next = stepLine;
  while (sourceLines[next]?.trim() === '') next += 1;
  if (!/^#[^\s#]{2,}#$/.test(sourceLines[next]?.trim() ?? '')) return undefined;
  return new GherkinError(
    `This board is outside a doc string, where Gherkin takes a line that begins with # for a comment. ${DOC_STRING_REMEDY}`,
    next + 1,
  );
}

function parse(source: string, newId: IdGenerator.NewId, shift: number): GherkinDocument {
  try {
    return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(source);
  } catch (error) {
    const [, line = '1', reason = messageOf(error)] =
      /\((\d+):\d+\): (.*)/.exec(messageOf(error)) ?? [];
    throw new GherkinError(inPlainWords(reason), Math.max(1, Number(line) - shift));
  }
}

function inPlainWords(reason: string): string {
  if (/end of file.*DocStringSeparator/.test(reason))
    return 'A doc string is never closed. End it with a line of three quotes (""").';
  const got = /^expected: .*?, got '(.*)'$/.exec(reason)?.[1];
  if (got === undefined) return `Gherkin cannot read this: ${reason}.`;
  return (
    `Gherkin cannot read "${shortened(got, 60)}". A file begins with "Feature:", a scenario with "Scenario:", ` +
    `and a step with Given, When, Then or And, in that letter case. Is it part of a picture? ${DOC_STRING_REMEDY}`
  );
}

function linesOfNodes(children: readonly FeatureChild[], shift: number): Map<string, number> {
  return new Map(
    children.flatMap(({ rule, background, scenario }) => {
      if (rule) return [...linesOfNodes(rule.children, shift)];
      const nodes = [background, scenario].flatMap((node) => (node ? [node, ...node.steps] : []));
      return nodes.map(({ id, location }) => [id, location.line - shift] as const);
    }),
  );
}
