/** A design holds only what was read from an image, so another reading starts again from its file. */

import { make } from "../shared/dom.js";
import { dataUrl } from "../shared/snippets.js";
import { store, stored } from "../shared/storage.js";

const KEY = "slime-plate originals";
/** The tab's storage is small, and its designs come first. A larger file is kept there at the size that a logo is read at. */
const MOST_BYTES = 400e3;
const SIDE = 1280;
const MOST_CHARACTERS = 1.5e6;

interface Copy {
  id: string;
  url: string;
}

const files = new Map<string, File>();
const copies = () => stored<Copy[]>("sessionStorage", KEY) ?? [];

async function reduced(file: File): Promise<string> {
  const image = make("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const canvas = make("canvas", { width: Math.ceil(scale * image.width), height: Math.ceil(scale * image.height) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(file.type === "image/jpeg" ? file.type : "image/webp", 0.9);
}

/** Gives the name by which a design can ask for it, even after a reload. */
export async function remember(file: File): Promise<string> {
  const known = [...files].find(([, other]) => other === file);
  if (known) return known[0];
  const id = `${Date.now()} ${files.size}`;
  files.set(id, file);
  const url = await (file.size > MOST_BYTES ? reduced(file) : dataUrl(file)).catch(() => "");
  const latest = url ? [{ id, url }, ...copies()] : copies();
  let characters = 0;
  const fits = (copy: Copy) => {
    characters += copy.url.length;
    return characters <= MOST_CHARACTERS;
  };
  store("sessionStorage", KEY, latest.filter(fits));
  return id;
}

export async function fileAt(url: string): Promise<File> {
  const blob = await (await fetch(url)).blob();
  return new File([blob], "", { type: blob.type });
}

export async function recall(id = ""): Promise<File | undefined> {
  const copy = copies().find((copy) => copy.id === id);
  if (copy && !files.has(id)) files.set(id, await fileAt(copy.url));
  return files.get(id);
}
