/** Placing foods and origins on the studio's preview. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { accessibilityFaults, suite } from "./harness.mjs";
import { CALM, choose, drag, drop, fileOf, openStudio, pointOn, press, settled, showing } from "./studio.mjs";

const tools = suite();
const network = (foods, options) =>
  openStudio(tools, `#${new URLSearchParams({ scene: "network", warm: 5, foods })}`, options);
const THREE = "0.1,0.1 0.9,0.9 0.5,0.5";
const table = (page) => page.locator("[name=foods]").inputValue();
const click = async (page, at) => page.mouse.click(...(await pointOn(page, at)));

/** Waits until the option's points are these, to the nearest tenth. */
async function has(page, option, expected) {
  const rounded = `[...(document.querySelector("#stage[aria-busy=false] #plate")?.getAttribute("${option}") ?? "").matchAll(/[\\d.]+/g)].map((share) => (+share).toFixed(1)).join()`;
  await page.waitForFunction(`${rounded} === "${expected.flat().map((share) => share.toFixed(1))}"`);
}

test("clicks that come while the preview regrows are all kept, and a removed food stays away", async () => {
  const page = await network(THREE);
  const added = [0.2, 0.3, 0.4, 0.6, 0.7].map((x) => [x, 0.8]);
  const points = await Promise.all([[0.5, 0.5], ...added].map((at) => pointOn(page, at)));
  // In one task, so that no plate can be grown between them.
  await page.evaluate((points) => {
    for (const [clientX, clientY] of points)
      for (const type of ["pointerdown", "pointerup", "click"])
        plate.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  }, points);
  await has(page, "foods", [[0.1, 0.1], [0.9, 0.9], ...added]);
});

test("a food is dragged, or moved and removed by keys, and a network keeps two", async () => {
  const page = await network(THREE);
  await drag(page, [0.5, 0.5], [0.7, 0.2]);
  await has(page, "foods", [0.1, 0.1, 0.9, 0.9, 0.7, 0.2]);
  const first = page.getByRole("button", { name: "food 1" });
  for (let count = 0; count < 10; count++) await first.press("ArrowDown");
  await has(page, "foods", [0.1, 0.2, 0.9, 0.9, 0.7, 0.2]);
  await first.press("Delete");
  await has(page, "foods", [0.9, 0.9, 0.7, 0.2]);
  await first.press("Delete");
  await page.getByText("It takes two foods or more").waitFor();
  await has(page, "foods", [0.9, 0.9, 0.7, 0.2]);
});

test("a finger has 44 pixels to hit", async () => {
  const page = await network(THREE, { ...CALM, viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  const { width, height } = await page.getByRole("button", { name: "food 3" }).boundingBox();
  assert.deepEqual([width, height, await accessibilityFaults(page)], [44, 44, []]);
  const [x, y] = await pointOn(page, [0.5, 0.5]);
  await page.touchscreen.tap(x + 20, y);
  await has(page, "foods", [0.1, 0.1, 0.9, 0.9]);
});

test("a table keeps its names and degrees, and a new place is where it was clicked", async () => {
  const page = await network(THREE);
  const places = 'city;lat;lon\n"Kiel, Hbf";54,32;10,13\nKöln;50,94;6,96\nPassau;48,57;13,43\nKassel;51,31;9,49';
  await page.locator("[name=foods]").fill(places);
  await page.getByRole("button", { name: "food 4, Kassel" }).waitFor();
  await click(page, [0.6, 0.3]);
  await page.getByRole("button", { name: "food 5" }).waitFor();
  await page.getByRole("button", { name: "Kassel" }).click();
  await page.waitForSelector("#markers button:nth-child(5)", { state: "detached" });
  await settled(page);
  assert.match(
    await table(page),
    /^name,latitude,longitude\n"Kiel, Hbf",54.32,10.13\nKöln,50.94,6.96\nPassau,48.57,13.43\n,52\.\d+,12\.\d+$/,
  );
  const [x, y] = await page.evaluate(() =>
    plate.info.foods[3].map((at, axis) => at / [plate.info.columns, plate.info.rows][axis]),
  );
  assert.ok(Math.hypot(x - 0.6, y - 0.3) < 0.01);
});

test("a refusal hides no food, which then show their numbers, and a box has line numbers", async () => {
  const page = await network("0.05,0.05 0.5,0.05 0.95,0.05 0.5,0.5 0.05,0.95 0.95,0.95");
  await drop(page, fileOf("tests/fixtures/cases/walls-labelled-lake.png"));
  await page.locator("#problem", { hasText: "food 4" }).waitFor();
  for (const viewport of [
    { width: 1000, height: 700 },
    { width: 740, height: 360 },
    { width: 360, height: 740 },
  ]) {
    await page.setViewportSize(viewport);
    const [message, picture] = await Promise.all(
      ["#problem", "#plate"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(message.x >= picture.x + picture.width || message.y >= picture.y + picture.height, `${viewport.width}`);
  }
  assert.ok(await page.locator("#markers").getByText("4").isVisible());
  const maze = "tests/fixtures/cases/maze-typo.txt";
  await drop(page, fileOf(maze));
  await page.locator("#problem", { hasText: "line" }).waitFor();
  const numbers = await page.locator(".numbered:has([name=maze]) span").textContent();
  assert.equal(numbers.split("\n").at(-1), `${readFileSync(maze, "utf8").split("\n").length}`);
});

test("the plasmodium is a pick, takes a start and foods by clicks, and stays through a shuffle and dropped files", async () => {
  const page = await openStudio(tools, "#v=1&warm=5&frame=320x180&preset=lace");
  await choose(page, "plasmodium");
  await showing(page, "[scene=plasmodium]");
  await click(page, [0.2, 0.8]);
  await has(page, "origin", [0.2, 0.8]);
  await choose(page, "A food");
  await click(page, [0.1, 0.2]);
  await page.getByText("Place one more").waitFor();
  await click(page, [0.9, 0.9]);
  await has(page, "foods", [0.1, 0.2, 0.9, 0.9]);
  await press(page, "Clear the table");
  await page.getByRole("slider", { name: "lobing" }).press("End");
  await page.getByLabel("It keeps within").selectOption("frame");
  await showing(page, '[lobing="5"][shape=frame]:not([foods])');
  await press(page, "Shuffle");
  await showing(page, "[scene=plasmodium][edition]:not([lobing], [origin])");
  await page.getByLabel("Edition", { exact: true }).clear();
  await drop(page, fileOf("tests/fixtures/cases/peak.jpg"));
  await page.getByLabel("It keeps within").selectOption("logo");
  await page.getByLabel("margin, exactly").fill("0.2");
  await showing(page, '[scene=plasmodium][image][shape=logo][margin="0.2"]');
  await choose(page, "A web");
  await drop(page, fileOf("tests/fixtures/cases/walls-blue.png"));
  await press(page, "Use it as walls");
  await drop(page, fileOf("tests/fixtures/cases/foods-named.csv"));
  await showing(page, "[scene=plasmodium][walls][foods]:not([image], [shape])");
  await choose(page, "cells");
  await showing(page, "[preset=cells]:not([scene])");
});
