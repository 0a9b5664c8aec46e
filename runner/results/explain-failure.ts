import wrapAnsi from 'wrap-ansi';
import { harmless, indented, shortened } from '../base/words';
import { drawPictures } from './draw-pictures';
import type { Failure } from './failure';
import { plainLook, type Look } from './paint';

const MOST_CALLS = 6;
const MOST_PRINTED_LINES = 6;

/** A failure in words and pictures. Every report that shows one gets it from here. */
export function explainFailure(failure: Failure, look: Look = plainLook): string {
  return [
    calls(failure, look),
    ...problem(failure, look),
    printed(failure, look),
    diagnosis(failure, look),
    paste(failure),
  ]
    .filter((paragraph) => paragraph !== '')
    .join('\n\n');
}

/** Breaks prose at the width, and leaves indented lines (code, signatures) as they are. */
export function wrapped(text: string, width: number): string {
  return harmless(text).replace(/^(?!Add: )\S.*$/gm, (line) => wrapAnsi(line, width));
}

function calls({ calls }: Failure, { width, paint }: Look): string {
  const shown = calls.length > MOST_CALLS ? ['…', ...calls.slice(1 - MOST_CALLS)] : calls;
  return shown.map((call) => paint.bold(`  ${shortened(harmless(call), width - 2)}`)).join('\n');
}

function problem({ problem, given }: Failure, look: Look): string[] {
  if (problem.kind === 'wrong-picture') {
    return [
      drawPictures(given, problem, look).join('\n'),
      wrapped(problem.remark ?? '', look.width),
    ];
  }
  if (problem.kind === 'failed-assertion') return [indented(harmless(problem.message))];
  const pictures = drawPictures(given, undefined, look).join('\n');
  if (problem.kind === 'no-answer') return [pictures, wrapped(problem.explanation, look.width)];
  const [expected, actual] = [problem.expected, problem.actual].map((text) =>
    indented(harmless(text), 12).trimStart(),
  );
  return [
    `  expected  ${look.paint.green(expected)}\n  yours     ${look.paint.red(actual)}`,
    pictures,
  ];
}

function printed({ printed, printedTooMuch }: Failure, { width, paint }: Look): string {
  if (!printed) return '';
  const lines = printed.replace(/\n$/, '').split('\n');
  const hidden = lines.length - MOST_PRINTED_LINES;
  return [
    paint.dim('Your code printed:'),
    ...lines
      .slice(0, MOST_PRINTED_LINES)
      .map((line) => `  ${shortened(harmless(line), width - 2)}`),
    ...(hidden > 0 ? [paint.dim(`  … and ${hidden} more`)] : []),
    ...(printedTooMuch ? [paint.dim('  (output past the limit of 64 KB was dropped)')] : []),
  ].join('\n');
}

function diagnosis({ looksLike }: Failure, { width, paint }: Look): string {
  if (!looksLike) return '';
  const name = paint.yellow(wrapped(`Looks like: ${looksLike.name}.`, width));
  return `${name}\n${wrapped(looksLike.explanation, width)}`;
}

function paste({ paste }: Failure): string {
  if (!paste) return '';
  return [
    'Keep this case. Paste it into a .feature file in features/:',
    paste.scenario,
    'Or, as a Jest test, into a .test.ts file in test/:',
    paste.jestTest,
  ].join('\n\n');
}
