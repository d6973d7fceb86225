/** Sharp finishes in the element: exact at rest, and smooth while they move. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { launchChromium, QUIET_CHROMIUM } from "../../scripts/browsers.ts";
import { METERED, near, takeClock } from "./clock.mjs";
import { html, ON_PAGE, PROBES, runs, suite } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";
import { choose, openStudio, settled } from "./studio.mjs";

const tools = suite();
const { opened, visit } = tools;
const plate = (attributes, style = "width:300px;height:200px") =>
  `<slime-plate id="a" ${attributes} style="${style}"></slime-plate>`;
const DENSE = { deviceScaleFactor: 2 };
const bytesOf = async (page, read) =>
  Buffer.from(await page.evaluate(`(${read})().then((bytes) => bytes.toBase64())`), "base64");
const canvasBytes = (page) => bytesOf(page, async () => new Uint8Array(pixels(a)));
const savedPng = (page) => bytesOf(page, async () => (await a.toBlob()).bytes());
const native = (flags) => pixelsOf(render("--frame=300x200", ...flags.split(" ").map((flag) => `--${flag}`)));

async function shows(page, flags) {
  assert.ok((await canvasBytes(page)).equals(native(flags)), flags);
}

test("at rest it is the command's picture at device size, after any change that only repaints", async () => {
  const page = await opened(plate("paused"), DENSE);
  for (const finish of ["ink", "contour", "relief", "threads"]) {
    await page.evaluate((finish) => Object.assign(a, { finish }).ready, finish);
    await shows(page, `finish=${finish} size=600x400`);
  }
  await page.evaluate(() => a.advance(5));
  await shows(page, "finish=threads size=600x400 steps=165");
  await page.evaluate(() => Object.assign(a, { theme: "dark", style: `${a.style.cssText}--plate-paper:#0000` }).ready);
  const saved = await savedPng(page);
  assert.ok(pixelsOf(saved).equals(native("finish=threads size=600x400 steps=165 theme=dark paper=#0000")));
  assert.ok(saved.includes("sRGB") && saved.readUInt32BE(saved.indexOf("pHYs") + 4) === 11_811);
  await page.evaluate(() => Object.assign(a, { finish: null }).ready);
  assert.deepEqual(await page.evaluate(() => [canvasSize(a)[0] === a.info.columns, fired("ready")]), [true, 1]);
});

test("toBlob waits for threads to catch up, and a pause sharpens them unasked", async () => {
  const page = await opened(plate("paused"));
  await page.evaluate(() => a.setAttribute("finish", "threads"));
  assert.ok(pixelsOf(await savedPng(page)).equals(native("finish=threads size=300x200")));
  await page.evaluate(() => a.play());
  await runs(page);
  const step = await page.evaluate(() => a.pause() ?? a.info.step);
  const exact = native(`finish=threads size=300x200 steps=${step}`).toString("base64");
  await page.waitForFunction((exact) => new Uint8Array(pixels(a)).toBase64() === exact, exact);
});

test("a change of pixel ratio only repaints, and words, a resize and fullscreen stay exact", async () => {
  const page = await opened(plate('paused finish="relief" text="Hi"'));
  const before = await page.evaluate(() => digest(a.trail()));
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.5]) {
    // As in a zoom, the window changes too. Emulation tells media queries of nothing less.
    const metrics = { width: 1200 / deviceScaleFactor, height: 600 / deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", { ...metrics, deviceScaleFactor });
    await page.waitForFunction((width) => canvasOf(a).width === width, 300 * deviceScaleFactor);
  }
  assert.deepEqual(await page.evaluate(() => [digest(a.trail()), fired("ready")]), [before, 1]);
  await page.evaluate(() => a.requestFullscreen());
  await page.waitForFunction(() => canvasOf(a).width === a.clientWidth * devicePixelRatio && a.clientWidth > 300);
  assert.ok(pixelsOf(await savedPng(page)).equals(await canvasBytes(page)));
});

test("each pixel of the canvas is one of the screen's, at fractional sizes and with a grid of another shape", async () => {
  const box = "position:absolute;left:10.3px;top:7.6px;width:233.4px;height:150.3px";
  for (const ratio of [1, 1.5, 2]) {
    // Emulation would only scale a page that was laid out at a ratio of 1.
    const browser = await launchChromium({ args: [...QUIET_CHROMIUM, `--force-device-scale-factor=${ratio}`] });
    try {
      const page = await browser.newPage({ viewport: null });
      await page.addInitScript(PROBES);
      for (const grid of ["", 'grid="90x90"', 'grid="150x40"']) {
        await page.goto(tools.server.add(html(plate(`still finish="contour" ${grid}`, box))));
        const [width, height] = await page.evaluate(() => a.ready.then(() => canvasSize(a)));
        const [screen, canvas] = [PNG.sync.read(await page.screenshot()), await canvasBytes(page)];
        const [left, top, across, down] = [10.3, 7.6, 233.4, 150.3].map((edge) => Math.round(edge * ratio));
        const [cropX, cropY] = [(width - across) / 2, (height - down) / 2];
        assert.ok(Math.min(cropX, cropY) === 0 && (grid !== "") === cropX + cropY > 0);
        const row = (data, pitch, x, y) => data.subarray(4 * (y * pitch + x + 1), 4 * (y * pitch + x + across - 1));
        for (let y = 1; y < down - 1; y++)
          assert.ok(
            row(screen.data, screen.width, left, top + y).equals(row(canvas, width, cropX, cropY + y)),
            `${[ratio, grid, y]}`,
          );
      }
    } finally {
      await browser.close();
    }
  }
});

test("a picture has at most 16 million pixels, and no more than the page's memory has room for", async () => {
  const huge = { finish: "threads", grid: "40x40", warm: 1, still: "", style: "width:6000px;height:6000px" };
  // In a smaller window only a part of each would be painted.
  const page = await opened("", { viewport: { width: 3100, height: 3100 } });
  const widths = await page.evaluate(async (huge) => {
    await mount({ grid: "4096x4096", warm: 0, paused: "" }).ready;
    const widths = [];
    for (let count = 0; count < 4; count++) {
      const plate = mount(huge);
      widths.push(await plate.ready.then(() => canvasOf(plate).width));
    }
    return widths;
  }, huge);
  assert.ok(widths[0] === 4000 && widths[3] < 4000, `${widths}`);
});

test("draw fires once for each frame that is shown", async () => {
  const page = await opened(plate('finish="ink"') + plate(""), ON_PAGE);
  await runs(page);
  const [draws, blits] = await page.evaluate(() => [fired("draw"), counts.blits]);
  assert.ok(draws === blits && draws > 2);
});

/** A strip of this width keeps the real painting cheap. `cost` is the ms that a blit of all of it takes. */
async function moving(width, cost, finish = "ink") {
  const page = await opened(
    plate(`finish="${finish}" grid="640x8"`, `width:${width}px;height:${width / 80}px`),
    METERED,
  );
  const megapixelCost = cost / ((width * width) / 80e6);
  await takeClock(page, 0, megapixelCost);
  return { page, megapixelCost, display: (seconds) => page.evaluate((seconds) => display(60, seconds), seconds) };
}

