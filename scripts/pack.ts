/** Makes the compiled module small: optimised, without what only a panic message would read, and in strands. */

import { gzipAsync } from "@gfx/zopfli";
import type Binaryen from "binaryen";
import { walkStrands } from "../www/src/strands.js";

/** js-sys always links its support for futures and closures, which the shim never calls. */
const ASYNC_GLUE = /js_sys::futures|convert::closures|wasm_bindgen::closure/;
const CODE_SECTION = 10;
const DATA_SECTION = 11;

/** The variable-length integer at `at`, and where it ends. */
function integer(wasm: Uint8Array, at: number): [number, number] {
  const byte = wasm[at] as number;
  const [rest, end] = byte > 127 ? integer(wasm, at + 1) : [0, at + 1];
  return [(byte & 127) + rest * 128, end];
}

/** Where a section's contents start and end. */
function section(wasm: Uint8Array, id: number, at = 8): [number, number] {
  const [size, start] = integer(wasm, at + 1);
  return wasm[at] === id ? [start, start + size] : section(wasm, id, start + size);
}

/** Zeroes each source location: a file name's address and length, a line and a column. A trap never reads one. */
function eraseLocations(wasm: Buffer): void {
  // Constants are the first segment. A count, a flag and an opcode come before its address, and an opcode after.
  const [offset, afterOffset] = integer(wasm, section(wasm, DATA_SECTION)[0] + 3);
  const [size, start] = integer(wasm, afterOffset + 1);
  const memory = wasm.subarray(start, start + size);
  const original = Buffer.from(memory);
  for (let at = 0; at + 16 <= original.length; at += 4) {
    const name = original.readUInt32LE(at) - offset;
    const end = name + original.readUInt32LE(at + 4);
    if (name < 0 || end >= original.length || !/^[\w./-]+\.rs$/.test(original.toString("latin1", name, end))) continue;
    memory.fill(0, at, at + 16).fill(0, name, end);
  }
}

export async function optimise(wasm: Buffer, keepMessages: boolean): Promise<Uint8Array> {
  const binaryen = (await import("binaryen")).default;
  if (!keepMessages) eraseLocations(wasm);
  // The published types lack `Function`.
  const { Features, Function: Code } = binaryen as typeof Binaryen & {
    Function: { setBody(code: number, body: number): void };
  };
  const module = binaryen.readBinary(wasm);
  module.setFeatures(module.getFeatures() | Features.SIMD128 | Features.ReferenceTypes | Features.Multivalue);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const code = module.getFunctionByIndex(index);
    if (ASYNC_GLUE.test(binaryen.getFunctionInfo(code).name)) Code.setBody(code, module.unreachable());
  }
  // Nothing lives in the lowest kilobyte, which lets constant offsets fold into loads and stores.
  binaryen.setLowMemoryUnused(true);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}

/** Code for the constants that `www/src/wasm.d.ts` declares. */
export async function pack(wasm: Uint8Array): Promise<string> {
  const strands: number[][] = [[], [], [], []];
  const range = section(wasm, CODE_SECTION);
  let at = 0;
  walkStrands(...range, wasm.length, (strand) => {
    const byte = wasm[at++] as number;
    strands[strand]?.push(byte);
    return byte;
  });
  const starts = strands.map((_, index) => strands.slice(0, index).flat().length);
  const packed = Buffer.from(
    await gzipAsync(Uint8Array.from(strands.flat()), { numiterations: 30, blocksplittingmax: 0 }),
  );
  return `const PACKED_WASM="${packed.toString("base64")}",WASM_LAYOUT=[${[...range, ...starts]}];`;
}
