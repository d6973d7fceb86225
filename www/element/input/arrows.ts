import type { Point } from "../view/projection.js";

const ARROWS = new Map<string, [x: number, y: number]>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

export const within = (share: number) => Math.min(1, Math.max(0, share));
export const clamped = ([x, y]: Point): Point => [within(x), within(y)];

/** Where an arrow key takes an aim, by so much across and down. All are shares of the frame. Other keys give nothing. */
export function nudged(event: KeyboardEvent, [x, y]: Point, [across, down]: Point): Point | undefined {
  const direction = ARROWS.get(event.key);
  if (!direction) return;
  event.preventDefault();
  return clamped([x + direction[0] * across, y + direction[1] * down]);
}
