/** What the studio opens on, and what it offers: only what will come out well, with a word on what is left out. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { find } from "../../scripts/shell.ts";
import { suite } from "./harness.mjs";
import { pixelsOf } from "./native.mjs";
import {
  CALM,
  CLIPBOARD,
  choose,
  copied,
  drop,
  fileOf,
  openStudio,
  press,
  printed,
  saved,
  settled,
  showing,
} from "./studio.mjs";

const tools = suite();
const studio = (...request) => openStudio(tools, ...request);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const FFMPEG = { skip: !process.env.CI && !find("ffmpeg") && "needs ffmpeg" };
const SMALL = "#grid=96x54&theme=light";
const FORAGER = `${SMALL}&scene=plasmodium&preset=forager`;

test("it opens on the forager, with looks, words and the tag on the first screen", async () => {
  const page = await studio("");
  assert.deepEqual(await page.evaluate(() => [plate.info.scene, plate.preset, plate.info.traits.finish]), [
    "plasmodium",
    "forager",
    "wet",
  ]);
  assert.ok(await page.getByRole("radio", { name: "forager" }).isChecked());
  for (const part of ["[value=forager]", "[name=subject][value=text]", "[data-copy=tag]"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y + height < page.viewportSize().height, part);
  }
  for (const [pick, selector] of [
    ["lace", "[preset=lace]:not([scene])"],
    ["plasmodium", "[scene=plasmodium]:not([preset])"],
    ["wet", "[finish=wet]"],
    ["forager", "[scene=plasmodium][preset=forager]"],
  ]) {
    await choose(page, pick);
    await showing(page, selector);
  }
  const sources = await page.$$eval(".pick img", (images) => images.map(({ src }) => src));
  for (const source of sources) assert.ok((await fetch(source, { method: "HEAD" })).ok, source);
});

test("a dropped photograph keeps its colours on light paper, and a link's is as it was", async () => {
  const page = await studio(`${FORAGER}&warm=5`);
  await drop(page, fileOf("tests/fixtures/photos/chelsea.jpg"));
  await showing(page, "[photo][photo-colours=own][theme=light]:not([scene], [preset])");
  assert.ok(await page.getByRole("radio", { name: "plain" }).isChecked());
  await showing(await studio(`${SMALL}&warm=5&photo=coffee.jpg`), "[photo]:not([photo-colours])");
});

test("a file in another format is told which ones work", async () => {
  const page = await studio(`${SMALL}&warm=5`);
  await drop(page, {
    name: "a.heic",
    mimeType: "image/heic",
    buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
  });
  await page.getByText("a.heic: it is not a PNG, JPEG, WebP, GIF or SVG image").waitFor();
});

test("the lens follows the front or is aimed, and its print is that detail", async () => {
  const page = await studio(`${FORAGER}&step=300&finish=ink`);
  await page.getByLabel("zoom, exactly").fill("2");
  await showing(page, '[zoom="2"][focus=front]');
  await page.getByLabel("Follow its front").uncheck();
  await showing(page, '[focus*=","]');
  for (const axis of ["across", "down"]) await page.getByRole("slider", { name: axis }).fill("0.5");
  await showing(page, '[focus="0.5,0.5"]');
  await page.getByText("The detail in the lens prints at").waitFor();
  const { buffer } = await printed(page);
  const [width, height, detail] = [buffer.readUInt32BE(16), buffer.readUInt32BE(20), pixelsOf(buffer)];
  await page.getByLabel("zoom, exactly").clear();
  await showing(page, ":not([zoom], [focus])");
  const base64 = await page.evaluate(async (size) => (await (await plate.toBlob(size)).bytes()).toBase64(), {
    width: 2 * width,
    height: 2 * height,
  });
  const whole = pixelsOf(Buffer.from(base64, "base64"));
  const errorAt = (left, top) =>
    detail.reduce((sum, byte, at) => {
      const [row, along] = [Math.floor(at / (4 * width)), at % (4 * width)];
      return sum + Math.abs(byte - whole[8 * width * (top + row) + 4 * left + along]);
    }, 0) / detail.length;
  const [middle, corner] = [errorAt(width >> 1, height >> 1), errorAt(0, 0)];
  assert.ok(middle < corner / 10, `${middle} ${corner}`);
});

/** For each frame of a 128x72 clip, the share of its pixels that are yellow and not paper. */
function coverOf({ buffer: input }) {
  const line = "-v error -i - -pix_fmt rgb24 -f rawvideo -".split(" ");
  const [bytes, size] = [execFileSync("ffmpeg", line, { input, maxBuffer: Infinity }), 3 * 128 * 72];
  return Array.from({ length: bytes.length / size }, (_, frame) => {
    const colours = bytes.subarray(frame * size, (frame + 1) * size);
    return (3 * colours.filter((byte, at) => at % 3 === 2 && byte < 180).length) / size;
  });
}