test("a moving plate keeps its steps, gives up draws before pixels, and sharpens when it stops", async () => {
  for (const [cost, draws, width] of [
    [4, 60, 1920],
    [5, 30, 1920],
    [12, 30, 1920],
    [20, 20, 1920],
    [28, 15, 1920],
    [42, 10, 1920],
    [60, 10, 1536],
  ]) {
    const { page, display } = await moving(1920, cost);
    await display(4);
    const { steps, blits, widths } = await display(2);
    near(steps[0], 120);
    near(blits, 2 * draws);
    assert.deepEqual([...new Set(widths)], [width], `at ${cost} ms`);
    await page.evaluate(() => a.pause());
    assert.deepEqual((await display(0.5)).widths, [1920]);
  }
});

test("what a slow plate saves is not spent on pixels", async () => {
  const page = await opened(plate('finish="ink" grid="64x40" speed="0.17"', "width:1000px;height:625px"), {
    deviceScaleFactor: 3,
  });
  await takeClock(page, 0, 4);
  const { widths } = await page.evaluate(() => display(60, 4));
  assert.deepEqual([...new Set(widths.slice(-20))], [1920]);
});

test("where steps are slow too, speed gives way before pixels", async () => {
  const { page, display } = await moving(1920, 18);
  await page.evaluate(() => {
    window.meter = (name) => name === "advance" && spend(7);
  });
  await display(6);
  const { steps, blits, widths } = await display(4);
  assert.deepEqual([...new Set(widths)], [1920]);
  assert.ok(steps[0] > 100 && steps[0] < 180 && blits >= 38, `${steps} steps and ${blits} draws`);
});

