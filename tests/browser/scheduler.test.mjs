/** Pace and the page's one loop. A made-up clock stands in for the display, so no test depends on the machine's speed. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { rests, runs, suite } from "./harness.mjs";

const { open, opened } = suite({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
const small = (attributes = "") => `<slime-plate style="width:100px;float:left" ${attributes}></slime-plate>`;

/** Takes over the clock. `display(hertz, seconds)` then gives each plate's steps; a blit costs `blitCost` ms. */
async function takeClock(page, blitCost = 0) {
  await page.evaluate(async (blitCost) => {
    let [waiting, now, frameTime] = [[], 1e7, 1e7];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    await waitFrames(3);
    performance.now = () => now + counts.blits * blitCost;
    window.longestFrame = 0;
    window.display = (hertz, seconds) => {
      const plates = [...document.querySelectorAll("slime-plate")];
      const [before, blits] = [plates.map((plate) => plate.info.step), counts.blits];
      for (let frame = 0; frame < Math.round(hertz * seconds); frame++) {
        frameTime += 1000 / hertz;
        now = frameTime;
        const start = performance.now();
        for (const callback of waiting.splice(0)) callback(frameTime);
        longestFrame = Math.max(longestFrame, performance.now() - start);
      }
      return { steps: plates.map((plate, index) => plate.info.step - before[index]), blits: counts.blits - blits };
    };
    display(60, 0.5);
  }, blitCost);
}

function near(found, wanted) {
  assert.ok(Math.abs(found - wanted) <= 2, `${found} is not ${wanted}`);
}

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
  const page = await opened(small('id="a" paused'));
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
    "(async () => { const { step } = a.info; await waitFrames(10); return a.info.step > step && a.info.seed })()";
  let seed;
  for (let tries = 0; tries < 200 && !seed; tries++) {
    const answer = await session.send("Runtime.evaluate", { expression, awaitPromise: true }).catch(() => {});
    seed = answer?.result.value;
  }
  assert.equal(seed, 77);
});
