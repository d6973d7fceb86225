/** What a fullscreen plate costs its page and its device, on either thread and beside release 3. */

import type { Browser, CDPSession } from "playwright-core";
import sirv from "sirv";
import { launchChromium, need } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";
import { type Figures, NOISE } from "./figures.js";
import { release3 } from "./release.js";

/** Chromium's throttle slows only the page's thread, and spins to do it, so a phone's CPU in all means nothing. */
const DEVICES = {
  laptop: { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2, rate: 1 },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, rate: 4 },
};
const TAGS = {
  README: 'preset="whirlpool">',
  hero: 'edition="12" avoid cursor="attract"><h1 slot="over">Grown, not drawn</h1>',
  relief: 'finish="relief">',
  // In its prime, which costs as much as it ever will.
  plasmodium: 'scene="plasmodium" warm="880">',
};
/** The ms that a plate has to find its level, and for which it is then watched. */
const [SETTLING, WATCHED] = [5000, 4000];

interface Share {
  /** In hundredths: of the page's thread, and of one core for all of the browser's processes. */
  page: number;
  cpu: number;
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

async function secondsUsed(page: CDPSession, browser: CDPSession): Promise<[page: number, cpu: number]> {
  const { metrics } = await page.send("Performance.getMetrics");
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  const busy = metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  return [busy, processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
}

async function measure(browser: Browser, url: string, { rate, ...screen }: typeof DEVICES.laptop): Promise<Share> {
  const page = await browser.newPage(screen);
  const sessions = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()] as const;
  // Time on the CPU, so that waiting for a core is not put down to the page.
  await sessions[0].send("Performance.enable", { timeDomain: "threadTicks" });
  await sessions[0].send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(WATCH);
  await page.goto(url);
  const plate = page.locator("slime-plate");
  const read = () =>
    plate.evaluate((plate: HTMLElementTagNameMap["slime-plate"]) => ({
      ...seen,
      step: plate.info.step,
      seconds: performance.now() / 1000,
      across: plate.shadowRoot?.querySelector("canvas")?.width ?? 0,
    }));
  await page.evaluate(() => document.querySelector("slime-plate")?.ready);
  await page.waitForTimeout(1000);
  const blocking = Math.round(await page.evaluate(() => seen.blocking));
  await page.waitForTimeout(SETTLING);
  const [before, usedBefore] = [await read(), await secondsUsed(...sessions)];
  await page.waitForTimeout(WATCHED);
  const [used, after] = [await secondsUsed(...sessions), await read()];
  await page.close();
  const perSecond = (amount: number) => Math.round(amount / (after.seconds - before.seconds));
  return {
    page: perSecond(100 * (used[0] - usedBefore[0])),
    cpu: perSecond(100 * (used[1] - usedBefore[1])),
    across: after.across,
    draws: perSecond(after.draws - before.draws),
    steps: perSecond(after.step - before.step),
    blocking,
  };
}

function judge(figures: Figures, name: string, table: Record<string, Share>): void {
  const { released, worker, page } = table as Record<"released" | "worker" | "page", Share>;
  const [isPhone, noise] = [name.endsWith("phone"), NOISE.clock];
  figures.lower(`${name}, % of the page's thread`, worker.page, { aim: isPhone ? 15 : 5, noise, slack: 1 });
  figures.higher(`${name}, pixels across`, worker.across, { aim: isPhone ? undefined : 1920, noise });
  figures.higher(`${name}, draws a second`, worker.draws, { aim: 28 });
  figures.higher(`${name}, steps a second`, worker.steps, { aim: 57 });
  if (isPhone) figures.lower(`${name}, ms of blocking`, worker.blocking, { aim: 100, noise, slack: 50 });
  else figures.lower(`${name}, all CPU over release 3`, worker.cpu / released.cpu, { aim: 1, noise });
  figures.lower(`${name}, % of the thread with no worker`, page.page, { aim: 50, noise });
  figures.higher(`${name}, pixels across with no worker`, page.across, { aim: 585, noise });
}

export async function share(figures: Figures): Promise<void> {
  await need("chromium");
  const files = sirv(".", { dev: true });
  const server = await serve((request, response) => {
    const body = new URLSearchParams(request.url?.slice(1)).get("body");
    if (!body) return files(request, response);
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html><body style="margin:0">${body}`);
  });
  const browser = await launchChromium();
  for (const [device, screen] of Object.entries(DEVICES)) {
    for (const [name, tag] of Object.entries(TAGS)) {
      if (name === "relief" && device === "phone") continue;
      const table: Record<string, Share> = {};
      const programs = {
        released: [await release3(), ""],
        worker: ["dist/slime-plate.js", ""],
        page: ["dist/slime-plate.js", 'thread="page"'],
      };
      for (const [program, [script, thread]] of Object.entries(programs)) {
        const body = `<script defer src="${script}"></script><slime-plate style="height:100vh;width:100%" ${thread} ${tag}</slime-plate>`;
        table[program] = await measure(browser, `${server.origin}/?${new URLSearchParams({ body })}`, screen);
      }
      console.table(table);
      judge(figures, `${name} on the ${device}`, table);
    }
  }
  await browser.close();
  server.close();
}
