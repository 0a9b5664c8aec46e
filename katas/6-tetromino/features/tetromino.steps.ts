import { Given, Then, When } from '@cucumber/cucumber';
import { code, exported, variable, type Dot, type World } from 'tetris-katas/kit';
import type { Point as ReferencePoint } from '../../3-piece/solutions/turned-picture/point';
import type { Tetromino as ReferenceTetromino } from '../solutions/copy-with-changes/tetromino';
import { blockNamed, cellsOf, draw, expectAllSeven, PLAYABLE } from './blocks';

type Changes = NonNullable<Parameters<ReferenceTetromino['copy']>[0]>;

const Point = exported<typeof ReferencePoint>('point.ts', 'Point');
const Tetromino = exported<typeof ReferenceTetromino>('tetromino.ts', 'Tetromino');

/** The one that a Given step made, and the latest that came of it. */
const tetromino = variable<ReferenceTetromino>('tetromino');
const changed = variable<ReferenceTetromino>('changed');
const changes = variable<Changes>('changes');
const IS_CHANGED = 'tetromino is changed';

Given('a(n) {word} tetromino', function (this: World, block: string) {
  begin(this, block === 'random' ? new Tetromino() : new Tetromino(blockNamed(block)));
});

Given(
  'a(n) {word} tetromino at {int},{int}',
  function (this: World, block: string, x: number, y: number) {
    begin(this, new Tetromino(blockOrRandom(block), new Point(x, y)));
  },
);

Given(
  'a(n) {word} tetromino at {int},{int} in orientation {int}',
  function (this: World, block: string, x: number, y: number, orientation: number) {
    begin(this, new Tetromino(blockOrRandom(block), new Point(x, y), orientation));
  },
);

const actions = {
  'move the tetromino left': 'withMoveLeft',
  'move the tetromino right': 'withMoveRight',
  'move the tetromino down': 'withMoveDown',
  'rotate the tetromino': 'withRotation',
  'copy the tetromino': 'copy',
} as const;

for (const [action, method] of Object.entries(actions)) {
  When(`I ${action}`, function (this: World) {
    change(this, latest(this)[method]());
  });

  When(`I ${action} {int} time(s)`, function (this: World, times: number) {
    if (times > 1000) throw new Error('Repeat a step 1000 times at most.');
    for (let done = 0; done < times; done++) change(this, latest(this)[method]());
  });
}

When('I copy the tetromino with {}', function (this: World, list: string) {
  change(this, latest(this).copy(changesFrom(list)));
});

Given('these changes for a tetromino: {}', function (this: World, list: string) {
  this.keep(changes, changesFrom(list));
});

When('I apply the changes to the tetromino', function (this: World) {
  if (!this.has(changes))
    throw new Error('Put "Given these changes for a tetromino: block S" first.');
  change(this, latest(this).copy(changes));
});

When('I go back to the original tetromino', function (this: World) {
  this.notes.set(IS_CHANGED, false);
});

When('I take the new tetromino as the original', function (this: World) {
  begin(this, latest(this));
});

When('I ask what the tetromino covers', function (this: World) {
  this.run(latest(this).getBlockPositions());
});

const subjects = {
  'the tetromino': latest,
  'the new tetromino': latest,
  'the original tetromino': original,
};

for (const [subject, find] of Object.entries(subjects)) {
  Then(
    `${subject} is a(n) {word} at {int},{int} in orientation {int}`,
    function (this: World, block: string, x: number, y: number, orientation: number) {
      this.expect(find(this).block).toEqual(blockNamed(block));
      this.expect(find(this).position).toMatchObject({ x, y });
      this.expect(find(this).orientation).toEqual(orientation);
    },
  );

  Then(`${subject} is at {int},{int}`, function (this: World, x: number, y: number) {
    this.expect(find(this).position).toMatchObject({ x, y });
  });

  Then(`${subject} is in orientation {int}`, function (this: World, orientation: number) {
    this.expect(find(this).orientation).toEqual(orientation);
  });

  Then(`${subject} covers`, function (this: World, picture: string) {
    this.expect(find(this).getBlockPositions()).toHaveDots(cellsOf(picture));
  });

  Then(`${subject} covers the points {}`, function (this: World, list: string) {
    this.expect(find(this).getBlockPositions()).toHaveDots(list.trim().split(/\s+/).map(dotFrom));
  });
}

Then('the tetromino has one of the seven blocks', function (this: World) {
  this.expect(latest(this).block).toBeOneOf(PLAYABLE);
});

Then('the tetromino has {int} block position(s)', function (this: World, count: number) {
  this.expect(latest(this).getBlockPositions().length).toEqual(count);
});

Then('the new tetromino has the block of the original', function (this: World) {
  this.expect(code`${latest(this).block} === ${original(this).block}`).toEqual(true);
});

Then(
  "the tetromino's pivot is the Point {int},{int}",
  function (this: World, x: number, y: number) {
    const [pivot, covered] = [new Point(x, y), latest(this).getBlockPositions()];
    this.expect(latest(this).position.equals(pivot)).toEqual(true);
    this.expect(code`${covered}.some((point) => point.equals(${pivot}))`).toEqual(true);
  },
);

Then(
  '{int} random tetrominoes show all seven blocks and no other',
  function (this: World, count: number) {
    expectAllSeven(this, draw(this, count, new Tetromino().block));
  },
);

function begin(world: World, made: ReferenceTetromino): void {
  world.keep(tetromino, made);
  world.notes.set(IS_CHANGED, false);
}

function change(world: World, result: ReferenceTetromino): void {
  world.keep(changed, result);
  world.notes.set(IS_CHANGED, true);
}

function original(world: World): ReferenceTetromino {
  if (!world.has(tetromino)) throw new Error('Put a step such as "Given a T tetromino" first.');
  return tetromino;
}

function latest(world: World): ReferenceTetromino {
  return world.notes.get(IS_CHANGED) ? changed : original(world);
}

function blockOrRandom(word: string): Changes['block'] {
  return word === 'random' ? undefined : blockNamed(word);
}

function changesFrom(list: string): Changes {
  return Object.assign({}, ...list.split(/\s+and\s+|,\s+(?=[a-z])/).map(changeFrom));
}

function changeFrom(text: string): Changes {
  const [, property, value] = /^(?:the )?(\w+) (.+)$/.exec(text) ?? [];
  if (property === 'block') return { block: blockNamed(value) };
  if (property === 'orientation' && /^\d+$/.test(value)) return { orientation: Number(value) };
  if (property !== 'position') {
    throw new Error('Write the changes like this: block S and position 3,4 and orientation 1.');
  }
  const { x, y } = dotFrom(value);
  return { position: new Point(x, y) };
}

function dotFrom(text: string): Dot {
  const match = /^(-?\d+),(-?\d+)$/.exec(text);
  if (!match) throw new Error(`"${text}" is no point. Write x,y with no space, such as 3,-1.`);
  return { x: Number(match[1]), y: Number(match[2]) };
}
