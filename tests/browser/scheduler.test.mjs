/** Pace and the page's one loop. A made-up clock stands in for the display, so no test depends on the machine's speed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { near, takeClock } from "./clock.mjs";
import { ON_PAGE, rests, runs, suite, THREAD } from "./harness.mjs";

const { open, opened } = suite({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
const small = (attributes = "") => `<slime-plate style="width:100px;float:left" ${attributes}></slime-plate>`;

test("60 steps a second at 30, 60, 120 and 144 Hz, and no burst after a stall", async () => {
  const page = await opened(small());
  await takeClock(page);
  for (const hertz of [30, 60, 120, 144]) {
    const { steps, blits } = await page.evaluate((hertz) => display(hertz, 5), hertz);
    near(steps[0], 300);
    assert.ok(blits <= 302);
  }
  assert.ok((await page.evaluate(() => display(0.1, 10))).steps[0] <= 2);
});

test("speed multiplies steps, and fps caps draws", async () => {
  for (const [attributes, steps, blits] of [
    ['speed="2"', 600, 300],
    ['speed="0.25"', 75, 75],
    ['fps="15"', 300, 75],
    ['fps="24"', 300, 120],
  ]) {
    const page = await opened(small(attributes));
    await takeClock(page);
    const found = await page.evaluate(() => display(60, 5));
    near(found.steps[0], steps);
    near(found.blits, blits);
  }
});

test("on a slow device plates share a bounded part of each frame, evenly", async () => {
  const page = await opened(small().repeat(20));
  await takeClock(page, 2);
  const { steps } = await page.evaluate(() => display(60, 5));
  assert.ok(
    Math.min(...steps) > 40 && Math.max(...steps) < 100 && Math.max(...steps) - Math.min(...steps) <= 2,
    `${steps}`,
  );
  assert.ok((await page.evaluate(() => longestFrame)) <= 12);
});

test("there is one wasm instance, and one frame request for all plates", async () => {
  const page = await opened(small().repeat(9));
  const [instances, requests] = await page.evaluate(async () => {
    const before = counts.frameRequests;
    await waitFrames(20);
    return [counts.instances, counts.frameRequests - before];
  });
  assert.equal(instances, 1);
  near(requests, 20);
});

test("warm-up is sliced, and plates in view go first", async () => {
  const page = await open("");
  const found = await page.evaluate(async () => {
    const order = [];
    const below = mount({ style: "position:absolute;top:300vh;width:900px", warm: 4000, paused: "" });
    const above = mount({ warm: 4000, paused: "" });
    const steps = new Set();
    for (const [name, plate] of Object.entries({ below, above })) plate.ready.then(() => order.push(name));
    for (; order.length < 2; await waitFrames(1)) steps.add(above.info.step);
    return [order, steps.size > 3];
  });
  assert.deepEqual(found, [["above", "below"], true]);
});

test("a restart during warm-up skips the rest of it, and a still's next warm-up is sliced", async () => {
  const page = await opened(small());
  const found = await page.evaluate(async () => {
    const plates = [{ paused: "" }, { still: "" }].map((rest) => mount({ warm: 100_000, grid: "900x900", ...rest }));
    await waitFrames(3);
    for (const plate of plates) plate.restart(5);
    return plates.map(({ info }) => [info.seed, info.step]);
  });
  assert.deepEqual(found, [
    [5, 0],
    [5, 0],
  ]);
});

test("toBlob lets the page run, and prints the step at which it was called", async () => {
  const page = await opened(small('id="a" paused'), ON_PAGE);
  const [turns, isSame] = await page.evaluate(async () => {
    const print = async () => digest(await (await a.toBlob({ width: 1500 })).bytes());
    const plain = await print();
    let [now, turns, printed] = [0, 0];
    performance.now = () => now++;
    print().then((found) => {
      printed = found;
    });
    for (; !printed; turns++) await scheduler.postTask(() => a.advance(turns < 5 ? 1 : 0));
    return [turns, printed === plain];
  });
  assert.ok(turns > 50 && isSame, `${[turns, isSame]}`);
});

async function idles(page) {
  const [before, after] = await page.evaluate(async () => {
    await waitFrames(5);
    const before = { ...counts };
    await waitFrames(10);
    return [before, counts];
  });
  assert.deepEqual(after, before);
}

test("no frame is requested when paused, scrolled away or hidden", async () => {
  const page = await opened('<slime-plate id="a" paused></slime-plate><div style="height:400vh"></div>');
  await idles(page);
  await page.evaluate(() => a.play());
  await runs(page);
  await page.evaluate(() => scrollTo(0, 2000));
  await idles(page);
  await page.evaluate(() => scrollTo(0, 0));
  await runs(page);
  const hide = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.evaluate(hide, true);
  await idles(page);
  assert.equal(await page.evaluate(() => mount().ready.then(() => fired("ready"))), 2);
  await rests(page);
  await page.evaluate(hide, false);
  await runs(page);
});

test("it carries on after the back/forward cache", async () => {
  const page = await opened(small('id="a"'));
  await page.evaluate(() => {
    a.restart(77);
    location.href = "/embed.html";
  });
  await page.waitForURL("**/embed.html");
  await page.evaluate(() => history.back());
  // Playwright loses track of a restored page, so this asks the browser directly.
  const session = await page.context().newCDPSession(page);
  const expression =
    "(async () => { const { step } = a.info; await waitFrames(10); return a.info.step > step && [a.info.seed, a.info.thread].join() })()";
  let seed;
  for (let tries = 0; tries < 200 && !seed; tries++) {
    const answer = await session.send("Runtime.evaluate", { expression, awaitPromise: true }).catch(() => {});
    seed = answer?.result.value;
  }
  assert.equal(seed, `77,${THREAD}`);
});

