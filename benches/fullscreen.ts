/** The embed page as a kiosk shows it. */

import type { Page } from "playwright-core";
import { wordsOf } from "../www/engine/options/table.js";
import { type Figures, LONG_TASK, NOISE } from "./figures.js";
import { withPage } from "./session.js";

const FINISHES = wordsOf("finish");
/** Threads of four species and of three, `ink` and `relief`. */
const EDITIONS = ["10", "12", "15", "17"];
/** The ms that a plate has to find its size, and for which it is then watched. */
const SETTLING = 3000;
const WATCHED = 3000;

interface Seen {
  firstPicture: Promise<number>;
  draws: number;
  longestTask: number;
}

declare const seen: Seen;

/** Runs in the page before its own scripts. */
function watch(): void {
  const firstPicture = new Promise<number>((resolve, reject) => {
    addEventListener("draw", () => resolve(performance.now()), true);
    addEventListener("error", (event) => reject(event.message), true);
    setTimeout(() => reject("No picture in 30 s."), 30_000);
  });
  const seen: Seen = { firstPicture, draws: 0, longestTask: 0 };
  addEventListener("draw", () => seen.draws++, true);
  new PerformanceObserver((tasks) => {
    seen.longestTask = Math.max(seen.longestTask, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  Object.assign(window, { seen });
}

/** The ms from the start of loading until there is a picture, or Infinity if there is none. */
async function open(page: Page, options: Record<string, string>): Promise<number> {
  const url = new URL(`/dist/embed.html?${new URLSearchParams(options)}`, page.url()).href;
  // The last plate would otherwise run on while this page loads.
  await page.evaluate(() => document.body.replaceChildren());
  await page.goto(url);
  const outcome = await page.evaluate(() => seen.firstPicture.catch(String));
  if (typeof outcome === "number") return outcome;
  console.log(`${new URLSearchParams(options)}: ${outcome}`);
  return Infinity;
}

async function firstPictures(page: Page): Promise<number> {
  const table: Record<string, Record<string, number>> = {};
  for (const preset of ["", ...wordsOf("preset")]) {
    const row: Record<string, number> = {};
    for (const finish of FINISHES) row[finish] = Math.round(await open(page, { finish, ...(preset && { preset }) }));
    table[preset || "no preset"] = row;
  }
  console.table(table);
  return Math.max(...Object.values(table).flatMap(Object.values));
}

interface Motion {
  steps: number;
  draws: number;
  across: number;
  /** From loading until sharp again after a pause. Only tasks over 50 ms are seen. */
  longestTask: number;
}

function motion(page: Page): Promise<Motion> {
  return page.evaluate(
    async ([settling, watched]) => {
      const plate = document.querySelector("slime-plate") as HTMLElementTagNameMap["slime-plate"];
      const canvas = plate.shadowRoot?.querySelector("canvas") as HTMLCanvasElement;
      const wait = (time?: number) => new Promise((resolve) => setTimeout(resolve, time));
      await plate.ready;
      await wait(settling);
      const before = { time: performance.now(), step: plate.info.step, draws: seen.draws };
      let across = Infinity;
      plate.addEventListener("draw", () => {
        across = Math.min(across, canvas.width);
      });
      await wait(watched);
      const rate = (count: number) => Math.round((1000 * count) / (performance.now() - before.time));
      const found = { steps: rate(plate.info.step - before.step), draws: rate(seen.draws - before.draws), across };
      plate.pause();
      await plate.ready;
      await wait(100);
      return { ...found, longestTask: seen.longestTask };
    },
    [SETTLING, WATCHED],
  );
}

async function measure(page: Page, width: number, height: number): Promise<[number, Record<string, Motion>]> {
  await page.setViewportSize({ width, height });
  await page.addInitScript(watch);
  console.log(`At ${width}x${height}, the ms to a first picture:`);
  const slowest = await firstPictures(page);
  const motions: Record<string, Motion> = {};
  for (const finish of FINISHES) {
    await open(page, { finish });
    motions[finish] = await motion(page);
  }
  for (const edition of EDITIONS) {
    await open(page, { edition });
    motions[`edition ${edition}`] = await motion(page);
  }
  return [slowest, motions];
}

export async function fullscreen(figures: Figures): Promise<void> {
  for (const [width, height] of [
    [1920, 1080],
    [3840, 2160],
  ] as const) {
    const [slowest, motions] = await withPage((page) => measure(page, width, height));
    figures.lower(`${height}p, most ms to a first picture`, slowest, { aim: 300, noise: NOISE.clock });
    for (const [look, { steps, draws, across, longestTask }] of Object.entries(motions)) {
      const name = `${height}p ${look}`;
      figures.higher(`${name}, steps a second`, steps, { aim: 54 });
      figures.higher(`${name}, draws a second`, draws, { aim: 28, noise: NOISE.clock });
      // A pixel of `soft` is a cell.
      if (look !== "soft") figures.higher(`${name}, pixels across`, across, { aim: 1280, noise: NOISE.clock });
      figures.lower(`${name}, ms of a long task`, longestTask, LONG_TASK);
    }
  }
}
