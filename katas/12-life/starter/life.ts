/** Reads a number of generations and a picture. Prints the live cells after those generations. */
export function evolve(input: string): string {
  throw new Error('evolve is not written yet');
}
