import type { LeftOpen } from 'tetris-katas/kit';

/** A game may change the board that it was given, or leave it alone. */
const given = new WeakSet<object>();

function wasGiven(this: object): boolean {
  return given.has(this);
}

export const leftOpen: LeftOpen = {
  calls: {
    Game: (board: { asText(): string }) => {
      const isOpen = given.has(board) || /^#x+#$/m.test(board.asText());
      given.add(board);
      return isOpen;
    },
    'Game.send'(this: object, command: string) {
      // A later step adds hold, and only its references have a held piece.
      if (command === 'hold') return !('held' in this);
      return !/^(left|right|rotate|tick|drop)$/.test(command);
    },
    'Game.next'(this: { isOver: boolean }) {
      return this.isOver;
    },
    // So that its own look at the board is not taken for the test's.
    'Game.asText': () => false,
    'Board.asText': wasGiven,
    'Board.isFilled': wasGiven,
    'Board.equals': wasGiven,
  },
  drawnBy: ['Game.asText'],
};
