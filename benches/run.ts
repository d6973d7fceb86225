/** `npm run bench` runs every benchmark; `npm run bench -- frame` runs those that are named. */

import { stop } from "../scripts/shell.js";
import { command } from "./command.js";
import { finishes } from "./finishes.js";
import { frame } from "./frame.js";
import { fullscreen } from "./fullscreen.js";
import { gallery } from "./gallery.js";
import { hero } from "./hero.js";
import { memory } from "./memory.js";
import { plasmodium } from "./plasmodium.js";
import { hyphae, scenes, species, tubes } from "./scenes.js";
import { withPage } from "./session.js";
import { share } from "./share.js";
import { site } from "./site.js";
import { transitions } from "./transitions.js";
import { unchecked } from "./unchecked.js";

const BENCHMARKS = new Map(
  Object.entries({
    frame: () => withPage(frame),
    finishes: () => withPage(finishes),
    fullscreen,
    gallery,
    share,
    site,
    hero: () => withPage(hero),
    memory,
    scenes: () => withPage(scenes),
    species: () => withPage(species),
    tubes: () => withPage(tubes),
    hyphae: () => withPage(hyphae),
    plasmodium,
    transitions: () => withPage(transitions),
    unchecked,
    command,
  }),
);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...BENCHMARKS.keys()];
for (const name of names) {
  const benchmark = BENCHMARKS.get(name) ?? stop(`The benchmarks are ${[...BENCHMARKS.keys()].join(", ")}.`);
  console.log(`\n${name}`);
  await benchmark();
}
