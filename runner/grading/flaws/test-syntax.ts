import type * as ts from 'typescript';
import type { Position } from '../../results/failure';
import { isCode } from '../../solution/file-kinds';
import type { Solution } from '../../solution/solution';
import { readSyntax, syntax } from '../../syntax/parse';

/** A use of `expect` that cannot mean what its writer meant. */
export interface Slip {
  readonly kind: 'no-matcher' | 'call-too-early' | 'to-be-new-object';
  /** What `expect` was given. */
  readonly subject: string;
}

const SET_UP = ['beforeEach', 'beforeAll'];
const ASSERTING_MODULE = /^(node:)?assert(\/strict)?$/;

/** What the text of a test file and its helpers tells, where a run cannot. */
export class TestSyntax {
  /** For each name that the tests' side declares, the names that its code uses. */
  private readonly declared = new Map<string, string[]>();

  constructor(private readonly testSide: Solution) {
    for (const [path, text] of testSide)
      if (isCode(path))
        readSyntax(text, (file) => nodesIn(file).forEach((node) => this.note(node)));
  }

  /** Whether the test may assert without `expect`: by node:assert, fast-check or a `throw`. */
  mayAssertOtherwise(position: Position, name: string): boolean {
    const read = this.inTest(position, name, (test, file) =>
      test.getFullText(file).includes('@ts-expect-error') ? ['throw'] : namesIn(test),
    );
    const used = this.reachedFrom([...(read ?? ['throw']), 'afterEach']);
    return used.has('throw') || used.has('assert');
  }

  /** Whether the test, its set-up or a helper that it calls has any of these names. */
  mentions(names: readonly string[], position: Position, name: string): boolean {
    const used = this.reachedFrom([...(this.inTest(position, name, namesIn) ?? []), ...SET_UP]);
    return names.some((one) => used.has(one));
  }

  slipsIn(position: Position, name: string): Slip[] {
    const slips = this.inTest(position, name, (test, file) =>
      nodesIn(test).flatMap((node) => this.slipAt(node, file) ?? []),
    );
    return slips ?? [];
  }

  private reachedFrom(names: readonly string[]): Set<string> {
    const used = new Set(names);
    for (const one of used) this.declared.get(one)?.forEach((next) => used.add(next));
    return used;
  }

  private note(node: ts.Node): void {
    const is = syntax();
    const add = (name: ts.Node | undefined, uses: string[]): void =>
      (name ? namesIn(name) : []).forEach((one) =>
        this.declared.set(one, [...(this.declared.get(one) ?? []), ...uses]),
      );
    if (is.isImportDeclaration(node) && namesIn(node.moduleSpecifier).includes('assert'))
      add(node.importClause, ['assert']);
    else if (is.isImportSpecifier(node) && node.propertyName)
      add(node.name, [node.propertyName.text]);
    else if (is.isFunctionDeclaration(node) || is.isVariableDeclaration(node))
      add(node.name, namesIn(node));
    else if (is.isMethodDeclaration(node) || is.isPropertyAssignment(node))
      add(node.name, namesIn(node));
    else if (is.isCallExpression(node) && ['afterEach', ...SET_UP].includes(rootOf(node)))
      add(node.expression, namesIn(node));
  }

  private inTest<T>(
    { file: path, line }: Position,
    name: string,
    read: (test: ts.Node, file: ts.SourceFile) => T,
  ): T | undefined {
    return readSyntax(this.testSide.get(path) ?? '', (file) => {
      const lineOf = (at: number): number => file.getLineAndCharacterOfPosition(at).line + 1;
      const tests = nodesIn(file)
        .filter(syntax().isCallExpression)
        .filter((call) => /^(f?it|test)$/.test(rootOf(call)) && call.arguments.length > 1)
        .filter((call) => lineOf(call.getStart(file)) <= line && line <= lineOf(call.end));
      const titled = tests.find(({ arguments: [title] }) =>
        name.endsWith(title.getText(file).slice(1, -1)),
      );
      const test = titled ?? tests[0];
      return test && read(test, file);
    });
  }

  private slipAt(node: ts.Node, file: ts.SourceFile): Slip | undefined {
    const is = syntax();
    const slip = (kind: Slip['kind'], { subject }: Chain): Slip => ({
      kind,
      subject: subject.getText(file),
    });
    const alone = is.isExpressionStatement(node)
      ? node.expression
      : is.isArrowFunction(node) && node.body;
    const unfinished = alone && chainOf(alone);
    if (unfinished) return slip('no-matcher', unfinished);
    const chain = is.isCallExpression(node) && chainOf(node.expression);
    if (!chain || chain.words.some((word) => /^re(solves|jects)$/.test(word))) return undefined;
    const [matcher, { subject }, [expected]] = [chain.words.at(-1), chain, node.arguments];
    // A helper, or bind, may well give the function that is to throw.
    const isCall = is.isCallExpression(subject) && !namesIn(subject.expression).includes('bind');
    const isMade = is.isNewExpression(subject) || (isCall && !this.isFunction(subject.expression));
    if (matcher === 'toThrow' && isMade) return slip('call-too-early', chain);
    const isNew =
      expected &&
      [is.isArrayLiteralExpression, is.isObjectLiteralExpression, is.isNewExpression].some((kind) =>
        kind(expected),
      );
    return matcher === 'toBe' && isNew ? slip('to-be-new-object', chain) : undefined;
  }

  private isFunction(callee: ts.Node): boolean {
    return syntax().isIdentifier(callee) && this.declared.has(callee.text);
  }
}

/** `expect(subject)` and the words after it, none of which is called. */
interface Chain {
  readonly subject: ts.Expression;
  readonly words: readonly string[];
}

function chainOf(node: ts.Node): Chain | undefined {
  const { isCallExpression, isIdentifier, isPropertyAccessExpression } = syntax();
  if (isPropertyAccessExpression(node)) {
    const chain = chainOf(node.expression);
    return chain && { ...chain, words: [...chain.words, node.name.text] };
  }
  if (!isCallExpression(node) || !isIdentifier(node.expression)) return undefined;
  const [subject] = node.arguments;
  return node.expression.text === 'expect' && subject ? { subject, words: [] } : undefined;
}

/** `test`, of `test.each(rows)(…)`. */
function rootOf(node: ts.Node): string {
  const inner = (node as ts.CallExpression).expression ?? (node as ts.TaggedTemplateExpression).tag;
  if (inner) return rootOf(inner);
  return syntax().isIdentifier(node) ? node.text : '';
}

/** The names that the code uses, with `throw` and `assert` for that statement and that module. */
function namesIn(root: ts.Node): string[] {
  const { isIdentifier, isStringLiteral, isThrowStatement } = syntax();
  return nodesIn(root).flatMap((node) => {
    if (isThrowStatement(node)) return 'throw';
    if (isStringLiteral(node)) return ASSERTING_MODULE.test(node.text) ? 'assert' : [];
    return isIdentifier(node) ? node.text : [];
  });
}

function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}
