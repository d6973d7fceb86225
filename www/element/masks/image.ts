import { MASK_SIDE, rasterise } from "./rasterise.js";

const MAX_SIDE = 8192;

export async function imageMask(url: string): Promise<string> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
  await image.decode().catch(() => {
    if (image.src.startsWith("file:")) throw new Error("a page cannot read an image on disk; use a data: URL");
    const isForeign = /^https?:/.test(image.src) && !image.src.startsWith(`${origin}/`);
    throw new Error(`it is missing or not an image${isForeign ? ", or is cross-origin and not allowed by CORS" : ""}`);
  });
  const { width, height } = image;
  const longer = Math.max(width, height);
  if (longer > MAX_SIDE)
    throw new Error(`it is ${width}x${height}, and an image may be at most ${MAX_SIDE} pixels a side`);
  // A small drawing is enlarged, as it may be a vector.
  const scale = /svg/i.test(url.slice(0, 20) + url.slice(-9)) || longer > MASK_SIDE ? MASK_SIDE / longer : 1;
  return rasterise(width, height, scale, (context) => context.drawImage(image, 0, 0, width, height));
}
