/** The texts that a PNG carries. */

import { type Bytes, SIGNATURE, textChunk } from "../../engine/png/chunks.js";

/** The keyword of the text that holds a design, as a link would. */
export const DESIGN = "slime-plate studio";
/** The signature and the header. */
const HEAD = 33;

/** The text with this keyword, if the file is a PNG and has one. */
export async function textOf(file: Blob, keyword: string): Promise<string | undefined> {
  const bytes: Bytes = new Uint8Array(await file.arrayBuffer());
  const [view, start] = [new DataView(bytes.buffer), new TextEncoder().encode(`iTXt${keyword}\0`)];
  const holds = (at: number, part: Uint8Array) => part.every((byte, index) => bytes[at + index] === byte);
  if (!holds(0, SIGNATURE)) return;
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (!holds(at + 4, start)) continue;
    // Whether it is compressed, how, and two empty names.
    const flags = at + 4 + start.length;
    const body = new Blob([bytes.subarray(flags + 4, at + 8 + view.getUint32(at))]).stream();
    return new Response(bytes[flags] ? body.pipeThrough(new DecompressionStream("deflate")) : body).text();
  }
}

export async function withText(png: Blob, keyword: string, text: string): Promise<Blob> {
  return new Blob([png.slice(0, HEAD), ...(await textChunk(keyword, text)), png.slice(HEAD)], { type: png.type });
}
