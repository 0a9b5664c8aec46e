export class Point {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  plus(other: Point): Point {
    return new Point(this.x + other.x, this.y + other.y);
  }

  equals(other: Point): boolean {
    return this.x === other.x && this.y === other.y;
  }
}
