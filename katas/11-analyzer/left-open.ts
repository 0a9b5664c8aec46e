import type { LeftOpen } from 'tetris-katas/kit';

interface Board {
  asText(): string;
}

/** Each piece's rotations, as rows joined by slashes. */
const SHAPES: Record<string, string[]> = {
  I: ['xxxx', 'x/x/x/x'],
  Z: ['xx-/-xx', '-x/xx/x-'],
  S: ['-xx/xx-', 'x-/xx/-x'],
  J: ['xxx/--x', 'xx/x-/x-', 'x--/xxx', '-x/-x/xx'],
  L: ['xxx/x--', 'x-/x-/xx', '--x/xxx', 'xx/-x/-x'],
  T: ['xxx/-x-', 'x-/xx/x-', '-x-/xxx', '-x/xx/-x'],
  O: ['xx/xx'],
};

const hasCompleteLine = (board: Board): boolean => /^#x+#$/m.test(board.asText());

function isFree(board: Board, shape: string, x: number, y: number): boolean {
  const rows = board.asText().split('\n');
  const fits = (row: string, down: number): boolean =>
    [...row].every((dot, right) => dot === '-' || rows[y + down]?.[x + right + 1] === '-');
  return shape.split('/').every(fits);
}

export const leftOpen: LeftOpen = {
  calls: {
    landings: (board: Board, letter: string) => hasCompleteLine(board) || !(letter in SHAPES),
    measure: hasCompleteLine,
    scoreBoard: hasCompleteLine,
    scoreMove(board: Board, letter: string, at: { rotation: number; x: number; y: number }) {
      const shape = SHAPES[letter][at.rotation];
      const rests = isFree(board, shape, at.x, at.y) && !isFree(board, shape, at.x, at.y + 1);
      return hasCompleteLine(board) || !rests;
    },
    // Whether moves tie cannot be told without scoring them all.
    bestMove: () => true,
    chooseMove: () => true,
  },
  unordered: ['landings'],
};
