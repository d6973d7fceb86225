/** The wasm memory that resizing leaves behind. It never shrinks, so each figure is a peak, on a fresh page. */

import { demand, rounded, watchMemory, withPage } from "./session.js";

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

export async function memory(): Promise<void> {
  const toFullHd = [START, ...between(START, FULL_HD)];
  for (const sizes of [toFullHd, [...toFullHd, ...between(FULL_HD, ULTRA_HD)]]) {
    const last = sizes.slice(-1);
    const [grown, opened] = [await mebibytesAfter(sizes), await mebibytesAfter(last)];
    const figures = `${rounded(grown)} MiB over ${rounded(opened)} is ${rounded(grown / opened)}×`;
    demand(`growing to ${last.flat().join("x")} takes at most 3× opening there: ${figures}`, grown <= 3 * opened);
  }
  const claim = `growing to ${LARGEST.join("x")} stays within ${PAGE_LIMIT} MiB`;
  await mebibytesAfter([START, ...between(START, LARGEST)]).then(
    (grown) => demand(`${claim}: ${rounded(grown)} MiB`, grown <= PAGE_LIMIT),
    (error: Error) => demand(`${claim}: ${error.message}`, false),
  );
}
