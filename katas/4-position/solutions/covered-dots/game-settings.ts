import { Point } from './point';

export interface GameSettings {
  pieceStartPosition(boardWidth: number): Point;
}

const NARROWEST_BOARD = 4;

export const defaultSettings: GameSettings = {
  pieceStartPosition(boardWidth: number): Point {
    // On the narrowest board, a flat I fits only from wall to wall.
    const x = boardWidth === NARROWEST_BOARD ? 0 : Math.floor((boardWidth - 2) / 2);
    return new Point(x, 0);
  },
};
