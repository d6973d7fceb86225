/** Drives Chromium, and in CI Firefox and WebKit too. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchForTests, locate } from "../../scripts/browsers.ts";
import { serve } from "../../scripts/serve.ts";
import { html, IN_CI, PROBES, SCRIPT, site } from "./harness.mjs";

async function driven(browser) {
  const page = await browser.newPage();
  return { goto: (url) => page.goto(url), run: (code) => page.evaluate(`(${code})()`), close: () => browser.close() };
}

async function launchFirefox(preferences) {
  const off = ["toolkit.telemetry.enabled", "app.update.enabled", "dom.push.connection.enabled"];
  off.push("network.captive-portal-service.enabled", "network.connectivity-service.enabled");
  const extraPrefsFirefox = {
    ...Object.fromEntries(off.map((name) => [name, false])),
    "network.dns.disabled": true,
    ...preferences,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
  };
  const { default: puppeteer } = await import("puppeteer-core");
  const env = { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
  return driven(
    await puppeteer.launch({ browser: "firefox", executablePath: locate("firefox"), extraPrefsFirefox, env }),
  );
}

/** It has its own defaults. A second is started for pages that copy a worker's canvas. */
function firefox() {
  const launched = new Map();
  let current;
  return {
    async goto(url, copiesCanvas = false) {
      // With shared buffers, about 1 in 300 such copies deadlocks for 10 s and comes out blank.
      const preferences = copiesCanvas ? { "gfx.offscreencanvas.shared-provider": false } : {};
      if (!launched.has(copiesCanvas)) launched.set(copiesCanvas, await launchFirefox(preferences));
      if (current !== launched.get(copiesCanvas)) await current?.goto("about:blank");
      current = launched.get(copiesCanvas);
      await current.goto(url);
    },
    run: (code) => current.run(code),
    close: () => Promise.all([...launched.values()].map((browser) => browser.close())),
  };
}

async function webkit() {
  const free = await serve(() => {});
  free.close();
  const flags = ["--host=127.0.0.1", `--port=${new URL(free.origin).port}`];
  const driver = spawn(locate("xvfb"), ["-a", locate("webkit"), ...flags], { detached: true, stdio: "ignore" });
  process.once("exit", () => process.kill(-driver.pid));
  driver.unref();
  const call = async (path, body, method = "POST") => {
    const response = await fetch(free.origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  for (let tries = 0; tries < 300 && !(await call("/status", undefined, "GET").catch(() => {})); tries++)
    await sleep(100);
  const { sessionId } = await call("/session", { capabilities: { alwaysMatch: { timeouts: { script: 300_000 } } } });
  return {
    goto: (url) => call(`/session/${sessionId}/url`, { url }),
    run: (code) => call(`/session/${sessionId}/execute/sync`, { script: `return (${code})()`, args: [] }),
    close: () => call(`/session/${sessionId}`, undefined, "DELETE"),
  };
}

const ENGINES = [
  ["Chromium", async () => driven(await launchForTests()), {}],
  ["Firefox", firefox, IN_CI],
  ["WebKit", webkit, IN_CI],
];

/**
 * Defines tests once for each engine. They get `{ name, server, goto, open, openToCopy, run }`, which is filled before
 * they start. Only a page from `openToCopy` may read the pixels of a plate that is in a worker.
 */
export function inEachEngine(define, only) {
  for (const [name, launch, options] of ENGINES.filter(([name]) => only?.includes(name) ?? true)) {
    describe(name, options, () => {
      const engine = { name };
      const opener =
        (mayCopy) =>
        (body, init = "") => {
          const head = `<script>window.mayCopy = ${mayCopy};${PROBES};${init}</script>${SCRIPT}`;
          return engine.goto(engine.server.add(html(body, head)), mayCopy);
        };
      Object.assign(engine, { open: opener(false), openToCopy: opener(true) });
      before(async () => {
        engine.server = await site();
        Object.assign(engine, await launch());
      });
      after(async () => {
        engine.server.close();
        await engine.close?.();
      });
      define(engine);
    });
  }
}
