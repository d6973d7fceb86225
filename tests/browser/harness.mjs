/** A loopback server for the built files and for pages made by tests, and a Chromium to open them in. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { launchChromium, launchForTests } from "../../scripts/browsers.ts";
import { serve, siteFiles } from "../../scripts/serve.ts";

// Where DejaVu is in Debian's place, it is the only font, so that no layout depends on what else is installed.
if (existsSync("/usr/share/fonts/truetype/dejavu"))
  process.env.FONTCONFIG_FILE ??= resolve("tests/fixtures/fonts.conf");

export const SCRIPT = '<script defer src="/slime-plate.js"></script>';
/** The options of a test that is too slow to run on every change. */
export const IN_CI = { skip: !process.env.CI && "runs where CI is set" };
/** The options of one that is too slow for CI too. */
export const FOR_RELEASE = { skip: !process.env.RELEASE && "runs in .ci/release" };
const NO_WORKER = "delete window.Worker;";
/** The options of a page whose plates work on its own thread, where a test can count their calls and fake their clock. */
export const ON_PAGE = { init: NO_WORKER };
/** Plates are in a worker, unless the tests are run with THREAD=page. */
export const THREAD = process.env.THREAD ?? "worker";
export const PROBES = readFileSync("tests/browser/probes.js", "utf8") + (THREAD === "page" ? NO_WORKER : "");

/** Gives a page `workers`, and ways to look inside them. */
export const SPY = readFileSync("tests/browser/spy.js", "utf8");

/** Of many slow cases, every one in the release check, and elsewhere one in `stride`. */
export function sampled(cases, stride) {
  return cases.filter((_, index) => process.env.RELEASE || index % stride === 0);
}

export function fixture(name) {
  const rows = readFileSync(`tests/fixtures/${name}`, "utf8").split(/\r?\n/).filter(Boolean);
  return rows.map((row) => row.split(" | "));
}

export function html(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Test</title><link rel="icon" href="data:,">${head}<body>${body}`;
}

/** Serves `folder` at the root and under /some/where/. `add` gives the URL of a new file. */
export async function site(folder = "dist") {
  const added = new Map();
  const files = siteFiles(folder);
  const server = await serve((request, response) => {
    const file = added.get(request.url);
    if (file) return response.writeHead(200, { "Content-Type": "text/html", ...file.headers }).end(file.body);
    request.url = request.url.replace("/some/where/", "/");
    files(request, response);
  });
  const add = (body, headers) => {
    const path = `/added-${added.size}`;
    added.set(path, { body, headers });
    return server.origin + path;
  };
  return { ...server, add };
}

/** Sets a suite up, in the whole of Chromium if it has options. After each test, no page may have thrown or asked another host for anything. */
export function suite(launchOptions) {
  const faults = [];
  let browser;
  const tools = {
    async visit(url, { init, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 1000, height: 700 }, ...options });
      context.setDefaultTimeout(20_000);
      await context.addInitScript(PROBES);
      if (init) await context.addInitScript(init);
      context.on("weberror", (error) => faults.push(error.error()));
      context.on(
        "request",
        (request) => /^http:\/\/127\.0\.0\.1:|^(blob|data|file):/.test(request.url()) || faults.push(request.url()),
      );
      const page = await context.newPage();
      await page.goto(new URL(url, tools.server.origin).href);
      return page;
    },
    open: (body, { head, headers, ...options } = {}) =>
      tools.visit(tools.server.add(html(body, head), headers), options),
    /** A page whose plates have all opened. */
    async opened(body, options) {
      const page = await tools.open(body, options);
      await page.evaluate(() => allReady());
      return page;
    },
  };
  before(async () => {
    [tools.server, browser] = await Promise.all([
      site(),
      launchOptions ? launchChromium(launchOptions) : launchForTests(),
    ]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser.close();
    tools.server.close();
  });
  return tools;
}

export async function accessibilityFaults(page) {
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}

/** Waits until the first plate has taken more steps. */
export async function runs(page, selector = "slime-plate") {
  const step = await page.$eval(selector, (plate) => plate.info.step);
  await page.waitForFunction(
    ([selector, step]) => document.querySelector(selector).info.step > step + 3,
    [selector, step],
  );
}

/** Asserts that over ten frames the plate takes no step. */
export async function rests(page, selector = "slime-plate") {
  const [before, after] = await page.$eval(selector, async (plate) => {
    await waitFrames(4);
    const { step } = plate.info;
    await waitFrames(10);
    return [step, plate.info.step];
  });
  assert.equal(after, before);
}
