/** Mounting, layout, resizing, and surroundings in which a plate cannot run. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { html, ON_PAGE, rests, runs, SCRIPT, suite } from "./harness.mjs";

const tools = suite();
const { open, opened } = tools;
const WITH_FALLBACK = '<slime-plate id="a"><p>Fallback</p></slime-plate>';

for (const style of ["display:none", "width:0;height:0", "width:1px;height:1px"]) {
  test(`mounted with ${style}, it starts when it has a size`, async () => {
    const page = await open(`<slime-plate id="a" style="${style}"></slime-plate>`);
    await page.waitForFunction(() => counts.instances === 1);
    await rests(page);
    await page.evaluate(() => a.setAttribute("style", "width:909px;height:510px"));
    await runs(page);
    assert.deepEqual(await page.evaluate(() => [a.info.columns, errors()]), [303, []]);
  });
}

test("attached, detached and attached before wasm has loaded, it is one colony", async () => {
  const script = 'import "/slime-plate.js"; window.a = mount({ paused: "" }); a.remove(); document.body.append(a);';
  const page = await opened("", { head: `<script type="module">${script}</script>` });
  await rests(page);
  assert.deepEqual(await page.evaluate(() => [fired("ready"), fired("draw"), a.info.step]), [1, 1, 160]);
});

test("moved or put back in a moment, it keeps its colony; put back later, it opens again", async () => {
  const page = await opened('<slime-plate id="a" paused></slime-plate><div id="b"></div>');
  const steps = await page.evaluate(async () => {
    const plate = a;
    plate.advance(40);
    b.append(plate);
    await plate.ready;
    const moved = plate.info.step;
    plate.remove();
    await new Promise((resolve) => setTimeout(resolve, 200));
    await b.appendChild(plate).ready;
    const putBack = plate.info.step;
    plate.remove();
    while (plate.info.step > 0) await waitFrames(1);
    await b.appendChild(plate).ready;
    return [moved, putBack, plate.info.step];
  });
  assert.deepEqual(steps, [200, 200, 160]);
});

test("toBlob() on a removed plate gives its picture while it has one, and else rejects", async () => {
  const page = await opened('<slime-plate id="a" paused grid="40x30"></slime-plate>');
  const found = await page.evaluate(async () => {
    const saved = (plate) =>
      Promise.race([
        plate.toBlob().catch((error) => error),
        new Promise((resolve) => setTimeout(resolve, 5000, { message: "never settled" })),
      ]).then(({ type, message }) => type ?? message);
    const [plate, unopened] = [a, mount()];
    const pending = saved(unopened);
    unopened.remove();
    plate.remove();
    await null;
    const atOnce = await saved(plate);
    while (plate.info.step > 0) await waitFrames(1);
    return [atOnce, await saved(plate), await pending];
  });
  const refusal = "The plate has been removed from the page, and has no picture to save.";
  assert.deepEqual(found, ["image/png", refusal, refusal]);
});

test("moved into another document, it runs there", async () => {
  const page = await opened('<slime-plate id="a"></slime-plate><iframe id="b" width="600" height="400"></iframe>');
  const height = await page.evaluate(() => {
    window.moved = b.contentDocument.body.appendChild(a);
    window.stepThen = moved.info.step;
    return moved.clientHeight;
  });
  assert.ok(height > 300);
  await page.waitForFunction(() => moved.info.step > stepThen + 10);
});

test("1,000 mounts and removals leave wasm memory, listeners and nodes flat", async () => {
  const page = await opened('<slime-plate paused style="width:99px"></slime-plate>');
  const session = await page.context().newCDPSession(page);
  const churn = async (times) => {
    const bytes = await page.evaluate(async (times) => {
      for (let time = 0; time < times; time++) {
        const plate = mount({ grid: "120x80", warm: 1 });
        plate.advance(1);
        await plate.ready;
        plate.remove();
      }
      await waitFrames(5);
      return wasmMemory.buffer.byteLength;
    }, times);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    return { bytes, ...(await session.send("Memory.getDOMCounters")) };
  };
  // The heap reaches its working size within the first thousand.
  const [before, after] = [await churn(1000), await churn(1000)];
  assert.equal(after.bytes, before.bytes);
  assert.ok(
    after.jsEventListeners <= before.jsEventListeners && after.nodes <= before.nodes,
    JSON.stringify([before, after]),
  );
});

test("in any parent it settles at a sensible size, with no feedback loop", async () => {
  const parents = ["", "display:flex", "display:flex;flex-direction:column", "display:grid", "display:inline-block"];
  parents.push(
    "display:grid;place-items:center",
    "display:flex;height:200px",
    "display:grid;grid-template-columns:1fr 1fr",
  );
  const page = await opened(
    parents.map((style) => `<div style="${style}"><slime-plate paused></slime-plate></div>`).join(""),
  );
  const sizes = () =>
    page.$$eval("slime-plate", (plates) => plates.map((plate) => [plate.clientWidth, plate.clientHeight]));
  const before = await sizes();
  await page.evaluate(() => waitFrames(20));
  assert.deepEqual(await sizes(), before);
  for (const [width, height] of before) assert.ok(width >= 300 && width <= 984 && height >= 200, `${before}`);
});

test("an address bar or a rotation carries the colony over, and never blanks it", async () => {
  const body = '<slime-plate id="a" paused style="position:fixed;inset:0"></slime-plate>';
  const page = await opened(body, { viewport: { width: 390, height: 700 } });
  await page.evaluate(async () => {
    a.advance(100);
    window.fewestColours = Infinity;
    const watch = () => {
      fewestColours = Math.min(fewestColours, new Set(new Uint32Array(pixels(a).buffer)).size);
      waitFrames(1).then(watch);
    };
    watch();
  });
  for (const [width, height] of [
    [390, 756],
    [756, 390],
  ]) {
    const rows = await page.evaluate(() => canvasOf(a).height);
    await page.setViewportSize({ width, height });
    await page.waitForFunction((rows) => canvasOf(a).height !== rows, rows);
    const info = await page.evaluate(() => a.info);
    assert.deepEqual([info.step, info.agents], [260, Math.round(0.22 * info.columns * info.rows)]);
  }
  assert.ok((await page.evaluate(() => fewestColours)) > 100);
});

for (const [name, init] of [
  ["element fullscreen", ""],
  ["the viewport, where there is none", "delete Element.prototype.requestFullscreen"],
]) {
  test(`the control fills ${name}, and the colony survives`, async () => {
    const page = await opened(
      '<div style="transform:scale(1);width:300px;overflow:hidden"><slime-plate id="a" paused></slime-plate></div>',
      { init },
    );
    await page.getByRole("button", { name: "Full screen" }).click();
    await page.waitForFunction(
      () => a.clientWidth === innerWidth && a.clientHeight === innerHeight && a.info.columns > 200,
    );
    assert.equal(await page.evaluate(() => document.fullscreenElement === a), !init);
    await page.getByRole("button", { name: "Leave full screen" }).click();
    await page.waitForFunction(() => a.clientWidth === 300 && a.info.columns < 200);
    assert.deepEqual(await page.evaluate(() => [a.info.step, fired("ready")]), [160, 1]);
  });
}

test("with no popovers either, the picture still escapes its ancestors, and Escape brings it back", async () => {
  const page = await opened(
    '<div style="transform:scale(1);width:300px;overflow:hidden"><slime-plate id="a"></slime-plate></div>',
    { init: "delete Element.prototype.requestFullscreen; delete HTMLElement.prototype.showPopover" },
  );
  await page.getByRole("button", { name: "Full screen" }).click();
  await page.waitForFunction(() => a.info.columns > 200 && document.elementFromPoint(900, 600) === a);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 1000, height: 700 });
  await runs(page);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => canvasOf(a).clientWidth === 300 && a.info.columns < 200);
});

test("plates below the fold are drawn for printing", async () => {
  const page = await open('<div style="height:300vh"></div><slime-plate id="a"></slime-plate>');
  await page.waitForFunction(() => counts.instances === 1);
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => [a.info.step, canvasOf(a).hidden]), [160, false]);
});

test("it can be imported in Node, and loaded twice in a page", async () => {
  await import("../../dist/slime-plate.js");
  const page = await opened(WITH_FALLBACK, { head: SCRIPT + SCRIPT.replace(".js", ".js?again") });
  await runs(page);
  assert.equal(await page.evaluate(() => counts.instances), 1);
});

test("on the page's thread, it breaks no rule of a strict Content-Security-Policy with Trusted Types", async () => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:; require-trusted-types-for 'script'";
  const init = "addEventListener('securitypolicyviolation', (event) => reportError(event.violatedDirective))";
  const page = await opened(WITH_FALLBACK.replace("id=", 'thread="page" id='), {
    headers: { "Content-Security-Policy": policy },
    init,
  });
  await runs(page);
  assert.equal(await page.evaluate(() => a.clientHeight), 554);
});

const OBSTACLES = [
  ["wasm-unsafe-eval", { headers: { "Content-Security-Policy": "script-src 'self'" } }, /add 'wasm-unsafe-eval'/],
  ["wasm SIMD", { init: "WebAssembly.validate = () => false" }, /no WebAssembly SIMD; use .*Safari 16.4/],
];
for (const [missing, options, message] of OBSTACLES) {
  test(`without ${missing} the fallback stays, and an error names the cure`, async () => {
    const page = await open(WITH_FALLBACK, options);
    await assert.rejects(
      page.evaluate(() => a.ready),
      message,
    );
    assert.match((await page.evaluate(() => errors())).join(), message);
    assert.ok(await page.isVisible("text=Fallback"));
  });
}

test("without JavaScript the fallback shows", async () => {
  const page = await tools.visit(tools.server.add(html(WITH_FALLBACK)), { javaScriptEnabled: false });
  assert.ok(await page.isVisible("text=Fallback"));
});

test("a panic is reported for that plate alone, and the others carry on", async () => {
  const page = await opened('<slime-plate id="a"></slime-plate>', ON_PAGE);
  const outcome = await page.evaluate(async () => {
    // With the address space used up, a large plate's allocation panics.
    wasmMemory.grow(65_500 - wasmMemory.buffer.byteLength / 65_536);
    return mount({ grid: "3000x3000" }).ready.catch((error) => error.message);
  });
  assert.match(outcome, /The plate stopped/);
  assert.equal(await page.evaluate(() => errors().length), 1);
  await runs(page);
});

test("a listener that removes or restarts its plate does no harm", async () => {
  const page = await opened('<slime-plate id="a"></slime-plate>');
  await page.evaluate(async () => {
    for (const act of ["remove", "restart"])
      mount({ grid: "20x20" }).addEventListener("ready", (event) => event.target[act]());
    await allReady();
  });
  await runs(page);
  assert.deepEqual(await page.evaluate(() => errors()), []);
});
