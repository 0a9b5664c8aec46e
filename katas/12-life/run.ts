import { exported } from 'tetris-katas/kit';
import type * as Life from './solutions/live-cells/life';

const evolve = exported<typeof Life.evolve>('life.ts', 'evolve');

export function run(input: string): string {
  return evolve(input);
}
