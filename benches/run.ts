/** `npm run bench` runs every benchmark; `npm run bench -- frame` runs those that are named. `--record` keeps their figures. */

import { parseArgs } from "node:util";
import { stop } from "../scripts/shell.js";
import { command } from "./command.js";
import { cost } from "./cost.js";
import { Figures, record, recorded } from "./figures.js";
import { finishes } from "./finishes.js";
import { frame } from "./frame.js";
import { fullscreen } from "./fullscreen.js";
import { gallery } from "./gallery.js";
import { hero } from "./hero.js";
import { heap, memory } from "./memory.js";
import { peers } from "./peers.js";
import { plasmodium } from "./plasmodium.js";
import { hyphae, scenes, species, tubes } from "./scenes.js";
import { share } from "./share.js";
import { site } from "./site.js";
import { transitions } from "./transitions.js";
import { unchecked } from "./unchecked.js";

const BENCHMARKS: Record<string, (figures: Figures) => Promise<void>> = {
  ...{ cost, peers, frame, finishes, fullscreen, gallery, share, site, hero, memory, heap },
  ...{ scenes, species, tubes, hyphae, plasmodium, transitions, unchecked, command },
};

const { values, positionals } = parseArgs({ options: { record: { type: "boolean" } }, allowPositionals: true });
const worse = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name] ?? stop(`The benchmarks are ${Object.keys(BENCHMARKS).join(", ")}.`);
  const figures = new Figures(recorded()[name]);
  console.log(`\n${name}`);
  await benchmark(figures);
  if (values.record) record(name, figures.found);
  else worse.push(...figures.worse.map((figure) => `${name}: ${figure}`));
}
if (worse.length > 0) stop(`\nWorse than recorded:\n${worse.join("\n")}`);
