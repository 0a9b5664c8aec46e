import type { LeftOpen } from 'tetris-katas/kit';

const LETTERS = [...'IZSJLTO'];
const ROTATIONS = [2, 2, 2, 4, 4, 4, 1];

export const leftOpen: LeftOpen = {
  calls: {
    Piece: (type: string | number, rotation = 0, direction = 1) => {
      const count = ROTATIONS[typeof type === 'number' ? type : LETTERS.indexOf(type)];
      const isKnown = Number.isInteger(rotation) && rotation >= 0 && rotation < count;
      return !isKnown || Math.abs(direction) !== 1;
    },
  },
  unordered: ['Piece.dots'],
};
