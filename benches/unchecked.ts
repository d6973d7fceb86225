/** What unchecked indexing earns: the plate's frame, against bundles that check in the walk or in paint. */

import { readFileSync } from "node:fs";
import { bundleElement, holding } from "../scripts/bundle.js";
import { buildWasm } from "../scripts/wasm.js";
import { rounded, withPage } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const FEATURES = ["checked-walk", "checked-paint"];

export async function unchecked(): Promise<void> {
  for (const feature of FEATURES)
    await bundleElement(holding(await buildWasm(feature), `build/${feature}`), `build/${feature}.js`);
  const [shipped, ...checked] = await withPage(async (page) => {
    for (const feature of FEATURES) {
      // Each bundle defines a tag of its own.
      await page.addScriptTag({
        content: readFileSync(`build/${feature}.js`, "utf8").replaceAll('"slime-plate"', `"${feature}"`),
      });
    }
    const entrants = ["slime-plate", ...FEATURES].map((tag): Entrant => ({ grid: [303, 170], program: { tag } }));
    return takeTurns(page, entrants, 41);
  });
  for (const [index, feature] of FEATURES.entries()) {
    console.log(
      `With ${feature}, a frame at 303x170 takes ${rounded(100 * (ratio(checked[index], shipped) - 1))}% longer.`,
    );
  }
}
