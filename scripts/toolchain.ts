/** Installs the Rust pieces that a build needs, if they are missing. */

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { find, output, run, stop } from "./shell.js";

export const WASM = "wasm32-unknown-unknown";
/** The cargo flags for the build that the element runs. */
export const WEB_BUILD = ["--target", WASM, "--no-default-features", "--features", "web"];

export function needTarget(target: string): void {
  if (!find("cargo")) stop("Rust is missing. Install it with rustup, from https://rustup.rs, and run this again.");
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", target))) return;
  run(["rustup", "target", "add", target]);
}

/** Puts the wasm-bindgen that matches the lockfile on PATH. It is kept outside the checkout, to be built once. */
export function needBindgen(): void {
  const version = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const root = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "slime-plate", `wasm-bindgen-${version}`);
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (output("wasm-bindgen", "--version") === `wasm-bindgen ${version}`) return;
  console.error(`Building wasm-bindgen ${version}. This takes a few minutes, once.`);
  run(["cargo", "install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", root]);
}
