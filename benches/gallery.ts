/** A stage-size hero and 48 live thumbnails, all in view. */

import type { Page } from "playwright-core";
import { type Figures, LONG_TASK, NOISE } from "./figures.js";
import { median, withPage } from "./session.js";

const RUNS = 5;

/** Over three seconds: the page's frames, its draws, and the slowest and fastest plate's steps, each per second. */
function observe(page: Page): Promise<{ frames: number; draws: number; slowest: number; fastest: number }> {
  return page.evaluate(async () => {
    const plates = [...document.querySelectorAll("slime-plate")];
    let [frames, draws] = [0, 0];
    for (const plate of plates) plate.addEventListener("draw", () => draws++);
    const start = await new Promise(requestAnimationFrame);
    const before = plates.map((plate) => plate.info.step);
    let now = start;
    for (; now - start < 3000; frames++) now = await new Promise(requestAnimationFrame);
    const seconds = (now - start) / 1000;
    const rates = plates.map((plate, index) => (plate.info.step - (before[index] ?? 0)) / seconds);
    return {
      frames: frames / seconds,
      draws: draws / seconds,
      slowest: Math.min(...rates),
      fastest: Math.max(...rates),
    };
  });
}

/** Fills the page, and gives the ms until every plate has opened. */
function form(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const record = document.documentElement.dataset;
    new PerformanceObserver((tasks) => {
      record.longest = `${Math.max(Number(record.longest ?? 0), ...tasks.getEntries().map((task) => task.duration))}`;
    }).observe({ type: "longtask" });
    const start = performance.now();
    const tag = (seed: number, [width, height]: number[]) =>
      `<slime-plate seed="${seed}" style="float:left;width:${width}px;height:${height}px"></slime-plate>`;
    const tags = Array.from({ length: 49 }, (_, seed) => tag(seed, seed ? [200, 125] : [909, 510]));
    document.body.innerHTML = `${tags.join("")}<div style="height:500vh"></div>`;
    const plates = [...document.querySelectorAll("slime-plate")];
    await Promise.all(plates.map((plate) => new Promise((resolve) => plate.addEventListener("ready", resolve))));
    return performance.now() - start;
  });
}

async function opening(page: Page): Promise<{ formed: number; longest: number; slowest: number; fastest: number }> {
  const [formed, rates] = [await form(page), await observe(page)];
  return {
    formed,
    ...rates,
    longest: Number(await page.evaluate(() => document.documentElement.dataset.longest ?? 0)),
  };
}

async function throttledAndHidden(page: Page, figures: Figures): Promise<void> {
  await form(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  figures.higher("frames a second, throttled 6×", (await observe(page)).frames, { aim: 30, noise: NOISE.clock });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  await page.evaluate(() => scrollTo(0, 4000));
  await page.waitForTimeout(200);
  figures.lower("draws once scrolled away", (await observe(page)).draws, { aim: 0 });
}

export async function gallery(figures: Figures): Promise<void> {
  const runs: Awaited<ReturnType<typeof opening>>[] = [];
  while (runs.length < RUNS) runs.push(await withPage(opening));
  const usual = (figure: keyof (typeof runs)[0]) => median(runs.map((run) => run[figure]));
  figures.lower("ms until all have formed", usual("formed"), { aim: 1000, noise: NOISE.clock });
  figures.lower("ms of a long task", usual("longest"), LONG_TASK);
  figures.higher("steps a second of the slowest", usual("slowest"), { aim: 59, noise: 0.03 });
  figures.lower("steps a second of the fastest", usual("fastest"), { aim: 61, noise: 0.03 });
  await withPage((page) => throttledAndHidden(page, figures));
}
