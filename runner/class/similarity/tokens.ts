import type * as ts from 'typescript';
import { readSyntax, syntax, unwrapped } from '../../syntax/parse';
import type { CodeFile } from '../../syntax/study';

/** A function or a scenario. Each is read apart, so their order and their files do not matter. */
export interface Unit {
  readonly tokens: string[];
  /** The line of each token, from 1. */
  readonly lines: number[];
}

// Nobody can rename these, and they tell much about how a solution goes about its work.
const BUILT_IN = new Set(
  [Array, Array.prototype, String.prototype, Math, Number, Object]
    .flatMap((owner) => Object.getOwnPropertyNames(owner))
    .filter((name) => !['name', 'values', 'keys', 'entries', 'at'].includes(name)),
);
const MATCHER = /^(to(Be|Equal|StrictEqual|Throw|Contain|Have|Match)\w*|not|each)$/;
// A board or a field is data, unlike a message or a test's title, which is reworded in a moment.
const PICTURE = /^[\s#x*.\d-]*$|^.$/;

export function unitsOf({ path, text }: CodeFile): Unit[] {
  return path.endsWith('.feature') ? scenariosOf(text) : (readSyntax(text, functionsOf) ?? []);
}

function functionsOf(file: ts.SourceFile): Unit[] {
  const is = syntax();
  const units: Unit[] = [];

  function beginUnit(): Unit {
    units.push({ tokens: [], lines: [] });
    return units[units.length - 1];
  }

  function visit(wrapped: ts.Node, parent: ts.Node, outer: Unit): void {
    const node = unwrapped(wrapped, parent);
    if (isDisguise(node)) return;
    const standsAlone = parent === file || is.isClassElement(node) || hasBlockBody(node);
    const unit = standsAlone ? beginUnit() : outer;
    if (!is.isAsExpression(node) && !is.isNonNullExpression(node)) {
      unit.tokens.push(tokenOf(node, parent));
      unit.lines.push(file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1);
    }
    const name = is.isFunctionLike(node) ? node.name : undefined;
    node.forEachChild((child) => void (child !== name && visit(child, node, unit)));
  }

  const top = beginUnit();
  file.statements.forEach((statement) => visit(statement, file, top));
  return units;
}

function hasBlockBody(node: ts.Node): boolean {
  const { isBlock, isFunctionLike } = syntax();
  return isFunctionLike(node) && 'body' in node && node.body !== undefined && isBlock(node.body);
}

/** What can be added or taken away without understanding the code. */
function isDisguise(node: ts.Node): boolean {
  const is = syntax();
  return (
    is.isTypeNode(node) ||
    is.isModifier(node) ||
    is.isImportDeclaration(node) ||
    is.isExportDeclaration(node) ||
    is.isInterfaceDeclaration(node) ||
    is.isTypeAliasDeclaration(node) ||
    node.kind === is.SyntaxKind.EqualsGreaterThanToken
  );
}

function tokenOf(node: ts.Node, parent: ts.Node): string {
  const is = syntax();
  if (is.isMemberName(node)) {
    const isMember = is.isPropertyAccessExpression(parent) && parent.name === node;
    return isMember && (BUILT_IN.has(node.text) || MATCHER.test(node.text)) ? node.text : 'id';
  }
  if (is.isStringLiteralLike(node)) {
    return PICTURE.test(node.text) ? `'${node.text.replace(/\s+/g, ' ')}` : 'text';
  }
  if (is.isNumericLiteral(node)) return `#${node.text}`;
  if (is.isFunctionLike(node)) return 'function';
  return 'operator' in node ? `${node.kind}:${node.operator}` : String(node.kind);
}

function scenariosOf(text: string): Unit[] {
  const units: Unit[] = [];
  text.split('\n').forEach((line, index) => {
    const words = line.trim().split(/\s+/);
    if (/^(Feature|Rule|Background|Scenario|Example)\b.*:/.test(line.trim())) {
      units.push({ tokens: [], lines: [] });
    } else if (words[0] !== '' && words[0] !== '#') {
      for (const word of words) {
        units.at(-1)?.tokens.push(word);
        units.at(-1)?.lines.push(index + 1);
      }
    }
  });
  return units;
}
