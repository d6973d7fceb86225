/** A visitor's images, made small enough to travel in a tag or a link. */

import { chunk, deflated, SIGNATURE, UP, words } from "../../element/export/chunks.js";
import { imageMask, openImage } from "../../element/masks/image.js";
import { isOpaque, PHOTO_SIDE } from "../../element/masks/rasterise.js";
import type { Reading } from "../../element/masks/reading.js";
import { make } from "../shared/dom.js";
import { dataUrl } from "../shared/snippets.js";

async function withUrl<Result>(file: File, use: (url: string) => Promise<Result>): Promise<Result> {
  const url = URL.createObjectURL(file);
  // The fragment tells a vector, which may be enlarged, from a bitmap.
  return use(file.type.includes("svg") ? `${url}#svg` : url).finally(() => URL.revokeObjectURL(url));
}

/** Black, in as many steps of opacity as so many bits can count. A canvas would take ten times the bytes. */
async function maskPng(width: number, levels: number[], bits: number): Promise<Blob> {
  const [pitch, top] = [Math.ceil((width * bits) / 8) + 1, 2 ** bits - 1];
  const rows = new Uint8Array((pitch * levels.length) / width);
  for (const [index, level] of levels.entries()) {
    const bit = (index % width) * bits;
    const at = Math.floor(index / width) * pitch + 1 + (bit >> 3);
    rows[at] = (rows[at] as number) | (Math.round((level * top) / 15) << (8 - bits - (bit & 7)));
  }
  const filtered = rows.map((byte, at) => (at % pitch === 0 ? UP : byte - (rows[at - pitch] ?? 0)));
  const opacities = Uint8Array.from({ length: top + 1 }, (_, level) => (level * 255) / top);
  const parts = [
    chunk("IHDR", Uint8Array.of(...words(width, levels.length / width), bits, 3, 0, 0, 0)),
    chunk("PLTE", new Uint8Array(3 * opacities.length)),
    chunk("tRNS", opacities),
    chunk("IDAT", new Uint8Array(await new Response(deflated(new Blob([filtered]).stream())).arrayBuffer())),
    chunk("IEND", new Uint8Array()),
  ];
  return new Blob([SIGNATURE, ...parts.flat()], { type: "image/png" });
}

/** Just the shape of a logo or of walls. */
export async function maskUrl(file: File, reading: Reading): Promise<string> {
  const [size = "", digits = ""] = (await withUrl(file, (url) => imageMask(url, reading))).split(":");
  const levels = Array.from(digits, (digit) => Number.parseInt(digit, 16));
  const count = (low: number, high: number) => levels.filter((level) => level >= low && level <= high).length;
  // A mask is finer than any grid, so a solid shape needs no soft edges. Tones and hairlines do.
  const isSolid = count(3, 12) < 0.3 * count(13, 15) && !reading.isWalls;
  return dataUrl(await maskPng(Number.parseInt(size, 10), levels, isSolid ? 1 : 4));
}

export async function photoUrl(file: File): Promise<string> {
  const { width, height, data } = (await withUrl(file, openImage))(PHOTO_SIDE, "high");
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer), width), 0, 0);
  return canvas.toDataURL(data.every(isOpaque) ? "image/jpeg" : "image/png", 0.85);
}
