/** `slime-plate/split` on a plain server. package.test.mjs takes it through the bundlers. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.ts";
import { inEachEngine } from "./engines.mjs";
import { fixture, html, PROBES } from "./harness.mjs";

const FILES = {
  "/split.js": ["text/javascript", readFileSync("dist/split.js")],
  "/probes.js": ["text/javascript", PROBES],
  "/slime-plate.wasm": ["application/octet-stream", readFileSync("dist/slime-plate.wasm")],
};
const HEAD = '<script src="probes.js"></script><script type="module" src="split.js"></script>';
const FAR = '<div style="height:500vh"></div><slime-plate id="a" grid="80x45">Fallback</slime-plate>';

test("it is under 60 kB gzipped, and a server can import it", async () => {
  const bytes = gzipSync(FILES["/split.js"][1]).length;
  assert.ok(bytes < 60_000, `it is ${bytes} bytes`);
  await import("slime-plate/split");
});

inEachEngine((engine) => {
  /** Gives a function for how often the wasm has been asked for. */
  async function open(t, body, { files = FILES, headers } = {}) {
    let fetches = 0;
    const server = await serve(({ url }, response) => {
      const [type, content] = (url === "/" ? ["text/html", html(body, HEAD)] : files[url]) ?? ["text/plain"];
      fetches += url.endsWith(".wasm");
      response.writeHead(content ? 200 : 404, { "Content-Type": type, ...headers }).end(content);
    });
    t.after(() => server.close());
    await engine.goto(`${server.origin}/`);
    return () => fetches;
  }

  test("the wasm is fetched once, when the first plate nears the window, and gives the same bits", async (t) => {
    const fetches = await open(t, FAR);
    await engine.run(() => waitFrames(15));
    assert.equal(fetches(), 0);
    const top = await engine.run(async () => {
      scrollTo(0, 3.5 * innerHeight);
      while (!counts.instances) await waitFrames(1);
      return a.getBoundingClientRect().top / innerHeight;
    });
    const [[pairs, digests]] = fixture("digests.txt");
    assert.deepEqual([top > 1, await engine.run(`() => digestsOf("${pairs}")`), fetches()], [true, digests, 1]);
  });

  test("a far plate gives a PNG when it is asked for one", async (t) => {
    await open(t, FAR);
    assert.equal(await engine.run(async () => (await a.toBlob()).type), "image/png");
  });

  test("where blobs are forbidden, it is its own worker", async (t) => {
    const headers = { "Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'; img-src data:" };
    await open(t, '<slime-plate id="a" grid="80x45"></slime-plate>', { headers });
    assert.deepEqual(await engine.run(() => a.ready.then(() => [a.info.thread, errors()])), ["worker", []]);
  });

  test("a wasm that is missing is named", async (t) => {
    await open(t, FAR, { files: { ...FILES, "/slime-plate.wasm": undefined } });
    assert.match(await engine.run(() => a.ready.catch(String)), /slime-plate.wasm must be served.*404/);
  });
});
