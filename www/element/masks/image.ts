/** From an image's URL to a mask or a photo. */

import type { Raster } from "../../engine/types.js";
import { MASK_SIDE, PHOTO_SIDE, photoOf, rasterise } from "./rasterise.js";
import { type Drawing, drawingMask, type Reading } from "./reading.js";

const MAX_SIDE = 8192;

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

export async function openImage(url: string): Promise<Drawing> {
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

export async function imagePhoto(url: string): Promise<Raster> {
  return photoOf((await openImage(url))(PHOTO_SIDE, "high"));
}

export async function imageMask(url: string, reading: Reading): Promise<Raster> {
  return drawingMask(await openImage(url), reading);
}
