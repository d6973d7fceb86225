/** Watches a page that a plate fills, and tells what it costs. */

import type { Browser, CDPSession } from "playwright-core";
import sirv from "sirv";
import { launchChromium, need } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";

/** Chromium's throttle slows only the page's thread, and spins to do it, so a phone's CPU in all means nothing. */
export const DEVICES = {
  laptop: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2, rate: 1 },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, rate: 4 },
};
type Device = typeof DEVICES.laptop;

const HEADLINE = '<h1 slot="over" style="font: 6vw Georgia, serif">Grown, not drawn.</h1>';
/** What follows the tag's name. `relief` is the one in release 3's README. */
export const TAGS = {
  README: `scene="plasmodium" preset="forager" avoid cursor="attract">${HEADLINE}`,
  relief: `scene="plasmodium" origin="0.1,0.8 0.9,0.2" vigour="1.6" warm="700" avoid cursor="attract">${HEADLINE}`,
  hero: 'edition="12" avoid cursor="attract"><h1 slot="over">Grown, not drawn</h1>',
  whirlpool: 'preset="whirlpool">',
};
/** The ms that a plate has to find its level, and for which it is then watched. */
const SETTLING = 5000;
const WATCHED = 4000;

export interface Share {
  /** In hundredths: of the page's thread, and of one core for the page's process and for all of the browser's. */
  page: number;
  process: number;
  all: number;
  across: number;
  draws: number;
  steps: number;
  /** The ms by which tasks ran over 50, until a second after the plate was ready. */
  blocking: number;
}

declare const seen: { draws: number; blocking: number };

const WATCH = `window.seen = { draws: 0, blocking: 0 };
  addEventListener("draw", () => seen.draws++, true);
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (seen.blocking += duration - 50)))
    .observe({ type: "longtask" });`;

export function filledBy(script: string, tag: string): string {
  return `<script defer src="${script}"></script><slime-plate style="height:100vh;width:100%" ${tag}</slime-plate>`;
}

async function secondsUsed(page: CDPSession, browser: CDPSession): Promise<Pick<Share, "page" | "process" | "all">> {
  const { metrics } = await page.send("Performance.getMetrics");
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const sum = (processes: typeof processInfo) => processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  return {
    page: metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN,
    process: sum(processInfo.filter(({ type }) => type === "renderer")),
    all: sum(processInfo),
  };
}

async function measure(browser: Browser, url: string, { rate, ...screen }: Device): Promise<Share> {
  const page = await browser.newPage(screen);
  const sessions = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()] as const;
  // Time on the CPU, so that waiting for a core is not put down to the page.
  await sessions[0].send("Performance.enable", { timeDomain: "threadTicks" });
  await sessions[0].send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(WATCH);
  await page.goto(url);
  const read = () =>
    page.evaluate(() => {
      const plate = document.querySelector("slime-plate");
      const canvas = (plate?.shadowRoot ?? document).querySelector("canvas");
      return { ...seen, step: plate?.info.step ?? 0, seconds: performance.now() / 1000, across: canvas?.width ?? 0 };
    });
  await page.evaluate(() => document.querySelector("slime-plate")?.ready);
  await page.waitForTimeout(1000);
  const blocking = Math.round(await page.evaluate(() => seen.blocking));
  await page.waitForTimeout(SETTLING);
  const before = await read();
  const usedBefore = await secondsUsed(...sessions);
  await page.waitForTimeout(WATCHED);
  const used = await secondsUsed(...sessions);
  const after = await read();
  await page.close();
  const perSecond = (amount: number) => Math.round(amount / (after.seconds - before.seconds));
  return {
    page: perSecond(100 * (used.page - usedBefore.page)),
    process: perSecond(100 * (used.process - usedBefore.process)),
    all: perSecond(100 * (used.all - usedBefore.all)),
    across: after.across,
    draws: perSecond(after.draws - before.draws),
    steps: perSecond(after.step - before.step),
    blocking,
  };
}

/** Lends `use` a function that opens a page with this body, and watches it. */
export async function watching(
  use: (watch: (body: string, device: Device) => Promise<Share>) => Promise<void>,
): Promise<void> {
  await need("chromium");
  const files = sirv(".", { dev: true });
  const server = await serve((request, response) => {
    const body = new URLSearchParams(request.url?.slice(1)).get("body");
    if (!body) return files(request, response);
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html><body style="margin:0">${body}`);
  });
  const browser = await launchChromium();
  try {
    await use((body, device) => measure(browser, `${server.origin}/?${new URLSearchParams({ body })}`, device));
  } finally {
    await browser.close();
    server.close();
  }
}
