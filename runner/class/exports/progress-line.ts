import type { Output } from '../../base/io';
import { harmless, shortened } from '../../base/words';
import { progressBar } from '../../reports/parts';
import type { Progress } from '../marking/grade-class';

const CLEAR_LINE = '\r\u001b[K';

/** A bar that redraws itself in a terminal. A log gets a line for each tenth instead. */
export class ProgressLine {
  latest: Progress;
  private shownTenth = 0;

  constructor(
    private readonly output: Output,
    total: number,
  ) {
    this.latest = { done: 0, reused: 0, total };
    this.show(this.latest);
  }

  show(progress: Progress): void {
    this.latest = progress;
    const { done, total, alone } = progress;
    const retry =
      alone === undefined ? '' : `, trying again alone: ${harmless(alone).replace(/\s/g, ' ')}`;
    const text = `Grading ${progressBar(done, total, 20)} ${done} of ${total}${retry}`;
    const tenth = Math.floor((done * 10) / total);
    if (this.output.isTTY)
      this.output.write(CLEAR_LINE + shortened(text, (this.output.columns || 80) - 1));
    else if (retry || tenth > this.shownTenth) this.output.write(`${text}\n`);
    this.shownTenth = tenth;
  }

  clear(): void {
    if (this.output.isTTY) this.output.write(CLEAR_LINE);
  }
}
