/** An earlier release's script, to measure beside today's. */

import { existsSync, mkdirSync } from "node:fs";
import { run } from "../scripts/shell.js";

const RELEASE_2 = "21ee3b4";

/** Builds it from the repository's history, once, and gives its path. */
export async function release2(): Promise<string> {
  const folder = "build/release-2";
  if (!existsSync(`${folder}/dist/slime-plate.js`)) {
    mkdirSync(folder, { recursive: true });
    await run(["git", "archive", "--output", `${folder}.tar`, RELEASE_2]);
    await run(["tar", "-xf", `${folder}.tar`, "-C", folder]);
    await run(["npm", "--prefix", folder, "run", "build"]);
  }
  return `${folder}/dist/slime-plate.js`;
}
