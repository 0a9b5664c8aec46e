import { clockTime } from '../../base/clock-time';
import { harmless } from '../../base/words';
import type { View } from '../../reports/view';
import type { Sharing } from '../room-link';
import { offerOf, titleOf } from '../round';
import type { State } from '../state';

export function sharingInWords({ status, team, address, reason }: Sharing): string {
  const words = {
    joining: `Your code is shared with the room at ${address}, as ${team}.`,
    shared: `Your code is shared with the room, as ${team}.`,
    lost: `No answer from the room at ${address}. Your code will be shared when it is back.`,
    refused: `Not shared with the room. ${reason}`,
  };
  return harmless(words[status]);
}

/** The parts of each line that the screen gives to the room and the round. */
export function roomLines(state: State, { paint }: View): (string | false | undefined)[][] {
  const { sharing, round } = state;
  const isTrouble = sharing?.status === 'lost' || sharing?.status === 'refused';
  const isRunning = round && round.leftMs > 0;
  return [
    [
      round &&
        paint.inverse(
          ` ${titleOf(round)}${isRunning ? `: ${clockTime(round.leftMs)}` : ' is over'} `,
        ),
      isRunning && round.step && harmless(round.step),
      sharing && paint[isTrouble ? 'yellow' : 'dim'](sharingInWords(sharing)),
    ],
    [isRunning && round.constraint && paint.bold(harmless(round.constraint))],
    offerInWords(state).map(paint.yellow),
  ];
}

export function offerInWords(state: State): string[] {
  const { step, again } = offerOf(state) ?? {};
  if (!step) return [];
  return [
    again ? `[t] begin ${step.id} again (your code is archived)` : `[t] go to ${step.id}`,
    '[d] go on as you are',
  ];
}
