/** A visitor's images, made small enough to travel in a tag or a link. */

import type { Reading } from "../../engine/images.js";
import { type Bytes, chunk, deflated, SIGNATURE, UP, words } from "../../engine/png/chunks.js";
import type { Raster, Size } from "../../engine/types.js";
import { rules } from "../shared/rules.js";
import { dataUrl } from "../shared/snippets.js";

/** PNG's colour types. */
const [RGB, INDEXED, RGBA] = [2, 3, 6];
const PNG_DEPTH_AT = 24;
/** A file tells of its colours within so many bytes. */
const HEAD_BYTES = 1 << 20;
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

/** Just the shape of a logo or of walls. */
export async function maskUrl(file: File, reading: Reading): Promise<string> {
  const { width, levels } = await read(file, reading);
  const count = (low: number, high: number) => levels.filter((level) => level >= low && level <= high).length;
  // A mask is finer than any grid, so a solid shape needs no soft edges. Tones and hairlines do.
  const isSolid = count(3, 12) < 0.3 * count(13, 15) && reading.option !== "walls";
  return dataUrl(await maskPng(width, levels, isSolid ? 1 : 4));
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

/** The middle of a photograph, without loss, so that it grows as the command grows the file that it came from. */
export async function photoUrl(photo: Raster, part: Size = photo): Promise<string> {
  const [left, top] = [(photo.width - part.width) >> 1, (photo.height - part.height) >> 1];
  const channels = photo.levels.every((level, at) => at % 4 < 3 || level === 63) ? 3 : 4;
  const pitch = channels * part.width + 1;
  const rows = new Uint8Array(pitch * part.height).map((_, at) => {
    const [y, along] = [Math.floor(at / pitch), (at % pitch) - 1];
    const level =
      photo.levels[4 * ((top + y) * photo.width + left + Math.floor(along / channels)) + (along % channels)] ?? 0;
    return along % channels === 3 && level === 63 ? 255 : level << 2;
  });
  return dataUrl(await pngOf(part, [8, channels === 3 ? RGB : RGBA], rows));
}
