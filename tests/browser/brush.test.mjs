/** Drawing on a plate in a page. What a colony makes of strokes is tested in Rust. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults, runs, suite, THREAD } from "./harness.mjs";
import { pixelsOf, replay } from "./native.mjs";

const { opened } = suite();
const BODY = 'scene="plasmodium" grid="96x72" warm="20"';

async function easel(attributes, options) {
  const page = await opened(
    `<main style="height:300vh"><h1 style="padding-top:320px">Test</h1><slime-plate id="a" ${attributes}
      style="position:absolute;inset:0;width:400px;height:300px"></slime-plate></main>`,
    options,
  );
  await page.evaluate(() => {
    window.heard = [];
    a.addEventListener("brush", ({ detail }) => heard.push(`${detail.kind} ${detail.down}`));
  });
  return page;
}

async function saved(page) {
  return Buffer.from(await page.evaluate(async () => (await (await a.toBlob()).bytes()).toBase64()), "base64");
}

/** Whether the screen shows a wall at each point. Nothing else is grey. */
async function walled(page, points) {
  await page.evaluate(() => a.ready);
  const pixels = pixelsOf(await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 300 } }));
  return points.map(([x, y]) => pixels[4 * (400 * y + x)] < 130);
}

async function drag(page, ...points) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

for (const thread of new Set([THREAD, "page"])) {
  const choice = thread === "page" ? 'thread="page"' : "";

  test(`on the ${thread}'s thread, a quick drag is one line on a paused plate, and a click does not restart`, async () => {
    const page = await easel(`${BODY} brush="wall" paused ${choice}`);
    await drag(page, [40, 40], [360, 40]);
    await page.mouse.click(200, 260);
    const points = [
      [200, 40],
      [200, 52],
      [200, 58],
      [200, 260],
    ];
    assert.deepEqual(await walled(page, points), [true, true, false, true]);
    assert.deepEqual(await page.evaluate(() => [a.info.thread, a.info.seed, a.info.step]), [thread, 1, 20]);
    assert.deepEqual(await page.evaluate(() => heard), ["wall 1", "wall 1", "wall 0", "wall 1", "wall 0"]);
    await page.evaluate(() => (a.brush = "erase"));
    await drag(page, [200, 10], [200, 290]);
    assert.deepEqual(await walled(page, [[100, 40], ...points]), [true, false, false, false, false]);
  });

  for (const scene of [BODY, 'grid="96x72" warm="20" finish="threads"']) {
    test(`on the ${thread}'s thread, the command replays strokes on ${scene}`, async () => {
      const page = await easel(`${scene} brush="food" ${choice}`);
      await drag(page, [60, 60], [200, 90], [450, 200]);
      await page.evaluate(() => {
        a.stroke(
          [
            [0.1, 0.9],
            [0.9, 0.7],
          ],
          "wall",
        );
        a.stroke([[0.3, 0.5]], "salt");
      });
      await runs(page);
      const png = await saved(page);
      assert.equal(png.toString().match(/^stroke=/gm).length, 5);
      assert.ok(replay(png).isSame);
      // A plate that comes to the page brings its strokes through a snapshot.
      await page.evaluate(() => a.advance(20));
      assert.ok(replay(await saved(page)).isSame);
      assert.deepEqual(await page.evaluate(() => errors()), []);
    });
  }
}

