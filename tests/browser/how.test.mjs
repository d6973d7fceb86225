/** The lesson, how.html: what it says of each figure is what the figure does. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { KANTO_FOODS } from "../../scripts/kanto.ts";
import { nativeFolder } from "../../scripts/native.ts";
import { accessibilityFaults, FOR_RELEASE, suite } from "./harness.mjs";

const { visit } = suite();
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const lesson = (options) =>
  visit(pathToFileURL("dist/how.html").href, { ...PHONE, reducedMotion: "reduce", ...options });

function measured(...flags) {
  return JSON.parse(execFileSync(join(nativeFolder(), "slime-plate"), ["measure", ...flags, "--json"]))[0];
}

test("the lone agent turns as the page says that it will", async () => {
  const page = await lesson();
  await page.getByText("Step 40.").waitFor();
  await page.getByRole("button", { name: "Take a step" }).press("Enter");
  await page.getByText("Step 41.").waitFor();
  const turns = await page.$eval("#one-plate", (plate) =>
    Array.from({ length: 500 }, () => {
      const [said, before] = [document.getElementById("one-says").textContent, plate.agents().headings[0]];
      document.getElementById("one-step").click();
      return [said.match(/will (.*)\./)[1], Math.round(Math.sin(plate.agents().headings[0] - before) * 2)];
    }),
  );
  const MEANS = { "go straight on": [0], "turn left": [-1], "turn right": [1], "toss a coin and turn": [-1, 1] };
  assert.deepEqual(
    turns.filter(([said, turn]) => !MEANS[said].includes(turn + 0)),
    [],
  );
  assert.ok(new Set(turns.map(([said]) => said)).size >= 3);
});

test("its plates have one, ten and ten thousand agents, and Tokyo has its cities from disk too", async () => {
  const page = await lesson();
  const infos = await page.$$eval("#one-plate, #ten, #thousands, #tokyo-plate", (plates) =>
    Promise.all(plates.map((plate) => plate.ready.then(() => plate.info))),
  );
  assert.deepEqual([infos.map(({ agents }) => agents), infos[3].foods.length], [[1, 10, 10_000, 0], 36]);
  assert.deepEqual(await page.evaluate(() => errors()), []);
});

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`each switch gives the spread that the command measures, with reduced motion at ${reducedMotion}`, async () => {
    const page = await lesson({ reducedMotion });
    const says = (text) => page.getByText(`Spread: ${text}.`).waitFor();
    const spread = (...flags) => measured("--grid", "303x170", "--steps", "400", ...flags).spread.toFixed(2);
    for (const box of await page.getByRole("checkbox").all()) {
      const [name, off] = [await box.getAttribute("name"), await box.getAttribute("value")];
      await says(spread());
      await box.press("Space");
      await says(name === "deposit" ? "none" : spread(`--${name}`, off));
      await box.press("Space");
    }
    assert.deepEqual(await page.evaluate(() => errors()), []);
  });
}

test("each stage of the maze can be seen as a still, and the last has settled", async () => {
  const page = await lesson({ init: 'addEventListener("settled", () => (window.hasSettled = true), true)' });
  const cover = () =>
    page.$eval("#maze-plate", (plate) => plate.ready.then(() => plate.trail().filter(Boolean).length));
  const pieces = await cover();
  await page.getByLabel("One body").check();
  const body = await cover();
  await page.getByLabel("One trunk").check();
  const trunk = await cover();
  assert.ok(body > 2 * pieces && body > 4 * trunk, `${[pieces, body, trunk]}`);
  await page.waitForFunction(() => window.hasSettled);
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a ${colorScheme} phone it fits, and axe reports nothing`, async () => {
    const page = await lesson({ colorScheme });
    await page.getByText("Spread: ").waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await accessibilityFaults(page), []);
  });
}

test("its figures for Tokyo are the command's", FOR_RELEASE, async () => {
  writeFileSync("build/kanto.txt", KANTO_FOODS.replaceAll(" ", "\n"));
  const flags = "--scene plasmodium --preset forager --foods build/kanto.txt --walls dist/kanto-sea.svg --mask alpha";
  const { length, route, tolerance } = measured(...flags.split(" "), "--seeds", "1..8", "--steps", "6000");
  const page = await lesson();
  assert.deepEqual(
    await page.locator("#tokyo-ours td").allTextContents(),
    [length, route, tolerance].map((figure) => figure.toFixed(2)),
  );
});
