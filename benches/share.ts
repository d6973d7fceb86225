/** How much of its page's thread a fullscreen plate takes, from a worker and without one. */

import { type Figures, NOISE } from "./figures.js";
import { DEVICES, filledBy, type Share, TAGS, watching } from "./watching.js";

function judge(figures: Figures, name: string, worker: Share, page: Share): void {
  const isPhone = name.endsWith("phone");
  const noise = NOISE.clock;
  figures.lower(`${name}, % of the page's thread`, worker.page, { aim: isPhone ? 15 : 5, noise, slack: 1 });
  figures.higher(`${name}, pixels across`, worker.across, { aim: isPhone ? undefined : 1920, noise });
  figures.higher(`${name}, draws a second`, worker.draws, { aim: 28 });
  figures.higher(`${name}, steps a second`, worker.steps, { aim: 57 });
  if (isPhone) figures.lower(`${name}, ms of blocking`, worker.blocking, { aim: 100, noise, slack: 50 });
  figures.lower(`${name}, % of the thread with no worker`, page.page, { aim: 50, noise });
  figures.higher(`${name}, pixels across with no worker`, page.across, { aim: 585, noise });
}

export function share(figures: Figures): Promise<void> {
  return watching(async (watch) => {
    for (const [device, screen] of Object.entries(DEVICES)) {
      for (const name of ["README", "hero", "whirlpool"] as const) {
        const tag = TAGS[name];
        const worker = await watch(filledBy("dist/slime-plate.js", tag), screen);
        const page = await watch(filledBy("dist/slime-plate.js", `thread="page" ${tag}`), screen);
        console.table({ worker, page });
        judge(figures, `${name} on the ${device}`, worker, page);
      }
    }
  });
}
