/** Logos, walls and words as people really have them, in the element and beside the command. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { suite } from "./harness.mjs";
import { assertAlike, maskOf } from "./masks.mjs";
import { render } from "./native.mjs";

const tools = suite();
const CASES = "tests/fixtures/cases";

function served(name) {
  const type = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
  return tools.server.add(readFileSync(`${CASES}/${name}`), { "Content-Type": type });
}

async function maskIn(page, attributes) {
  const base64 = await page.evaluate(async (attributes) => {
    window.a ??= mount({ warm: "1", paused: "" });
    for (const name of ["image", "walls", "scene", "mask", "trim"]) a[name] = attributes[name] ?? null;
    return (await (await a.toBlob()).bytes()).toBase64();
  }, attributes);
  return maskOf(Buffer.from(base64, "base64"));
}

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

test("logos and walls that were sound have the bits of the first release's command", async () => {
  const page = await tools.open("");
  for (const [pairs, name, expected] of [
    ["image", "logo-navy.jpg", "fd8c0dac"],
    ["image", "logo-wide-margins.jpg", "86f7d317"],
    ["image", "logo-silhouette.png", "4d1f6ece"],
    ["scene=network foods=0.1,0.2;0.3,0.6;0.7,0.2;0.9,0.6 walls", "walls-framed.png", "168e3a0e"],
  ]) {
    const digests = await page.evaluate((row) => digestsOf(row), `frame=358x222 ${pairs}=${served(name)}`);
    assert.equal(digests.split(" ")[1], expected, name);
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
