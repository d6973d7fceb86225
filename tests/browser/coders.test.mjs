/** For people who code with it: the canvas, the agents, the core and the examples. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { createPlate } from "slime-plate/core";
import { accessibilityFaults, runs, suite } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";
import { blobOf } from "./png.mjs";

const { open, opened, visit } = suite();
const flagsOf = (options) =>
  Object.entries(options).map(([name, value]) => `--${name.replace(/[A-Z\d]/g, "-$&").toLowerCase()}=${value}`);

test("the canvas holds the picture as soon as it is asked for, and stays the same one", async () => {
  const page = await opened('<slime-plate id="a" paused></slime-plate>');
  const found = await page.evaluate(async () => {
    const [before, canvas] = [digest(pixels(a)), a.canvas];
    const kept = digest(pixels(a)) === before;
    a.style.setProperty("--plate-paper", "transparent");
    await a.ready;
    return [kept, canvas === canvasOf(a), paperOf(a)[3] < 20];
  });
  assert.deepEqual(found, [true, true, true]);
});

test("`ready` waits for a moving plate's new picture, however late it is read", async () => {
  for (const finish of ["soft", "ink"]) {
    const page = await opened(`<slime-plate id="a" finish="${finish}" grid="80x45" style="width:320px"></slime-plate>`);
    const stale = await page.evaluate(async () => {
      const stale = [];
      for (let turn = 0; turn < 20; turn++) {
        const red = 10 * turn;
        a.style.cssText += `--plate-paper:rgb(${red} 0 0);--plate-ink:rgb(${red} 0 0);--plate-accent:rgb(${red} 0 0)`;
        for (let draws = turn % 4; draws > 0; draws--)
          await new Promise((drawn) => a.addEventListener("draw", drawn, { once: true }));
        await a.ready;
        if (Math.abs(pixels(a)[0] - red) > 2) stale.push(turn);
      }
      return stale;
    });
    assert.deepEqual(stale, [], finish);
  }
});

test("a hidden threads plate that is driven by advance paints drafts, unless it is paused", async () => {
  const page = await opened(
    '<slime-plate id="a" finish="threads" style="position:fixed;top:-900px;width:300px;height:200px"></slime-plate>',
  );
  const isExact = async (paused) => {
    const shown = await page.evaluate((paused) => {
      a.paused = paused;
      for (let step = 0; step < 5; step++) a.advance(1);
      return new Uint8Array(pixels(a)).toBase64();
    }, paused);
    return shown === pixelsOf(await blobOf(page)).toString("base64");
  };
  assert.deepEqual([await isExact(false), await isExact(true)], [false, true]);
});

test("agents stand on their own species' trail, and move along their headings", async () => {
  const options = { species: 3, grid: "120x70", wander: 0 };
  const plate = await createPlate(options);
  const before = plate.agents();
  plate.advance(1);
  const { positions, headings, species } = plate.agents();
  assert.deepEqual([positions.length, species.length], [2 * plate.info.agents, plate.info.agents]);
  const trails = [1, 2, 3].map((number) => plate.trail(number));
  for (const [index, heading] of headings.entries()) {
    const [x, y] = positions.subarray(2 * index);
    assert.ok(trails[species[index] - 1][Math.floor(y) * 120 + Math.floor(x)] > 0.2);
    const [across, down] = [x - before.positions[2 * index], y - before.positions[2 * index + 1]];
    assert.ok(Math.hypot(across, down) > 9 || Math.hypot(across - Math.cos(heading), down - Math.sin(heading)) < 0.1);
  }
  const page = await open("");
  const inPage = await page.evaluate(async (options) => {
    const plate = mount({ ...options, paused: "" });
    await plate.ready;
    return [...plate.agents().headings];
  }, options);
  assert.deepEqual(inPage, [...before.headings]);
});

test("the core's bytes are the command's", async () => {
  const cases = [
    {},
    { edition: "Ada Lovelace", theme: "dark", frame: "200x200", avoid: [[0.2, 0.4, 0.6, 0.2]] },
    { sensorAngle: "30/50", finish: "relief", ink2: "teal", paper: "transparent", grid: "100x60" },
    {
      foods: [
        [0.1, 0.2],
        [0.8, 0.7],
      ],
      scene: "network",
      warm: 60,
    },
  ];
  for (const options of cases) {
    const plate = await createPlate(options);
    assert.ok(pixelsOf(render(...flagsOf(options))).equals(Buffer.from(plate.paint().data)), JSON.stringify(options));
    plate.advance(9);
    const expected = PNG.sync.read(render(...flagsOf(options), `--steps=${plate.info.step}`, "--size=333"));
    const { width, height, data } = plate.paint({ width: 333 });
    assert.ok(width === 333 && height === expected.height && expected.data.equals(Buffer.from(data)));
    plate.free();
  }
});

test("the core takes images as pixels, and changes; a refusal leaves it as it was", async () => {
  const logo = "tests/fixtures/cases/logo-badge.png";
  const plate = await createPlate({ image: PNG.sync.read(readFileSync(logo)), seed: 4 });
  assert.ok(pixelsOf(render(`--image=${logo}`, "--seed=4")).equals(Buffer.from(plate.paint().data)));
  plate.set({ image: null, photo: PNG.sync.read(render("--size=900")), palette: "ember" });
  assert.deepEqual([plate.info.step, plate.info.traits.finish], [160, "threads"]);
  const before = plate.paint({ width: 99 });
  assert.throws(() => plate.set({ turn: 5, decay: 7 }), /^RangeError: decay="7": must be a number from 0 to 1/);
  assert.throws(() => plate.set({ photo: "cat.jpg" }), /loads no files/);
  assert.throws(() => plate.set({ colour: "red" }), /no such option/);
  assert.deepEqual(plate.paint({ width: 99 }), before);
  plate.set({ photo: null, scene: "bloom" });
  assert.deepEqual([plate.info.scene, plate.info.step], ["bloom", 330]);
  plate.free();
  plate.free();
  assert.throws(() => plate.advance(1), /has been freed/);
  await assert.rejects(createPlate({ text: "Hi" }), /only the element has fonts/);
});

test("the core reads its inputs once, so a program may reuse its buffers and arrays", async () => {
  const logo = () => PNG.sync.read(readFileSync("tests/fixtures/cases/logo-badge.png"));
  const pairs = () => [0.2, 0.5, 0.8].map((share) => [share, share * share]);
  const cases = [
    [() => ({ photo: logo() }), ({ photo }) => photo.data.reverse()],
    [() => ({ image: logo() }), ({ image }) => image.data.fill(0), { mask: "dark" }],
    [() => ({ avoid: [[0.1, 0.1, 0.3, 0.3]] }), ({ avoid }) => avoid[0].fill(0.5)],
    [() => ({ scene: "network", foods: pairs() }), ({ foods }) => foods.pop()],
  ];
  for (const [inputs, reuse, change] of cases) {
    const grown = async (afterwards) => {
      const options = { grid: "90x60", warm: 20, ...inputs() };
      const plate = await createPlate(options);
      afterwards(options);
      plate.set({ ink: "teal", ...change });
      plate.advance(20);
      return plate.trail();
    };
    assert.deepEqual(await grown(reuse), await grown(() => {}), `${reuse}`);
  }
});

test("the core runs in a worker, and a page with only the element never asks for it", async () => {
  const page = await opened("<slime-plate></slime-plate>");
  assert.equal(await page.evaluate(() => performance.getEntriesByType("resource").length), 1);
  const found = await page.evaluate(() => {
    const code = `import { createPlate } from "${origin}/core.js"; postMessage((await createPlate({ seed: 5 })).paint())`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
    return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve([...data.data])));
  });
  assert.ok(pixelsOf(render("--seed=5")).equals(Buffer.from(found)));
});

test("the site's server has every example", async () => {
  const page = await visit("/examples/hero.html");
  const isServed = (name) => fetch(name).then(({ ok }) => ok);
  for (const name of readdirSync("examples")) assert.ok(await page.evaluate(isServed, name), name);
});

test("example: the hero switches to dark, from disk, and axe reports nothing", async () => {
  const page = await visit(pathToFileURL(resolve("examples/hero.html")).href);
  const isDark = () =>
    page.$eval("slime-plate", (plate) => plate.ready.then(() => pixels(plate)[4 * 350_500 + 1] < 128));
  assert.equal(await isDark(), false);
  await page.getByLabel("Dark mode").check();
  assert.deepEqual([await isDark(), await page.evaluate(() => fired("restart"))], [true, 0]);
  assert.deepEqual(await accessibilityFaults(page), []);
});

test("example: the three.js torus wears the plate's colours", async () => {
  const page = await visit("/examples/three.html", { viewport: { width: 400, height: 300 } });
  await page.evaluate(() => allReady());
  await runs(page);
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 100, y: 130, width: 200, height: 120 } }));
  assert.ok(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size > 2000);
});

test("example: the three.js texture follows a plate that has been resized", async () => {
  const page = await visit("/examples/three.html", { viewport: { width: 400, height: 300 } });
  await runs(page);
  for (const [width, colour, channel] of [
    [700, "red", 0],
    [300, "lime", 1],
  ]) {
    await page.$eval(
      "slime-plate",
      async (plate, [width, colour]) => {
        const before = plate.canvas.width;
        plate.style.width = `${width}px`;
        while (plate.canvas.width === before) await waitFrames(1);
        plate.style.setProperty("--plate-paper", colour);
        await plate.ready;
        await waitFrames(3);
      },
      [width, colour],
    );
    const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 100, y: 130, width: 200, height: 120 } }));
    const tinted = data.filter((byte, at) => at % 4 === channel && byte > 230 && data[at + 2 - channel] < 60);
    assert.ok(tinted.length > 500, `${colour}: ${tinted.length}`);
  }
});

test("example: sound drives the options", async () => {
  const page = await visit("/examples/sound.html");
  await page.getByRole("button", { name: "Play a beat" }).click();
  for (const [low, high] of [
    [1.5, 2],
    [0.5, 0.9],
  ])
    await page.waitForFunction(([low, high]) => plate.speed >= low && plate.speed <= high, [low, high]);
  assert.deepEqual(await page.evaluate(() => errors()), []);
});

test("example: each user name has an avatar of its own, which a page shows too", async () => {
  execFileSync(process.execPath, ["examples/avatars.mjs", "build/avatars", "ada", "a/b"]);
  const [ada, other] = ["ada", "a%2Fb"].map((name) => pixelsOf(readFileSync(`build/avatars/${name}.png`)));
  const page = await opened(
    '<slime-plate id="a" edition="ada" grid="128x128" theme="dark" still style="width:512px;height:512px"></slime-plate>',
  );
  assert.equal(await page.evaluate(() => new Uint8Array(pixels(a)).toBase64()), ada.toString("base64"));
  assert.ok(!ada.equals(other));
});
