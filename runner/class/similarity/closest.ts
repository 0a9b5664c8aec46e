/** Each student's fingerprints, without those that were given to them. */
export type Prints = readonly (readonly number[])[];

export interface Closeness {
  readonly student: number;
  /** From 0 to 1. */
  readonly share: number;
}

/** About ten lines. With less uncommon code than this, a few idioms would make a full match. */
const LEAST_EVIDENCE = 30;
/** A reference may add only one short method. */
const LEAST_OF_A_REFERENCE = 12;
const COPIED = 0.8;

/** Code is common once a tenth of the class has it. The ceiling keeps the work linear. */
function mostHolders(students: number): number {
  return Math.min(50, Math.max(4, students / 10));
}

/** Who holds each fingerprint. */
export function indexOf(prints: Prints): Map<number, number[]> {
  const index = new Map<number, number[]>();
  prints.forEach((own, student) => {
    for (const print of own) {
      const holders = index.get(print);
      if (holders) holders.push(student);
      else index.set(print, [student]);
    }
  });
  return index;
}

export interface Partner extends Closeness {
  readonly other: number;
  shared(): number[];
}

/** For each student, the one who shares most of the uncommon code of the shorter of the two. */
export function closestPartners(prints: Prints): Partner[] {
  const index = indexOf(prints);
  const size = prints.filter((own) => own.length > 0).length;
  const holdersOf = (print: number): number[] => index.get(print) ?? [];
  const uncommon = prints.map((own) =>
    own.filter((print) => holdersOf(print).length <= mostHolders(size)),
  );
  // What two students alone have weighs 1, and what more have weighs less.
  const weightOf = (print: number): number =>
    Math.log(1 + size / Math.max(2, holdersOf(print).length)) / Math.log(1 + size / 2);
  const totals = uncommon.map((own) => own.reduce((sum, print) => sum + weightOf(print), 0));

  return uncommon.flatMap((own, student) => {
    if (own.length === 0) return [];
    const weights = new Map<number, number>();
    for (const print of own) {
      const weight = weightOf(print);
      for (const other of holdersOf(print)) weights.set(other, (weights.get(other) ?? 0) + weight);
    }
    let best = { other: student, share: 0 };
    for (const [other, weight] of weights) {
      const share = weight / Math.max(LEAST_EVIDENCE, Math.min(totals[student], totals[other]));
      if (other !== student && share > best.share) best = { other, share };
    }
    const shared = (): number[] => own.filter((print) => holdersOf(print).includes(best.other));
    return [{ student, ...best, shared }];
  });
}

/** How much of a reference's uncommon code each student holds, and which code that is. */
export function closenessTo(
  reference: readonly number[],
  index: ReadonlyMap<number, readonly number[]>,
  students: number,
): { uncommon: number[]; shares: number[] } {
  function held(prints: readonly number[]): number[] {
    const counts = new Array<number>(students).fill(0);
    for (const print of prints) for (const student of index.get(print) ?? []) counts[student] += 1;
    return counts.map((count) => count / Math.max(LEAST_OF_A_REFERENCE, prints.length));
  }
  // However many copy a reference, that does not make its code common.
  const whole = held(reference);
  const uncommon = reference.filter(
    (print) =>
      (index.get(print) ?? []).filter((student) => whole[student] < COPIED).length <=
      Math.max(4, students / 10),
  );
  return { uncommon, shares: held(uncommon) };
}
