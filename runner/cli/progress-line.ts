import type { Output } from '../base/io';
import { progressBar } from '../reports/parts';

/** Progress on standard error: one line that is redrawn in a terminal, else a line for each new label. */
export class ProgressLine {
  private label?: string;

  constructor(private readonly output: Output) {}

  show(label: string, done: number, total: number): void {
    if (this.output.isTTY)
      this.output.write(`\r${label} ${progressBar(done, total)} ${done} of ${total}\x1b[K`);
    else if (label !== this.label) this.output.write(`${label}: ${total} to run\n`);
    this.label = label;
  }

  clear(): void {
    if (this.output.isTTY && this.label) this.output.write('\r\x1b[K');
  }
}
