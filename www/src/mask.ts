/** From words or an image to the text of a mask: `WxH:` and a hexadecimal digit for each pixel. */

const MAX_SIDE = 8192;
/** A mask has at most this many pixels on its longer side. */
const MASK_SIDE = 640;
/** The size at which words are measured, and the distance between their lines. */
const EM = 100;
const LEADING = 118;

function blank(): CanvasRenderingContext2D {
  return document.createElement("canvas").getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** `draw` paints within `width` × `height`. The mask is its alpha where it has any, and else its darkness. */
function traced(
  width: number,
  height: number,
  scale: number,
  draw: (context: CanvasRenderingContext2D) => void,
): string {
  const context = blank();
  const [columns = 1, rows = 1] = [width, height].map((side) => Math.round(side * scale) || 1);
  Object.assign(context.canvas, { width: columns, height: rows });
  context.scale(columns / width, rows / height);
  draw(context);
  const pixels = [...new Uint32Array(context.getImageData(0, 0, columns, rows).data.buffer)];
  const hasAlpha = pixels.some((pixel) => pixel >>> 24 < 250);
  const darkness = (pixel: number) =>
    255 - (pixel & 255) * 0.21 - ((pixel >> 8) & 255) * 0.72 - ((pixel >> 16) & 255) * 0.07;
  const digits = pixels.map((pixel) => (hasAlpha ? pixel >>> 28 : darkness(pixel) >> 4).toString(16)).join("");
  return `${columns}x${rows}:${digits}`;
}

export async function imageMask(url: string): Promise<string> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
  await image.decode().catch(() => {
    const isForeign = /^https?:/.test(image.src) && !image.src.startsWith(`${origin}/`);
    throw new Error(`it is missing or not an image${isForeign ? ", or is cross-origin and not allowed by CORS" : ""}`);
  });
  const { width, height } = image;
  const longer = Math.max(width, height);
  if (longer > MAX_SIDE)
    throw new Error(`it is ${width}x${height}, and an image may be at most ${MAX_SIDE} pixels a side`);
  // A small drawing is enlarged, as it may be a vector.
  const scale = /svg/i.test(url.slice(0, 20) + url.slice(-9)) || longer > MASK_SIDE ? MASK_SIDE / longer : 1;
  return traced(width, height, scale, (context) => context.drawImage(image, 0, 0, width, height));
}

/** Lines no wider than `limit`, unless one word is. A line breaks only before a word, in any script. */
function wrapped(words: string, limit: number, widthOf: (line: string) => number): string[] {
  return words.split(/\s*\n\s*/).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(paragraph)) {
      if (isWordLike && /\s$|[^\0-\u036f\u2010-\u201f]$/u.test(line) && widthOf(line + segment) > limit) {
        lines.push(line.trim());
        line = "";
      }
      line += segment;
    }
    return [...lines, line.trim()];
  });
}

/** Wraps the words so that they come out largest in a frame whose width over its height is `shape`. */
export async function wordsMask(words: string, font: string, direction: string, shape: number): Promise<string> {
  // A font that fails to load leaves the next in the list, as it does for text.
  await document.fonts.load(font, words).catch(() => {});
  const style = { font, direction, textAlign: "center", lineWidth: EM / 40, lineJoin: "round" };
  const ruler = Object.assign(blank(), style);
  const widthOf = (line: string) => {
    const ink = ruler.measureText(line);
    return 2 * Math.max(ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight) + EM / 10;
  };
  let best = { lines: [""], width: Infinity, room: Infinity };
  for (let limit = widthOf(words) + EM; limit > EM; limit *= 0.88) {
    const lines = wrapped(words, limit, widthOf);
    const width = Math.max(...lines.map(widthOf));
    const room = Math.max(width / shape, lines.length * LEADING);
    if (room < best.room) best = { lines, width, room };
  }
  const { lines, width } = best;
  const top = ruler.measureText(lines[0] as string).actualBoundingBoxAscent + EM / 20;
  const height =
    top + (lines.length - 1) * LEADING + ruler.measureText(lines.at(-1) as string).actualBoundingBoxDescent + EM / 20;
  return traced(width, height, MASK_SIDE / Math.max(width, height), (context) => {
    Object.assign(context, style);
    for (const [index, line] of lines.entries()) {
      context.fillText(line, width / 2, top + index * LEADING);
      // The outline keeps hairlines wide enough for a vein.
      context.strokeText(line, width / 2, top + index * LEADING);
    }
  });
}

export function fontOf({ fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration): string {
  return `${fontStyle} ${fontWeight} ${EM}px ${fontFamily}`;
}
