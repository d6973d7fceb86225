/** Compiles the core to build/shim.js and build/shim.wasm. */

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run } from "./shell.js";
import { needBindgen, needTarget, WASM } from "./toolchain.js";

const COMPILED = `target/${WASM}/wasm/slime_plate.wasm`;
const OPTIMISED = "build/shim.wasm";
/** The kernels are vectorised by hand. These keep the rest small; `opt-level = "s"` would slow the kernels ninefold. */
const COMPACT = [
  "-Cno-vectorize-loops",
  "-Cllvm-args=-unroll-runtime=false -unroll-allow-peeling=false -inline-threshold=25 -inlinehint-threshold=150",
];

/** js-sys always links its support for futures and closures, which the shim never calls. */
const ASYNC_GLUE = /js_sys::futures|convert::closures|wasm_bindgen::closure/;

/** Panic messages name source files, and should not name the builder's folders. */
function anonymousPaths(): string[] {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`);
}

async function optimise(bytes: Uint8Array): Promise<Uint8Array> {
  const binaryen = (await import("binaryen")).default;
  // The published types lack `Function`.
  const { Features, Function: Code } = binaryen as typeof binaryen & {
    Function: { setBody(code: number, body: number): void };
  };
  const module = binaryen.readBinary(bytes);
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
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features", "reorder-functions"]);
  return module.emitBinary();
}

export async function buildWasm(): Promise<Uint8Array> {
  needTarget(WASM);
  needBindgen();
  run(["cargo", "fetch", "--quiet", "--target", WASM]);
  const feature = process.env.PANIC_MESSAGES ? "web" : "web-bare";
  const crate = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", feature];
  run(["cargo", "rustc", ...crate, "--profile", "wasm", "--target", WASM, "--target-dir", "target"], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...COMPACT, ...anonymousPaths()].join("\x1f"),
  });
  const changed = Math.max(...[COMPILED, "scripts/wasm.ts"].map((path) => statSync(path).mtimeMs));
  if (!existsSync(OPTIMISED) || statSync(OPTIMISED).mtimeMs < changed) {
    const shim = ["--target", "web", "--omit-default-module-path", "--out-name", "shim", "--out-dir", "build"];
    run(["wasm-bindgen", ...shim, COMPILED]);
    writeFileSync(OPTIMISED, await optimise(readFileSync("build/shim_bg.wasm")));
  }
  return readFileSync(OPTIMISED);
}
