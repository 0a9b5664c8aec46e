import { Given, Then, When } from '@cucumber/cucumber';
import { code, variable, type Dot, type World } from 'tetris-katas/kit';
import { Piece, piece, Point, type PieceLetter } from '../../../features/steps/pieces';
import { dotsIn, parseDots, picturesIn } from './shapes';

type Piece = InstanceType<typeof Piece>;
type Direction = 1 | -1;

const otherPiece = variable<Piece>('otherPiece');

Given('a/an {word} piece', function (this: World, letter: PieceLetter) {
  this.keep(piece, new Piece(letter));
});

Given(
  'a/an {word} piece in rotation {int}',
  function (this: World, letter: PieceLetter, rotation: number) {
    this.keep(piece, new Piece(letter, rotation));
  },
);

Given(
  'a/an {word} piece with direction {int}',
  function (this: World, letter: PieceLetter, direction: Direction) {
    this.keep(piece, new Piece(letter, 0, direction));
  },
);

Given(
  'a/an {word} piece in rotation {int} with direction {int}',
  function (this: World, letter: PieceLetter, rotation: number, direction: Direction) {
    this.keep(piece, new Piece(letter, rotation, direction));
  },
);

Given('piece number {int}', function (this: World, index: number) {
  this.keep(piece, new Piece(index));
});

Given(
  'piece number {int} in rotation {int} with direction {int}',
  function (this: World, index: number, rotation: number, direction: Direction) {
    this.keep(piece, new Piece(index, rotation, direction));
  },
);

Given('another {word} piece', function (this: World, letter: PieceLetter) {
  this.keep(otherPiece, new Piece(letter));
});

When('I ask for the piece {word}', function (this: World, type: PieceLetter) {
  this.keep(piece, new Piece(Number.isNaN(Number(type)) ? type : Number(type)));
});

When('I rotate the other piece', function (this: World) {
  this.run(theOtherPiece(this).rotate());
});

When('I ask for the dots of the piece', function (this: World) {
  this.run(thePiece(this).dots);
});

When('I ask for the height of the piece', function (this: World) {
  this.run(thePiece(this).height);
});

Then('the piece looks like', function (this: World, picture: string) {
  this.expect(thePiece(this).dots).toHaveDots(dotsIn(picture.split('\n')));
});

Then('the other piece looks like', function (this: World, picture: string) {
  this.expect(theOtherPiece(this).dots).toHaveDots(dotsIn(picture.split('\n')));
});

Then('the piece turns through', function (this: World, pictures: string) {
  const rotations = picturesIn(pictures.split('\n'));
  if (rotations.length === 0)
    throw new Error('Draw the rotations side by side, with spaces between.');
  rotations.forEach((rows, turns) => {
    if (turns > 0) this.run(piece.rotate());
    this.expect(thePiece(this).dots).toHaveDots(dotsIn(rows));
  });
});

Then(
  'the dots of the piece plus {int},{int} are {}',
  function (this: World, x: number, y: number, dots: string) {
    const moved = code<() => Dot>`(dot) => dot.plus(${new Point(x, y)})`;
    this.expect(thePiece(this).dots.map(moved)).toHaveDots(parseDots(dots));
  },
);

Then('the piece has the letter {word}', function (this: World, letter: PieceLetter) {
  this.expect(thePiece(this).letter).toEqual(letter);
});

Then('the piece has the index {int}', function (this: World, index: number) {
  this.expect(thePiece(this).index).toEqual(index);
});

Then('the piece has {int} rotation(s)', function (this: World, count: number) {
  this.expect(thePiece(this).maxRotations).toEqual(count);
});

Then('the piece is in rotation {int}', function (this: World, rotation: number) {
  this.expect(thePiece(this).rotation).toEqual(rotation);
});

Then('the piece is {int} high', function (this: World, height: number) {
  this.expect(thePiece(this).height).toEqual(height);
});

function thePiece(world: World): Piece {
  if (world.has(piece)) return piece;
  throw new Error('There is no piece yet. Begin with "Given a T piece".');
}

function theOtherPiece(world: World): Piece {
  if (world.has(otherPiece)) return otherPiece;
  throw new Error('There is no other piece yet. Add "Given another T piece".');
}
