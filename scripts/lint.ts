/** Runs every formatter check, linter and type check. */

import { importFaults, readSources } from "./imports.js";
import { run, runPackage, stop } from "./shell.js";
import { CORE_BUILD } from "./toolchain.js";

const STRICTLY = ["--", "-D", "warnings"];

const faults = importFaults(readSources("src"));
if (faults.length > 0) stop(faults.join("\n"));
await runPackage("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
await runPackage("typescript/bin/tsc");
await run(["cargo", "fmt", "--all", "--check"]);
await run(["cargo", "clippy", "--all-targets", "--all-features", ...STRICTLY]);
await run(["cargo", "clippy", ...CORE_BUILD, "--lib", ...STRICTLY]);
