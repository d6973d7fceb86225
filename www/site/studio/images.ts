/** A visitor's images, made small enough to travel in a tag or a link. */

import type { Reading } from "../../engine/images.js";
import { type Bytes, chunk, deflated, SIGNATURE, UP, words } from "../../engine/png/chunks.js";
import type { Raster, Size } from "../../engine/types.js";
import { rules } from "../shared/rules.js";
import { dataUrl } from "../shared/snippets.js";
import { isFlat } from "./judging.js";
import { silhouette } from "./silhouette.js";

/** PNG's colour types. */
const [RGB, INDEXED, RGBA] = [2, 3, 6];
const PNG_DEPTH_AT = 24;
/** A file tells of its colours within so many bytes. */
const HEAD_BYTES = 1 << 20;
/** The characters that leave room for the rest of a short link. */
const LONGEST_LOGO = 3400;
/** The last is still about as fine as the grid that it grows on. */
const SILHOUETTE_SIDES = [640, 512, 400];
export const PHOTO: Reading = { option: "photo", mask: "auto", trim: false };

function read(file: File, reading: Reading): Promise<Raster> {
  const url = URL.createObjectURL(file);
  return rules.readImage(url, reading).finally(() => URL.revokeObjectURL(url));
}

/** Each row starts with a spare byte. A canvas would round translucent colours, and in private modes add noise. */
async function pngOf({ width, height }: Size, format: number[], rows: Bytes, notes: Bytes[] = []): Promise<Blob> {
  const pitch = rows.length / height;
  const filtered = rows.map((byte, at) => (at % pitch === 0 ? UP : byte - (rows[at - pitch] ?? 0)));
  const parts = [
    chunk("IHDR", Uint8Array.of(...words(width, height), ...format, 0, 0, 0)),
    notes,
    chunk("IDAT", new Uint8Array(await new Response(deflated(new Blob([filtered]).stream())).arrayBuffer())),
    chunk("IEND", new Uint8Array()),
  ];
  return new Blob([SIGNATURE, ...parts.flat()], { type: "image/png" });
}

/** Black, in as many steps of opacity as so many bits can count. A canvas would take ten times the bytes. */
async function maskPng(width: number, levels: Uint8Array, bits: number): Promise<Blob> {
  const [pitch, top] = [Math.ceil((width * bits) / 8) + 1, 2 ** bits - 1];
  const rows = new Uint8Array((pitch * levels.length) / width);
  for (const [index, level] of levels.entries()) {
    const bit = (index % width) * bits;
    const at = Math.floor(index / width) * pitch + 1 + (bit >> 3);
    rows[at] = (rows[at] as number) | (Math.round((level * top) / 15) << (8 - bits - (bit & 7)));
  }
  const opacities = Uint8Array.from({ length: top + 1 }, (_, level) => (level * 255) / top);
  const palette = [...chunk("PLTE", new Uint8Array(3 * opacities.length)), ...chunk("tRNS", opacities)];
  return pngOf({ width, height: levels.length / width }, [bits, INDEXED], rows, palette);
}

/** Whether an image's text is its levels, as a recipe keeps them, and not a URL. */
export function isLevels(text: string): boolean {
  return /^\d+x\d+:/.test(text);
}

export async function urlOfMask(text: string): Promise<string> {
  if (!isLevels(text)) return text;
  const levels = Uint8Array.from(text.split(":")[1] ?? "", (digit) => Number.parseInt(digit, 16));
  return dataUrl(await maskPng(Number.parseInt(text, 10), levels, 4));
}

const remade = new Map<string, Promise<string>>();

/** The mask that a plate reads from this URL, with nothing else of its file. It needs no `mask` or `trim`. */
export function remadeMask(url: string, reading: Reading): Promise<string> {
  const remake = async () => {
    const { width, levels } = await rules.readImage(url, reading);
    return dataUrl(await maskPng(width, levels, levels.every((level) => level % 15 === 0) ? 1 : 4));
  };
  const key = JSON.stringify([url, reading]);
  remade.set(key, remade.get(key) ?? (isLevels(url) ? Promise.resolve(url) : remake()));
  return remade.get(key) as Promise<string>;
}

/** Just the shape of a logo or of walls. A flat logo gives up its tones, and then some pixels, to fit in a link. */
export async function maskUrl(file: File, reading: Reading): Promise<string> {
  const mask = await read(file, reading);
  const count = (low: number, high: number) => mask.levels.filter((level) => level >= low && level <= high).length;
  const isLogo = reading.option === "image";
  // A mask is finer than any grid, so a solid shape needs no soft edges. Tones and hairlines do.
  let url = await dataUrl(await maskPng(mask.width, mask.levels, isLogo && count(3, 12) < 0.3 * count(13, 15) ? 1 : 4));
  const isLong = () => encodeURIComponent(url).length > LONGEST_LOGO;
  if (!isLogo || !isLong() || !isFlat(await readPhoto(file))) return url;
  for (const side of SILHOUETTE_SIDES) {
    const { width, levels } = silhouette(mask, side);
    url = await dataUrl(await maskPng(width, levels, 1));
    if (!isLong()) break;
  }
  return url;
}

/** Whether the command gets the same pixels from it. Programs round colour profiles and 16 bits otherwise. */
export async function isReadAlike(file: File): Promise<boolean> {
  const head = new TextDecoder("latin1").decode(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const isDeep = file.type === "image/png" && head.charCodeAt(PNG_DEPTH_AT) > 8;
  return /^image\/(jpeg|png|webp)$/.test(file.type) && !isDeep && !/ICC_PROFILE|[iI]CCP|cICP|gAMA|cHRM/.test(head);
}

export function readPhoto(file: File): Promise<Raster> {
  return read(file, PHOTO);
}

/** Without loss, so that it grows as the command grows the file that it came from. */
export async function photoUrl(photo: Raster): Promise<string> {
  const channels = photo.levels.every((level, at) => at % 4 < 3 || level === 63) ? 3 : 4;
  const pitch = channels * photo.width + 1;
  const rows = new Uint8Array(pitch * photo.height).map((_, at) => {
    const [y, along] = [Math.floor(at / pitch), (at % pitch) - 1];
    const level = photo.levels[4 * (y * photo.width + Math.floor(along / channels)) + (along % channels)] ?? 0;
    return along % channels === 3 && level === 63 ? 255 : level << 2;
  });
  return dataUrl(await pngOf(photo, [8, channels === 3 ? RGB : RGBA], rows));
}
