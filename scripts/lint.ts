/** Runs every formatter check, linter and type check. */

import { run } from "./shell.js";
import { WASM } from "./toolchain.js";

const strictly = ["--", "-D", "warnings"];

run(["cargo", "fmt", "--check"]);
// With both hosts on, whatever neither uses shows as dead code.
run(["cargo", "clippy", "--all-targets", "--all-features", ...strictly]);
run([
  "cargo",
  "clippy",
  "--target",
  WASM,
  "--no-default-features",
  "--features",
  "web",
  "--lib",
  "--test",
  "digests",
  ...strictly,
]);
run([process.execPath, "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);
run([process.execPath, "node_modules/typescript/bin/tsc"]);
