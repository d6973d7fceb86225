/** From an image, or its URL, to a mask or a photo. */

import { sideRead } from "shim";
import { type PixelSource, type Reading, readInSlices } from "../../engine/images.js";
import { nextTask } from "../../engine/pacing/next-task.js";
import type { Raster } from "../../engine/types.js";
import { drawing, strips } from "./canvas.js";

/** Chromium decodes an `<img>` for a canvas in the page's thread, which is felt from about this many pixels. */
const LARGE = 2e6;

function load(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
    image.onload = () => resolve(image);
    image.onerror = () => {
      const isForeign = /^https?:/.test(image.src) && !image.src.startsWith(`${origin}/`);
      const isAtHand = /^(blob|data):/.test(image.src);
      const missing = `it is ${isAtHand ? "" : "missing or "}not a PNG, JPEG, WebP, GIF or SVG image${isForeign ? ", or is cross-origin and not allowed by CORS" : ""}`;
      reject(
        new Error(image.src.startsWith("file:") ? "a page cannot read an image on disk; use a data: URL" : missing),
      );
    };
  });
}

/** Chromium draws an SVG only if it is in UTF-8, and older Firefox only if it states its size. */
async function loadRewritten(url: string): Promise<HTMLImageElement> {
  // Unlike `fetch`, this heeds the encoding that the file declares.
  const request = new XMLHttpRequest();
  request.open("GET", url);
  await new Promise((onloadend) => Object.assign(request, { onloadend }).send());
  const svg = request.responseXML?.documentElement;
  if (!(svg instanceof SVGSVGElement)) throw new Error("it has no size");
  const { width = 300, height = 150 } = svg.viewBox.baseVal?.width ? svg.viewBox.baseVal : {};
  if (!svg.hasAttribute("width") || svg.getAttribute("width")?.endsWith("%")) {
    const scale = 300 / Math.max(width, height);
    svg.setAttribute("width", `${width * scale}`);
    svg.setAttribute("height", `${height * scale}`);
  }
  return load(`data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`);
}

/** An `<img>` does not say what it holds, and its file may be out of reach. But only a bitmap can be smoothed. */
async function enlargedIfVector(image: HTMLImageElement, side: number): Promise<PixelSource | undefined> {
  const enlarged = async (imageSmoothingEnabled: boolean) => {
    await nextTask();
    const source = drawing(image, side, (context) =>
      Object.assign(context, { imageSmoothingEnabled }).drawImage(image, 0, 0, image.width, image.height),
    );
    return { source, pixels: new Uint32Array(source.rows(0, source.height).buffer) };
  };
  const { source, pixels } = await enlarged(true);
  const unsmoothed = await enlarged(false);
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== unsmoothed.pixels[at]) return;
  return source;
}

/** Decoded in another thread, unless it is a vector or the page's policy forbids the fetch. */
function bitmapOf({ src }: HTMLImageElement): Promise<ImageBitmap | undefined> {
  return fetch(src, { cache: "force-cache" })
    .then(async (response) => createImageBitmap(await response.blob()))
    .catch(() => undefined);
}

/** It reads a copy, as the next image may close this one. */
export async function readBitmap(bitmap: Promise<ImageBitmap>, reading: Reading): Promise<Raster> {
  const copy = await bitmap.then((original) => createImageBitmap(original));
  return readInSlices(strips(copy), reading).finally(() => copy.close());
}

/** Wasm must have loaded. */
export async function readImage(url: string, reading: Reading): Promise<Raster> {
  const side = sideRead(reading.option, reading.trim);
  let image = await load(url).catch((error) => loadRewritten(url).catch(() => Promise.reject(error)));
  if (!image.width || !image.height) image = await loadRewritten(url);
  const vector = Math.max(image.width, image.height) < side ? await enlargedIfVector(image, side) : undefined;
  const bitmap = image.width * image.height > LARGE ? await bitmapOf(image) : undefined;
  return readInSlices(vector ?? strips(bitmap ?? image), reading).finally(() => bitmap?.close());
}
