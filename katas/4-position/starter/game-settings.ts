import { Point } from './point';

/** The rules that differ from one Tetris to another. */
export interface GameSettings {
  pieceStartPosition(boardWidth: number): Point;
}

export const defaultSettings: GameSettings = {
  /** In the top row, near the middle. The lesson has the rule. */
  pieceStartPosition(boardWidth: number): Point {
    throw new Error('pieceStartPosition is not written yet');
  },
};
