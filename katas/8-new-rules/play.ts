import { code, type Play } from 'tetris-katas/kit';
import { game } from '../7-game/features/games';
import {
  dealOf,
  dealtIn,
  EMPTY,
  play as basic,
  type Reference as Basic,
  type View,
} from '../7-game/play';
import { filmOf, type Reference } from './generators/film';
import type { Command } from './solutions/two-methods/game';

export const play: Play<View & { readonly held: string }, Reference & Basic> = {
  ...basic,
  controls: [...basic.controls, { keys: ['c'], move: 'hold', label: 'hold' }],
  readings: { ...basic.readings, held: [code`${game}.held ?? '-'`, 'string'] },

  opening: (seed) => [
    basic.opening(seed)[0],
    `And a game with wall kicks and the pieces ${dealOf(seed).join(', ')}`,
  ],

  scene(view, reference) {
    const scene = basic.scene(view, reference);
    return { ...scene, facts: [['Held', view.held], ...scene.facts] };
  },

  scenarios(history, reference) {
    const runs = [history.moves as Command[]];
    return [filmOf({ cells: EMPTY, letters: dealtIn(history), wallKicks: true, runs }, reference)];
  },
};
