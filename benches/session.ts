/** What the browser benchmarks share: a page with the built element. */

import type { Page } from "playwright-core";
import sirv from "sirv";
import { launchChromium, need } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";

/** Isolation gives `performance.now()` its fine resolution. */
const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

export async function withPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  await need("chromium");
  const files = sirv(".", { dev: true });
  const server = await serve((request, response) => {
    if (request.url !== "/") return files(request, response);
    response.writeHead(200, { "Content-Type": "text/html", ...ISOLATED });
    response.end('<!doctype html><body style="margin:0"><script defer src="dist/slime-plate.js"></script>');
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1280 } });
    // tsx wraps named functions in this helper, which the page lacks.
    await page.addInitScript("globalThis.__name = (value) => value");
    await page.goto(server.origin);
    return await work(page);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Gives a function for the MiB that wasm holds on the page's thread. No plate may have opened yet. */
export async function watchMemory(page: Page): Promise<() => Promise<number>> {
  const memories = await page.evaluateHandle(() => {
    const memories: WebAssembly.Memory[] = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(target, args) {
        const instance: WebAssembly.Instance = Reflect.construct(target, args);
        memories.push(instance.exports.memory as WebAssembly.Memory);
        return instance;
      },
    });
    return memories;
  });
  return () => memories.evaluate((memories) => (memories.at(-1)?.buffer.byteLength ?? Number.NaN) / 2 ** 20);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
