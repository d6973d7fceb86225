/** A plate that has lived long, or through many changes, behaves as a young one does. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { suite } from "./harness.mjs";
import { pixelsOf, render, replay } from "./native.mjs";
import { blobOf, textsOf } from "./png.mjs";

const tools = suite();
const plate = (id, attributes = "") =>
  `<slime-plate id="${id}" paused grid="60x40" ${attributes} style="width:180px;height:120px"></slime-plate>`;

/** Plates `a` and `b` live the same life, too full for a journal. `b` has had `threads` throughout. */
async function withFullJournals() {
  const page = await tools.opened(plate("a", 'finish="soft"') + plate("b", 'finish="threads"'));
  const photos = ["chelsea", "coffee"].map((name) =>
    tools.server.add(readFileSync(`tests/fixtures/photos/${name}.jpg`), { "Content-Type": "image/jpeg" }),
  );
  await page.evaluate(async (photos) => {
    for (const photo of [...Array(7).fill(photos).flat(), null])
      for (const each of [a, b]) await Object.assign(each, { photo }).ready.then(() => each.advance(3));
  }, photos);
  assert.match(textsOf(await blobOf(page, { keepSources: true })), /^exact=false$/m);
  return page;
}

test("once the journal is full, a theme switch keeps the colony, and threads are painted", async () => {
  const page = await withFullJournals();
  const [before, after, late, early] = await page.evaluate(async () => {
    const state = () => [a.info.step, digest(a.trail())];
    const before = state();
    for (const each of [a, b]) await Object.assign(each, { theme: "dark", finish: "threads" }).ready;
    return [before, state(), ...[a, b].map((each) => [digest(pixels(each)), new Set(pixels(each)).size > 100])];
  });
  assert.deepEqual([after, late, late[1]], [before, early, true]);
});

test("past the journal's limit a PNG still holds the design", async () => {
  const page = await withFullJournals();
  await page.evaluate(() => Object.assign(a, { turn: 50, palette: "ember" }).ready);
  const png = await blobOf(page);
  for (const line of ["turn=50", "palette=ember", "grid=60x40", `step=${await page.evaluate(() => a.info.step)}`])
    assert.ok(textsOf(png).split("\n").includes(line), line);
  assert.match(replay(png).said, /^[^\n]*its design as it stood, and not that exact frame\n$/);
});

test("threads chosen on an old paused plate are the command's picture", async () => {
  const page = await tools.opened(plate("a"));
  const [step, shown] = await page.evaluate(async () => {
    a.advance(20_000);
    await Object.assign(a, { finish: "threads" }).ready;
    return [a.info.step, new Uint8Array(pixels(a)).toBase64()];
  });
  const made = render("--grid=60x40", "--finish=threads", `--steps=${step}`, "--size=180x120");
  assert.equal(shown, pixelsOf(made).toString("base64"));
});
