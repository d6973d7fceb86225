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

/**
 * LLVM would inline up to 50, or 325 where it is asked to, and spell a small copy out in four stores.
 * Less of each saves 9 kB, and kernels ask for what they need inlined.
 */
const LIMITS = ["-inline-threshold=5", "-inlinehint-threshold=125", "-max-store-memcpy=1"];
/** Optimising again in the linker drops the names and lines that panics carry, where nothing reads them. */
const FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Clinker-plugin-lto",
  ...LIMITS.flatMap((limit) => [`-Cllvm-args=${limit}`, `-Clink-arg=-mllvm=${limit}`]),
];

/** What is true of any module that Rust links, and what no browser reads. */
const ALLOWANCES = ["--zero-filled-memory", "--low-memory-unused", "--strip-producers", "--strip-target-features"];
/** Rebuilding the control flow saves 3%. */
const REBUILD = ["--flatten", "--rereloop", "-Oz"];
/** Code packs better when it repeats itself, and when like functions lie together. */
const FOR_PACKING = ["--skip-pass=local-cse", "--reorder-functions-by-name"];
const PASSES = ["-Oz", "--gufa", "-Oz", ...REBUILD, ...REBUILD, "-Oz", ...FOR_PACKING];

function bindgen(module: string, folder: string): void {
  const tool = ["--package", "bindgen-shim", "--example", "bindgen-shim", "--target-dir", toolFolder("bindgen")];
  run(["cargo", "run", ...tool, "--config", "profile.dev.debug=false", "--", module, folder]);
}

function modified(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function isStale(optimised: string, compiled: string): boolean {
  return modified(optimised) < Math.max(modified(compiled), modified("scripts/wasm.ts"));
}

function compile(...args: string[]): void {
  needTarget(WASM);
  run(["cargo", "fetch", "--quiet", "--target", WASM]);
  run(["cargo", "rustc", "--lib", "--profile", "wasm", ...args], {
    CARGO_ENCODED_RUSTFLAGS: [...FLAGS, ...anonymousPaths()].join("\x1f"),
  });
}

function optimise(module: string, optimised: string): void {
  runPackage("binaryen/bin/wasm-opt", ...ALLOWANCES, ...PASSES, module, "-o", optimised);
}

/** A build with an extra cargo feature has folders of its own, so that neither makes the other stale. */
export function buildWasm(feature?: string): Buffer {
  const [folder, target] = [join("build", feature ?? ""), join("target", feature ?? "")];
  const [compiled, optimised] = [join(target, WASM, "wasm/slime_plate.wasm"), join(folder, "shim.wasm")];
  const features = feature ? ["--features", feature] : [];
  compile("--crate-type", "cdylib", ...WEB_BUILD, ...features, "--target-dir", target);
  if (isStale(optimised, compiled)) {
    bindgen(compiled, folder);
    optimise(join(folder, "shim_bg.wasm"), optimised);
  }
  return readFileSync(optimised);
}

/** The small module that unpacks the others. */
export function buildUnpacker(): Buffer {
  const folder = join("target", WASM, "wasm");
  const [compiled, optimised] = [join(folder, "unpacker.wasm"), join(folder, "unpacker-optimised.wasm")];
  compile("--quiet", "--package", "unpacker", "--target", WASM, "--target-dir", "target");
  if (isStale(optimised, compiled)) optimise(compiled, optimised);
  return readFileSync(optimised);
}
