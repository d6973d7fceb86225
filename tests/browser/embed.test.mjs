/** The embed page, as a static file under a sub-path. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { accessibilityFaults, runs, site, suite } from "./harness.mjs";

const { visit } = suite();

test("the embed page fills its window, takes options from its URL, and hides an idle cursor but takes its click", async () => {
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
  const cursor = () => getComputedStyle(plate.shadowRoot.elementFromPoint(50, 50)).cursor;
  await page.mouse.move(50, 50);
  await page.waitForFunction(`(${cursor})() === "none"`);
  await page.mouse.down();
  await page.mouse.up();
  assert.deepEqual([await page.evaluate(() => fired("restart")), await page.evaluate(cursor)], [1, "pointer"]);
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
    [await page.textContent("#notice:not(:empty)"), await page.evaluate(() => plate.info.seed)],
    [lines.join("\n"), 3],
  );
});

test("a link cannot make the page call another site", async (t) => {
  const other = await site();
  t.after(() => other.close());
  const page = await visit(`/embed.html?image=${other.origin}/kanto-sea.svg`);
  await runs(page);
  assert.match(await page.textContent("#notice:not(:empty)"), /must be on this site/);
  assert.equal(await page.getAttribute("#plate", "image"), null);
});

test("tracking parameters are passed over, and words are shown whole", async () => {
  const page = await visit("/embed.html?utm_source=a&fbclid=b&gclid=c&mc_eid=d#text=Hello&grid=300x100?utm_medium=e");
  await runs(page);
  assert.deepEqual(await page.evaluate(() => [notice.textContent, plate.info.columns, plate.fit]), [
    "",
    300,
    "contain",
  ]);
});

test("a kiosk goes on through editions or presets, but not while it is paused", async () => {
  const page = await visit("/embed.html?cycle=Editions&hold=1s&edition=7&grid=80x50");
  await page.waitForFunction(() => plate.edition === "9");
  await page.evaluate(() => location.assign("#cycle=presets&preset=tissue"));
  await page.waitForFunction(() => plate.preset === "lace" && plate.edition === null);
  const held = await page.evaluate(() => [plate.pause(), plate.preset][1]);
  await page.waitForTimeout(1500);
  assert.deepEqual(await page.evaluate(() => [plate.preset, notice.textContent]), [held, ""]);
  await page.evaluate(() => location.assign("#cycle=scenes"));
  await page.getByText("must be editions or presets").waitFor();
});

const corner = async (page) => [...PNG.sync.read(await page.screenshot()).data.subarray(0, 3)];
const WHITE = [255, 255, 255];
const NIGHT = [11, 13, 22];

for (const [colorScheme, query, ground] of [
  ["dark", "", NIGHT],
  ["dark", "theme=light", WHITE],
  ["dark", "paper=transparent", WHITE],
  ["light", "", WHITE],
  ["light", "#theme=dark&look&seed=2&look&theme=light", NIGHT],
  ["light", "paper=#204060", [32, 64, 96]],
]) {
  test(`before its picture, embed.html?${query} on a ${colorScheme} system has that picture's ground`, async () => {
    const page = await visit("/embed.css", { colorScheme, viewport: { width: 200, height: 100 } });
    await page.route("**/slime-plate.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto(new URL(`/embed.html?${query}`, page.url()).href);
    assert.deepEqual(await corner(page), ground);
  });
}

test("on a dark system the page is dark with no script, and leaves nothing behind a picture", async () => {
  const options = { colorScheme: "dark", viewport: { width: 200, height: 100 } };
  assert.deepEqual(await corner(await visit("/embed.html", { ...options, javaScriptEnabled: false })), NIGHT);
  const page = await visit("/embed.html?presence=0", options);
  await page.evaluate(() => location.assign("#paper=transparent"));
  await page.waitForFunction(() => fired("ready") && pixels(plate)[3] === 0);
  assert.deepEqual(await corner(page), WHITE);
});
