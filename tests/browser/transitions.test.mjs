/** Transitions in a page. Their pictures are measured in Rust. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runs, suite, THREAD } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";

const { opened, visit } = suite();
const plate = (attributes, style = "") =>
  `<slime-plate id="a" ${attributes} style="width:320px;height:200px;${style}"></slime-plate>`;
const SMALL = 'cell="3" warm="40"';

/** Gives the attributes, and waits for so many more steps. */
async function change(page, attributes, steps) {
  const step = await page.evaluate((attributes) => Object.assign(a, attributes).info.step, attributes);
  await page.waitForFunction((step) => a.info.step >= step, step + steps);
  return step;
}

test("a change keeps the colony and its thread, and the command replays a frame from mid-way", async () => {
  const page = await opened(plate(`${SMALL} edition="4" transition="20s"`));
  await runs(page);
  assert.ok((await change(page, { edition: 19, theme: "dark", text: "Hi" }, 30)) > 40);
  await change(page, { scene: "bloom", edition: null, text: null }, 30);
  await page.evaluate(() => Object.assign(a, { paused: true }).ready);
  const saved = await page.evaluate(async () => (await (await a.toBlob({ keepSources: true })).bytes()).toBase64());
  const [png, path] = [Buffer.from(saved, "base64"), `build/passing-${process.pid}.png`];
  writeFileSync(path, png);
  assert.ok(pixelsOf(render("--from", path, "--size=320x200")).equals(pixelsOf(png)));
  assert.deepEqual(await page.evaluate(() => [a.info.thread, fired("ready"), errors()]), [THREAD, 1, []]);
});

test("a sharp picture keeps its pixels until it has become a soft one", async () => {
  const page = await opened(plate(`${SMALL} finish="ink" transition="1s" speed="0.1"`));
  await change(page, { finish: "soft" }, 4);
  assert.ok(await page.evaluate(() => canvasSize(a)[0] > a.info.columns));
  await change(page, { speed: 4 }, 60);
  await page.waitForFunction(() => canvasSize(a)[0] === a.info.columns);
});

for (const [name, attribute, options] of [
  ["paused", "paused", {}],
  ["still", "still", {}],
  ["under reduced motion", "", { reducedMotion: "reduce" }],
]) {
  test(`a plate that is ${name} goes straight to the formed result`, async () => {
    const page = await opened(plate(`${SMALL} ${attribute} preset="rivers" transition="2s"`), options);
    for (const changes of [
      { preset: "cells" },
      { palette: "ember" },
      { edition: "7" },
      { toward: "edition=4", mix: 1 },
    ]) {
      const [found, wanted] = await page.evaluate(async (changes) => {
        await Object.assign(a, changes).ready;
        const fresh = document.body.appendChild(a.cloneNode());
        await Object.assign(fresh, { id: "", transition: null }).ready;
        return [a, fresh].map((plate) => digest(pixels(plate)));
      }, changes);
      assert.equal(found, wanted, JSON.stringify(changes));
    }
  });
}

test("a second look may have words, and a refused one leaves the last", async () => {
  const page = await opened(plate(`${SMALL} paused toward="Text=I&palette=ember" mix="100%"`));
  const inMiddle = await page.evaluate(() => {
    const xs = a.agents().positions.filter((_, index) => index % 2 === 0);
    return xs.filter((x) => Math.abs(x / a.info.columns - 0.5) < 0.2).length / xs.length;
  });
  assert.ok(inMiddle > 0.8, `${inMiddle}`);
  const [before, after, errorsSeen] = await page.evaluate(async () => {
    const before = digest(pixels(a));
    await Object.assign(a, { toward: "edtion=4" }).ready;
    return [before, digest(pixels(a)), errors()];
  });
  assert.equal(after, before);
  assert.match(`${errorsSeen}`, /^toward: edtion: no such option/);
});

/** A plate that goes from black paper to red, and so shows its mix. */
const GAUGE = `${SMALL} presence="0" theme="dark" toward="paper=%23f00" mix=" Scroll"`;

async function showsMix(page, scrolled, [least, most]) {
  await page.evaluate((scrolled) => scrollTo(0, scrolled), scrolled);
  await page.waitForFunction(([least, most]) => pixels(a)[0] >= least && pixels(a)[0] <= most, [least, most]);
}

test("the mix follows the scroll through the viewport, on the plate's own thread", async () => {
  const gap = (height) => `<div style="height:${height}px"></div>`;
  const page = await opened(
    `<style>body{margin:0}</style>${gap(650)}${plate(GAUGE, "--plate-paper:#000")}${gap(2000)}`,
  );
  await showsMix(page, 425, [80, 120]);
  await showsMix(page, 848, [245, 255]);
  await showsMix(page, 0, [0, 5]);
  const found = await page.evaluate(() => [a.mix, a.info.thread, fired("ready"), errors()]);
  assert.deepEqual(found, ["scroll", THREAD, 1, []]);
});

test("the scroll story reaches its third look, from disk", async () => {
  const page = await visit(pathToFileURL("examples/story.html").href, { viewport: { width: 360, height: 300 } });
  await page.evaluate(() => allReady());
  await page.evaluate(() => scrollTo(0, 1e5));
  await page.waitForFunction(() => document.querySelector("slime-plate").toward.includes("Alive"));
  await runs(page);
  assert.deepEqual(await page.evaluate(() => [fired("ready"), errors()]), [1, []]);
});
