/** What may replace a picture that a visitor has paused. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { runs, suite } from "./harness.mjs";

const { opened, visit } = suite();
const WIDE = { width: 360, height: 200 };
const UPRIGHT = { width: 200, height: 360 };

async function pause(page) {
  await page.evaluate(() => Object.assign(window, { a: document.querySelector("slime-plate") }).a.ready);
  await runs(page);
  await page.getByRole("button", { name: "Pause" }).click();
  return page;
}

const FILLING = "position:fixed;inset:0;width:100%;height:100%";
const FIELD = '<input style="position:relative" oninput="a.edition = value">';
const paused = async (attributes) =>
  pause(
    await opened(`<slime-plate warm="40" ${attributes} style="${FILLING}"></slime-plate>${FIELD}`, { viewport: WIDE }),
  );

/** Reading `ready` has the plate follow its page first. */
const picture = (page) =>
  page.evaluate(() => a.ready.then(() => ({ step: a.info.step, pixels: digest(pixels(a)), errors: errors() })));
const change = (page, options) => page.evaluate((options) => Object.assign(a, options).ready, options);
const play = (page) => page.getByRole("button", { name: "Play" }).click();

async function turn(page, size) {
  await page.setViewportSize(size);
  await page.waitForFunction((width) => a.clientWidth === width, size.width);
  await page.evaluate(() => a.ready);
}

test("the story keeps a paused picture into its last chapter and through a turn, and then goes on", async () => {
  const page = await pause(await visit("/examples/story.html", { viewport: WIDE }));
  const before = await picture(page);
  await page.mouse.click(20, 20);
  await page.evaluate(() => scrollTo(0, 1e5));
  await page.waitForFunction(() => a.toward.includes("Alive"));
  assert.deepEqual(await picture(page), before);
  await turn(page, UPRIGHT);
  await turn(page, WIDE);
  assert.deepEqual(await picture(page), before);
  await play(page);
  await runs(page);
  assert.equal(await page.evaluate(() => fired("ready")), 1);
});

for (const [attributes, fit] of [
  ['text="To be or not" transition="1s"', "contain"],
  ['scene="maze"', "contain"],
  ['scene="plasmodium"', "cover"],
]) {
  test(`turning a phone neither stretches nor replaces a paused ${attributes}, until it plays`, async () => {
    const page = await paused(attributes);
    const before = await picture(page);
    await turn(page, UPRIGHT);
    const [[width, height], shownAs] = await page.evaluate(() => [
      canvasSize(a),
      a.shadowRoot.querySelector(".contain") ? "contain" : "cover",
    ]);
    assert.ok(Math.abs(width / height - WIDE.width / WIDE.height) < 0.05, `${width}x${height}`);
    assert.equal(shownAs, fit);
    await turn(page, WIDE);
    assert.deepEqual(await picture(page), before);
    await turn(page, UPRIGHT);
    await play(page);
    await page.waitForFunction(() => a.info.rows > a.info.columns && canvasSize(a)[1] > canvasSize(a)[0]);
  });
}

test("a transition that the page starts waits for Play, and colours do not", async () => {
  const page = await paused('preset="rivers" transition="1s"');
  const before = await picture(page);
  for (const options of [{ preset: "cells" }, { text: "Hi" }, { scene: "bloom", preset: null, text: null }]) {
    await change(page, options);
    assert.deepEqual(await picture(page), before, JSON.stringify(options));
  }
  await change(page, { theme: "dark" });
  const dark = await picture(page);
  assert.deepEqual([dark.step, dark.pixels === before.pixels], [before.step, false]);
  await play(page);
  await runs(page);
  assert.deepEqual(await page.evaluate(() => [a.info.scene, fired("ready")]), ["bloom", 1]);
});

test("a look that the visitor asks for, and a cut, do replace the picture", async () => {
  const page = await paused('edition="4" transition="1s"');
  const first = await picture(page);
  await page.getByRole("textbox").pressSequentially("7");
  const asked = await picture(page);
  assert.deepEqual([asked.step, asked.pixels === first.pixels], [40, false]);
  await page.evaluate(() => dispatchEvent(new Event("scroll")));
  await change(page, { transition: null, edition: "19" });
  assert.notEqual((await picture(page)).pixels, asked.pixels);
});
