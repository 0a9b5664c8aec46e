import { Grid } from './grid';
import { readInput } from './input';
import { conway } from './rule';

export function evolve(input: string): string {
  const { generations, rows } = readInput(input);
  let grid = new Grid(rows).trimmed();
  for (let left = generations; left > 0; left--) grid = grid.next(conway);
  return grid.asText();
}
