import type { Contest } from 'tetris-katas/kit';
import { dealOf, play } from '../7-game/play';
import type { Reference } from './generators/reference';
import { TetrisReferee } from './generators/referee';

const FULL_GAME = { width: 10, height: 20, pieces: 10_000 };
/** On the full board every good bot lasts for hours, so that would tell none of them apart. */
const LOW_GAME = { width: 10, height: 6, pieces: 300 };

export const contest: Contest<Reference> = {
  tiles: play.tiles,
  possibleMove: 'a landing: a place where the piece can come to rest',
  ranking: {
    games: 10,
    points: 'Lines',
    rules: `The board is ${LOW_GAME.width} wide and only ${LOW_GAME.height} high, and a game has at most ${LOW_GAME.pieces} pieces.`,
  },
  referee: (seed, command, reference) =>
    new TetrisReferee(command === 'play' ? FULL_GAME : LOW_GAME, dealOf(seed), reference),
};
