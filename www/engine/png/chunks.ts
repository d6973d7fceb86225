/** The parts of a PNG file. */

export type Bytes = Uint8Array<ArrayBuffer>;

export const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** The filter that stores each row as its difference from the row above. */
export const UP = 2;
/** The keyword of the text that holds a recipe. */
export const RECIPE = "slime-plate";
const LONG_TEXT = 4096;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function words(...values: number[]): Bytes {
  return Uint8Array.from(values.flatMap((value) => [value >>> 24, value >>> 16, value >>> 8, value]));
}

export function chunk(type: string, data: Bytes): Bytes[] {
  const name = new TextEncoder().encode(type);
  const add = (crc: number, byte: number) => (CRC_TABLE[(crc ^ byte) & 255] as number) ^ (crc >>> 8);
  return [words(data.length), name, data, words(~data.reduce(add, name.reduce(add, -1)))];
}

export function deflated(stream: ReadableStream<BufferSource>): ReadableStream<Bytes> {
  return stream.pipeThrough(new CompressionStream("deflate"));
}

export async function textChunk(keyword: string, text: string): Promise<Bytes[]> {
  // A recipe with a mask in it is long, and compresses well.
  const isLong = text.length > LONG_TEXT;
  const body = isLong ? await new Response(deflated(new Blob([text]).stream())).arrayBuffer() : text;
  const notes = new Blob([`${keyword}\0${isLong ? "\x01" : "\0"}\0\0\0`, body]);
  return chunk("iTXt", new Uint8Array(await notes.arrayBuffer()));
}
