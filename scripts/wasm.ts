/** Compiles the core to build/shim.js and build/shim.wasm: cargo, wasm-bindgen, wasm-opt. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { run, runPackage } from "./shell.js";
import { needTarget, toolFolder, WASM, WEB_BUILD } from "./toolchain.js";

/** Panic messages name source files, and should not name the builder's folders. */
function anonymousPaths(): string[] {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`);
}

/** Optimising again in the linker drops the names and lines that panics carry, where nothing reads them. */
const FLAGS = ["-Ctarget-feature=+simd128", "-Clinker-plugin-lto"];

/** What is true of any module that Rust links, and what no browser reads. */
const ALLOWANCES = ["--zero-filled-memory", "--low-memory-unused", "--strip-producers", "--strip-target-features"];
/** Rebuilding the control flow saves 3%. In the order of their names, like functions lie together and pack better. */
const PASSES = ["-Oz", "--gufa", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--reorder-functions-by-name"];

function bindgen(module: string, folder: string): void {
  const tool = ["--package", "bindgen-shim", "--example", "bindgen-shim", "--target-dir", toolFolder("bindgen")];
  run(["cargo", "run", ...tool, "--config", "profile.dev.debug=false", "--", module, folder]);
}

function modified(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A build with an extra cargo feature has folders of its own, so that neither makes the other stale. */
export function buildWasm(feature?: string): Buffer {
  const [folder, target] = [join("build", feature ?? ""), join("target", feature ?? "")];
  const compiled = join(target, WASM, "wasm/slime_plate.wasm");
  const optimised = join(folder, "shim.wasm");
  needTarget(WASM);
  run(["cargo", "fetch", "--quiet", "--target", WASM]);
  const crate = ["--lib", "--crate-type", "cdylib", ...WEB_BUILD, ...(feature ? ["--features", feature] : [])];
  run(["cargo", "rustc", ...crate, "--profile", "wasm", "--target-dir", target], {
    CARGO_ENCODED_RUSTFLAGS: [...FLAGS, ...anonymousPaths()].join("\x1f"),
  });
  if (modified(optimised) < Math.max(modified(compiled), modified("scripts/wasm.ts"))) {
    bindgen(compiled, folder);
    runPackage("binaryen/bin/wasm-opt", ...ALLOWANCES, ...PASSES, join(folder, "shim_bg.wasm"), "-o", optimised);
  }
  return readFileSync(optimised);
}
