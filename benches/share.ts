/** What a fullscreen plate costs its page and its device, on either thread and beside release 2. `TAG` picks tags. */

import type { Browser, CDPSession } from "playwright-core";
import sirv from "sirv";
import { launchChromium, need } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";
import { release2 } from "./release.js";
import { demand } from "./session.js";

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

interface Figures {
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

async function measure(browser: Browser, url: string, { rate, ...screen }: typeof DEVICES.laptop): Promise<Figures> {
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

function judge(device: string, tag: string, table: Record<string, Figures>): void {
  const { "release 2": old, worker, page } = table as { "release 2"?: Figures; worker: Figures; page: Figures };
  if (tag === "relief") {
    if (device === "laptop") demand("relief: 2880 across at 28 draws", worker.across >= 2880 && worker.draws >= 28);
  } else if (device === "laptop") {
    demand(`${tag}: 5% of the page's thread`, worker.page <= 5);
    demand(
      `${tag}: 1920 across, 28 draws, 57 steps`,
      worker.across >= 1920 && worker.draws >= 28 && worker.steps >= 57,
    );
    if (old) demand(`${tag}: no more CPU in all than release 2`, worker.cpu <= old.cpu);
  } else {
    demand(`${tag}: 15% of the page's thread, and 100 ms of blocking`, worker.page <= 15 && worker.blocking <= 100);
    demand(`${tag}: with no worker, half of the thread at 585 across`, page.page <= 50 && page.across >= 585);
  }
}

export async function share(): Promise<void> {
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
      if ((name === "relief" && device === "phone") || !name.match(process.env.TAG ?? "")) continue;
      const table: Record<string, Figures> = {};
      const programs = {
        ...(name !== "plasmodium" && { "release 2": [await release2(), ""] }),
        worker: ["dist/slime-plate.js", ""],
        page: ["dist/slime-plate.js", 'thread="page"'],
      };
      for (const [program, [script, thread]] of Object.entries(programs)) {
        const body = `<script defer src="${script}"></script><slime-plate style="height:100vh;width:100%" ${thread} ${tag}</slime-plate>`;
        table[program] = await measure(browser, `${server.origin}/?${new URLSearchParams({ body })}`, screen);
      }
      console.log(`${name}, on the ${device}:`);
      console.table(table);
      judge(device, name, table);
    }
  }
  await browser.close();
  server.close();
}
