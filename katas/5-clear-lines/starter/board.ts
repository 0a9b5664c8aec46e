/** Add this method to the Board that you have. */
export class Board {
  /**
   * Removes the complete lines among rows minY to minY + height - 1, and returns how many.
   * The rows above fall, and empty rows come in at the top.
   */
  clearLines(minY: number, height: number): number {
    throw new Error('clearLines is not written yet');
  }
}
