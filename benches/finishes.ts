import type { Figures } from "./figures.js";
import { withPage } from "./session.js";
import { ratio, takeTurns } from "./turns.js";

const FULL_HD: [number, number] = [1920, 1080];
const FINISHES: { program: Record<string, string>; aim: number }[] = [
  ...["ink", "contour", "relief"].map((finish) => ({ program: { finish }, aim: 0.5 })),
  // That is 63,000 agents, on a grid of just the frame's shape.
  { program: { finish: "threads", grid: "400x225", density: "0.7" }, aim: 0.8 },
  // In its prime.
  { program: { scene: "plasmodium", finish: "relief", warm: "880" }, aim: 1.2 },
];

/** One colony in two finishes. */
const FORAGERS = ["wet", "relief"].map((finish) => ({
  grid: FULL_HD,
  program: { scene: "plasmodium", preset: "forager", warm: "880", finish },
}));

export async function finishes(figures: Figures): Promise<void> {
  const entrants = [{}, ...FINISHES.map(({ program }) => program)].map((program) => ({ grid: FULL_HD, program }));
  const [plain, ...times] = await withPage((page) => takeTurns(page, entrants, 21));
  for (const [index, { program, aim }] of FINISHES.entries()) {
    figures.lower(`${program.scene ?? program.finish} over soft`, ratio(times[index], plain), { aim });
  }
  const [wet, relief] = await withPage((page) => takeTurns(page, FORAGERS, 21));
  figures.lower("wet over relief", ratio(wet, relief), { aim: 1.6 });
}
