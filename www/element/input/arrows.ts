const ARROWS = new Map<string, [x: number, y: number]>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

export type Point = [x: number, y: number];

export const within = (share: number) => Math.min(1, Math.max(0, share));

/** Where an arrow key takes an aim, by so much across and down. All are shares of the frame. Other keys give nothing. */
export function nudged(event: KeyboardEvent, [x, y]: Point, [across, down]: Point): Point | undefined {
  const direction = ARROWS.get(event.key);
  if (!direction) return;
  event.preventDefault();
  return [within(x + direction[0] * across), within(y + direction[1] * down)];
}
