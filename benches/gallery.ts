/** A stage-size hero and 48 live thumbnails, all in view. */

import type { Page } from "playwright-core";
import { demand, rounded, withPage } from "./session.js";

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

async function opening(page: Page, run: number): Promise<void> {
  const formed = await form(page);
  const { slowest, fastest } = await observe(page);
  const longest = await page.evaluate(() => document.documentElement.dataset.longest);
  demand(`run ${run}: all formed within 1 s, compiling included: ${rounded(formed)} ms`, formed < 1000);
  demand(`run ${run}: no task over 50 ms${longest ? `: ${longest} ms` : ""}`, !longest);
  demand(`run ${run}: 60 steps a second: ${rounded(slowest)} to ${rounded(fastest)}`, slowest >= 59 && fastest <= 61);
}

async function throttledAndHidden(page: Page): Promise<void> {
  await form(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const slow = await observe(page);
  const steps = `plates at ${rounded(slow.slowest)} to ${rounded(slow.fastest)} steps`;
  demand(`30 frames a second with the CPU throttled 6×: ${rounded(slow.frames)}, ${steps}`, slow.frames >= 30);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  await page.evaluate(() => scrollTo(0, 4000));
  await page.waitForTimeout(200);
  const { draws } = await observe(page);
  demand(`no draw once scrolled away: ${draws}`, draws === 0);
}

export async function gallery(): Promise<void> {
  for (let run = 1; run <= RUNS; run++) await withPage((page) => opening(page, run));
  await withPage(throttledAndHidden);
}
