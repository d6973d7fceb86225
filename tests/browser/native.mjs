/** Pictures from the command. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { nativeFolder } from "../../scripts/native.ts";

export function render(...flags) {
  const path = `build/rendered-${process.pid}.png`;
  execFileSync(join(nativeFolder(), "slime-plate"), ["render", ...flags, "-o", path]);
  return readFileSync(path);
}

export function pixelsOf(png) {
  return PNG.sync.read(png).data;
}
