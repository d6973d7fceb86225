/** The masks and photographs in saved PNGs. */

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";

/** The last one in a PNG's recipe. */
export function maskOf(png) {
  const at = png.indexOf("iTXt");
  const chunk = png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4));
  const recipe = chunk[12] ? inflateSync(chunk.subarray(16)) : chunk;
  const [, width, height, digits] = [...`${recipe}`.matchAll(/=(\d+)x(\d+):([\w+/]+)/g)].at(-1);
  const level = (x, y) => Number.parseInt(digits[Math.floor(y * height) * width + Math.floor(x * width)], 16);
  return { size: `${width}x${height}`, shape: width / height, digits, level };
}

export function assertAlike(a, b, label) {
  const points = Array.from({ length: 97 * 97 }, (_, index) => [((index % 97) + 0.5) / 97, (index + 0.5) / 97 / 97]);
  const apart = points.filter((point) => Math.abs(a.level(...point) - b.level(...point)) > 7).length;
  const covered = points.filter((point) => a.level(...point) > 7).length;
  assert.ok(apart <= 0.03 * covered + 20 && covered > 0, `${label}: ${apart} of ${covered} differ`);
  assert.ok(Math.abs(a.shape / b.shape - 1) < 0.03, label);
}
