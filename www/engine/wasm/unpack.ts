import { nextTask } from "../pacing/next-task.js";

/** The characters of base64 that are unpacked in one task. A multiple of four. */
const PIECE = 32_768;

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  // `Uint8Array.from` with a callback is many times slower, and would hold up the page.
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** From xz in base64. The decoder is itself wasm, and runs on this thread. */
export async function unpack(base64: string): Promise<ArrayBuffer> {
  // It needs streams as it loads, and jsdom has none.
  const { XzReadableStream } = await import("xz-decompress");
  let at = 0;
  const pieces = new ReadableStream<Uint8Array>(
    {
      async pull(stream) {
        await nextTask();
        stream.enqueue(bytesOf(base64.slice(at, at + PIECE)));
        at += PIECE;
        if (at >= base64.length) stream.close();
      },
    },
    // A piece that was read ahead would share a task with the one before.
    { highWaterMark: 0 },
  );
  return new Response(new XzReadableStream(pieces)).arrayBuffer();
}
