/** Installs the tools that a build and the tests need, if they are missing. */

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { install } from "./browsers.js";
import { find, output, run, stop } from "./shell.js";

export const WASM = "wasm32-unknown-unknown";
/** The cargo flags for the build that the element runs. */
export const WEB_BUILD = ["--target", WASM, "--no-default-features", "--features", "web"];

/** Where a tool is kept. It is outside the checkout, so that the tool is built or installed once. */
export function toolFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "slime-plate", name);
}

export function needVpype(): void {
  const root = toolFolder("vpype");
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (output("vpype", "--version")) return;
  if (!output("python3", "-m", "ensurepip", "--version")) install(["python3-venv"], "Python with venv");
  run(["python3", "-m", "venv", "--clear", root]);
  run([join(root, "bin/pip"), "install", "--quiet", "vpype"]);
}

export function needTarget(target: string): void {
  if (!find("cargo")) stop("Rust is missing. Install it with rustup, from https://rustup.rs, and run this again.");
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", target))) return;
  run(["rustup", "target", "add", target]);
}
