/** Content on top of a plate, and how a fixed grid fits its frame. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { accessibilityFaults, runs, suite } from "./harness.mjs";

const { open, opened } = suite();
const HERO = `<main><slime-plate id="a" avoid cursor="attract">Fallback<h1 slot="over" id="b">Grown, not drawn.</h1>
  <p slot="over"><a href="#more">More</a> <input id="c" aria-label="Name"></p></slime-plate></main>`;
const boxOf = (page, selector) => page.locator(selector).boundingBox();

test("it shows with no script, with no wasm and with the picture, which alone hides the fallback", async () => {
  // biome-ignore lint/performance/useDomNodeTextContent: only rendered text counts
  const shown = (page) => page.evaluate(() => [b.checkVisibility(), a.innerText.includes("Fallback")]);
  assert.deepEqual(await shown(await open(HERO, { head: "" })), [true, true]);
  const failed = await open(HERO, { init: "WebAssembly.validate = () => false" });
  await failed.waitForFunction(() => fired("error"));
  assert.deepEqual(await shown(failed), [true, true]);
  const page = await opened(HERO);
  assert.deepEqual(await shown(page), [true, false]);
  assert.deepEqual(await accessibilityFaults(page), []);
});

test("its text, links and fields work and never wipe the plate, and the controls stay in reach", async () => {
  const page = await opened(HERO);
  const { x, y, width, height } = await boxOf(page, "h1");
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 4 });
  await page.mouse.up();
  assert.equal(await page.evaluate(() => `${getSelection()}`), "Grown, not drawn.");
  await page.click("h1");
  await page.click("#c");
  await page.keyboard.type("a b\n");
  await page.click("a");
  assert.deepEqual(await page.evaluate(() => [c.value, location.hash, fired("restart")]), ["a b", "#more", 0]);
  await page.mouse.click(30, 30);
  assert.equal(await page.evaluate(() => fired("restart")), 1);
  await page.evaluate(() => Object.assign(b.style, { position: "absolute", inset: 0, margin: 0, zIndex: 99 }));
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await page.evaluate(() => a.paused), true);
});

test("it is centred in 16:9 unless the page's CSS says otherwise", async () => {
  const placed = async (style, css = "") => {
    const page = await opened(`<style>body{margin:0}${css}</style><slime-plate id="a" paused style="${style}">
      <div slot="over" id="b" style="width:100px;height:50px"></div></slime-plate>`);
    return [...Object.values(await boxOf(page, "#b")).slice(0, 2), (await boxOf(page, "canvas")).height].map(
      Math.round,
    );
  };
  assert.deepEqual(await placed(""), [450, 256, 563]);
  assert.deepEqual(await placed("height:200px"), [450, 75, 200]);
  assert.deepEqual(await placed("min-height:650px;width:400px;display:block"), [150, 300, 650]);
  assert.deepEqual(await placed("aspect-ratio:4/1;justify-items:start;align-content:end;padding:10px"), [10, 190, 250]);
  assert.deepEqual(
    await placed("display:flex;height:300px;align-items:end;justify-content:end;padding:0"),
    [900, 250, 300],
  );
  assert.deepEqual(await placed("", "slime-plate{all:unset}"), [450, 256, 563]);
});

test("it makes the plate taller for as long as it needs the room", async () => {
  for (const style of ["", "height:100px", "min-height:120px", "aspect-ratio:3/1"]) {
    const page = await opened(`<slime-plate id="a" paused style="width:320px;padding:20px;${style}">
      <div slot="over" id="b" style="height:10px"></div></slime-plate>`);
    const before = await page.evaluate(() => canvasOf(a).clientHeight);
    for (const [content, plate] of [
      [500, 540],
      [10, before],
    ]) {
      await page.evaluate((content) => b.setAttribute("style", `height:${content}px`), content);
      await page.waitForFunction((plate) => canvasOf(a).clientHeight === plate, plate);
    }
  }
});

test("it is light on the scenes that are always dark, and a plate that grows leaves room for the controls", async () => {
  const colours = { glow: "255", staged: "255", 'age" palette="gold': "0", 'age" style="--plate-paper:pink': "0" };
  for (const [scene, level] of Object.entries(colours)) {
    const page = await opened(
      `<slime-plate id="a" paused scene="${scene}"><p slot="over" id="b" style="margin:0;height:400px">Hi</p></slime-plate>`,
      { viewport: { width: 360, height: 700 } },
    );
    const { y } = await page.getByRole("button", { name: "Full screen" }).boundingBox();
    const [colour, bottom] = await page.evaluate(() => [getComputedStyle(b).color, b.getBoundingClientRect().bottom]);
    assert.deepEqual([colour, bottom <= y], [`rgb(${level}, ${level}, ${level})`, true], scene);
  }
});

test("it stays on top in full screen, also where that only fills the viewport", async () => {
  const refused = "Element.prototype.requestFullscreen = () => Promise.reject();";
  for (const init of [undefined, refused, `${refused}delete HTMLElement.prototype.showPopover`]) {
    const page = await opened(HERO, { init });
    await page.getByRole("button", { name: "Full screen" }).click();
    await page.waitForFunction(() => canvasOf(a).clientHeight === innerHeight);
    await page.click("#c");
    await page.getByRole("button", { name: "Leave full screen" }).click();
    await runs(page);
  }
});

for (const finish of ["soft", "ink"]) {
  test(`in ${finish}, fit shows a fixed grid whole, as full screen does for words unless told not to`, async () => {
    const page = await opened(
      `<slime-plate id="a" finish="${finish}" text="Hello" grid="200x100" paused style="width:300px;height:300px"></slime-plate>`,
      { viewport: { width: 400, height: 800 } },
    );
    const shows = (width) =>
      page.waitForFunction((width) => {
        const canvas = canvasOf(a);
        const scale = { cover: Math.max, contain: Math.min, fill: Math.max }[getComputedStyle(canvas).objectFit];
        return scale(canvas.clientWidth, 2 * canvas.clientHeight) === width;
      }, width);
    await shows(600);
    await page.evaluate("a.fit = 'Contain'");
    await shows(300);
    assert.equal(await page.$eval(".frame", (frame) => frame.style.background), "rgb(247, 244, 236)");
    await page.evaluate("a.fit = null");
    await page.getByRole("button", { name: "Full screen" }).click();
    await shows(400);
    await page.evaluate("a.fit = 'cover'");
    await shows(1600);
  });
}

test("with the CSS in docs/heroes.md nothing moves when the script arrives, on a phone too", async () => {
  const css = readFileSync("docs/heroes.md", "utf8").match(/```css\s([^`]+)/)[1];
  const poster = '<img src="/coffee.jpg" alt="">';
  const heroes = [
    ["height:100svh", ""],
    ["", poster],
    ["min-height:60vh;padding:9px;justify-items:start", `<picture>${poster}</picture>`],
    ["display:block;aspect-ratio:16/9", poster.replace("alt", 'style="display:block;width:100%" alt')],
  ];
  for (const width of [375, 1000]) {
    for (const [own, fallback] of heroes) {
      const page = await open(
        `<style>body{margin:0}slime-plate{${own}}${css}</style><slime-plate id="a" paused>${fallback}
        <h1 slot="over">Grown, not drawn.</h1><p slot="over">More</p></slime-plate><footer>After</footer>`,
        { head: "", viewport: { width, height: 800 } },
      );
      const boxes = (selector) =>
        page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const [before, posters] = [await boxes("#a,h1,p,footer"), await boxes("img")];
      assert.deepEqual([before[0].width, posters], [width, fallback ? [before[0]] : []], own);
      await page.addScriptTag({ url: "/slime-plate.js" });
      await page.evaluate(() => a.ready);
      assert.deepEqual(await boxes("#a,h1,p,footer"), before, own);
      await page.close();
    }
  }
});
