export class Board {
  readonly width = 10;
  readonly height = 20;

  static empty(): Board {
    return new Board();
  }
}
