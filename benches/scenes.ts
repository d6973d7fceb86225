/** Every scene's frame: against the plate's for a cell, and for the tube scenes against tuned.mjs at stage size. */

import type { Page } from "playwright-core";
import { KANTO_FOODS } from "../scripts/kanto.js";
import { SCENES } from "../www/engine/options/table.js";
import { type Figures, NOISE } from "./figures.js";
import { median, withPage } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const TUBES = ["maze", "network"];
const STAGE: [number, number] = [303, 170];

export async function scenes(figures: Figures): Promise<void> {
  const names = SCENES.filter((scene) => scene !== "plate" && !TUBES.includes(scene));
  const programs: Record<string, string>[] = [
    ...names.map((scene) => ({ scene })),
    { "full-turn": "60" },
    { text: "Hello" },
  ];
  const entrants = [{}, ...programs].map((program): Entrant => ({ grid: STAGE, program }));
  const [plate, ...times] = await withPage((page) => takeTurns(page, entrants, 11));
  for (const [index, program] of programs.entries()) {
    figures.lower(`${program.scene ?? Object.keys(program)} over the plate`, ratio(times[index], plate), { aim: 3 });
  }
}

export async function species(figures: Figures): Promise<void> {
  const looks: Record<string, string>[] = [{}, { edition: "12", finish: "soft" }, { edition: "12", finish: "threads" }];
  for (const look of looks) {
    const entrants = ["1", "3"].map(
      (species): Entrant => ({ grid: [400, 224], program: { density: "0.7", ...look, species } }),
    );
    const [one, three] = await withPage((page) => takeTurns(page, entrants, 11));
    figures.lower(`${Object.values(look).join(" in ") || "plain"}, three over one`, ratio(three, one), { aim: 1.25 });
  }
}

/** The mean and the longest of the frames from step 0 until the scene has settled, in ms. */
function fromTheStart(page: Page, attributes: Record<string, string>, steps: number): Promise<number[]> {
  return page.evaluate(
    async ([attributes, steps]) => {
      const plate = document.createElement("slime-plate");
      const style = "width:909px;height:510px";
      for (const entry of Object.entries({ ...attributes, style, warm: "0", paused: "", thread: "page" }))
        plate.setAttribute(...entry);
      await document.body.appendChild(plate).ready;
      const frames = Array.from({ length: steps }, () => {
        const start = performance.now();
        plate.advance(1);
        return performance.now() - start;
      });
      plate.remove();
      return [frames.reduce((sum, time) => sum + time) / steps, Math.max(...frames)];
    },
    [attributes, steps] as const,
  );
}

export async function tubes(figures: Figures): Promise<void> {
  const kanto = { scene: "network", foods: KANTO_FOODS, walls: "/dist/kanto-sea.svg", grid: "640x360" };
  const runs = [
    ["maze", { scene: "maze" }, 1800, 1],
    ["network", { scene: "network" }, 1200, 1],
    ["Kanto", kanto, 1200, 4],
  ] as const;
  await withPage(async (page) => {
    for (const [name, attributes, steps, aim] of runs) {
      const [costs, longests]: [number[], number[]] = [[], []];
      for (let round = 0; round < 3; round++) {
        const [tuned = []] = await takeTurns(page, [{ grid: STAGE, program: "tuned" }], 5);
        const [mean = 0, longest = 0] = await fromTheStart(page, attributes, steps);
        costs.push((mean * 1e6) / (median(tuned) * STAGE[0] * STAGE[1]));
        longests.push(longest);
      }
      figures.lower(`${name} over tuned.mjs`, median(costs), { aim });
      figures.lower(`${name}, ms of its longest frame`, median(longests), { aim: 16, noise: NOISE.clock, slack: 4 });
    }
  });
}

export function hyphae(figures: Figures): Promise<void> {
  return withPage(async (page) => {
    const grow = async (attractors: string) =>
      (await fromTheStart(page, { scene: "hyphae", attractors, grid: "8x8" }, 240))[0] ?? 0;
    const ratios = [];
    for (let round = 0; round < 9; round++) ratios.push((await grow("6000")) / (await grow("600")));
    figures.lower("6,000 attractors over 600", median(ratios), { aim: 10, noise: NOISE.clock });
  });
}
