import { Given, Then, When } from '@cucumber/cucumber';
import { code, variable, type World } from 'tetris-katas/kit';
import { Board } from '../../../features/steps/boards';
import { LETTERS, type PieceLetter } from '../../../features/steps/pieces';
import type { Command } from '../solutions/one-class/game';
import { Game, game, keepGame, legend, theBoard, theGame } from './games';
import { readCommands, readFilm, readNumbers, readPieces } from './notation';

const otherGame = variable<typeof game>('otherGame');

Given('a game with the piece(s) {}', function (this: World, letters: string) {
  keepGame(this, readPieces(letters));
});

Given('a game with the random number(s) {}', function (this: World, list: string) {
  keepGame(this, readNumbers(list));
});

Given('a game with random pieces', function (this: World) {
  this.keep(game, new Game(theBoard(this)));
});

When('I play {}', function (this: World, commands: string) {
  send(this, readCommands(commands));
});

When('I send the game the unknown command {word}', function (this: World, word: Command) {
  send(this, [word]);
});

When('another game clears a line', function (this: World) {
  this.keep(otherGame, new Game(Board.empty(4, 4), code`() => 0`));
  this.run(otherGame.send('drop'));
});

When("I ask for the game's next piece", function (this: World) {
  this.run(theGame(this).next);
});

Then('the game shows', function (this: World, picture: string) {
  expectPicture(this, picture.split('\n'));
});

Then('the game goes', function (this: World, film: string) {
  for (const { commands, rows } of readFilm(film)) {
    send(this, commands);
    expectPicture(this, rows);
  }
});

Then("the game's next piece is {word}", function (this: World, letter: PieceLetter) {
  this.expect(theGame(this).next).toEqual(letter);
});

Then("the game's next piece is one of the seven", function (this: World) {
  this.expect(theGame(this).next).toBeOneOf(LETTERS);
});

Then('the game has cleared {int} line(s)', function (this: World, lines: number) {
  this.expect(theGame(this).lines).toEqual(lines);
});

Then("the game's score is {int}", function (this: World, score: number) {
  this.expect(theGame(this).score).toEqual(score);
});

Then('the game is at level {int}', function (this: World, level: number) {
  this.expect(theGame(this).level).toEqual(level);
});

Then('the game is over', function (this: World) {
  this.expect(theGame(this).isOver).toEqual(true);
});

Then('the game is not over', function (this: World) {
  this.expect(theGame(this).isOver).toEqual(false);
});

function send(world: World, commands: readonly Command[]): void {
  for (const command of commands) world.run(theGame(world).send(command));
}

function expectPicture(world: World, rows: readonly string[]): void {
  world.expect(theGame(world).asText()).toLookLike(rows.join('\n'), legend);
  world.showGiven(rows, legend);
}
