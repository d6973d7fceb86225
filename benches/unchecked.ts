/** What unchecked indexing earns: the plate's frame, against bundles that check in the walk or in paint. */

import { bundleElement, holding } from "../scripts/bundle.js";
import { buildWasm } from "../scripts/wasm.js";
import type { Figures } from "./figures.js";
import { defineAs } from "./release.js";
import { withPage } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const FEATURES = ["checked-walk", "checked-paint"];

export async function unchecked(figures: Figures): Promise<void> {
  for (const feature of FEATURES)
    await bundleElement(holding(await buildWasm(feature), `build/${feature}`), `build/${feature}.js`);
  const [shipped, ...checked] = await withPage(async (page) => {
    for (const feature of FEATURES) await defineAs(page, feature, `build/${feature}.js`);
    const entrants = ["slime-plate", ...FEATURES].map((tag): Entrant => ({ grid: [303, 170], program: { tag } }));
    return takeTurns(page, entrants, 41);
  });
  for (const [index, feature] of FEATURES.entries()) {
    figures.higher(`${feature} over what is shipped`, ratio(checked[index], shipped), { aim: 1.1 });
  }
}
