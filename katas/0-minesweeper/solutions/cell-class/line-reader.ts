/** Hands out the lines of a text that hold something, and knows which one it gave last. */
export class LineReader {
  private readonly lines: readonly string[];
  private lineNumber = 0;

  constructor(text: string) {
    // Trimming also removes a byte order mark.
    this.lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  }

  next(): string | undefined {
    for (let index = this.lineNumber; index < this.lines.length; index++) {
      if (this.lines[index] === '') continue;
      this.lineNumber = index + 1;
      return this.lines[index];
    }
    return undefined;
  }

  error(reason: string): Error {
    return new Error(`Line ${this.lineNumber}: ${reason}`);
  }
}