test("ten fingers draw ten lines, and do not scroll", async () => {
  const page = await easel(`${BODY} brush="wall" brush-size="10" paused`, { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const fingers = (y) => Array.from({ length: 10 }, (_, id) => ({ id, x: 20 + 36 * id, y }));
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const count of [1, 10]) {
    await touch("touchStart", fingers(250).slice(0, count));
    for (const y of [200, 120, 30]) await touch("touchMove", fingers(y).slice(0, count));
    await touch("touchEnd", []);
  }
  await page.waitForFunction(() => heard.includes("wall 10") && heard.at(-1) === "wall 0");
  const found = await walled(
    page,
    fingers(70).flatMap(({ x, y }) => [
      [x, y],
      [x + 18, y],
    ]),
  );
  assert.deepEqual(
    found,
    fingers(0).flatMap(() => [true, false]),
  );
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test("a stroke that is released over an iframe ends there", async () => {
  const page = await easel(`${BODY} brush="wall" paused`);
  await page.evaluate(async () => {
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: "Another page" });
    frame.style.cssText = "position:absolute;left:400px;top:0";
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    a.addEventListener("gotpointercapture", () => heard.push("captured"));
  });
  await drag(page, [200, 50], [300, 50], [500, 50]);
  assert.deepEqual(await page.evaluate(() => [heard.includes("captured"), heard.at(-1)]), [true, "wall 0"]);
});

test("a pen's eraser goes on erasing when a palm comes down", async () => {
  const page = await easel(`${BODY} brush="wall" paused`);
  await drag(page, [40, 40], [360, 40]);
  await page.evaluate(() => {
    const send = (type, pointer, clientX, clientY) =>
      a.shadowRoot
        .querySelector(".brush")
        .dispatchEvent(new PointerEvent(type, { ...pointer, clientX, clientY, composed: true }));
    const pen = { pointerId: 7, pointerType: "pen", buttons: 32 };
    const palm = { pointerId: 8, pointerType: "touch", buttons: 1 };
    send("pointerdown", pen, 200, 200);
    send("pointerdown", palm, 340, 250);
    send("pointermove", pen, 200, 10);
    send("pointerup", pen, 200, 10);
    send("pointerup", palm, 340, 250);
  });
  const points = [
    [100, 40],
    [200, 40],
    [200, 120],
  ];
  assert.deepEqual(await walled(page, points), [true, false, false]);
});

test("the keyboard moves a ring and draws, with no other controls", async () => {
  const page = await easel(`${BODY} brush="wall" brush-size="10" controls="none" paused`);
  const { keyboard } = page;
  await keyboard.press("Tab");
  const button = page.getByRole("button", { name: "Draw wall with Space held; arrow keys move the brush" });
  for (let presses = 0; presses < 5; presses++) await keyboard.press("ArrowUp");
  const ring = await button.evaluate((cover) =>
    ["top", "width"].map((name) => getComputedStyle(cover, "::after")[name]),
  );
  assert.deepEqual(ring, ["90px", "10px"]);
  await keyboard.down("Space");
  for (let presses = 0; presses < 5; presses++) await keyboard.press("ArrowRight");
  await keyboard.up("Space");
  for (let presses = 0; presses < 4; presses++) await keyboard.press("ArrowDown");
  assert.deepEqual(
    await walled(page, [
      [200, 120],
      [230, 90],
      [260, 114],
    ]),
    [false, true, false],
  );
  assert.deepEqual(await page.evaluate(() => [scrollY, a.info.seed, heard.at(-1)]), [0, 1, "wall 0"]);
  assert.deepEqual(await accessibilityFaults(page), []);
});

test("a stroke ends if its scene or its plate is taken away under it", async () => {
  for (const change of ["a.scene = 'hyphae'", "a.remove()"]) {
    const page = await easel('grid="96x72" warm="5" brush="food"');
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.evaluate(change);
    await page.mouse.move(200, 200);
    await page.mouse.up();
    assert.equal(await page.evaluate(() => heard.at(-1)), "food 0", change);
    if (change !== "a.remove()") await runs(page);
  }
});

test("stroke() refuses what it cannot draw, and the plate runs on", async () => {
  const page = await easel('grid="96x72" warm="5"');
  const names = await page.evaluate(() =>
    [[[[0, 2]]], [[0.5, 0.5]], [[[0.5, 0.5]], "jam"], [], [0.5, 0.5], [[{ x: 0, y: 0 }]]].map((given) => {
      try {
        return a.stroke(...given);
      } catch (error) {
        return error.name;
      }
    }),
  );
  assert.deepEqual(names, Array(6).fill("RangeError"));
  await runs(page);
});
