/** Every scene's frame: against the plate's for a cell, and for the tube scenes against tuned.mjs at stage size. */

import type { Page } from "playwright-core";
import { KANTO_FOODS } from "../scripts/kanto.js";
import { SCENES } from "../www/engine/options/table.js";
import { demand, median, rounded } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const TUBES = ["maze", "network"];
const STAGE: [number, number] = [303, 170];

export async function scenes(page: Page): Promise<void> {
  const names = SCENES.filter((scene) => !TUBES.includes(scene));
  const programs = [...names.map((scene) => ({ scene })), { "full-turn": "60" }, { text: "Hello" }] as Record<
    string,
    string
  >[];
  const times = await takeTurns(
    page,
    programs.map((program): Entrant => ({ grid: STAGE, program })),
    11,
  );
  const costs = programs.map((program, index) => ({
    options: Object.entries(program).flat().join(" "),
    "× plate": rounded(ratio(times[index], times[0])),
  }));
  console.table(costs);
  demand(
    "no scene costs more than 3× the plate for a cell",
    costs.every((row) => row["× plate"] <= 3),
  );
}

export async function species(page: Page): Promise<void> {
  const looks: Record<string, string>[] = [{}, { edition: "12", finish: "soft" }, { edition: "12", finish: "threads" }];
  for (const look of looks) {
    const entrants = ["1", "3"].map(
      (species): Entrant => ({ grid: [400, 224], program: { density: "0.7", ...look, species } }),
    );
    const [one, three] = await takeTurns(page, entrants, 11);
    const cost = rounded(ratio(three, one));
    demand(
      `${Object.values(look).join(" in ") || "plain"}: three species cost ${cost}× one (1.25× allowed)`,
      cost <= 1.25,
    );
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

export async function tubes(page: Page): Promise<void> {
  const kanto = { scene: "network", foods: KANTO_FOODS, walls: "/dist/kanto-sea.svg", grid: "640x360" };
  const runs = [
    ["maze", { scene: "maze" }, 1800, 1],
    ["network", { scene: "network" }, 1200, 1],
    ["Kanto", kanto, 1200, 4],
  ] as const;
  for (const [name, attributes, steps, allowed] of runs) {
    const rounds: number[][] = [];
    for (let round = 0; round < 3; round++) {
      const [tuned = []] = await takeTurns(page, [{ grid: STAGE, program: "tuned" }], 5);
      const [mean = 0, longest = 0] = await fromTheStart(page, attributes, steps);
      rounds.push([(mean * 1e6) / (median(tuned) * STAGE[0] * STAGE[1]), longest]);
    }
    const [cost = 0, longest = 0] = [0, 1].map((column) => rounded(median(rounds.map((round) => round[column] ?? 0))));
    demand(
      `${name}: ${cost}× a frame of tuned.mjs (${allowed}× allowed), longest ${longest} ms`,
      cost <= allowed && longest < 16,
    );
  }
}

export async function hyphae(page: Page): Promise<void> {
  const grow = async (attractors: string) =>
    (await fromTheStart(page, { scene: "hyphae", attractors, grid: "8x8" }, 240))[0] ?? 0;
  const ratios = [];
  for (let round = 0; round < 9; round++) ratios.push((await grow("6000")) / (await grow("600")));
  demand(`ten times the attractors costs about ten times as much: ${rounded(median(ratios))}×`, median(ratios) <= 12);
}
