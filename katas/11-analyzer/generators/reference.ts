import type { Reference as GameReference } from '../../7-game/generators/recording';
import type * as pieces from '../../3-piece/solutions/turned-picture/piece';
import type * as points from '../../3-piece/solutions/turned-picture/point';
import type * as positions from '../../4-position/solutions/covered-dots/position';
import type * as evaluation from '../solutions/breadth-first/evaluation';
import type * as landings from '../solutions/breadth-first/landings';

export type Reference = GameReference &
  typeof pieces &
  typeof points &
  typeof positions &
  typeof landings &
  typeof evaluation;
