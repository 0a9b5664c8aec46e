import fc from 'fast-check';
import { edgyInteger, generated, type GeneratedCheck, type WrittenStep } from 'tetris-katas/kit';
import type * as Points from '../3-piece/solutions/turned-picture/point';
import { drawOffsets, PLAYABLE } from './features/blocks';
import type * as Blocks from './solutions/copy-with-changes/block';
import type * as Tetrominoes from './solutions/copy-with-changes/tetromino';

type Reference = typeof Points & typeof Blocks & typeof Tetrominoes;
type Tetromino = Tetrominoes.Tetromino;

interface State {
  readonly block: Blocks.Block;
  readonly position: { readonly x: number; readonly y: number };
  readonly orientation: number;
}

const METHODS = {
  'move the tetromino left': 'withMoveLeft',
  'move the tetromino right': 'withMoveRight',
  'move the tetromino down': 'withMoveDown',
  'rotate the tetromino': 'withRotation',
  'copy the tetromino': 'copy',
} as const;
const BACK = 'go back to the original tetromino';
const ADOPT = 'take the new tetromino as the original';

type Call = keyof typeof METHODS;
/** A partial state stands for a copy with those changes. */
type Action = Call | typeof BACK | typeof ADOPT | Partial<State>;

const CALLS = Object.keys(METHODS) as Call[];
const ORIENTATIONS = [0, 1, 2, 3];
const FAR = [0, 1, -1, 9, 10, 19, 20, 31, 32, 39, 40, 99, 127, 255, -128, 1000, -1000];

const coordinates = fc.oneof(fc.integer({ min: -3, max: 12 }), fc.constantFrom(...FAR));
const stateParts = {
  block: fc.constantFrom(...PLAYABLE),
  position: fc.record({ x: coordinates, y: coordinates }),
  orientation: edgyInteger(0, 3),
};
const actions = fc.oneof<fc.WeightedArbitrary<Action>[]>(
  { weight: 6, arbitrary: fc.constantFrom(...CALLS) },
  { weight: 1, arbitrary: fc.constantFrom<Action>(BACK, ADOPT) },
  { weight: 2, arbitrary: fc.record(stateParts, { requiredKeys: [] }) },
);
const rolls = edgyInteger(0, 999_999).map(
  (millionths) => millionths / 1e6,
  (roll) => Math.round((roll as number) * 1e6),
);

const everyShape: State[] = PLAYABLE.flatMap((block) =>
  ORIENTATIONS.map((orientation) => ({ block, orientation })),
).map((shape, index) => ({
  ...shape,
  position: { x: FAR[index % FAR.length], y: FAR[(index * 3) % FAR.length] },
}));

const origin = { x: 0, y: 0 };
const everyCopy = [{}, { block: 'Z' } as const].flatMap((block) =>
  [{}, { position: origin }].flatMap((position) =>
    [{}, { orientation: 0 }, { orientation: 2 }].map((orientation) => ({
      ...block,
      ...position,
      ...orientation,
    })),
  ),
);

/** Just below and just above each seventh. */
const boundaries = [1, 2, 3, 4, 5, 6]
  .map((seventh) => Math.floor((seventh / 7) * 1e6))
  .flatMap((millionths) => [millionths / 1e6, (millionths + 1) / 1e6]);

const named = (block: string): string => `${/^[SOIL]/.test(block) ? 'an' : 'a'} ${block}`;
const placed = ({ position, orientation }: State): string =>
  `at ${position.x},${position.y} in orientation ${orientation}`;

function covers(subject: string, tetromino: Tetromino): string {
  const points = tetromino.getBlockPositions().map(({ x, y }) => `${x},${y}`);
  return `And the ${subject} covers the points ${points.join(' ')}`;
}

