/** An edition opens whatever its page does meanwhile, and on the grid that its shape gives. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { suite } from "./harness.mjs";

const tools = suite();

for (const attributes of ["", "still"]) {
  test(`under a headline that never stops being typed, ${attributes ? "a still" : "a plate"} opens`, async () => {
    const page = await tools.open(`<slime-plate id="a" edition="12" avoid ${attributes} style="width:600px">
      <h1 slot="over" id="b">G</h1></slime-plate>`);
    await page.evaluate(() => {
      const words = "Grown, not drawn, by a slime";
      let typed = 0;
      // At every frame, so that the fastest machine cannot open between two letters.
      const type = () => {
        b.textContent = words.slice(0, 1 + (++typed % words.length));
        if (!window.isTyped) requestAnimationFrame(type);
      };
      type();
    });
    await page.waitForFunction(() => fired("ready") > 0, null, { timeout: 60_000 });
    await page.evaluate(() => {
      window.isTyped = true;
      return waitFrames(2).then(() => Object.assign(b, { textContent: "Grown, and not drawn, at last" }).id);
    });
    await page.waitForFunction(() => a.info.avoid[0][2] > 0.6);
    assert.deepEqual(await page.evaluate(() => errors()), []);
  });
}

test("one shape gives one grid, however small its frame", async () => {
  const page = await tools.open("");
  for (const [shape, widths] of [
    ["4/5", [800, 171.5, 97.3]],
    ["1200/630", [1200, 140, 171.5]],
    ["16/9", [1600, 140, 333.3]],
    ["3/2", [900, 140, 100]],
  ]) {
    const grids = await page.evaluate(
      ([shape, widths]) =>
        Promise.all(
          widths.map(async (width) => {
            const style = `width:${width}px;aspect-ratio:${shape}`;
            const plate = mount({ edition: 12, warm: 1, finish: "soft", paused: "", style });
            await plate.ready;
            return `${plate.info.columns}x${plate.info.rows} ${digest(plate.trail())}`;
          }),
        ),
      [shape, widths],
    );
    assert.equal(new Set(grids).size, 1, `${shape}: ${grids}`);
  }
});
