/** What is inside a PNG besides its pixels. */

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";

const PLAIN = ["IHDR", "sRGB", "pHYs", "IDAT", "IEND", "iTXt"];

/** All of its texts, once it has been seen to have no other kind of note. */
export function textsOf(png) {
  const texts = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const [type, data] = [png.toString("latin1", at + 4, at + 8), png.subarray(at + 8, at + 8 + png.readUInt32BE(at))];
    assert.ok(PLAIN.includes(type), type);
    if (type !== "iTXt") continue;
    const flags = data.indexOf(0) + 1;
    texts.push(`${(data[flags] ? inflateSync : Buffer.from)(data.subarray(flags + 4))}`);
  }
  return texts.join("\n");
}

export const sizeFlag = (png) => `--size=${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

/** What `toBlob` gives for the page's first plate. */
export async function blobOf(page, options) {
  const save = async (plate, options) => (await (await plate.toBlob(options)).bytes()).toBase64();
  return Buffer.from(await page.$eval("slime-plate", save, options), "base64");
}
