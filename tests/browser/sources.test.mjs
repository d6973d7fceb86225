/** The element's PNG holds nothing of the user's that its picture does not show, unless they ask. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { suite } from "./harness.mjs";
import { replay } from "./native.mjs";
import { blobOf, textsOf } from "./png.mjs";

const tools = suite();
const [CAT, CUP] = ["chelsea", "coffee"].map((name) => `tests/fixtures/photos/${name}.jpg`);
const TABLE = readFileSync("tests/fixtures/cases/places-with-contacts.csv", "utf8");
const CONTACTS = /example\.org|555-01|Shop/;
const EXACT = { said: "", isSame: true };
const served = (path) => tools.server.add(readFileSync(path), { "Content-Type": `image/${path.slice(-3)}` });

async function opened(attributes) {
  const page = await tools.open("");
  const small = { id: "a", paused: "", warm: "20", style: "width:180px;height:120px" };
  await page.evaluate((attributes) => mount(attributes).ready, { ...small, ...attributes });
  return page;
}

const change = (page, options) =>
  page.evaluate((options) => Object.assign(a, options).ready.then(() => a.advance(10)), options);

test("of a table, a PNG holds only where its places lie, or if it keeps its sources their degrees", async () => {
  const page = await opened({ scene: "network", foods: TABLE });
  for (const keepSources of [false, true]) {
    const png = await blobOf(page, { keepSources });
    assert.match(
      textsOf(png),
      keepSources ? /^foods=latitude,longitude\\n53.55,9.99\\n/m : /^foods=(0[.\d]+[, \n]){8}/m,
    );
    assert.doesNotMatch(textsOf(png), CONTACTS);
    assert.deepEqual(replay(png), EXACT);
  }
});

test("no message repeats a table's other columns", async () => {
  const page = await opened({ scene: "network" });
  const tables = [
    TABLE.replace("52.52", "952.52"),
    TABLE.replace("52.52,13.40", ","),
    TABLE.replace(/.*\n/, ""),
    TABLE + "\n".repeat(100_000) + TABLE,
  ];
  for (const foods of tables) await change(page, { foods });
  await change(page, { foods: TABLE, scene: "plate" });
  const messages = await page.evaluate(() => errors());
  assert.ok(messages.length >= 4, `${messages}`);
  assert.doesNotMatch(`${messages}`, CONTACTS);
});

test("a PNG holds a photograph's digest, and the command replays it from that file alone", async () => {
  for (const [file, other] of [
    [CAT, CUP],
    [CUP, CAT],
  ]) {
    const page = await opened({ photo: served(file), grid: "90x60" });
    await change(page, { turn: 40 });
    const png = await blobOf(page);
    assert.ok(textsOf(png).length < 300 && !textsOf(png).includes("added"));
    assert.deepEqual(replay(png, "--photo", file), EXACT);
    assert.match(replay(png).said, /give the one that it grew from with --photo/);
    assert.match(replay(png, "--photo", other).said, /another photograph/);
    assert.deepEqual(replay(await blobOf(page, { keepSources: true })), EXACT);
  }
});

test("a photograph, words or a logo that have gone are not in it, and the command says that it is not exact", async () => {
  const logo = served("tests/fixtures/cases/logo-badge.png");
  const sourcesOf = (png) => textsOf(png).match(/^(photo|image)=.+/gm) ?? [];
  for (const [before, after, standing] of [
    [{ photo: served(CAT) }, { photo: null }, 0],
    [{ text: "Draft" }, { text: "Final" }, 1],
    [{ image: logo }, { image: null, text: "Hi" }, 1],
  ]) {
    const page = await opened({ ...before, grid: "90x60" });
    await change(page, after);
    const [plain, whole] = [await blobOf(page), await blobOf(page, { keepSources: true })];
    assert.deepEqual(sourcesOf(plain), sourcesOf(whole).slice(1));
    assert.equal(sourcesOf(plain).length, standing);
    assert.match(replay(plain).said, /not that exact frame/);
    assert.deepEqual(replay(whole), EXACT);
  }
});

test("nor is an edition's name, a maze's title or a label", async () => {
  const page = await opened({ edition: "Private One", label: "private", grid: "90x60" });
  await change(page, { edition: "Private Two" });
  const maze = await opened({ scene: "maze", maze: `Private\n${readFileSync("tests/fixtures/maze.txt")}` });
  for (const png of [await blobOf(page), await blobOf(maze)]) {
    assert.doesNotMatch(textsOf(png), /private/i);
    assert.deepEqual(replay(png), EXACT);
  }
});
