/** Compiles the core to build/shim.js and build/shim.wasm. */

import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { optimise } from "./pack.js";
import { run } from "./shell.js";
import { needBindgen, needTarget, WASM } from "./toolchain.js";

const COMPILED = `target/${WASM}/wasm/slime_plate.wasm`;
const OPTIMISED = "build/shim.wasm";
/** The kernels are vectorised by hand. These keep the rest small; `opt-level = "s"` would slow the kernels ninefold. */
const COMPACT = [
  "-Cno-vectorize-loops",
  "-Cllvm-args=-unroll-threshold=40 -unroll-runtime=false -unroll-allow-peeling=false -inline-threshold=25 -inlinehint-threshold=150",
];

/** Panic messages name source files, and should not name the builder's folders. */
function anonymousPaths(): string[] {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`);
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
  const changed = Math.max(...[COMPILED, "scripts/pack.ts"].map((path) => statSync(path).mtimeMs));
  if (!existsSync(OPTIMISED) || statSync(OPTIMISED).mtimeMs < changed) {
    const shim = ["--target", "web", "--omit-default-module-path", "--out-name", "shim", "--out-dir", "build"];
    run(["wasm-bindgen", ...shim, COMPILED]);
    writeFileSync(OPTIMISED, await optimise(readFileSync("build/shim_bg.wasm"), feature === "web"));
  }
  return readFileSync(OPTIMISED);
}
