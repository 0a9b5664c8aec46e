import type { TypeProblem } from '../compiler/type-problems';
import type { Light, OwnTestResult } from '../results/result';
import type { Effect, Panel, StepInfo } from './events';
import type { Hints } from '../coach/hints';
import type { Verdict } from '../light/verdict';

/** The practice modes. Times are in milliseconds. */
export interface Modes {
  readonly drivers?: readonly string[];
  readonly rotate?: number;
  readonly pingPong?: boolean;
  readonly babySteps?: number;
  readonly tcr?: boolean;
  readonly predict?: boolean;
  readonly big?: boolean;
}

export interface Practice {
  /** How often the keyboard has changed hands. */
  readonly turn: number;
  readonly turnSpentMs: number;
  /** Absent while the baby-steps clock stands still. */
  readonly babySpentMs?: number;
  readonly sinceGreenMs: number;
  readonly isPaused?: boolean;
  /** In ping-pong: a failing test has been handed over since the last green. */
  readonly isServed?: boolean;
  /** The run under way is one to commit or revert. */
  readonly isOnTrial?: boolean;
  readonly prediction?: Light;
  readonly predictions: { readonly made: number; readonly right: number };
}

export interface State {
  readonly modes: Modes;
  /** Keys come from a script, so each waits for the work before it. */
  readonly isScripted: boolean;
  readonly practice: Practice;
  readonly info?: StepInfo;
  readonly verdict?: Verdict;
  readonly typeErrors: readonly TypeProblem[];
  readonly isBusy: boolean;
  /** Something was saved since the step or the last check was put before the learner. */
  readonly isEdited?: boolean;
  /** Something was saved that waits for a key to be run. */
  readonly isUnrun?: boolean;
  readonly waitingKeys: readonly string[];
  /** The check for which a test has been seen to fail, or for which the learner will write none. */
  readonly tested?: string;
  /** The learner's tests at the last green. */
  readonly greenTests?: readonly OwnTestResult[];
  /** How often this step has turned green. */
  readonly greens: number;
  readonly hints?: Hints;
  readonly panel?: Panel;
  /** Shown until the next save or key. */
  readonly notices: readonly string[];
  readonly scroll: { readonly top: number; readonly overflow: number; readonly page: number };
}

/** A state, and what is to be done on entering it. */
export type Next = readonly [State, ...Effect[]];

export function initialState(modes: Modes, isScripted: boolean): State {
  return {
    modes,
    isScripted,
    practice: { turn: 0, turnSpentMs: 0, sinceGreenMs: 0, predictions: { made: 0, right: 0 } },
    typeErrors: [],
    isBusy: false,
    waitingKeys: [],
    greens: 0,
    notices: [],
    scroll: { top: 0, overflow: 0, page: 1 },
  };
}

export function noticing(state: State, text: string): State {
  return { ...state, notices: [...new Set([...state.notices, text])].slice(-3) };
}

export function working(state: State, effect: Effect): Next {
  const isUnrun = state.isUnrun && ['hint', 'hunt'].includes(effect.type);
  return [
    { ...state, isBusy: true, isUnrun, panel: undefined, scroll: { ...state.scroll, top: 0 } },
    effect,
  ];
}

/** Goes on from the state of `next`, and adds to its effects. */
export function andThen([state, ...effects]: Next, step: (state: State) => Next): Next {
  const [last, ...more] = step(state);
  return [last, ...effects, ...more];
}

/** Autosave must not run, or revert, a half-typed line. */
export function runsOnKey({ tcr, predict }: Modes): boolean {
  return Boolean(tcr || predict);
}
