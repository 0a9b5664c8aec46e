/** The same rows, with each safe cell (`.`) replaced by the number of mines (`*`) around it. */
export function solveField(rows: readonly string[]): string[] {
  throw new Error('solveField is not written yet');
}

/** The rows of each field in the input, without the headers. Leave this until solveField works. */
export function parseFields(input: string): string[][] {
  throw new Error('parseFields is not written yet');
}

/** Every field of the input, solved and printed under `Field #N:`. This comes last. */
export function solveAll(input: string): string {
  throw new Error('solveAll is not written yet');
}