function describe(subject: string, tetromino: Tetromino): string[] {
  const state = `Then the ${subject} is ${named(tetromino.block)} ${placed(tetromino)}`;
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
function journey(
  start: State,
  route: readonly Action[],
  { Point, Tetromino }: Reference,
): string[] {
  const point = (position: State['position']): Points.Point => new Point(position.x, position.y);
  let original = new Tetromino(start.block, point(start.position), start.orientation);
  let latest = original;
  const steps = [`Given ${named(start.block)} tetromino ${placed(start)}`];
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

export const checks: GeneratedCheck[] = [
  generated({
    id: 'every-block',
    name: 'Every block has the offsets of the table',
    inputs: fc.array(fc.record({ block: stateParts.block, orientation: stateParts.orientation }), {
      minLength: 1,
      maxLength: everyShape.length,
      size: 'xsmall',
    }),
    cases: 5,
    always: [everyShape.map(({ block, orientation }) => ({ block, orientation }))],
    scenario: (shapes, { blockPositions }: Reference) =>
      shapes.flatMap(({ block, orientation }): WrittenStep[] => [
        `Then the block ${block} has 4 orientations`,
        [
          `And the block ${block} in orientation ${orientation} has the offsets`,
          drawOffsets(blockPositions(block)[orientation]),
        ],
      ]),
  }),
  generated({
    id: 'any-journey',
    name: 'Any moves, rotations and copies leave the original as it was',
    inputs: fc.record({
      start: fc.record(stateParts),
      route: fc.array(actions, { maxLength: 40, size: 'small' }),
    }),
    cases: 15,
    always: [
      ...everyShape.map((start) => ({
        start,
        route: CALLS.flatMap<Action>((call) => [BACK, call]),
      })),
      { start: everyShape[23], route: everyCopy.flatMap<Action>((changes) => [BACK, changes]) },
      {
        start: everyShape[24],
        route: [...CALLS, ...CALLS].flatMap<Action>((call) => [ADOPT, call]),
      },
      ...CALLS.map((call) => ({ start: everyShape[1], route: [call, ADOPT, call] as Action[] })),
    ],
    scenario: ({ start, route }, reference: Reference) => journey(start, route, reference),
  }),
  generated({
    id: 'long-way',
    name: 'A tetromino goes any distance from its start',
    inputs: fc.record({
      block: stateParts.block,
      call: fc.constantFrom(...CALLS),
      times: edgyInteger(1, 105),
    }),
    cases: 3,
    always: [
      ...CALLS.slice(0, 4).map((call) => ({ block: 'T' as const, call, times: 105 })),
      ...PLAYABLE.map((block) => ({ block, call: CALLS[3], times: 7 })),
    ],
    scenario: ({ block, call, times }, { Tetromino }: Reference) => {
      let latest = new Tetromino(block);
      for (let done = 0; done < times; done++) latest = latest[METHODS[call]]();
      return [
        `Given ${named(block)} tetromino`,
        `When I ${call} ${times} ${times === 1 ? 'time' : 'times'}`,
        ...describe('new tetromino', latest),
        `Given ${named(block)} tetromino`,
        ...describe('tetromino', new Tetromino(block)),
      ];
    },
  }),
  generated({
    id: 'any-rolls',
    name: 'Each block takes one roll, and depends on nothing else',
    inputs: fc.array(rolls, { minLength: 1, maxLength: 20, size: 'small' }),
    cases: 10,
    always: [boundaries, Array<number>(9).fill(0.2), [0], [1e-9], [1 - 2 ** -53]],
    scenario: (numbers, { nextBlock }: Reference) => [
      `Given a source of blocks that rolls ${numbers.join(', ')}`,
      ...numbers.map(
        (roll, index) => `${index ? 'And' : 'Then'} the next block is ${nextBlock(() => roll)}`,
      ),
    ],
  }),
  generated({
    id: 'left-to-chance',
    name: 'A block that is left to chance is drawn once, from all seven',
    inputs: fc.array(fc.constantFrom(...CALLS), { maxLength: 10 }),
    cases: 3,
    always: [[...CALLS, ...CALLS]],
    scenario: (calls) => [
      'Then 300 random blocks show all seven and no other',
      'Given a random tetromino',
      'Then the tetromino is at 5,1',
      'And the tetromino is in orientation 0',
      ...calls.flatMap((call) => [
        `When I ${call}`,
        'Then the new tetromino has the block of the original',
      ]),
      'Given a random tetromino at 2,3 in orientation 1',
      'Then the tetromino is at 2,3',
      'And the tetromino is in orientation 1',
    ],
  }),
];
