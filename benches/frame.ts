/** The plate's frame against both JavaScript baselines. */

import type { Page } from "playwright-core";
import { demand, median, rounded } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const GRIDS: [number, number][] = [
  [163, 101],
  [303, 170],
  [512, 288],
  [1920, 1080],
];

export async function frame(page: Page): Promise<void> {
  const programs: Entrant["program"][] = [{}, "plain", "tuned"];
  const entrants = GRIDS.flatMap((grid) => programs.map((program) => ({ grid, program })));
  const times = await takeTurns(page, entrants, 21);
  const rows = GRIDS.map(([columns, rows], index) => {
    const [ours = [], plain, tuned] = times.slice(index * programs.length);
    return {
      grid: `${columns}x${rows}`,
      "ms a frame": rounded((median(ours) * columns * rows) / 1e6),
      "ns a cell": rounded(median(ours)),
      "× plain": rounded(ratio(plain, ours)),
      "× tuned": rounded(ratio(tuned, ours)),
    };
  });
  console.table(rows);
  const fast = rows.every((row) => row["× plain"] >= 20 && row["× tuned"] >= 6);
  demand("20× plain.mjs and 6× tuned.mjs at every size (the goal is 40× and 12×)", fast);
  console.log(`A cell at 1920x1080 costs ${rounded(ratio(times[9], times[3]))}× one at 303x170 (the goal is 1.5×).`);
}
