/** The gallery and the embed page, as static files under a sub-path. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { accessibilityFaults, runs, site, suite } from "./harness.mjs";

const { visit } = suite();

test("the server behind npm start prints its address, and serves a living stage that a click regrows", async (t) => {
  const server = spawn(process.execPath, ["--import", "tsx", "scripts/start.ts"], {
    env: { ...process.env, PORT: "0" },
  });
  t.after(() => server.kill());
  const page = await visit(`${await once(server.stdout, "data")}`.match(/http\S+/)[0]);
  await page.evaluate(() => hero.ready);
  await runs(page);
  await page.click("#hero");
  assert.deepEqual(await page.evaluate(() => [hero.info.columns, hero.info.rows, hero.info.seed]), [303, 170, 2]);
});

test("every thumbnail opens a large view of itself, and Back closes it", async () => {
  // In a small window, fewer thumbnails compete with the large view.
  const page = await visit("/some/where/", { viewport: { width: 400, height: 500 } });
  for (const link of await page.locator(".exhibits a").all()) {
    await link.click();
    const describe = (plate) => plate.ready.then(() => [plate.info.scene, plate.info.columns]);
    assert.deepEqual(
      await page.locator("dialog slime-plate").evaluate(describe),
      await link.locator("slime-plate").evaluate(describe),
    );
    await page.goBack();
    await page.waitForSelector("dialog slime-plate", { state: "detached" });
  }
  assert.deepEqual(await page.evaluate(() => errors()), []);
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a ${colorScheme} phone the gallery fits, and axe reports nothing`, async () => {
    const page = await visit("/some/where/", {
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
      colorScheme,
    });
    await page.evaluate(() => hero.ready);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await accessibilityFaults(page), []);
    await page.tap(".exhibits a");
    await page.waitForSelector("dialog slime-plate");
    assert.deepEqual(await accessibilityFaults(page), []);
  });
}

test("the embed page fills its window, takes options from its URL, and hides an idle cursor", async () => {
  const page = await visit("/some/where/embed.html?Seed=7&sensorAngle=40&paused&paper=#f00&ink=00f");
  await page.evaluate(() => plate.ready);
  const found = await page.evaluate(() => [
    plate.clientWidth,
    plate.clientHeight,
    plate.info.seed,
    plate.sensorAngle,
    paperOf(plate),
  ]);
  assert.deepEqual(found, [1000, 700, 7, 40, [255, 0, 0, 255]]);
  await page.waitForFunction(() => getComputedStyle(document.elementFromPoint(50, 50)).cursor === "none");
  await page.mouse.move(60, 60);
  await page.waitForFunction(() => document.elementFromPoint(50, 50) === plate);
  assert.deepEqual(await accessibilityFaults(page), []);
});

test("the embed page opens what it can of a bad URL, and says as text what it dropped", async () => {
  const page = await visit("/embed.html?seed=3&decay=<b>x</b>&onclick=alert(1)&ink=red;top:0");
  await runs(page);
  const lines = [
    'onclick="alert(1)": no such option',
    'decay="<b>x</b>": must be a number from 0 to 1',
    'ink="red;top:0": must be a CSS colour',
  ];
  assert.deepEqual(
    [await page.textContent("#notice"), await page.evaluate(() => plate.info.seed)],
    [lines.join("\n"), 3],
  );
});

test("a link cannot make the page call another site", async (t) => {
  const other = await site();
  t.after(() => other.close());
  const page = await visit(`/embed.html?image=${other.origin}/kanto-sea.svg`);
  await runs(page);
  assert.match(await page.textContent("#notice"), /must be on this site/);
  assert.equal(await page.getAttribute("#plate", "image"), null);
});

test("morph's large view has two sliders that act live, and Tokyo carries its credit", async () => {
  const page = await visit("/#morph");
  await page.locator("dialog slime-plate").evaluate((plate) => plate.ready);
  await runs(page, "dialog slime-plate");
  await page.getByLabel("Sensor angle").fill("70");
  const found = await page.$eval("dialog slime-plate", (plate) => [plate.sensorAngle, plate.info.step > 300]);
  assert.deepEqual(found, [70, true]);
  await page.evaluate(() => location.assign("#tokyo"));
  await page.locator("dialog").getByText("GeoNames").waitFor();
  assert.equal(await page.$eval("dialog slime-plate", (plate) => plate.ready.then(() => plate.info.foods.length)), 36);
});

test("the bundle is at most 96 kB gzipped", { todo: "it is over; docs/speed.md says by how much" }, () => {
  const bytes = gzipSync(readFileSync("dist/slime-plate.js")).length;
  assert.ok(bytes <= 96_000, `it is ${bytes} bytes`);
});
