import type { Figures } from "./figures.js";
import { withPage } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

/** A headline of two lines, and a button. */
const BOXES = "0.35,0.31,0.3,0.16 0.28,0.45,0.44,0.16 0.44,0.66,0.12,0.06";
const PLATES: Entrant[] = [
  { grid: [909, 510], program: { finish: "soft" } },
  { grid: [1440, 810], program: { finish: "soft", preset: "cells" } },
  { grid: [1440, 810], program: { finish: "ink" } },
  { grid: [1440, 810], program: { finish: "threads", edition: "harbour" } },
  { grid: [1440, 810], program: { finish: "threads", edition: "12" } },
];

export async function hero(figures: Figures): Promise<void> {
  for (const plain of PLATES) {
    const heroes = ["attract", "repel"].map((cursor) => ({
      ...plain,
      program: { ...(plain.program as object), avoid: BOXES, cursor },
    }));
    const [base, ...times] = await withPage((page) => takeTurns(page, [plain, ...heroes], 21));
    const cost = Math.max(...times.map((time) => ratio(time, base)));
    figures.lower(`${Object.values(plain.program).join(" ")}, with both over without`, cost, { aim: 1.25 });
  }
}
