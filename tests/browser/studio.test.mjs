/** The studio, from typing to a pasted tag. Under reduced motion each plate shows its still, so pixels can be compared. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { delimiter } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { nativeFolder } from "../../scripts/native.ts";
import { find } from "../../scripts/shell.ts";
import { accessibilityFaults, fixture, html, runs, suite } from "./harness.mjs";
import { pixelsOf } from "./native.mjs";

const tools = suite();
const CALM = { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };
const POSIX = { skip: !find("sh") && "the copied command is for a POSIX shell" };

const pictureOf = (frame) =>
  frame
    .locator("slime-plate")
    .first()
    .evaluate((plate) => plate.ready.then(() => digest(pixels(plate))));

async function studio(fragment = "", options = CALM) {
  const page = await tools.visit(`/some/where/studio.html${fragment}`, options);
  await page.waitForSelector("#palettes .pick");
  await pictureOf(page);
  return page;
}

async function copied(page, what) {
  await page.getByRole("button", { name: `Copy ${what}` }).click();
  await page.getByText(`Copied the ${what}`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    page.getByRole("button", { name }).click(),
  ]);
  return download.path();
}

const pasted = (code) =>
  tools.visit(tools.server.add(html(code, "")), { ...CALM, viewport: { width: 640, height: 500 } });

test("type, choose, copy, paste into an empty page: the same pixels, with the words still text", async () => {
  const words = `<b>"Tom's" & co</b>`;
  const page = await studio();
  await page.getByLabel("Words").fill(words);
  await page.getByLabel("Font").selectOption("Serif");
  await page.getByRole("radio", { name: "lace" }).check();
  await page.getByRole("radio", { name: "ember" }).check();
  const picture = await pictureOf(page);

  const tag = await pasted(await copied(page, "tag"));
  assert.equal(await pictureOf(tag), picture);
  assert.deepEqual(
    await tag.evaluate(() => [document.querySelector("slime-plate").text, document.querySelector("b")]),
    [words, null],
  );
  const framed = await pasted(await copied(page, "iframe"));
  assert.deepEqual(
    [await pictureOf(framed.frames()[1]), await framed.getAttribute("iframe", "title")],
    [picture, words],
  );
  const link = await tools.visit(await copied(page, "link"), { ...CALM, viewport: { width: 390, height: 800 } });
  await link.waitForSelector("#palettes .pick");
  assert.deepEqual([await pictureOf(link), await link.getByLabel("Words").inputValue()], [picture, words]);
});

test("the tag is the shortest that gives the picture", async () => {
  const page = await studio("#v=1&scene=plate&seed=1&decay=0.13&turn=50&font=1em+serif");
  await page.getByLabel("The same picture at every size").uncheck();
  assert.equal((await copied(page, "tag")).split("\n")[1], '<slime-plate turn="50"></slime-plate>');
});

test("foods are placed by clicking, and the copied command draws the same picture", POSIX, async () => {
  const page = await studio("#v=1&scene=network&warm=90&foods=0.1,0.1+0.9,0.9&ink=rgb(10+120+90)");
  const { width, height } = await page.locator("#stage").boundingBox();
  for (const [x, y] of [
    [0.5, 0.2],
    [0.1, 0.1],
  ]) {
    await page.click("#stage", { position: { x: x * width, y: y * height } });
    await pictureOf(page);
  }
  assert.match(await page.getByLabel("Foods").inputValue(), /^0.900,0.900 0.(49|50)\d,0.(19|20)\d$/);
  const env = { ...process.env, PATH: nativeFolder() + delimiter + process.env.PATH };
  execFileSync("sh", ["-c", await copied(page, "command")], { cwd: "build", env });
  const canvas = await page.evaluate(() => new Uint8Array(pixels(plate)).toBase64());
  assert.equal(pixelsOf(readFileSync("build/plate.png")).toString("base64"), canvas);
});

test("a preset morphs the preview, sliders work by keyboard, and Back undoes each change", async () => {
  const page = await studio("", {});
  await page.getByRole("radio", { name: "coral" }).check();
  await runs(page);
  await page.getByText("Fine tuning").press("Enter");
  await page.getByRole("slider", { name: "turn", exact: true }).press("ArrowRight");
  const state = () => page.evaluate(() => [plate.preset, plate.turn, fired("restart")]);
  assert.deepEqual(await state(), ["coral", 23, 0]);
  await page.goBack();
  assert.deepEqual(await state(), ["coral", 21, 0]);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.waitForFunction(() => plate.preset === null);
  await page.getByLabel("Scene").selectOption("hyphae");
  assert.deepEqual(
    [await page.getByRole("slider", { name: "attractors" }).isVisible(), await page.getByLabel("Words").isVisible()],
    [true, false],
  );
});

test("a dropped logo travels in the tag, and a file that is no image is reported", async () => {
  const page = await studio();
  const drop = (text, type) =>
    page.evaluate(
      ([text, type]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "logo", { type }));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [text, type],
    );
  await drop(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0 9 4 0 9z"/></svg>',
    "image/svg+xml",
  );
  await page.waitForFunction(() => plate.image);
  const picture = await pictureOf(page);
  await drop("hello", "text/plain");
  await page.getByText("logo: it is missing or not an image").waitFor();
  assert.equal(await pictureOf(await pasted(await copied(page, "tag"))), picture);
});

test("an uploaded logo can be read another way, and trimmed", async () => {
  const page = await studio();
  const shapeAfter = async (act) => {
    const before = await page.evaluate(() => plate.image);
    await act();
    await page.waitForFunction((before) => plate.image !== before, before);
    return page.evaluate(async () => {
      const { width, height } = await createImageBitmap(await (await fetch(plate.image)).blob());
      return Math.round(width / height);
    });
  };
  assert.equal(await shapeAfter(() => page.setInputFiles("#logo", "tests/fixtures/cases/logo-wide-margins.jpg")), 1);
  assert.equal(await shapeAfter(() => page.check("#logo-trim")), 3);
  assert.equal(await shapeAfter(() => page.selectOption("#logo-mask", "light")), 1);
});

test("a damaged link opens what it can and says what it dropped", async () => {
  const page = await studio("#v=1&seed=9&preset=lac&decay=0.2&pal%E0%A4%A");
  assert.deepEqual(await page.evaluate(() => [plate.info.seed, plate.decay, plate.preset]), [9, 0.2, null]);
  assert.match(
    await page.textContent("#status"),
    /^Dropped pal.*no such option\nDropped preset="lac": must be one of lace/,
  );
});

test("version 1 links open as their pinned pictures", async () => {
  for (const [fragment, picture] of fixture("version-1/links.txt")) {
    const page = await studio(`#${fragment}`);
    assert.deepEqual([await pictureOf(page), await page.textContent("#status")], [picture, ""], fragment);
  }
});

test("it saves a print, a square tile and a clip", async () => {
  const page = await studio("#v=1&seed=4");
  const sizeOf = (path) => {
    const { width, height } = PNG.sync.read(readFileSync(path));
    return [width, height];
  };
  assert.deepEqual(sizeOf(await saved(page, "Save PNG")), [6000, 3366]);
  assert.deepEqual(sizeOf(await saved(page, "Save tile")), [2048, 2048]);
  const clip = await saved(page, "Save 6 s clip");
  const width = await page.evaluate(
    async (base64) => {
      const video = Object.assign(document.createElement("video"), {
        src: URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)])),
      });
      await new Promise((resolve) => video.addEventListener("loadeddata", resolve));
      return video.videoWidth;
    },
    readFileSync(clip, "base64"),
  );
  assert.ok(width === 1280 && statSync(clip).size > 20_000);
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a ${colorScheme} phone it fits, and axe reports nothing`, async () => {
    const page = await studio("", {
      ...CALM,
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
      colorScheme,
    });
    await page.getByText("Fine tuning").tap();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await accessibilityFaults(page), []);
  });
}
