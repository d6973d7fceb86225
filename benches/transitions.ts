/** A moving 1920×1080 frame whose `mix` changes at every step, against the dearer of its two looks alone. */

import type { Page } from "playwright-core";
import { demand, rounded } from "./session.js";
import { ratio, takeTurns } from "./turns.js";

const PAIRS: { from: Record<string, string>; to: Record<string, string>; allowed?: number }[] = [
  { from: { edition: "4" }, to: { edition: "19" }, allowed: 1.25 },
  { from: { edition: "4" }, to: { palette: "ember" }, allowed: 1.25 },
  { from: { edition: "4" }, to: { finish: "relief" } },
  { from: { edition: "4" }, to: { scene: "plasmodium", finish: "relief" } },
];

export async function transitions(page: Page): Promise<void> {
  for (const { from, to, allowed } of PAIRS) {
    const [first, toward] = [{ finish: "threads", ...from }, `${new URLSearchParams(to)}`];
    const entrants = [first, { ...first, ...to }, { ...first, toward }].map((program) => ({
      grid: [1920, 1080] as [number, number],
      program,
    }));
    const [one, other, scrubbed] = await takeTurns(page, entrants, 15);
    const cost = Math.min(ratio(scrubbed, one), ratio(scrubbed, other));
    const figure = `Scrubbing toward ${toward} costs ${rounded(cost)} plates`;
    if (allowed) demand(`${figure}, of at most ${allowed}`, cost <= allowed);
    else console.log(`${figure}.`);
  }
}
