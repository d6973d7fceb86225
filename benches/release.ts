/** Other builds of the script, to measure beside today's. */

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { run } from "../scripts/shell.js";

const RELEASE_3 = "05f4f0c";

/** Builds it from the repository's history, once, and gives its path. */
export async function release3(): Promise<string> {
  const folder = "build/release-3";
  if (!existsSync(`${folder}/dist/slime-plate.js`)) {
    mkdirSync(folder, { recursive: true });
    await run(["git", "archive", "--output", `${folder}.tar`, RELEASE_3]);
    await run(["tar", "-xf", `${folder}.tar`, "-C", folder]);
    await run(["npm", "--prefix", folder, "run", "prepare"]);
  }
  return `${folder}/dist/slime-plate.js`;
}

/** Has a script define a tag of its own. */
export async function defineAs(page: Page, tag: string, script: string): Promise<void> {
  await page.addScriptTag({ content: readFileSync(script, "utf8").replaceAll('"slime-plate"', `"${tag}"`) });
}
