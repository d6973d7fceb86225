/** `arrive`, `settled` and `follow` in a page, and their examples. The model is tested in Rust. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { suite } from "./harness.mjs";

const { opened, visit } = suite();
const plate = (attributes) => `<slime-plate id="a" ${attributes} style="width:400px;height:200px"></slime-plate>`;
const FORAGER = 'scene="plasmodium" preset="forager"';
/** Notes the step of each such event. */
const init = `window.heard = [];
  for (const type of ["ready", "settled"]) addEventListener(type, ({ target }) => heard.push([type, target.info.step]), true);`;
const hears = (page, count) => page.waitForFunction((count) => heard.length >= count, count, { timeout: 60_000 });
const example = (name, options) => visit(pathToFileURL(`examples/${name}.html`).href, { init, ...options });

test("it says once that it has arrived, and again at new words and after a restart", async () => {
  const page = await opened(plate(`${FORAGER} text="Hi" arrive="1s" origin="0,0.5"`), { init });
  await hears(page, 2);
  await page.evaluate(() => a.setAttribute("text", "Ho"));
  await hears(page, 3);
  await page.evaluate(() => a.restart());
  await hears(page, 4);
  const heard = await page.evaluate(() => heard);
  assert.deepEqual(
    heard.map(([type]) => type),
    ["ready", "settled", "settled", "settled"],
  );
  assert.ok(heard[0][1] === 0 && heard[1][1] >= 60 && heard[2][1] >= heard[1][1] + 60, `${heard}`);
  assert.deepEqual(await page.evaluate(() => errors()), []);
});

test("a still has settled when it is ready, and so have a maze's and a network's", async () => {
  for (const look of [`${FORAGER} text="Hi" arrive="5s"`, 'scene="maze" rooms="4x3"', 'scene="network"']) {
    const page = await opened(plate(look), { init, reducedMotion: "reduce" });
    await hears(page, 2);
    assert.deepEqual(await page.evaluate(() => heard.map(([type]) => type)), ["ready", "settled"]);
  }
});

test("an origin beside words is remarked on, until it has to arrive", async () => {
  const page = await opened(plate('scene="plasmodium" text="Hi" origin="0.1,0.1" paused'));
  assert.match(await page.evaluate(() => errors().join()), /^origin="0.1,0.1": .*give arrive/);
  await page.evaluate(() => Object.assign(a, { arrive: "2s" }).ready);
  assert.equal(await page.evaluate(() => errors().length), 1);
});

test("the long page's organism comes to wherever the reader is, on a phone too", async () => {
  for (const viewport of [
    { width: 800, height: 500 },
    { width: 360, height: 640 },
  ]) {
    const page = await example("long-page", { viewport });
    await hears(page, 1);
    for (const share of [0.4, 1, 0]) {
      const cover = await page.evaluate(async (share) => {
        const plate = document.querySelector("slime-plate");
        scrollTo(0, share * (plate.clientHeight - innerHeight));
        await waitFrames(3);
        plate.advance(120);
        const rowAt = (y) => Math.round((y / plate.clientHeight) * plate.info.rows) * plate.info.columns;
        const seen = plate.trail().subarray(rowAt(scrollY), rowAt(scrollY + innerHeight));
        return seen.filter(Boolean).length / seen.length;
      }, share);
      assert.ok(cover > 0.04, `${viewport.width} px wide, ${share} of the way: it covers ${cover}`);
    }
    assert.deepEqual(await page.evaluate(() => errors()), []);
  }
});

test("the logo's and the maze's examples hear that they have settled", async () => {
  const viewport = { width: 480, height: 360 };
  const logo = await example("logo", { viewport, reducedMotion: "reduce" });
  await logo.waitForSelector("body.arrived");
  const maze = await example("maze", { viewport });
  await hears(maze, 1);
  await maze.evaluate(() => document.querySelector("slime-plate").advance(2100));
  await maze.getByText("One trunk is left").waitFor();
});
