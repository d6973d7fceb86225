/** Installs the tools that a build and the tests need, if they are missing. */

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { install } from "./browsers.js";
import { find, output, run, stop } from "./shell.js";

export const WASM = "wasm32-unknown-unknown";
/** The cargo flags for the build that the element runs. */
export const WEB_BUILD = ["--target", WASM, "--no-default-features", "--features", "web"];

/** Puts a tool's own folder on PATH, and gives it. It is outside the checkout, so that the tool is installed once. */
function toolFolder(name: string): string {
  const root = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "slime-plate", name);
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  return root;
}

export function needVpype(): void {
  const root = toolFolder("vpype");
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

/** Puts the wasm-bindgen that matches the lockfile on PATH. */
export function needBindgen(): void {
  const version = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const root = toolFolder(`wasm-bindgen-${version}`);
  if (output("wasm-bindgen", "--version") === `wasm-bindgen ${version}`) return;
  console.error(`Building wasm-bindgen ${version}. This takes a few minutes, once.`);
  run(["cargo", "install", "wasm-bindgen-cli", "--version", version, "--debug", "--root", root]);
}
