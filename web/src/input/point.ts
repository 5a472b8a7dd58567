/** A place in the window, in CSS pixels. */
export interface Point {
  clientX: number;
  clientY: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
