import { readInput } from './input';
import { cellsIn, printed } from './picture';
import { World } from './world';

export function evolve(input: string): string {
  const { generations, rows } = readInput(input);
  let world = new World(cellsIn(rows));
  for (let passed = 0; passed < generations; passed++) world = world.next();
  return printed(world);
}
