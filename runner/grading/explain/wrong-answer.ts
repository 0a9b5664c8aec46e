import { listed, shortened } from '../../base/words';
import { SHOWN } from '../../contained/protocol';
import type { Dot, Legend, Picture } from '../../kit/expectation';
import { expressionOf } from '../../kit/expression';
import type { Problem } from '../../results/failure';
import { isDots, sortedDots, type WrongAnswer } from '../verdict/judge';

const DOTS: Legend = { cells: { x: 'filled', '-': 'empty' } };
const LARGEST_DRAWN = 12;
const MOST_ROWS_KEPT = 2000;

/** What was expected and what came, as pictures where they can be drawn. */
export function problemOf({ expectation, actual }: WrongAnswer): Problem {
  const values = (expected: string, given = show(actual)): Problem => ({
    kind: 'wrong-value',
    expected,
    actual: given,
  });
  switch (expectation.kind) {
    case 'refusal':
      return values('a refusal: it throws an Error', 'accepted: nothing was thrown');
    case 'one-of':
      return values(listed(expectation.value.map(show), 'or'));
    case 'dots':
      if (!isDots(actual)) return values(`a list of dots: ${dotList(expectation.value)}`);
      return (
        drawnDots(expectation.value, actual) ?? values(dotList(expectation.value), dotList(actual))
      );
    case 'picture':
      return (
        drawnPictures(expectation.value, actual, expectation.legend) ??
        values(show(expectation.value))
      );
    default:
      return values(show(expectation.value));
  }
}

function show(value: unknown): string {
  return shortened(literal(value), 400);
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return expressionOf(value).source;
  if (SHOWN in value) return String(value[SHOWN]);
  return `{ ${Object.entries(value)
    .map(([key, field]) => `${key}: ${literal(field)}`)
    .join(', ')} }`;
}

function drawnPictures(expected: Picture, actual: unknown, legend?: Legend): Problem | undefined {
  const picture = (
    wanted: readonly string[],
    got: readonly string[],
    remark?: string,
  ): Problem => ({
    kind: 'wrong-picture',
    expected: wanted,
    actual: got.slice(0, MOST_ROWS_KEPT).map((row) => row.slice(0, MOST_ROWS_KEPT)),
    legend,
    remark,
  });
  if (typeof expected !== 'string') {
    if (!Array.isArray(actual) || !actual.every((row) => typeof row === 'string')) return undefined;
    return picture(expected, actual, actual.length === 0 ? 'Yours has no rows.' : undefined);
  }
  if (typeof actual !== 'string' || expected === '' || actual === '') return undefined;
  // Newlines are drawn only where they can be what is wrong.
  const showsNewlines = [expected, actual].some((text) => /\n$|\r/.test(text));
  const rows = (text: string): string[] => text.split(showsNewlines ? /(?<=\n)/ : '\n');
  return picture(rows(expected), rows(actual));
}

function dotList(dots: readonly Dot[]): string {
  return shortened(sortedDots(dots).join('  '), 400) || 'no dots';
}

/** Dots are drawn only where a picture tells all: near the origin, and none of them twice. */
function drawnDots(expected: readonly Dot[], actual: readonly Dot[]): Problem | undefined {
  const all = [...expected, ...actual];
  const isDrawable = (value: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < LARGEST_DRAWN;
  if (!all.every(({ x, y }) => isDrawable(x) && isDrawable(y))) return undefined;
  if (new Set(sortedDots(actual)).size < actual.length) return undefined;
  const [width, height] = [
    Math.max(...all.map(({ x }) => x)) + 1,
    Math.max(...all.map(({ y }) => y)) + 1,
  ];
  const drawn = (dots: readonly Dot[]): string[] =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        dots.some((dot) => dot.x === x && dot.y === y) ? 'x' : '-',
      ).join(''),
    );
  return { kind: 'wrong-picture', expected: drawn(expected), actual: drawn(actual), legend: DOTS };
}
