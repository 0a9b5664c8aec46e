/** Whether a cell is alive in the next generation. */
export type Rule = (isAlive: boolean, liveNeighbours: number) => boolean;

const SURVIVES_WITH = [2, 3];
const IS_BORN_WITH = [3];

export const conway: Rule = (isAlive, liveNeighbours) =>
  (isAlive ? SURVIVES_WITH : IS_BORN_WITH).includes(liveNeighbours);
