/** Where a worker can start, and what a plate does where none can. */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inEachEngine } from "./engines.mjs";
import { html, PROBES, SCRIPT, SPY, site } from "./harness.mjs";

/** Says how a page's plates fare, to the test and to any page around it. */
function witness() {
  let [refusals, faults] = [0, 0];
  addEventListener("securitypolicyviolation", () => refusals++);
  addEventListener("error", () => faults++);
  window.seen = new Promise((resolve) => addEventListener("load", resolve)).then(async () => {
    await allReady();
    // One that comes later must not ask again.
    await mount({ grid: "40x30", ...(a.thread === "page" && { thread: "page" }) }).ready;
    const picture = async () => {
      await Object.assign(a, { paused: true }).ready;
      // A copy of its canvas could deadlock a Firefox that has its own defaults.
      return navigator.userAgent.includes("Firefox") ? fired("draw") : digest(pixels(a));
    };
    for (const before = await picture(); (await picture()) === before; await waitFrames(5)) a.play();
    const threads = new Set([...document.querySelectorAll("slime-plate")].map((plate) => plate.info.thread));
    const seen = { thread: [...threads].join(), refusals, errors: faults + errors().length };
    parent.postMessage(seen, "*");
    return seen;
  });
}

const WITNESS = `${PROBES};(${witness})()`;
const plates = (attributes = "") => `<slime-plate id="a" grid="80x45" ${attributes}></slime-plate>
  <slime-plate grid="40x30" ${attributes}></slime-plate>`;
const IN_WORKER = { thread: "worker", refusals: 0, errors: 0 };
const STRICT = "default-src 'self' 'wasm-unsafe-eval'; img-src data:";
const TRUSTED_TYPES = `${STRICT}; require-trusted-types-for 'script'`;

inEachEngine((engine) => {
  async function under(policy, { script = SCRIPT, attributes } = {}) {
    const probes = engine.server.add(WITNESS, { "Content-Type": "text/javascript" });
    const page = html(plates(attributes), `<script src="${probes}"></script>${script}`);
    await engine.goto(engine.server.add(page, policy && { "Content-Security-Policy": policy }));
    return engine.run(() => seen);
  }

  test("it starts from disk", async () => {
    const path = resolve(`build/from-disk-${process.pid}.html`);
    writeFileSync(path, html(plates(), `<script>${WITNESS}</script>${SCRIPT.replace('"/', '"../dist/')}`));
    await engine.goto(pathToFileURL(path).href);
    assert.deepEqual(await engine.run(() => seen), IN_WORKER);
  });

  test("it starts from another origin, unless the policy also forbids blobs", async (t) => {
    const other = await site();
    t.after(() => other.close());
    const script = SCRIPT.replace('"/', `"${other.origin}/`);
    assert.deepEqual(await under(undefined, { script }), IN_WORKER);
    const policy = `default-src 'self' 'wasm-unsafe-eval' ${other.origin}; img-src data:`;
    assert.deepEqual(await under(policy, { script }), { thread: "page", refusals: 1, errors: 0 });
  });

  test("it starts in a sandboxed iframe", async () => {
    const inner = engine.server.add(html(plates(), `<script>${WITNESS}</script>${SCRIPT}`));
    const listen = 'window.seen = new Promise((resolve) => addEventListener("message", ({ data }) => resolve(data)))';
    await engine.open(`<iframe sandbox="allow-scripts" src="${inner}"></iframe>`, listen);
    assert.deepEqual(await engine.run(() => seen), IN_WORKER);
  });

  test("under default-src 'self' it starts from its own file, as a classic script or a module", async () => {
    for (const script of [SCRIPT, SCRIPT.replace("defer", 'type="module"')])
      assert.deepEqual(await under(STRICT, { script }), { ...IN_WORKER, refusals: 1 }, script);
  });

  test("a policy that allows blobs refuses nothing", async () => {
    assert.deepEqual(await under(`${STRICT}; worker-src blob:`), IN_WORKER);
  });

  for (const policy of [`${STRICT}; worker-src 'none'`, `${STRICT}; connect-src 'none'`])
    test(`under ${policy.split("; ").at(-1)} plates run in the page, after one refusal`, async () => {
      assert.deepEqual(await under(policy), { thread: "page", refusals: 1, errors: 0 });
    });

  test("under Trusted Types plates run in the page, after one refusal", async () => {
    const seen = await under(TRUSTED_TYPES);
    // A browser that has none sees only the rest of the policy.
    const thread = (await engine.run(() => "trustedTypes" in window)) ? "page" : "worker";
    assert.deepEqual(seen, { thread, refusals: 1, errors: 0 });
  });

  test('with thread="page" no policy has anything to refuse', async () => {
    const seen = await under(`${TRUSTED_TYPES}; worker-src 'none'`, { attributes: 'thread="page"' });
    assert.deepEqual(seen, { thread: "page", refusals: 0, errors: 0 });
  });

  test("the wasm is compiled once, and plates share a few workers at most", async () => {
    await engine.open(plates().repeat(4), SPY);
    const found = await engine.run(async () => {
      await allReady();
      const inWorkers = await Promise.all(workers.map((worker) => worker.run(() => compiles)));
      const gotModules = workers.every(({ sent }) => sent[0].module instanceof WebAssembly.Module);
      return [compiles, Math.max(...inWorkers), gotModules, workers.length <= 3];
    });
    assert.deepEqual(found, [1, 0, true, true]);
  });
});
