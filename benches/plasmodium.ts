/** The plasmodium: how soon it opens, how its cost goes with its area, and whether time makes it larger or slower. */

import type { Page } from "playwright-core";
import { type Figures, NOISE } from "./figures.js";
import { median, watchMemory, withPage } from "./session.js";
import { type Entrant, ratio, takeTurns } from "./turns.js";

const FULL_HD = "width:1920px;height:1080px";
const PRIME = "880";

/** The ms from the tag's arrival until it is ready, in a fresh page, and so with the start of its worker and wasm. */
function opening(attribute: string): Promise<number> {
  return withPage((page) =>
    page.evaluate(async (tag) => {
      const start = performance.now();
      document.body.innerHTML = tag;
      await document.querySelector("slime-plate")?.ready;
      return performance.now() - start;
    }, `<slime-plate scene="plasmodium" style="${FULL_HD}" ${attribute}></slime-plate>`),
  );
}

async function openings(figures: Figures): Promise<void> {
  for (const [name, attribute, aim] of [
    ["a moving plate", "", 500],
    ["a still", "still", 1500],
  ] as const) {
    const times = [];
    for (let round = 0; round < 3; round++) times.push(await opening(attribute));
    figures.lower(`ms until ${name} is ready`, median(times), { aim, noise: NOISE.clock });
  }
}

/** The larger has ten times the pixels and ten times the nodes. */
async function areas(page: Page, figures: Figures): Promise<void> {
  const entrant = (size: Entrant["grid"], grid: string): Entrant => ({
    grid: size,
    program: { scene: "plasmodium", finish: "relief", warm: PRIME, grid },
  });
  const [small, large] = await takeTurns(page, [entrant([607, 342], "140x78"), entrant([1920, 1080], "441x248")], 11);
  figures.lower("the cost of ten times the area", 10 * ratio(large, small), { aim: 10 });
}

/** Wasm's memory never shrinks, so each figure is the peak so far. Gives the ms of a step from 2,000. */
async function ages(page: Page, figures: Figures, preset: "" | "forager"): Promise<number> {
  const [mebibytes, name] = [await watchMemory(page), preset && `${preset}: `];
  await page.evaluate((tag) => {
    document.body.innerHTML = tag;
    return document.querySelector("slime-plate")?.ready;
  }, `<slime-plate scene="plasmodium" preset="${preset}" thread="page" paused style="${FULL_HD}"></slime-plate>`);
  const from = async (step: number) => ({
    ms: await page.locator("slime-plate").evaluate(
      (plate: HTMLElementTagNameMap["slime-plate"], step) => {
        while (plate.info.step < step) plate.advance(500);
        const start = performance.now();
        plate.advance(2000);
        return (performance.now() - start) / 2000;
      },
      step,
      { timeout: 0 },
    ),
    mebibytes: await mebibytes(),
  });
  const [young, old] = [await from(2000), await from(20_000)];
  const noise = NOISE.memory;
  figures.lower(`${name}a step from 20,000 over one from 2,000`, old.ms / young.ms, { aim: 1.2 });
  figures.lower(`${name}MiB when young`, young.mebibytes, { noise });
  figures.lower(`${name}MiB when old`, old.mebibytes, { aim: Math.round(1.2 * young.mebibytes), noise });
  return young.ms;
}

export async function plasmodium(figures: Figures): Promise<void> {
  await openings(figures);
  await withPage((page) => areas(page, figures));
  const plain = await withPage((page) => ages(page, figures, ""));
  const forager = await withPage((page) => ages(page, figures, "forager"));
  figures.lower("a forager's step over the plain one's", forager / plain, { aim: 1.5 });
}