test("a clip of words that are crawled to starts on bare paper, and its loop withdraws again", FFMPEG, async () => {
  const page = await studio(`${FORAGER}&text=Hi`);
  const loop = page.getByLabel("Loop");
  assert.ok(await loop.isDisabled());
  await page.getByLabel("It crawls there").check();
  await showing(page, '[arrive="5"]');
  await page.$eval("#clip-size", (select) => select.add(new Option("Small", "128x72", true, true)));
  await page.selectOption("#clip-format", "webm");
  const reveal = coverOf(await saved(page, "Save clip"));
  assert.ok(reveal[0] < 0.01 && reveal[150] > 0.08, `${reveal[0]} ${reveal[150]}`);
  await loop.check();
  const trip = coverOf(await saved(page, "Save clip"));
  assert.deepEqual([reveal.length, trip.length], [180, 300]);
  assert.ok(trip[0] < 0.01 && trip[180] > 0.08 && trip[299] < 0.01, `${trip[0]} ${trip[180]} ${trip[299]}`);
});

test("words that have yet to be reached are in a tag, but in no PNG and so in no command", async () => {
  const page = await studio(`${FORAGER}&text=Teaser&arrive=5&step=20`);
  assert.match(await page.textContent("#code"), /text="Teaser"/);
  const { buffer } = await printed(page);
  assert.ok(!buffer.includes("Teaser") && !buffer.includes("image="));
  await press(page, "Copy command");
  await page.getByText("Let it arrive").waitFor();
});

test("a tile is offered only of what wraps", async () => {
  for (const [design, isOffered] of [
    ["preset=lace", true],
    ["scene=plasmodium", false],
    ["scene=network", false],
    ["photo=coffee.jpg", false],
    ["finish=ink&zoom=2", false],
  ]) {
    const page = await studio(`${SMALL}&warm=5&step=5&${design}`);
    assert.equal(await button(page, "Save tile").isVisible(), isOffered, design);
    await page.close();
  }
});

test("a blur and a headline's hole are told of beforehand, and one press mends each", async () => {
  const page = await studio("#warm=5&step=5&headline=Hello");
  assert.ok(await button(page, "Save PNG").isEnabled());
  await page.getByLabel("To fit").selectOption("A2");
  await page.getByText("would be a blur").waitFor();
  assert.ok(await button(page, "Save PNG").isDisabled());
  await press(page, "Use a sharp finish");
  await showing(page, "[finish=ink]");
  assert.ok(await button(page, "Save PNG").isEnabled());
  await page.getByText("leave the headline out, and have an empty clearing").waitFor();
  await press(page, "Let it grow over the clearing");
  await showing(page, ":not([avoid])");
  await page.getByText("Prints and clips leave the headline out.").waitFor();
});

test("strokes are saved as they were previewed, and the next are of a later step", async () => {
  const page = await studio(`${SMALL}&warm=60&finish=ink`, CLIPBOARD);
  const playsOn = async () =>
    page.waitForFunction((step) => plate.info.step > step + 5, await page.evaluate(() => plate.info.step));
  await press(page, "Preview strokes");
  await page.waitForSelector("#strokes:not([hidden])");
  await page.waitForSelector("#task", { state: "hidden" });
  const previewed = await page.$eval("#strokes img", async ({ src }) => (await fetch(src)).text());
  const files = [];
  for (let count = 0; count < 3; count++) {
    // It rests while it is out of sight.
    await page.evaluate(() => scrollTo(0, 0));
    await playsOn();
    files.push(`${(await saved(page, "Save strokes")).buffer}`);
  }
  assert.deepEqual([files[0] === previewed, new Set(files).size], [true, 3]);
});

test("on a phone, a message covers no control, wherever the page is scrolled to", async () => {
  const page = await studio(`${SMALL}&warm=5`, {
    ...CALM,
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  await copied(page, "tag");
  for (const top of [0, 600, 9999]) {
    const covered = await page.evaluate((top) => {
      scrollTo(0, top);
      const [note, view] = ["#note", "#view"].map((part) => document.querySelector(part).getBoundingClientRect());
      if (note.top < 0 || note.bottom > innerHeight) return ["out of sight"];
      return [...document.querySelectorAll("button, input, select, a")].flatMap((control) => {
        const box = control.getBoundingClientRect();
        // What has scrolled under the preview is hidden by that.
        const from = control.closest("#view, header") ? box.top : Math.max(box.top, view.bottom);
        const isUnder = box.width > 0 && Math.max(from, note.top) < Math.min(box.bottom, note.bottom);
        return isUnder && !control.closest("#note") ? [control.outerHTML] : [];
      });
    }, top);
    assert.deepEqual(covered, [], `${top}`);
  }
});

test("deleting points by keyboard, down to the last, never loses the focus", async () => {
  const page = await studio(`${SMALL}&scene=plasmodium&warm=5&foods=0.2,0.2+0.5,0.8+0.8,0.3`);
  await page.getByRole("button", { name: "Remove food 3" }).focus();
  for (const [left, focused] of [
    [2, "food 2"],
    [1, "food 1"],
    [0, "foods"],
  ]) {
    await page.keyboard.press("Delete");
    await page.waitForFunction((left) => markers.children.length === left, left);
    await settled(page);
    assert.equal(await page.evaluate(() => document.activeElement.title || document.activeElement.name), focused);
  }
});
