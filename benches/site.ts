/** The gallery as a visitor meets it: its first screen, and a scroll to its end. */

import type { Page } from "playwright-core";
import { demand, rounded, withPage } from "./session.js";

const RUNS = 5;
/** A brisk scroll, in CSS pixels a second. */
const SPEED = 1200;

async function visit(page: Page, run: number): Promise<void> {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.addInitScript(() => {
    addEventListener("ready", () => performance.mark("formed"), { capture: true, once: true });
  });
  await page.goto(new URL("/dist/index.html", page.url()).href);
  const formed = await (
    await page.waitForFunction(() => performance.getEntriesByName("formed")[0]?.startTime)
  ).jsonValue();
  const tasks = await page.evaluate(async (speed) => {
    const tasks: number[] = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    const start = await new Promise(requestAnimationFrame);
    while (scrollY + innerHeight < document.documentElement.scrollHeight - 1)
      scrollTo(0, (((await new Promise(requestAnimationFrame)) - start) * speed) / 1000);
    return tasks;
  }, SPEED);
  demand(`run ${run}: the first screen is formed within 1 s: ${rounded(Number(formed))} ms`, Number(formed) < 1000);
  demand(`run ${run}: no task over 50 ms while it scrolls ${tasks.join(" ")}`, tasks.length === 0);
}

export async function site(): Promise<void> {
  for (let run = 1; run <= RUNS; run++) await withPage((page) => visit(page, run));
}
