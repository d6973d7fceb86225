/** Logos, walls and words as people really have them, in the element and beside the command. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { suite } from "./harness.mjs";
import { render } from "./native.mjs";

const tools = suite();
const CASES = "tests/fixtures/cases";

function served(name) {
  const type = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
  return tools.server.add(readFileSync(`${CASES}/${name}`), { "Content-Type": type });
}

/** The last mask in a PNG's recipe. */
function maskOf(png) {
  const at = png.indexOf("iTXt");
  const chunk = png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4));
  const recipe = chunk[12] ? inflateSync(chunk.subarray(16)) : chunk;
  const [, width, height, digits] = [...`${recipe}`.matchAll(/=(\d+)x(\d+):(\w+)/g)].at(-1);
  const level = (x, y) => Number.parseInt(digits[Math.floor(y * height) * width + Math.floor(x * width)], 16);
  return { shape: width / height, level };
}

async function maskIn(page, attributes) {
  const base64 = await page.evaluate(async (attributes) => {
    window.a ??= mount({ warm: "1", paused: "" });
    for (const name of ["image", "walls", "scene", "mask", "trim"]) a[name] = attributes[name] ?? null;
    return (await (await a.toBlob()).bytes()).toBase64();
  }, attributes);
  return maskOf(Buffer.from(base64, "base64"));
}

function assertAlike(a, b, label) {
  const points = Array.from({ length: 97 * 97 }, (_, index) => [((index % 97) + 0.5) / 97, (index + 0.5) / 97 / 97]);
  const apart = points.filter((point) => Math.abs(a.level(...point) - b.level(...point)) > 7).length;
  const covered = points.filter((point) => a.level(...point) > 7).length;
  assert.ok(apart <= 0.03 * covered + 20 && covered > 0, `${label}: ${apart} of ${covered} differ`);
  assert.ok(Math.abs(a.shape / b.shape - 1) < 0.03, label);
}

test("the element and the command find the same shape in every image", async () => {
  const page = await tools.open("");
  const cases = readdirSync(CASES).filter((name) => /^(logo|walls)/.test(name));
  for (const [name, extra = {}] of [
    ...cases.map((name) => [name]),
    ["logo-badge.png", { mask: "alpha" }],
    ["logo-badge.png", { mask: "light" }],
    ["logo-on-grey.png", { mask: "dark" }],
    ["logo-wide-margins.jpg", { trim: true }],
  ]) {
    const [scene, option] = name.startsWith("walls") ? ["network", "walls"] : ["plate", "image"];
    const flags = Object.entries(extra).map(([flag, value]) => `--${flag}=${value}`.replace("=true", ""));
    const native = render(`--scene=${scene}`, `--${option}=${CASES}/${name}`, "--steps=0", ...flags);
    assertAlike(await maskIn(page, { scene, [option]: served(name), ...extra }), maskOf(native), `${name} ${flags}`);
  }
  assert.deepEqual(await page.evaluate(() => errors()), []);
});

test("an SVG to which the browser gives no size is drawn by its viewBox", async () => {
  // As in Firefox 125.
  const init = () => {
    for (const side of ["width", "height"]) {
      const { get } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, side);
      Object.defineProperty(HTMLImageElement.prototype, side, {
        get() {
          return this.src.startsWith("http") ? 0 : get.call(this);
        },
      });
    }
  };
  const found = await maskIn(await tools.open("", { init }), { image: served("logo-view-box.svg") });
  assertAlike(found, maskOf(render(`--image=${CASES}/logo-view-box.svg`, "--steps=0")), "viewBox");
});

test("logos and walls that were sound keep the first release's bits", async () => {
  const page = await tools.open("");
  for (const [pairs, name, digests] of [
    ["image", "logo-navy.jpg", "fb5a004d 5b24cfe3"],
    ["image", "logo-wide-margins.jpg", "768cc3bd 86924295"],
    ["image", "logo-silhouette.png", "b02a4b3b 4d1f6ece"],
    ["preset=coral image", "words.png", "db853d17 5b2541b8"],
    ["scene=network walls", "walls-framed.png", "739dc0b4 927f9544"],
  ]) {
    assert.equal(await page.evaluate((row) => digestsOf(row), `frame=358x222 ${pairs}=${served(name)}`), digests, name);
  }
});

test("a long word or URL is broken in a tall frame, and only there", async () => {
  const page = await tools.open("");
  for (const text of ["https://example.com/a/very/long/path/to/somewhere", "Donaudampfschifffahrtsgesellschaft"]) {
    const shapeIn = async (style) => {
      await page.evaluate((given) => Object.assign(window, { a: mount(given) }).a.ready, { text, style, paused: "" });
      return (await maskIn(page, {})).shape;
    };
    assert.ok((await shapeIn("width:300px;height:600px")) < 1.2, text);
    assert.ok((await shapeIn("width:900px;height:150px")) > 10, text);
  }
});
