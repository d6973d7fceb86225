/** Cropping, reducing and comparing shapes. */

import { type Coverage, levelAt } from "./rasterise.js";

function each({ width, data }: Coverage, visit: (x: number, y: number, level: number) => void): void {
  for (let index = 0; index < data.length; index++)
    visit(index % width, Math.floor(index / width), data[index] as number);
}

export function trimmed(shape: Coverage): Coverage {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  each(shape, (x, y, level) => {
    if (level >= 64) [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  });
  if (left > right) return shape;
  const [width, height] = [right - left + 1, bottom - top + 1];
  const level = (_: number, index: number) => levelAt(shape, left + (index % width), top + Math.floor(index / width));
  return { width, height, data: new Uint8Array(width * height).map(level) };
}

/** Each pixel is the mean of those that it stands for, or for walls the fullest, so that no thin one fades. */
export function reduced(shape: Coverage, width: number, height: number, isWalls: boolean): Coverage {
  const [levels, counts] = [new Float32Array(width * height), new Uint8Array(width * height)];
  each(shape, (x, y, level) => {
    const index = Math.floor((y * height) / shape.height) * width + Math.floor((x * width) / shape.width);
    const before = levels[index] as number;
    const count = ++(counts[index] as number);
    levels[index] = isWalls ? Math.max(before, level) : before + (level - before) / count;
  });
  return { width, height, data: new Uint8Array(levels) };
}

/** Whether the plain reading has all of the shape and little else. It is then the better, as it keeps soft edges. */
export function shows(plain: Coverage, shape: Coverage, isWalls: boolean): boolean {
  const NEAR = [0, -1, 1, -2, 2];
  const isNear = (x: number, y: number, test: (x: number, y: number) => boolean) =>
    NEAR.some((down) => NEAR.some((across) => test(x + across, y + down)));
  // A wall under two pixels thick has gaps where it straddles them.
  const isShown = (x: number, y: number) =>
    isWalls
      ? [0, 1, 2, 3].every((corner) => levelAt(plain, x + (corner % 2), y + (corner >> 1)) >= 128)
      : levelAt(plain, x, y) >= 96;
  let [covered, wrong] = [0, 0];
  each(shape, (x, y, level) => {
    if (level >= 192) {
      covered++;
      if (!isNear(x, y, isShown)) wrong++;
    } else if (level === 0 && levelAt(plain, x, y) >= (isWalls ? 128 : 32)) {
      if (!isNear(x, y, (x, y) => levelAt(shape, x, y) > 0)) wrong++;
    }
  });
  // An image of one colour has no ground to differ from.
  return covered === 0 || wrong <= (isWalls ? Math.min(covered / 20, 40) : covered / 300);
}
