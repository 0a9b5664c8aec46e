import type { Owner, Platform } from '../intake/upload';
import { rounded, typedNumber } from '../../base/typed-number';
import type { Gradebook, StudentRow } from './gradebook';
import { rowsOf } from './gradebook-rows';
import { textAt, type Edit } from './sheet';

export interface FilledGradebook {
  readonly bytes: Buffer;
  readonly column: string;
  readonly filled: number;
  /** The rest name people. */
  readonly replaced: readonly string[];
  readonly excused: readonly string[];
  readonly withoutRow: readonly string[];
  readonly withoutSubmission: readonly string[];
}

/** A copy of the sheet in which only grade cells differ. Without a mark, a cell stays as it is. */
export function fillGradebook(
  gradebook: Gradebook,
  submissions: readonly (Owner & { readonly mark?: number })[],
  platform: Platform,
): FilledGradebook {
  const { sheet, header, students, gradeColumn: column, nameColumn } = gradebook;
  const matches = rowsOf(gradebook, submissions, platform);
  const nameOf = (row: StudentRow): string => textAt(row, nameColumn) || row.id;
  const edits: Edit[] = [];
  const [replaced, excused]: string[][] = [[], []];
  for (const [{ mark }, rows] of matches) {
    if (mark === undefined) continue;
    for (const row of rows) {
      const before = textAt(row, column);
      if (/^(ex|excused)$/i.test(before)) {
        excused.push(nameOf(row));
        continue;
      }
      const grade = Math.min(rounded((mark * row.maximum) / 100), row.maximum);
      if (!['', '-'].includes(before) && typedNumber(before) !== grade) replaced.push(nameOf(row));
      const text = rounded(grade) === grade ? grade.toFixed(2) : String(grade);
      edits.push({ row, column, text: gradebook.hasDecimalComma ? text.replace('.', ',') : text });
    }
  }
  const matched = new Set([...matches.values()].flat());
  return {
    bytes: sheet.edited(edits),
    column: textAt(header, column),
    filled: edits.length,
    replaced,
    excused,
    withoutRow: submissions.filter((one) => !matches.has(one)).map(({ name }) => name),
    withoutSubmission: students.filter((row) => !matched.has(row)).map(nameOf),
  };
}
