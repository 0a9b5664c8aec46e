import type { LeftOpen } from 'tetris-katas/kit';

const isNoScore = (score: number): boolean => !Number.isInteger(score) || score < 0;

export const leftOpen: LeftOpen = {
  calls: { 'MemoryHighScores.add': isNoScore, 'FileHighScores.add': isNoScore },
};
