/** Painting only what is seen and what has changed. That a lens gives a crop is tested in Rust. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { ON_PAGE, runs, suite } from "./harness.mjs";
import { pixelsOf, replay } from "./native.mjs";
import { blobOf } from "./png.mjs";

const { opened } = suite();
const SMALL = { viewport: { width: 400, height: 300 } };
const BODY = 'scene="plasmodium" grid="96x72" warm="200"';
const plate = (attributes, height = 300, content = "") =>
  `<style>body{margin:0}</style><slime-plate id="a" ${attributes} style="width:400px;height:${height}px">${content}</slime-plate>`;
const close = (found, wanted, by) => found.every((share, at) => Math.abs(share - wanted[at]) <= by);

for (const lens of ['zoom="5" focus="0.4,0.6"', 'zoom="3" focus="front"']) {
  test(`with ${lens}, the screen, the saved picture and the command agree`, async () => {
    const page = await opened(plate(`${BODY} ${lens} paused controls="none"`), SMALL);
    const png = await blobOf(page);
    assert.ok(pixelsOf(await page.screenshot()).equals(pixelsOf(png)));
    assert.ok(replay(png).isSame);
  });
}

test("`info.view` stays inside the frame, and a transition takes it there evenly in its logarithm", async () => {
  const page = await opened(plate(`${BODY} speed="0" transition="1s" thread="page"`), SMALL);
  const views = await page.evaluate(() => {
    const before = a.info.view;
    Object.assign(a, { speed: 1, zoom: 16, focus: "1,0" });
    return [before, ...[30, 30].map((steps) => a.advance(steps) ?? a.info.view)];
  });
  assert.equal(views[0], undefined);
  assert.ok(Math.abs(views[1][2] - 1 / 4) < 0.02, `${views[1]}`);
  assert.ok(close(views[2], [15 / 16, 0, 1 / 16, 1 / 16], 1e-6), `${views[2]}`);
});

test("a brush paints under the pointer, and a clearing lies under its words, whatever the lens", async () => {
  const words = '<div slot="over" style="width:100px;height:60px;background:#0001"></div>';
  const page = await opened(plate(`${BODY} zoom="4" focus="0.25,0.25" brush="wall" paused avoid`, 300, words), SMALL);
  const boxes = () => page.evaluate(async () => (await a.ready) ?? a.info.avoid[0]);
  assert.ok(close(await boxes(), [0.25 - 1 / 32, 0.225, 1 / 16, 0.05], 0.003), `${await boxes()}`);
  await page.evaluate(async () => {
    a.focus = "0.75,0.75";
    await a.ready;
  });
  await page.waitForFunction(() => a.info.avoid[0][0] > 0.7);
  await page.mouse.click(60, 60);
  await page.evaluate(() => a.ready);
  const pixels = pixelsOf(await page.screenshot());
  const isWall = (x, y) => pixels[4 * (400 * y + x)] < 130;
  assert.deepEqual([isWall(60, 60), isWall(130, 60)], [true, false]);
});

test("a canvas that is given only what has changed still holds all of each picture", async () => {
  const page = await opened(plate('scene="plasmodium" grid="200x150" warm="10" origin="0.2,0.3"'), {
    ...SMALL,
    ...ON_PAGE,
  });
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { putImageData } = prototype;
    window.blits = [];
    prototype.putImageData = function (image, ...place) {
      putImageData.call(this, image, ...place);
      const held = this.getImageData(0, 0, image.width, image.height).data;
      const share = place.length > 2 ? (place[4] * place[5]) / (image.width * image.height) : 1;
      blits.push({ share, isWhole: digest(held) === digest(image.data.slice()) });
    };
  });
  for (const change of [{}, { palette: "ember" }, { zoom: 2 }, { finish: "ink" }, { zoom: null, seed: 2 }]) {
    await page.evaluate((change) => void Object.assign(a, change), change);
    for (let turn = 0; turn < 3; turn++) await runs(page);
  }
  const blits = await page.evaluate(() => blits);
  assert.ok(blits.some(({ share }) => share < 0.5));
  assert.ok(blits.every(({ isWhole }) => isWhole));
});

for (const look of ['scene="plasmodium" warm="300"', 'finish="ink" thread="page"', 'edition="12" warm="30"']) {
  test(`a tall plate shows the rows of its whole picture wherever the page is scrolled: ${look}`, async () => {
    const page = await opened(plate(`${look} paused controls="none"`, 2400), SMALL);
    const whole = pixelsOf(await blobOf(page));
    assert.equal(whole.length, 4 * 400 * 2400);
    for (const top of [0, 130, 1037, 2100]) {
      await page.evaluate(async (top) => {
        scrollTo(0, top);
        await waitFrames(3);
        await a.ready;
        await waitFrames(2);
      }, top);
      const [width, height] = await page.evaluate(() => canvasSize(a));
      assert.ok(width === 400 && height < 900, `${width}x${height}`);
      const shown = pixelsOf(await page.screenshot());
      const gap = shown.reduce((sum, level, at) => sum + Math.abs(level - whole[1600 * top + at]), 0) / shown.length;
      // Threads outside a window are weighed without being drawn.
      assert.ok(gap <= (look.includes("edition") ? 0.6 : 0), `${gap} levels off at ${top}`);
    }
  });
}

test("a tall plate that a script adds under a header is sharp, and follows a jump", async () => {
  const page = await opened(plate("paused", 240), SMALL);
  await page.evaluate(() => {
    window.tall = mount({ finish: "ink", paused: "", style: "width:400px;height:3000px" });
  });
  await page.waitForFunction(() => fired("ready") === 2);
  assert.ok(await page.evaluate(() => canvasSize(tall)[1] < 900));
  await page.evaluate(() => scrollTo(0, 2000));
  await page.waitForFunction(() => canvasOf(tall).getBoundingClientRect().bottom >= innerHeight);
});

test("a still that follows the front round a clearing stays the picture that it is", async () => {
  const page = await opened(plate(`${BODY} still zoom="2" focus="front" avoid`, 300, '<b slot="over">Hi</b>'), SMALL);
  const first = await blobOf(page);
  await page.evaluate(() => a.ready);
  assert.ok(first.equals(await blobOf(page)));
});

test("a tall plate is whole on paper, and as a texture", async () => {
  const page = await opened(plate('finish="ink" paused', 2400), SMALL);
  const heights = await page.evaluate(async () => {
    const after = async (act) => {
      act();
      await a.ready;
      return canvasSize(a)[1];
    };
    const events = ["beforeprint", "afterprint"].map((type) => () => dispatchEvent(new Event(type)));
    return [await after(events[0]), await after(events[1]), await after(() => a.canvas)];
  });
  assert.deepEqual(
    heights.map((height) => height === 2400),
    [true, false, true],
  );
});

inEachEngine((engine) => {
  test("a tall plate's canvas follows the window, whatever moves the plate", async () => {
    await engine.open(`<div id="shell" style="position:fixed;inset:0;overflow:auto"><div id="slider"><div id="gap"></div>
      <slime-plate id="a" finish="ink" cell="12" paused style="width:300px;height:1000vh"></slime-plate></div></div>`);
    const heights = await engine.run(async () => {
      await a.ready;
      const moves = [
        () => shell.scrollTo(0, 4 * innerHeight),
        () => Object.assign(slider.style, { transform: "translateY(-300vh)" }),
        () => Object.assign(gap.style, { height: "500vh" }),
      ];
      shell.style.overflowAnchor = "none";
      const heights = [];
      for (const move of moves) {
        move();
        const box = () => canvasOf(a).getBoundingClientRect();
        while (box().top > 0 || box().bottom < innerHeight) await waitFrames(1);
        heights.push(box().height / innerHeight);
      }
      return heights;
    });
    assert.ok(
      heights.every((windows) => windows < 3),
      `${heights}`,
    );
  });
});
