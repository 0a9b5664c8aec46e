import { Given, Then, When } from '@cucumber/cucumber';
import { code, exported, variable, type World } from 'tetris-katas/kit';
import { Board, board } from '../../../features/steps/boards';
import { Piece, piece, Point, type PieceLetter } from '../../../features/steps/pieces';
import type { GameSettings } from '../solutions/covered-dots/game-settings';
import type { Position as ReferencePosition } from '../solutions/covered-dots/position';

type NewPosition = new (on: typeof board, of: typeof piece, by?: GameSettings) => ReferencePosition;

const Position = exported<NewPosition>('position.ts', 'Position');
const defaultSettings = exported<GameSettings>('game-settings.ts', 'defaultSettings');

const position = variable<ReferencePosition>('position');
const otherPosition = variable<ReferencePosition>('otherPosition');
const settings = variable<GameSettings>('settings');

Given('settings that start a piece at {int},{int}', function (this: World, x: number, y: number) {
  this.keep(settings, { pieceStartPosition: code`() => ${new Point(x, y)}` });
});

Given(
  'settings that start a piece {int} from the right wall in row {int}',
  function (this: World, distance: number, y: number) {
    const start = new Point(code`width - ${distance}`, y);
    this.keep(settings, { pieceStartPosition: code`(width) => ${start}` });
  },
);

Given('a position with a/an {word} piece', function (this: World, letter: PieceLetter) {
  keepPosition(this, new Piece(letter));
});

Given(
  'a position with a/an {word} piece in rotation {int}',
  function (this: World, letter: PieceLetter, rotation: number) {
    keepPosition(this, new Piece(letter, rotation));
  },
);

Given('another position with a/an {word} piece', function (this: World, letter: PieceLetter) {
  needBoard(this);
  this.keep(otherPosition, new Position(board, new Piece(letter)));
});

When('I move the position to {int},{int}', function (this: World, x: number, y: number) {
  this.assign(thePosition(this).piecePosition, new Point(x, y));
});

When('I move the position by {int},{int}', function (this: World, x: number, y: number) {
  this.assign(thePosition(this).piecePosition, position.piecePosition.plus(new Point(x, y)));
});

When('I set the piece', function (this: World) {
  this.run(thePosition(this).setPiece());
});

When('I clear the piece', function (this: World) {
  this.run(thePosition(this).clearPiece());
});

When("I set the other position's piece", function (this: World) {
  this.run(theOtherPosition(this).setPiece());
});

When('I ask whether the position is free', function (this: World) {
  this.run(thePosition(this).isFree());
});

Then(
  'the default start on a board {int} wide is {int},{int}',
  function (this: World, width: number, x: number, y: number) {
    this.expect(defaultSettings.pieceStartPosition(width)).toMatchObject({ x, y });
  },
);

Then('the position is at {int},{int}', function (this: World, x: number, y: number) {
  this.expect(thePosition(this).piecePosition).toMatchObject({ x, y });
});

Then('the other position is at {int},{int}', function (this: World, x: number, y: number) {
  this.expect(theOtherPosition(this).piecePosition).toMatchObject({ x, y });
});

Then('the position is free', function (this: World) {
  this.expect(thePosition(this).isFree()).toEqual(true);
});

Then('the position is not free', function (this: World) {
  this.expect(thePosition(this).isFree()).toEqual(false);
});

Then(
  "the position's board equals an empty one {int} wide and {int} high",
  function (this: World, width: number, height: number) {
    needBoard(this);
    this.expect(board.equals(Board.empty(width, height))).toEqual(true);
  },
);

function keepPosition(world: World, newPiece: typeof piece): void {
  needBoard(world);
  world.keep(piece, newPiece);
  world.keep(
    position,
    world.has(settings) ? new Position(board, piece, settings) : new Position(board, piece),
  );
}

function needBoard(world: World): void {
  if (world.has(board)) return;
  throw new Error('There is no board yet. Begin with "Given an empty board 5 wide and 4 high".');
}

function thePosition(world: World): ReferencePosition {
  if (world.has(position)) return position;
  throw new Error('There is no position yet. Add "Given a position with a T piece".');
}

function theOtherPosition(world: World): ReferencePosition {
  if (world.has(otherPosition)) return otherPosition;
  throw new Error('There is no other position yet. Add "Given another position with a T piece".');
}
