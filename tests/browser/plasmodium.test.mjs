/** The plasmodium in a page. Its model is tested in Rust, and its bits with the other digests. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { runs, suite, THREAD } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";

const { opened } = suite();
const plate = (attributes) =>
  `<slime-plate id="a" scene="plasmodium" ${attributes} style="position:fixed;inset:0;width:400px;height:400px"></slime-plate>`;

/** Where the body's weight lies, as shares of the picture. */
function middle(page) {
  return page.evaluate(() => {
    const [trail, { columns, rows }] = [a.trail(), a.info];
    const sum = (weigh) => trail.reduce((total, thickness, cell) => total + thickness * weigh(cell), 0);
    return [sum((cell) => (cell % columns) / columns), sum((cell) => cell / columns / rows)].map(
      (x) => x / sum(() => 1),
    );
  });
}

function assertNear(found, wanted) {
  assert.ok(Math.hypot(found[0] - wanted[0], found[1] - wanted[1]) < 0.12, `${found} is not ${wanted}`);
}

test("a click starts it from there, and a key from its origin, and the command replays either", async () => {
  const page = await opened(plate('origin="0.2,0.2" warm="40" paused'));
  await page.mouse.click(300, 280);
  const saved = await page.evaluate(async () => (await (await a.toBlob()).bytes()).toBase64());
  const [png, path] = [Buffer.from(saved, "base64"), `build/clicked-${process.pid}.png`];
  writeFileSync(path, png);
  assert.ok(pixelsOf(render("--from", path, "--size=400x400")).equals(pixelsOf(png)));
  assert.deepEqual(await page.evaluate(() => [a.info.thread, a.info.seed, a.origin]), [THREAD, 2, "0.2,0.2"]);
  assertNear(await middle(page), [0.75, 0.7]);
  // Restarts come at most three a second.
  await page.waitForTimeout(400);
  await page.locator("#a .restart").press("Enter");
  await page.evaluate(() => a.ready);
  assertNear(await middle(page), [0.2, 0.2]);
});

test("a click outside its dish is no error, and another scene can follow it", async () => {
  const page = await opened(plate('shape="dish"'));
  await page.mouse.click(8, 8);
  await runs(page);
  await page.evaluate(() => Object.assign(a, { shape: null, scene: "bloom" }).ready);
  assert.deepEqual(await page.evaluate(() => [a.info.scene, errors()]), ["bloom", []]);
});

test("it takes words, their shape and walls together", async () => {
  const page = await opened(plate('text="II II" shape="logo" walls="2x1:0f" paused'));
  assert.deepEqual(await page.evaluate(() => [errors(), a.agents().positions.length]), [[], 0]);
  assert.ok((await middle(page))[0] < 0.45);
});

test("within a second the front turns toward the pointer, or away from it", async () => {
  const found = {};
  for (const cursor of ["attract", "none", "repel"]) {
    const page = await opened(plate(`origin="0.5,0.5" warm="100" cursor="${cursor}" fps="1" speed="0.01"`));
    await page.mouse.move(280, 200);
    await page.evaluate(() => a.advance(60));
    [found[cursor]] = await middle(page);
  }
  assert.ok(found.attract > found.none + 0.02 && found.repel < found.none - 0.01, JSON.stringify(found));
});
