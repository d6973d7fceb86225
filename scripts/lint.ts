/** Runs every formatter check, linter and type check. */

import { importFaults, readSources } from "./imports.js";
import { run, runPackage, stop } from "./shell.js";
import { WASM, WEB_BUILD } from "./toolchain.js";

const STRICTLY = ["--", "-D", "warnings"];

const faults = importFaults(readSources("src"));
if (faults.length > 0) stop(faults.join("\n"));
runPackage("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
runPackage("typescript/bin/tsc");
run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "clippy", "--all-targets", "--all-features", ...STRICTLY]);
run(["cargo", "clippy", ...WEB_BUILD, "--features", "headless", "--lib", ...STRICTLY]);
run(["cargo", "clippy", "--package", "unpacker", "--target", WASM, ...STRICTLY]);
