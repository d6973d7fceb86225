/** Pictures from the command. */

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { nativeFolder } from "../../scripts/native.ts";
import { sizeFlag } from "./png.mjs";

export function render(...flags) {
  const path = `build/rendered-${process.pid}.png`;
  execFileSync(join(nativeFolder(), "slime-plate"), ["render", ...flags, "-o", path]);
  return readFileSync(path);
}

/** Renders a saved PNG again. Gives what the command said, and whether it made the same picture. */
export function replay(png, ...flags) {
  const [from, to] = ["saved", "again"].map((name) => `build/${name}-${process.pid}.png`);
  writeFileSync(from, png);
  const line = ["render", "--from", from, sizeFlag(png), ...flags, "-o", to];
  const { status, stderr } = spawnSync(join(nativeFolder(), "slime-plate"), line, { encoding: "utf8" });
  return { said: stderr, isSame: status === 0 && pixelsOf(readFileSync(to)).equals(pixelsOf(png)) };
}

export function pixelsOf(png) {
  return PNG.sync.read(png).data;
}
