/** Every formatter check, linter and type check. */

import { importFaults, readSources } from "../imports.js";
import { run, runPackage } from "../shell.js";
import { CORE_BUILD } from "../toolchain.js";
import { attempt } from "./outcomes.js";

const clippy = (...flags: string[]) => run(["cargo", "clippy", "--quiet", ...flags, "--", "-D", "warnings"]);

/** `tsc` needs the types that the build gives the wasm. */
export async function lint(built: Promise<boolean>): Promise<void> {
  await attempt("Import cycles", () => {
    const faults = importFaults(readSources("src"));
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  await attempt("Biome", () => runPackage("@biomejs/biome/bin/biome", "ci", "--error-on-warnings"));
  await attempt("rustfmt", () => run(["cargo", "fmt", "--all", "--check"]));
  await attempt("rustfmt, for the peers", () =>
    run(["cargo", "fmt", "--check", "--manifest-path", "benches/peers/Cargo.toml"]),
  );
  await attempt("clippy", () => clippy("--all-targets"));
  await attempt("clippy, for the wasm", () => clippy(...CORE_BUILD, "--lib"));
  if (await built) await attempt("tsc", () => runPackage("typescript/bin/tsc"));
}
