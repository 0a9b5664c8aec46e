export class Board {
  readonly width = 10;
  readonly height = 20;
}
