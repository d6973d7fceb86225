/** From an image to a mask or a photo. The command has the same rules, and a test holds them together. */

import { reduced, shows, trimmed } from "./coverage.js";
import { byTone, findFigure, luma } from "./figure.js";
import {
  alpha,
  type Coverage,
  cover,
  MASK_SIDE,
  maskText,
  PHOTO_SIDE,
  type Pixels,
  photoText,
  plain,
  rasterise,
} from "./rasterise.js";

const MAX_SIDE = 8192;
/** Thin walls, and a logo that is to be trimmed, are looked for in this much detail. */
const DETAIL_SIDE = 1280;

/** How an image is to be read. */
export interface Reading {
  /** A word of the `mask` option. */
  rule: string;
  trim: boolean;
  isWalls: boolean;
}

async function load(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
  await image.decode().catch(() => {
    if (image.src.startsWith("file:")) throw new Error("a page cannot read an image on disk; use a data: URL");
    const isForeign = /^https?:/.test(image.src) && !image.src.startsWith(`${origin}/`);
    throw new Error(`it is missing or not an image${isForeign ? ", or is cross-origin and not allowed by CORS" : ""}`);
  });
  return image;
}

/** Older Firefox gives an SVG with only a `viewBox` no size, and will not draw it until it states one. */
async function loadWithSize(url: string): Promise<HTMLImageElement> {
  const svg = new DOMParser().parseFromString(await (await fetch(url)).text(), "image/svg+xml").documentElement;
  const [, , width = 300, height = 150] =
    svg
      .getAttribute("viewBox")
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  const scale = MASK_SIDE / Math.max(width, height);
  svg.setAttribute("width", `${width * scale}`);
  svg.setAttribute("height", `${height * scale}`);
  return load(`data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`);
}

function shapeIn(pixels: Pixels, { rule, isWalls }: Reading): Coverage {
  if (rule === "alpha") return cover(pixels, alpha);
  if (rule === "dark") return byTone(pixels, (pixel) => 255 - luma(pixel));
  return rule === "light" ? byTone(pixels, luma) : findFigure(pixels, isWalls);
}

/** Gives the function that draws the image, with at most so many pixels on its longer side. */
async function open(url: string): Promise<(side: number, quality: ImageSmoothingQuality) => Pixels> {
  let image = await load(url);
  if (!image.width || !image.height) image = await loadWithSize(url);
  const { width, height } = image;
  const longer = Math.max(width, height);
  if (longer > MAX_SIDE)
    throw new Error(`it is ${width}x${height}, and an image may be at most ${MAX_SIDE} pixels a side`);
  // A small drawing is enlarged, as it may be a vector.
  const isVector = /svg/i.test(url.slice(0, 20) + url.slice(-9));
  return (side, imageSmoothingQuality) =>
    rasterise(width, height, isVector || longer > side ? side / longer : 1, (context) =>
      Object.assign(context, { imageSmoothingQuality }).drawImage(image, 0, 0, width, height),
    );
}

export async function imagePhoto(url: string): Promise<string> {
  return photoText((await open(url))(PHOTO_SIDE, "high"));
}

export async function imageMask(url: string, reading: Reading): Promise<string> {
  const { rule, trim, isWalls } = reading;
  const drawn = await open(url);
  const shape = shapeIn(drawn(trim || isWalls ? DETAIL_SIDE : MASK_SIDE, "high"), reading);
  if (trim) {
    const part = trimmed(shape);
    const fitted = (side: number) => Math.round((side * MASK_SIDE) / Math.max(part.width, part.height, MASK_SIDE)) || 1;
    return maskText(reduced(part, fitted(part.width), fitted(part.height), isWalls));
  }
  const simple = plain(drawn(MASK_SIDE, "low"));
  const found = reduced(shape, simple.width, simple.height, isWalls);
  return maskText(rule === "auto" && shows(simple, found, isWalls) ? simple : found);
}
