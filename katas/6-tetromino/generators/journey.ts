import { withArticle } from '../../3-piece/generators/with-article';
import type * as Points from '../../3-piece/solutions/turned-picture/point';
import type * as Blocks from '../solutions/copy-with-changes/block';
import type * as Tetrominoes from '../solutions/copy-with-changes/tetromino';

export type Reference = typeof Points & typeof Blocks & typeof Tetrominoes;
type Tetromino = Tetrominoes.Tetromino;

export interface State {
  readonly block: Blocks.Block;
  readonly position: { readonly x: number; readonly y: number };
  readonly orientation: number;
}

export const METHODS = {
  'move the tetromino left': 'withMoveLeft',
  'move the tetromino right': 'withMoveRight',
  'move the tetromino down': 'withMoveDown',
  'rotate the tetromino': 'withRotation',
  'copy the tetromino': 'copy',
} as const;
export const BACK = 'go back to the original tetromino';
export const ADOPT = 'take the new tetromino as the original';

export type Call = keyof typeof METHODS;
/** A partial state stands for a copy with those changes. */
export type Action = Call | typeof BACK | typeof ADOPT | Partial<State>;

export const placed = ({ position, orientation }: State): string =>
  `at ${position.x},${position.y} in orientation ${orientation}`;

function covers(subject: string, tetromino: Tetromino): string {
  const points = tetromino.getBlockPositions().map(({ x, y }) => `${x},${y}`);
  return `And the ${subject} covers the points ${points.join(' ')}`;
}

export function describe(subject: string, tetromino: Tetromino): string[] {
  const state = `Then the ${subject} is ${withArticle(tetromino.block)} ${placed(tetromino)}`;
  return [state, covers(subject, tetromino)];
}

function wordsFor(action: Action): string {
  if (typeof action === 'string') return action;
  const changes = Object.entries(action).map(
    ([name, value]) => `${name} ${typeof value === 'object' ? `${value.x},${value.y}` : value}`,
  );
  return changes.length ? `copy the tetromino with ${changes.join(' and ')}` : 'copy the tetromino';
}

/** Looks before the first action too, so that an answer cached then shows up stale later. */
export function journey(
  start: State,
  route: readonly Action[],
  { Point, Tetromino }: Reference,
): string[] {
  const point = (position: State['position']): Points.Point => new Point(position.x, position.y);
  let original = new Tetromino(start.block, point(start.position), start.orientation);
  let latest = original;
  const steps = [`Given ${withArticle(start.block)} tetromino ${placed(start)}`];
  steps.push(covers('tetromino', original).replace('And', 'Then'));
  for (const action of route) {
    steps.push(`When I ${wordsFor(action)}`);
    if (action === BACK) latest = original;
    else if (action === ADOPT) original = latest;
    else {
      latest =
        typeof action === 'string'
          ? latest[METHODS[action]]()
          : latest.copy({ ...action, position: action.position && point(action.position) });
      steps.push(...describe('new tetromino', latest));
    }
  }
  const pivot = `And the tetromino's pivot is the Point ${latest.position.x},${latest.position.y}`;
  return [...steps, ...describe('original tetromino', original), pivot];
}
