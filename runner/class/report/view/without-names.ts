import { folded } from '../../../pages/matcher';
import type { ReportData, Student } from '../report-data';

const HIDDEN = 'Hidden along with the names.';

/** The report for a projector. Reasons and repairs go too: they quote file names and private matters. */
export function withoutNames(data: ReportData): ReportData {
  const anonymous = (student: Student): Student => ({
    ...student,
    name: student.alias,
    reason: student.reason && HIDDEN,
    overrideReason: student.overrideReason && HIDDEN,
    repairs: student.repairs.length > 0 ? [HIDDEN] : [],
  });
  return { ...data, students: data.students.map(anonymous) };
}

export function maskFor(words: readonly string[]): (text: string) => string {
  const telltale = new Set(words);
  return (text) =>
    text.replace(/[\p{L}\p{M}]+|\d+/gu, (word) => (telltale.has(folded(word)) ? '▒▒▒' : word));
}
