/** The wasm memory that resizing leaves behind. It never shrinks, so each figure is a peak, on a fresh page. */

import { execFileSync } from "node:child_process";
import { type Figures, NOISE } from "./figures.js";
import { watchMemory, withPage } from "./session.js";

type Size = [width: number, height: number];

const RESIZES = 30;
const PAGE_LIMIT = 512;
const START: Size = [960, 540];
const FULL_HD: Size = [1920, 1080];
const ULTRA_HD: Size = [3840, 2160];
const LARGEST: Size = [3950, 3950];

/** The sizes after `from`, in even steps. */
function between(from: Size, to: Size): Size[] {
  const side = (axis: 0 | 1, step: number) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / RESIZES);
  return Array.from({ length: RESIZES }, (_, index) => [side(0, index + 1), side(1, index + 1)]);
}

/** The MiB that wasm holds after one plate has been each size in turn. Throws if the plate stops or refuses one. */
function mebibytesAfter(sizes: Size[]): Promise<number> {
  return withPage(async (page) => {
    const mebibytes = await watchMemory(page);
    await page.evaluate(async (sizes) => {
      const plate = Object.assign(document.createElement("slime-plate"), { cell: 1, warm: 0, paused: true });
      document.body.append(plate);
      for (const [width, height] of sizes) {
        plate.style.cssText = `width:${width}px;height:${height}px`;
        await plate.ready;
        plate.advance(1);
        if (plate.info.columns !== width) throw new Error(`The plate did not take ${width}x${height}.`);
      }
    }, sizes);
    return mebibytes();
  });
}

export async function memory(figures: Figures): Promise<void> {
  const toFullHd = [START, ...between(START, FULL_HD)];
  for (const sizes of [toFullHd, [...toFullHd, ...between(FULL_HD, ULTRA_HD)], [START, ...between(START, LARGEST)]]) {
    const last = sizes.slice(-1);
    const aim = Math.min(PAGE_LIMIT, Math.round(3 * (await mebibytesAfter(last))));
    figures.lower(`MiB grown to ${last.flat().join("x")}`, await mebibytesAfter(sizes), { aim, noise: NOISE.memory });
  }
}

/** What memory.rs counts natively. */
export async function heap(figures: Figures): Promise<void> {
  const rows = execFileSync("cargo", ["bench", "--quiet", "--bench", "memory"], { encoding: "utf8" });
  for (const [, grid, bytes, allocations] of rows.matchAll(/(\w+): ([\d.]+) bytes a cell, then (\d+)/g)) {
    figures.lower(`${grid}, bytes a cell`, Number(bytes), { aim: 24, noise: NOISE.memory });
    figures.lower(`${grid}, later allocations`, Number(allocations), { aim: 0 });
  }
}
