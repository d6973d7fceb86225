import { nextTask } from "../pacing/next-task.js";

/** What unpacker/lib.rs exports. */
type Unpacker = { memory: WebAssembly.Memory; open(): number; next(reader: number): number };

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  // `Uint8Array.from` with a callback is many times slower, and would hold up the page.
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function gunzipped(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The module's bytes. The decoder is itself wasm, and runs on this thread, a piece to a task. */
export async function unpack(): Promise<Uint8Array<ArrayBuffer>> {
  let packed = bytesOf(PACKED_WASM);
  const wasm = new Uint8Array(WASM_LENGTH);
  let length = 0;
  const page = {
    read(start: number, most: number): number {
      const piece = packed.subarray(0, most);
      new Uint8Array(memory.buffer).set(piece, start);
      packed = packed.subarray(most);
      return piece.length;
    },
    write(start: number, count: number): void {
      wasm.set(new Uint8Array(memory.buffer, start, count), length);
      length += count;
    },
  };
  const { instance } = await WebAssembly.instantiate(await gunzipped(bytesOf(UNPACKER)), { page });
  const { memory, open, next } = instance.exports as Unpacker;
  const reader = open();
  while (next(reader)) await nextTask();
  return wasm;
}
