/** Installs the tools that a build and the tests need, if they are missing. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { install } from "./browsers.js";
import { find, output, run, stop } from "./shell.js";

export const WASM = "wasm32-unknown-unknown";
/** The cargo flags for the build that the element runs. */
export const WEB_BUILD = ["--target", WASM, "--no-default-features", "--features", "web"];
/** And for the core's, which has all that the element's has. */
export const CORE_BUILD = [...WEB_BUILD, "--features", "headless"];

const TEST_RUNNER = "wasm-bindgen-test-runner";

/** Where a tool is kept. It is outside the checkout, so that the tool is built or installed once. */
export function toolFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "slime-plate", name);
}

export async function needVpype(): Promise<void> {
  const root = toolFolder("vpype");
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (output("vpype", "--version")) return;
  if (!output("python3", "-m", "ensurepip", "--version")) await install(["python3-venv"], "Python with venv");
  await run(["python3", "-m", "venv", "--clear", root]);
  await run([join(root, "bin/pip"), "install", "--quiet", "vpype"]);
}

/** It must be of the same version as wasm-bindgen. */
export async function needTestRunner(): Promise<void> {
  const [root, version = ""] = [toolFolder("bindgen-test"), output("cargo", "pkgid", "wasm-bindgen").split("@")[1]];
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (output(TEST_RUNNER, "--version").endsWith(version)) return;
  const quickly = ["--debug", "--config", "profile.dev.debug=false"];
  await run([
    "cargo",
    "install",
    "--quiet",
    `wasm-bindgen-cli@${version}`,
    "--bin",
    TEST_RUNNER,
    ...quickly,
    "--root",
    root,
  ]);
}

/** It blocks, as two copies of rustup must not install at once. */
export function needTarget(target: string): void {
  if (!find("cargo")) stop("Rust is missing. Install it with rustup, from https://rustup.rs, and run this again.");
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", target))) return;
  execFileSync("rustup", ["target", "add", target], { stdio: ["ignore", 2, 2] });
}
