/** The part of a photograph that a frame shows. No more of it than that is handed out. */

import { readSize } from "../../engine/options/values.js";
import type { Raster, Size } from "../../engine/types.js";
import { STAGE } from "../shared/markup.js";
import { rules } from "../shared/rules.js";
import { isLevels, PHOTO, photoUrl } from "./images.js";

/** A frame follows a photograph up to this many times as long as it is broad. */
const LONGEST = 4;
export const MIDDLE = "0.5";

let latest: { key: string; part: Promise<string> } | undefined;

function read(text: string): Promise<Raster> | Raster {
  return isLevels(text) ? rules.photoOf(text) : rules.readImage(text, PHOTO);
}

/** Of its shape and the stage's area. */
export function frameFor({ width, height }: Size): string {
  const [shape, area] = [Math.min(LONGEST, Math.max(1 / LONGEST, width / height)), STAGE.width * STAGE.height];
  return `${Math.round(Math.sqrt(area * shape))}x${Math.round(Math.sqrt(area / shape))}`;
}

function shownSize(photo: Size, grid?: string): Size {
  const shape = readSize(grid) ?? photo;
  const scale = Math.min(photo.width / shape.width, photo.height / shape.height);
  const side = (cells: number) => Math.ceil(cells * scale - 1e-6);
  return { width: side(shape.width), height: side(shape.height) };
}

/** `pan` runs from 0 at the left or the top to 1 at the other end. */
export function partOf(photo: Raster, { width, height }: Size, pan = MIDDLE): Raster {
  const start = (spare: number) => Math.floor(spare * Number(pan));
  const [left, top] = [start(photo.width - width), start(photo.height - height)];
  const levels = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const from = 4 * ((top + y) * photo.width + left);
    levels.set(photo.levels.subarray(from, from + 4 * width), 4 * y * width);
  }
  return { width, height, levels };
}

async function crop(text: string, grid?: string, pan?: string): Promise<string> {
  const photo = await read(text);
  return photoUrl(partOf(photo, shownSize(photo, grid), pan));
}

/** Whether the grid shows all of it. Only then does its shown part grow the very same colony. */
export async function isAllShown(text: string, grid: string): Promise<boolean> {
  const photo = await read(text);
  const { width, height } = shownSize(photo, grid);
  return width === photo.width && height === photo.height;
}

/** As a `data:` URL, which has nothing of the file but its pixels. With no grid it is whole. It is the same picture again if it is cropped twice. */
export function shownPart(photo: string, grid?: string, pan?: string): Promise<string> {
  const key = `${grid} ${pan} ${photo}`;
  if (latest?.key !== key) latest = { key, part: crop(photo, grid, pan) };
  return latest.part;
}
