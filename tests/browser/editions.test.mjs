/** Species, editions and photographs in the element. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { suite } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";
import { blobOf } from "./png.mjs";

const tools = suite();
const scratch = mkdtempSync(join(tmpdir(), "slime-plate-"));
after(() => rmSync(scratch, { recursive: true }));
const plate = (attributes, style = "") =>
  `<slime-plate id="a" paused ${attributes} style="width:300px;height:200px;${style}"></slime-plate>`;
const served = (bytes) => tools.server.add(bytes, { "Content-Type": "image/jpeg" });
const photo = (name) => readFileSync(`tests/fixtures/photos/${name}.jpg`);
const canvasBytes = async (page) =>
  Buffer.from(await page.evaluate(() => a.ready.then(() => new Uint8Array(pixels(a)).toBase64())), "base64");

async function assertReplays(page) {
  const file = join(scratch, "saved.png");
  writeFileSync(file, await blobOf(page, { keepSources: true }));
  assert.ok(pixelsOf(render("--from", file, "--size", "300x200")).equals(await canvasBytes(page)));
}

test("an edition reports its traits, yields to attributes, and a click regrows it from the next seed", async () => {
  const page = await tools.opened(plate('edition="12"'));
  const traits = await page.evaluate(() => a.info.traits);
  assert.deepEqual(Object.keys(traits), ["species", "start", "blend", "palette", "finish"]);
  assert.deepEqual([traits.start, traits.palette, traits.finish], ["vortex", "dusk", "threads"]);
  assert.deepEqual(await page.evaluate(() => [a.species, canvasSize(a)]), [traits.species, [300, 200]]);
  await page.click("#a");
  assert.deepEqual(await page.evaluate(() => [a.info.seed, a.info.traits]), [2, traits]);
  const changed = await page.evaluate(() => Object.assign(a, { finish: "ink", species: 5 }).info.traits);
  assert.deepEqual(changed, { ...traits, finish: "ink", species: 5 });
});

test("lists set the species, each has a trail, and its ink follows CSS", async () => {
  const page = await tools.opened(plate('turn="30/12/45" finish="ink"'));
  const found = await page.evaluate(() => {
    const mass = (trail) => Math.round(trail.reduce((sum, level) => sum + level, 0));
    const parts = [1, 2, 3].reduce((sum, species) => sum + mass(a.trail(species)), 0);
    return [a.species, a.turn, Math.abs(parts - mass(a.trail())) <= 2];
  });
  assert.deepEqual(found, [3, 30, true]);
  for (const species of [0, 4, 1.5, -1]) await assert.rejects(page.evaluate(`a.trail(${species})`), /no such species/);
  const draws = await page.evaluate(() => a.style.setProperty("--plate-ink-3", "teal") ?? fired("draw"));
  await page.waitForFunction((draws) => fired("draw") > draws, draws);
  const flags = "--frame=300x200 --size=300x200 --turn=30/12/45 --finish=ink --ink-3=teal".split(" ");
  assert.ok(pixelsOf(render(...flags)).equals(await canvasBytes(page)));
});

test("a photograph migrates to another, survives a change of theme, and is carried by a PNG that keeps its sources", async () => {
  const page = await tools.opened(plate(`photo="${served(photo("coffee"))}"`));
  assert.deepEqual(await page.evaluate(() => [a.info.traits.finish, a.info.step, errors()]), ["threads", 60, []]);
  await page.evaluate((photo) => Object.assign(a, { photo }).ready.then(() => a.advance(30)), served(photo("chelsea")));
  assert.equal(await page.evaluate(() => a.info.step), 90);
  await assertReplays(page);
  await page.evaluate(() => Object.assign(a, { theme: "dark" }).ready);
  await assertReplays(page);
});

test("a photograph is turned as its EXIF says, as the command turns it", async () => {
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010003000000000000";
  const upsideDown = Buffer.concat([Buffer.from(`ffd8${exif}`, "hex"), photo("coffee").subarray(2)]);
  writeFileSync(join(scratch, "turned.jpg"), upsideDown);
  const page = await tools.opened(plate(`theme="dark" photo="${served(upsideDown)}"`));
  const flags = ["--photo", join(scratch, "turned.jpg"), "--theme=dark", "--frame=300x200", "--size=300x200"];
  for (const bytes of [await canvasBytes(page), pixelsOf(render(...flags))]) {
    const red = (x, y) =>
      Array.from({ length: 900 }, (_, at) => bytes[4 * ((y + Math.floor(at / 30)) * 300 + x + (at % 30))]);
    const [topLeft, bottomRight] = [red(0, 0), red(270, 170)].map((reds) => reds.reduce((sum, level) => sum + level));
    // The photograph's darkest corner is its top left.
    assert.ok(topLeft > 2 * bottomRight, `${[topLeft, bottomRight]}`);
  }
});

test("a bad photograph gets an image's errors, and leaves the plain web", async () => {
  const page = await tools.opened(plate('photo="/missing.jpg"'));
  assert.deepEqual(await page.evaluate(() => [a.info.traits.finish, errors()]), [
    "soft",
    ['photo="/missing.jpg": it is missing or not a PNG, JPEG, WebP, GIF or SVG image'],
  ]);
  await page.evaluate(() => Object.assign(a, { text: "Hi" }).ready);
  assert.match(await page.evaluate(() => errors().at(-1)), /^photo=.*together with text/);
});
