export interface JestRequest {
  /** A folder of transpiled files that keep their .ts names. */
  readonly dir: string;
  readonly testFiles: readonly string[];
  /** Tests that an earlier process finished, or was lost in. */
  readonly skip: readonly string[];
}

export interface JestTestReport {
  /** Its file and its place in it, which tell apart tests of one name. */
  readonly key: string;
  readonly file: string;
  readonly name: string;
}

export type JestReply =
  | { readonly fileStarted: string }
  | { readonly testStarted: JestTestReport; readonly waitsMs: number }
  | {
      readonly testEnded: JestTestReport;
      readonly status: 'passed' | 'failed' | 'skipped';
      readonly errors: readonly string[];
      readonly printed: string;
    }
  | { readonly fileFailed: string; readonly error: string }
  | { readonly lacksNativePackage: true }
  | { readonly exited: string }
  | { readonly done: true };
