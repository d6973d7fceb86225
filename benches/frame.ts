/** The plate's frame against both JavaScript baselines, and against the last release. */

import { type Figures, NOISE } from "./figures.js";
import { defineAs, release3 } from "./release.js";
import { median, withPage } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const GRIDS: [number, number][] = [
  [163, 101],
  [303, 170],
  [512, 288],
  [1920, 1080],
];

export async function frame(figures: Figures): Promise<void> {
  const programs: Entrant["program"][] = [{}, "plain", "tuned", { tag: "release-3" }];
  const entrants = GRIDS.flatMap((grid) => programs.map((program) => ({ grid, program })));
  const release = await release3();
  const times = await withPage(async (page) => {
    await defineAs(page, "release-3", release);
    return takeTurns(page, entrants, 21);
  });
  for (const [index, [columns, rows]] of GRIDS.entries()) {
    const [ours = [], plain, tuned, released] = times.slice(index * programs.length);
    const grid = `${columns}x${rows}`;
    console.log(`A frame at ${grid} takes ${((median(ours) * columns * rows) / 1e6).toPrecision(2)} ms.`);
    figures.higher(`${grid}, times as fast as plain.mjs`, ratio(plain, ours), { aim: 40 });
    figures.higher(`${grid}, times as fast as tuned.mjs`, ratio(tuned, ours), { aim: 12 });
    figures.lower(`${grid}, over release 3`, ratio(ours, released), { aim: 1 });
  }
  figures.lower("a cell at 1920x1080 over one at 303x170", ratio(times[12], times[4]), {
    aim: 1.5,
    noise: NOISE.clock,
  });
}
