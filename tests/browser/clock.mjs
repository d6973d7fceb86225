/** A made-up clock stands in for the display, so that no test depends on the machine's speed. */

import assert from "node:assert/strict";

/** The options of a page whose calls into wasm can be given a cost: `meter(name, args)` hears of each. */
export const METERED = {
  init: () => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(target, args) {
        const exports = { ...new target(...args).exports };
        for (const name of ["advance", "begin"])
          exports[`plate_${name}`] = new Proxy(exports[`plate_${name}`], {
            apply(call, _, args) {
              window.meter?.(name, args);
              return call(...args);
            },
          });
        return { exports };
      },
    });
  },
};

/**
 * Brings the plates to the page's thread, and takes over its clock. `display(hertz, seconds)` then gives each plate's steps, and the width of each blit.
 * A blit costs `blitCost` ms, and `megapixelCost` more for each million pixels. `spend(ms)` adds any other cost.
 */
export async function takeClock(page, blitCost = 0, megapixelCost = 0) {
  await page.evaluate(
    async (costs) => {
      for (const plate of document.querySelectorAll("slime-plate")) plate.thread = "page";
      await allReady();
      let [waiting, widths, now, frameTime] = [[], [], 1e7, 1e7];
      Object.assign(window, costs, { longestFrame: 0, requestAnimationFrame: (callback) => waiting.push(callback) });
      await waitFrames(3);
      performance.now = () => now;
      window.spend = (ms) => {
        now += ms;
      };
      const { prototype } = CanvasRenderingContext2D;
      prototype.putImageData = new Proxy(prototype.putImageData, {
        apply(blit, context, [image, ...place]) {
          now += window.blitCost + (window.megapixelCost * image.width * image.height) / 1e6;
          widths.push(image.width);
          blit.call(context, image, ...place);
        },
      });
      window.display = (hertz, seconds) => {
        const plates = [...document.querySelectorAll("slime-plate")];
        const before = plates.map((plate) => plate.info.step);
        widths = [];
        for (let frame = 0; frame < Math.round(hertz * seconds); frame++) {
          frameTime += 1000 / hertz;
          // A frame is missed if the last is still at work when the next is due.
          if (now > frameTime + 1000 / hertz) continue;
          now = Math.max(now, frameTime);
          const start = now;
          for (const callback of waiting.splice(0)) callback(frameTime);
          longestFrame = Math.max(longestFrame, now - start);
        }
        return { steps: plates.map((plate, index) => plate.info.step - before[index]), blits: widths.length, widths };
      };
      display(60, 0.5);
    },
    { blitCost, megapixelCost },
  );
}

export function near(found, wanted) {
  assert.ok(Math.abs(found - wanted) <= 2, `${found} is not ${wanted}`);
}
