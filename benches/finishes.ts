/** A whole moving 1920×1080 frame of each sharp finish, against the plain frame on a 1920×1080 grid. */

import type { Page } from "playwright-core";
import { demand, median, rounded } from "./session.js";
import { ratio, takeTurns } from "./turns.js";

const FULL_HD: [number, number] = [1920, 1080];
const FINISHES: { program: Record<string, string>; allowed: number; goal: number }[] = [
  ...["ink", "contour", "relief"].map((finish) => ({ program: { finish }, allowed: 1, goal: 0.5 })),
  // That is 63,000 agents, on a grid of just the frame's shape.
  { program: { finish: "threads", grid: "400x225", density: "0.7" }, allowed: 1.5, goal: 0.8 },
  // In its prime.
  { program: { scene: "plasmodium", finish: "relief", warm: "880" }, allowed: 1.2, goal: 1 },
];

export async function finishes(page: Page): Promise<void> {
  const programs = [{}, ...FINISHES.map(({ program }) => program)];
  const [plain = [], ...times] = await takeTurns(
    page,
    programs.map((program) => ({ grid: FULL_HD, program })),
    21,
  );
  const milliseconds = (times: number[] = []) => rounded((median(times) * FULL_HD[0] * FULL_HD[1]) / 1e6);
  console.log(`The plain frame takes ${milliseconds(plain)} ms.`);
  for (const [index, { program, allowed, goal }] of FINISHES.entries()) {
    const cost = ratio(times[index], plain);
    const figures = `${rounded(cost)}×, ${milliseconds(times[index])} ms`;
    demand(
      `${program.scene ?? program.finish} takes at most ${allowed}× that (the goal is ${goal}×): ${figures}`,
      cost <= allowed,
    );
  }
}
