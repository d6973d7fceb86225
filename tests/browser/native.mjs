/** Pictures from the release build of the command. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

export function render(...flags) {
  const path = `build/rendered-${process.pid}.png`;
  execFileSync("target/release/slime-plate", ["render", ...flags, "-o", path]);
  return readFileSync(path);
}

export function pixelsOf(png) {
  return PNG.sync.read(png).data;
}
