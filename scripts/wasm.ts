/** Compiles the library to build/shim.js and build/shim.wasm: cargo, wasm-bindgen, wasm-opt. */

import { readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { phase, run, runPackage } from "./shell.js";
import { needTarget, toolFolder, WASM, WEB_BUILD } from "./toolchain.js";

const BINDGEN = [
  "--quiet",
  "--package",
  "bindgen-shim",
  "--example",
  "bindgen-shim",
  "--config",
  "profile.dev.debug=false",
];

/** Writes shim.js and shim_bg.wasm into the folder. */
export function bind(compiled: string, folder: string): Promise<unknown> {
  return run(["cargo", "run", ...BINDGEN, "--target-dir", toolFolder("bindgen"), "--", compiled, folder]);
}

/** Panic messages name source files, and should not name the builder's folders. */
function anonymousPaths(): string[] {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  return readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`);
}

function modified(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A build with an extra cargo feature has folders of its own, so that neither makes the other stale. */
export async function buildWasm(feature = ""): Promise<Buffer> {
  const [folder, target] = [join("build", feature), join("target", feature)];
  const [compiled, optimised] = [join(target, WASM, "wasm/slime_plate.wasm"), join(folder, "shim.wasm")];
  const bindgen = [...BINDGEN, "--target-dir", toolFolder("bindgen")];
  const library = ["--lib", "--crate-type", "cdylib", "--profile", "wasm", ...WEB_BUILD, "--features", feature];
  needTarget(WASM);
  await run(["cargo", "fetch", "--quiet", "--target", WASM]);
  const env = { CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...anonymousPaths()].join("\x1f") };
  // The library keeps only one core busy.
  await phase(`Compiling ${optimised}`, () =>
    Promise.all([
      run(["cargo", "rustc", ...library, "--target-dir", target], env),
      modified(optimised) === 0 && run(["cargo", "build", ...bindgen]),
    ]),
  );
  if (modified(optimised) < Math.max(modified(compiled), modified("scripts/wasm.ts"))) {
    await phase(`Optimising ${optimised}`, async () => {
      const bound = join(folder, "shim_bg.wasm");
      await bind(compiled, folder);
      await runPackage("binaryen/bin/wasm-opt", "-O", bound, "-o", bound);
      renameSync(bound, optimised);
    });
  }
  return readFileSync(optimised);
}
