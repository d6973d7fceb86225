/** The gallery as a visitor meets it: its first screen, a scroll to its end, and its share of the page's thread. */

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { type Figures, LONG_TASK, NOISE } from "./figures.js";
import { median, withPage } from "./session.js";

type Plate = HTMLElementTagNameMap["slime-plate"];

const RUNS = 5;
/** A brisk scroll, in CSS pixels a second. */
const SPEED = 1200;
/** The ms for which each part of the page is watched, and between two moves of the mouse. */
const [WATCHED, MOVE] = [4000, 16];
/** What is scrolled into view, and what the mouse then circles in, with its button down or not. */
const STOPS: Record<string, [shown: string, touched?: string, isPressed?: boolean]> = {
  "the hero": ["#hero"],
  "the hero, under the cursor": ["#hero", "#hero"],
  "the dish": ["#dish-plate"],
  "the dish, drawn in": ["#dish-plate", "#dish-plate", true],
  "the dive": ["#dive-plate"],
  "the name": ["#name-frame slime-plate"],
  "the transition, scrubbed": ["#mix-plate", "[name=mix]", true],
  "the words": [".subjects slime-plate"],
};

async function visit(page: Page): Promise<{ formed: number; longest: number }> {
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
  return { formed: Number(formed), longest: Math.max(0, ...tasks) };
}

async function circle(page: Page, selector: string, isPressed = false): Promise<void> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(selector).boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + height / 2);
  if (isPressed) await page.mouse.down();
  for (const start = performance.now(); performance.now() - start < WATCHED; ) {
    const angle = (performance.now() - start) / 500;
    const [across, down] = [0.5 + 0.3 * Math.cos(angle), 0.5 + 0.3 * Math.sin(angle)];
    await Promise.all([page.mouse.move(x + across * width, y + down * height), sleep(MOVE)]);
  }
  if (isPressed) await page.mouse.up();
  await page.mouse.move(0, 0);
}

/** By time on the CPU, so that waiting for a core is not put down to the page. */
async function shareOfThread(page: Page, figures: Figures): Promise<void> {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(new URL("/dist/index.html", page.url()).href);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  for (const [name, [shown, touched, isPressed]] of Object.entries(STOPS)) {
    const plate = page.locator(shown);
    const read = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      const busy = metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
      return { busy, seconds: performance.now() / 1000, step: await plate.evaluate((plate: Plate) => plate.info.step) };
    };
    await plate.evaluate((plate: Plate) => {
      plate.scrollIntoView({ block: "center" });
      return plate.ready;
    });
    await sleep(1000);
    const before = await read();
    await (touched ? circle(page, touched, isPressed) : sleep(WATCHED));
    const after = await read();
    const rate = (of: "busy" | "step") => (after[of] - before[of]) / (after.seconds - before.seconds);
    figures.lower(`${name}, % of the page's thread`, 100 * rate("busy"), { aim: 10, noise: NOISE.clock, slack: 1 });
    figures.higher(`${name}, steps a second`, rate("step"));
  }
}

export async function site(figures: Figures): Promise<void> {
  const runs = [];
  while (runs.length < RUNS) runs.push(await withPage(visit));
  figures.lower("ms until the first screen has formed", median(runs.map((run) => run.formed)), {
    aim: 1000,
    noise: NOISE.clock,
  });
  figures.lower("ms of a long task as it scrolls", median(runs.map((run) => run.longest)), LONG_TASK);
  await withPage((page) => shareOfThread(page, figures));
}
