/** The Rust programs that scripts and tests run. They are those of `cargo test`, so nothing is compiled twice. */

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** With the examples, cargo picks the features that it does for tests. */
export const NATIVE_BUILD = "cargo build --quiet --profile test --bins --examples --target-dir target".split(" ");

/** `npm test` builds them once for all its suites. */
let isBuilt = Boolean(process.env.NATIVE_IS_BUILT);

/** The folder that holds the command, which is built if need be. */
export function nativeFolder(): string {
  if (!isBuilt) execFileSync("cargo", NATIVE_BUILD.slice(1));
  isBuilt = true;
  return resolve("target/debug");
}

/** What one of the crate's examples prints. */
export function runExample(name: string, input = ""): string {
  return execFileSync(resolve(nativeFolder(), "examples", name), { input, encoding: "utf8", maxBuffer: Infinity });
}
