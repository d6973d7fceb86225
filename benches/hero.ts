/** What `avoid` and `cursor` together add to a frame. */

import type { Page } from "playwright-core";
import { demand, rounded } from "./session.js";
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

export async function hero(page: Page): Promise<void> {
  for (const plain of PLATES) {
    const heroes = ["attract", "repel"].map((cursor) => ({
      ...plain,
      program: { ...(plain.program as object), avoid: BOXES, cursor },
    }));
    const [base, ...times] = await takeTurns(page, [plain, ...heroes], 21);
    const costs = times.map((time) => rounded(ratio(time, base)));
    const claim = `${Object.values(plain.program).join(" ")} takes at most 1.25×: ${costs.join(" to attract, ")} to repel`;
    demand(claim, Math.max(...costs) <= 1.25);
  }
}
