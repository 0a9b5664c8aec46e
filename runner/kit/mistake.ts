/** Replaces text that occurs exactly once in the file. Any run of white space matches any other. */
export interface Edit {
  readonly file: string;
  readonly find: string;
  readonly replace: string;
}

/** One plausible bug, as a small edit of a reference solution. */
export interface Mistake {
  /** Unique in the course, and never changed. */
  readonly id: string;
  /** A clause that fits "Looks like: …" and "nothing you wrote notices when …". */
  readonly name: string;
  readonly explanation: string;
  /** Points the way without giving the fix. */
  readonly hint: string;
  /** The reference to edit; the kata's default unless given. */
  readonly reference?: string;
  readonly edits: readonly Edit[];
  /** Other ways to write the same bug, whose wrong answers differ. They serve diagnosis only. */
  readonly variants?: readonly (readonly Edit[])[];
}
