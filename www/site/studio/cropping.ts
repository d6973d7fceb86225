/** The part of a photograph that a frame shows. No more of it than that is handed out. */

import { readSize } from "../../engine/options/values.js";
import type { Raster, Size } from "../../engine/types.js";
import { rules } from "../shared/rules.js";
import { PHOTO, photoUrl } from "./images.js";

let latest: { key: string; part: Promise<string> } | undefined;

function read(text: string): Promise<Raster> | Raster {
  return /^\d+x\d+:/.test(text) ? rules.photoOf(text) : rules.readImage(text, PHOTO);
}

function shownSize(photo: Size, grid: string): Size {
  const shape = readSize(grid) ?? photo;
  const scale = Math.min(photo.width / shape.width, photo.height / shape.height);
  const side = (cells: number) => Math.ceil(cells * scale - 1e-6);
  return { width: side(shape.width), height: side(shape.height) };
}

async function crop(text: string, grid: string): Promise<string> {
  const photo = await read(text);
  return photoUrl(photo, shownSize(photo, grid));
}

/** Whether the grid shows all of it. Only then does its shown part grow the very same colony. */
export async function isAllShown(text: string, grid: string): Promise<boolean> {
  const photo = await read(text);
  const { width, height } = shownSize(photo, grid);
  return width === photo.width && height === photo.height;
}

/** As a `data:` URL. It is the same picture again if it is cropped twice. */
export function shownPart(photo: string, grid: string): Promise<string> {
  const key = `${grid} ${photo}`;
  if (latest?.key !== key) latest = { key, part: crop(photo, grid) };
  return latest.part;
}
