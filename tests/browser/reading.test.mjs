/** The element, the core, the studio and the command read each file alike, in every browser. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createPlate } from "../../dist/core.js";
import { inEachEngine } from "./engines.mjs";
import { assertAlike, maskOf } from "./masks.mjs";
import { pixelsOf, render } from "./native.mjs";

const CASES = "tests/fixtures/cases";
const BLANK_ROW = "foods: line 4 has no coordinates; the other 4 are used";
const BRACKETS = /^foods: line 2 has "\(0.1276\)" for a longitude/;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const table = (name) => readFileSync(`${CASES}/places-${name}.csv`, "utf8");
const TABLES = ["german", "wkt", "one-column", "x-y-degrees", "one-blank"];
const sceneFor = (option) => (option === "walls" ? "network" : "plate");
const flagsOf = (options) => Object.entries(options).map(([name, value]) => `--${name}=${value}`.replace("=true", ""));
const nativeMask = (options) => maskOf(render(...flagsOf(options), "--steps=0", "--size=8", "--keep-sources"));

/** The bands of rows with ink in them, less the dots over letters. */
function linesIn({ size, digits }) {
  const rows = digits.match(new RegExp(`.{${Number.parseInt(size, 10)}}`, "g"));
  return rows
    .map((row) => (row.includes("f") ? "#" : " "))
    .join("")
    .match(/#{25,}/g).length;
}

/** Fine stripes, which show any reducer that skips pixels, and wider than 8,192. */
function stripes() {
  const png = new PNG({ width: 8256, height: 300 });
  for (let at = 0; at < png.data.length; at++) png.data[at] = at % 4 === 3 ? 255 : (at % 28 < 8) * 150 + at / 100_000;
  const path = `build/stripes-${process.pid}.png`;
  writeFileSync(path, PNG.sync.write(png));
  return path;
}

const STRIPES = stripes();
/** Each is an option, a file, and any more options. */
const IMAGES = [
  ...readdirSync(CASES).flatMap((name) => {
    const option = { logo: "image", walls: "walls" }[name.split("-")[0]];
    return option ? [[option, `${CASES}/${name}`]] : [];
  }),
  ["image", `${CASES}/logo-badge.png`, { mask: "alpha" }],
  ["image", `${CASES}/logo-on-grey.png`, { mask: "dark" }],
  ["image", `${CASES}/logo-on-grey.png`, { trim: true }],
  ["image", `${CASES}/logo-wide-margins.jpg`, { trim: true }],
  ["photo", STRIPES],
].map(([option, path, more]) => [option, path, { scene: sceneFor(option), ...more }]);

test("the core gives the command's picture for every PNG and table", async () => {
  const pngs = IMAGES.filter(([, path]) => path.endsWith(".png"));
  const cases = [
    ...pngs.map(([option, path, more]) => [option, path, more, PNG.sync.read(readFileSync(path))]),
    ...TABLES.map((name) => ["foods", `${CASES}/places-${name}.csv`, { scene: "network" }, table(name)]),
  ];
  for (const [option, path, more, value] of cases) {
    const options = { ...more, grid: "160x90", warm: 20 };
    const plate = await createPlate({ ...options, [option]: value });
    const native = render(...flagsOf({ ...options, [option]: path }), "--size=160");
    assert.ok(pixelsOf(native).equals(Buffer.from(plate.paint({ width: 160 }).data)), path);
    assert.equal(plate.remark, path.includes("blank") ? BLANK_ROW : undefined);
    plate.free();
  }
  await assert.rejects(createPlate({ scene: "network", foods: table("bracketed") }), { message: BRACKETS });
});

inEachEngine((engine) => {
  const run = (code, ...values) => engine.run(`() => (${code})(...${JSON.stringify(values)})`);
  /** No URL hints at what its file is. */
  const served = (path) =>
    engine.server.add(readFileSync(path), { "Content-Type": `image/${path.endsWith(".svg") ? "svg+xml" : "png"}` });

  /** The mask or the photograph of a new plate, or without attributes of the studio's. */
  async function shownMask(attributes) {
    const save = async (attributes) => {
      const plate = attributes ? mount({ ...attributes, warm: 1, paused: "" }) : document.querySelector("#plate");
      const reader = new FileReader();
      reader.readAsDataURL(await plate.toBlob({ width: 8, keepSources: true }));
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      if (attributes) plate.remove();
      return reader.result.split(",")[1];
    };
    return maskOf(Buffer.from(await run(save, attributes), "base64"));
  }

  /** Chooses a file in the studio, and gives its foods and what it then says. */
  async function choose(option, url, link) {
    await engine.open("");
    await engine.goto(`${engine.server.origin}/studio.html#${link}&grid=160x90&warm=1&step=1`);
    const act = async (option, url) => {
      const [stage, shown] = [document.querySelector("#stage"), () => document.querySelector("#plate")];
      const frame = () => new Promise(requestAnimationFrame);
      while (!shown() || stage.ariaBusy !== "false") await frame();
      const [input, data] = [document.querySelector(`[data-file=${option}]`), new DataTransfer()];
      const blob = await (await fetch(url)).blob();
      data.items.add(new File([blob], "file", { type: blob.type }));
      Object.assign(input, { files: data.files }).dispatchEvent(new Event("change"));
      const said = () => document.querySelector("#status").textContent + document.querySelector("#problem").textContent;
      while (stage.ariaBusy !== "false" || !(shown().hasAttribute(option) || said())) await frame();
      return [shown().info.foods.length, said()];
    };
    return run(act, option, url);
  }

  test("the element finds the command's shape in every image, and its very bits in a PNG", async () => {
    await engine.open("");
    for (const [option, path, more] of IMAGES) {
      const [found, native] = [
        await shownMask({ ...more, [option]: served(path) }),
        nativeMask({ ...more, [option]: path }),
      ];
      assert.equal(found.size, native.size, path);
      // The lake has 16 bits, which browsers round in their own ways.
      if (/(?<!lake)\.png$/.test(path)) assert.ok(found.digits === native.digits, `${path} ${flagsOf(more)}`);
      else assertAlike(found, native, path);
    }
    assert.deepEqual(await engine.run(() => errors()), []);
  });

  for (const name of ["coffee-prophoto.jpg", "photo-gamma.png", "photo-turned.webp"])
    test(`${name} has the command's shape and colours`, async () => {
      await engine.open("");
      const photo = `tests/fixtures/photos/${name}`;
      const [found, native] = [await shownMask({ photo: served(photo) }), nativeMask({ photo })];
      const apart = [...found.digits].map((digit, at) =>
        Math.abs(BASE64.indexOf(digit) - BASE64.indexOf(native.digits[at])),
      );
      assert.equal(found.size, native.size);
      const mean = apart.reduce((sum, levels) => sum + levels) / apart.length;
      assert.ok(mean < 0.5, `${mean}`);
    });

  test("words wrap as the command's do, and Hebrew ends at the left", async () => {
    await engine.open("<style>slime-plate{font:bold 1em DejaVu Sans}</style>");
    for (const text of ["https://example.com/a/very/long/path/to/somewhere", "Slime mould grows words"]) {
      for (const grid of ["300x100", "200x200"]) {
        const [found, native] = [await shownMask({ text, grid }), nativeMask({ text, grid, font: "bold DejaVu Sans" })];
        assert.equal(linesIn(found), linesIn(native), `${text} at ${grid}`);
      }
    }
    // Only the underscores are at the foot of the line.
    const { level } = await shownMask({ text: "שש שש___", grid: "300x50" });
    assert.deepEqual([level(0.15, 0.9), level(0.85, 0.9)], [15, 0]);
  });

  test("the element reads every table, and runs on with a remark on a blank row", async () => {
    await engine.open("");
    const read = async (tables) => {
      const plates = tables.map((foods) => mount({ scene: "network", grid: "160x90", warm: 1, foods }));
      await allReady();
      return [new Set(plates.slice(0, -1).map((plate) => `${plate.info.foods}`)).size, errors()];
    };
    const [kinds, messages] = await run(read, [...TABLES, "bracketed"].map(table));
    assert.deepEqual([kinds, messages.length, messages[0]], [1, 2, BLANK_ROW]);
    assert.match(messages[1], BRACKETS);
  });

  test("the studio reads a table in UTF-16, a hairline, a vector and a wide photograph", async () => {
    const utf16 = engine.server.add(Buffer.from(`\ufeff${table("one-blank")}`, "utf16le"));
    assert.deepEqual(await choose("foods", utf16, "scene=network"), [4, BLANK_ROW]);
    for (const [option, path] of [
      ["walls", `${CASES}/walls-plan.png`],
      ["walls", `${CASES}/walls-two-tones.png`],
      ["image", `${CASES}/logo-latin-1.svg`],
    ]) {
      assert.equal((await choose(option, served(path), `scene=${sceneFor(option)}`))[1], "");
      const [found, native] = [
        await shownMask(),
        nativeMask({ scene: sceneFor(option), [option]: path, ...(option === "image" && { trim: true }) }),
      ];
      if (option === "walls") assert.ok(found.digits === native.digits, path);
      else assertAlike(found, native, path);
    }
    assert.equal((await choose("photo", served(STRIPES), "scene=plate"))[1], "");
  });
});