test("threads give up lines before draws, and have them all once paused", async () => {
  for (const [cost, oneIn, draws] of [
    [8, 1, 30],
    [10, 2, 30],
    [14, 2, 30],
    [18, 2, 30],
    [22, 4, 30],
    [30, 4, 20],
  ]) {
    // Half of the cost is in the pixels, and half in the lines.
    const { page, display } = await moving(1920, cost / 2, "threads");
    await page.evaluate((cost) => {
      window.meter = (name, args) => {
        if (name !== "begin") return;
        // An exact picture has no sample, which the glue writes as a number past 32 bits.
        window.oneIn = args.at(-1) < 2 ** 32 ? args.at(-1) : 1;
        spend(cost / 2 / oneIn);
      };
    }, cost);
    await display(6);
    const { steps, blits, widths } = await display(2);
    near(steps[0], 120);
    near(blits, 2 * draws);
    assert.deepEqual([await page.evaluate(() => oneIn), ...new Set(widths)], [oneIn, 1920], `at ${cost} ms`);
    await page.evaluate(() => a.pause());
    await display(0.5);
    assert.equal(await page.evaluate(() => oneIn), 1);
  }
});

test("however slow the device, threads keep 600 pixels across", async () => {
  const { display } = await moving(1920, 600, "threads");
  await display(20);
  assert.deepEqual([...new Set((await display(2)).widths)], [629]);
});

test("it takes pixels back when it can, but a load that comes and goes cannot make it flicker", async () => {
  const { page, megapixelCost, display } = await moving(1920, 60);
  const load = (share) =>
    page.evaluate((cost) => Object.assign(window, { megapixelCost: cost }) && 0, share * megapixelCost);
  assert.equal((await display(2)).widths.at(-1), 1536);
  await load(0.3);
  assert.equal((await display(8)).widths.at(-1), 1920);
  const widths = [];
  for (let turn = 0; turn < 8; turn++) {
    await load(turn % 2 ? 0.3 : 1);
    widths.push(...(await display(3)).widths);
  }
  assert.equal(widths.filter((width, index) => index > 0 && width !== widths[index - 1]).length, 1);
});

test("a link and the studio take a finish, and a scene that it does not suit drops or refuses it", async () => {
  const embed = await visit("/embed.html?scene=hyphae&finish=relief");
  assert.equal(
    await embed.textContent("#notice:not(:empty)"),
    'finish="relief": does not suit the hyphae scene, which has soft, ink',
  );
  await embed.close();
  const page = await openStudio({ visit }, "#v=1", {});
  await choose(page, "relief");
  await settled(page);
  await page.waitForFunction(
    () => canvasOf(plate).width === plate.clientWidth && code.textContent.includes('finish="relief"'),
  );
  await choose(page, "hyphae");
  await settled(page);
  assert.deepEqual(await page.evaluate(() => [plate.finish, plate.scene, errors()]), [null, "hyphae", []]);
});

test("an exact picture is painted in slices, and drafts keep up with colours that change faster", async () => {
  const page = await opened(plate('finish="ink" paused', "width:200px;height:600px"), ON_PAGE);
  const [slices, drafts] = await page.evaluate(async () => {
    let [now, slices] = [1e7, 0];
    performance.now = () => {
      now += 2;
      return now;
    };
    a.finish = "relief";
    for (const before = counts.blits; counts.blits === before; slices++) await waitFrames(1);
    const before = counts.blits;
    for (let frame = 0; frame < 20; frame++) {
      a.palette = frame % 2 ? "moss" : "gold";
      await waitFrames(1);
    }
    return [slices, counts.blits - before];
  });
  assert.ok(slices > 2 && drafts > 0, `${[slices, drafts]}`);
});