test("the largest plate in view opens first", async () => {
  const page = await open("");
  const order = await page.evaluate(async () => {
    const order = [];
    const plates = [100, 400, 200].map((width) => mount({ grid: "60x40", paused: "", style: `width:${width}px` }));
    for (const plate of plates) plate.addEventListener("ready", () => order.push(plate.clientWidth));
    while (order.length < 3) await waitFrames(1);
    return order;
  });
  assert.deepEqual(order, [400, 200, 100]);
});

/** Opens a plate by a clock on which each look at the time takes 1 ms, and gives the step of each draw. */
async function slowOpening(attributes, { children = "", ...options } = {}) {
  const page = await opened(small("paused"), { ...ON_PAGE, ...options });
  return page.evaluate(
    async ([attributes, children]) => {
      let now = 1e7;
      performance.now = () => now++;
      const plate = mount({ grid: "80x45", warm: 800, paused: "", ...attributes });
      plate.innerHTML = children;
      const [start, draws] = [now, []];
      plate.addEventListener("draw", () => draws.push({ step: plate.info.step, after: now - start }));
      await new Promise((resolve) => plate.addEventListener("ready", resolve));
      return { draws, picture: [plate.info.step, digest(pixels(plate))], readies: fired("ready") - 1 };
    },
    [attributes, children],
  );
}

test("a slow opening shows the colony growing, but not for a still, under reduced motion or over a poster", async () => {
  for (const finish of ["soft", "threads"]) {
    const [growing, still] = [await slowOpening({ finish }), await slowOpening({ finish, still: "" })];
    const [first] = growing.draws;
    assert.ok(first.after >= 400 && first.after < 500 && growing.draws.length > 4, JSON.stringify(growing.draws));
    assert.deepEqual([growing.picture, growing.readies, still.draws.length], [still.picture, 1, 1]);
  }
  for (const options of [{ reducedMotion: "reduce" }, { children: '<picture><img alt=""></picture>' }])
    assert.equal((await slowOpening({}, options)).draws.length, 1);
});

test("plates behind a modal dialog or a fullscreen element rest, however it comes and goes", async () => {
  const page = await opened(
    `${small('id="a"')}<dialog id="box">${small('id="b" grid="40x30"')}</dialog><p id="c">Text`,
  );
  for (const leave of [() => box.close(), () => box.remove()]) {
    await page.evaluate(() => box.showModal());
    await rests(page, "#a");
    await runs(page, "#b");
    await page.evaluate(leave);
    await runs(page, "#a");
  }
  await page.evaluate(() => {
    c.attachShadow({ mode: "open" }).innerHTML = "<dialog><button>Accept</button></dialog>Text";
    c.shadowRoot.firstChild.showModal();
    window.late = mount({ style: "width:100px" });
  });
  await rests(page, "#a");
  // One that is added behind it still opens, as a backdrop can be seen through.
  await page.waitForFunction(() => !canvasOf(late).hidden);
  await page.keyboard.press("Escape");
  await runs(page, "#a");
  await page.evaluate(() => c.requestFullscreen());
  await rests(page, "#a");
  await page.evaluate(() => document.exitFullscreen());
  await runs(page, "#a");
});
