import type { Figures } from "./figures.js";
import { withPage } from "./session.js";
import { ratio, takeTurns } from "./turns.js";

const PAIRS: { from: Record<string, string>; to: Record<string, string>; aim?: number }[] = [
  { from: { edition: "4" }, to: { edition: "19" }, aim: 1.25 },
  { from: { edition: "4" }, to: { palette: "ember" }, aim: 1.25 },
  { from: { edition: "4" }, to: { finish: "relief" } },
  { from: { edition: "4" }, to: { scene: "plasmodium", finish: "relief" } },
];

export async function transitions(figures: Figures): Promise<void> {
  for (const { from, to, aim } of PAIRS) {
    const [first, toward] = [{ finish: "threads", ...from }, `${new URLSearchParams(to)}`];
    const entrants = [first, { ...first, ...to }, { ...first, toward }].map((program) => ({
      grid: [1920, 1080] as [number, number],
      program,
    }));
    const [one, other, scrubbed] = await withPage((page) => takeTurns(page, entrants, 15));
    const cost = Math.min(ratio(scrubbed, one), ratio(scrubbed, other));
    figures.lower(`toward ${toward}, over the dearer look`, cost, { aim });
  }
}
