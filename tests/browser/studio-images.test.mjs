/** Files that are dropped on the studio. */

import assert from "node:assert/strict";
import { test } from "node:test";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { suite } from "./harness.mjs";
import {
  CALM,
  choose,
  copied,
  drag,
  drop,
  fileOf,
  openStudio,
  pictureOf,
  press,
  printed,
  saved,
  showing,
} from "./studio.mjs";

const tools = suite();
const QUICK = "#v=1&warm=5&finish=soft";
const studio = (fragment = QUICK) => openStudio(tools, fragment);
const CASES = "tests/fixtures/cases";
const CAT = "tests/fixtures/photos/chelsea.jpg";

const imageOf = async (page, option) =>
  PNG.sync.read(Buffer.from((await page.getAttribute("#plate", option)).split(",")[1], "base64"));

async function dropped(page, file, reading) {
  await drop(page, file);
  await page.getByText(`Read ${file.name} as ${reading}.`).waitFor();
}

/** The cat, on its side. */
function upright() {
  const { width, height, data } = jpeg.decode(fileOf(CAT).buffer);
  const turned = new PNG({ width: height, height: width });
  for (let at = 0; at < width * height; at++)
    data.copy(turned.data, 4 * ((at % width) * height + Math.floor(at / width)), 4 * at, 4 * at + 4);
  return { name: "upright.png", mimeType: "image/png", buffer: PNG.sync.write(turned) };
}

test("a file is judged by its content, whatever its name and whatever came before", async () => {
  const page = await studio();
  assert.ok(await page.getByText("Drop a logo").isVisible());
  for (const [file, reading, selector] of [
    [fileOf(`${CASES}/peak.jpg`), "a logo", "[image]"],
    [fileOf(CAT, "logo.png"), "a photo", "[photo]"],
    [fileOf(`${CASES}/logo-pale.jpg`, "photo.jpg"), "a logo", "[image]"],
    [fileOf("tests/fixtures/maze.txt", "plan"), "a maze", "[scene=maze]"],
    [fileOf(`${CASES}/places-german.csv`, "maze.txt"), "foods", "[scene=network][foods]"],
    [fileOf(`${CASES}/walls-blue.png`), "walls", "[foods][walls]"],
    [fileOf("tests/fixtures/photos/coffee.jpg"), "a photo", "[photo]"],
  ]) {
    await dropped(page, file, reading);
    await showing(page, selector);
  }
});

test("the other reading is one click away, takes the place of the first, and outlasts a reload", async () => {
  const page = await studio();
  await dropped(page, fileOf(`${CASES}/logo-badge.png`), "a logo");
  const badge = await (await showing(page, "[image]")).getAttribute("image");
  await dropped(page, fileOf(`${CASES}/peak.jpg`), "a logo");
  await press(page, "Use it as a photo");
  await showing(page, "[photo]");
  await choose(page, "A logo");
  assert.equal(await (await showing(page, "[image]")).getAttribute("image"), badge);
  await choose(page, "A photo");
  await page.reload();
  await showing(page, "[photo]");
  await press(page, "Use the photo as a logo");
  assert.notEqual(await (await showing(page, "[image]")).getAttribute("image"), badge);
});

test("a flat logo has a short link, and keeps each of its inks", async (t) => {
  const page = await studio();
  for (const name of ["logo-yellow-and-black.jpg", "logo-pale.jpg", "peak.jpg", "logo-ring-and-word.jpg"]) {
    await dropped(page, fileOf(`${CASES}/${name}`), "a logo");
    const { length } = await copied(page, "link");
    t.diagnostic(`${name}: ${length}`);
    assert.ok(length < 4000, name);
  }
  const { width, height, data } = await imageOf(page, "image");
  assert.deepEqual(
    [0.08, 0.3].map((down) => data[4 * (Math.floor(down * height) * width + (width >> 1)) + 3]),
    [255, 0],
  );
  assert.equal(await pictureOf(await tools.visit(await copied(page, "link"), CALM)), await pictureOf(page));
});

test("a logo opens trimmed, and Trim agrees with the picture after Undo and works after a reload", async () => {
  const page = await studio();
  const trim = page.getByLabel("Trim margins");
  const stateAfter = async (act) => {
    const before = await page.getAttribute("#plate", "image");
    await act();
    await showing(page, `[image]:not([image="${before}"])`);
    const { width, height } = await imageOf(page, "image");
    return [await trim.isChecked(), Math.round(width / height)];
  };
  assert.deepEqual(await stateAfter(() => drop(page, fileOf(`${CASES}/logo-wide-margins.jpg`))), [true, 3]);
  assert.deepEqual(await stateAfter(() => trim.uncheck()), [false, 1]);
  assert.deepEqual(await stateAfter(() => press(page, "Undo")), [true, 3]);
  await page.reload();
  assert.deepEqual(await stateAfter(() => trim.uncheck()), [false, 1]);
  const other = await tools.visit(await copied(page, "link"), CALM);
  const untrimmed = await (await showing(other, "[image]")).getAttribute("image");
  await other.getByLabel("Trim margins").check();
  await showing(other, `:not([image="${untrimmed}"])`);
  assert.ok((await imageOf(other, "image")).height < 100);
});

test("the frame follows an upright photograph, and in another frame its crop can be dragged", async () => {
  const [page, file] = [await studio(), upright()];
  await drop(page, file);
  await showing(page, "[photo]");
  const whole = await imageOf(page, "photo");
  assert.ok(whole.height >= 440 && whole.width === 300, `${whole.width}x${whole.height}`);
  await choose(page, "16:9");
  const middle = await pictureOf(page);
  await page.getByLabel("Crop").waitFor();
  await drag(page, [0.5, 0.02], [0.5, 0.98]);
  const top = await pictureOf(page);
  const [part, source] = [await imageOf(page, "photo"), PNG.sync.read(file.buffer)];
  assert.notEqual(top, middle);
  assert.ok(part.data.every((byte, at) => byte >> 2 === source.data[at] >> 2));

  const [design, print, other] = [await saved(page, "Save the design"), await printed(page), await studio()];
  await drop(other, design);
  await showing(other, "[photo]");
  assert.equal(await pictureOf(other), top);
  await drop(other, print);
  await showing(other, ":not([photo])");
  await drop(other, file);
  await showing(other, "[photo]");
  assert.equal(await pictureOf(other), top);

  await choose(page, "as photo");
  await choose(page, "A web");
  await showing(page, ":not([photo], [style*=aspect-ratio])");
});
