import type { Raster } from "../../engine/types.js";

const FULL = 15;
/** Anything fainter is a JPEG's noise. */
const FAINTEST = 3;

/** The level of its palest ink that covers any ground. */
function palest({ width, levels }: Raster): number {
  const isEven = (level: number, at: number) =>
    level >= FAINTEST && [2, -2, 2 * width, -2 * width].every((way) => Math.abs((levels[at + way] ?? 0) - level) <= 1);
  const even = levels.filter(isEven).sort();
  return even[Math.floor(even.length / 50)] ?? levels.reduce((most, level) => Math.max(most, level), 1);
}

/** A mask with every ink full and no soft edges, at most so many pixels on its longer side. */
export function silhouette(mask: Raster, side: number): Raster {
  const [scale, edge] = [Math.min(1, side / Math.max(mask.width, mask.height)), palest(mask) / 2];
  const [width, height] = [Math.ceil(mask.width * scale), Math.ceil(mask.height * scale)];
  const excess = new Float32Array(width * height);
  for (const [at, level] of mask.levels.entries()) {
    const to = Math.floor(Math.floor(at / mask.width) * scale) * width + Math.floor((at % mask.width) * scale);
    excess[to] = (excess[to] as number) + Math.min(level, 2 * edge) - edge;
  }
  return { width, height, levels: Uint8Array.from(excess, (sum) => (sum >= 0 ? FULL : 0)) };
}
