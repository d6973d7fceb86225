/** Chromium, Firefox and WebKit each run the shipped bundle and give the native build's bits. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { fixture, sampled } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";

inEachEngine((engine) => {
  const { open, openToCopy } = engine;

  test("every pinned picture has the native digests", async () => {
    await openToCopy("");
    for (const [pairs, digests] of sampled(fixture("digests.txt"), engine.name === "Chromium" ? 1 : 5)) {
      assert.equal(await engine.run(`() => digestsOf(${JSON.stringify(pairs)})`), digests, pairs);
    }
  });

  test("each sharp finish at twice the pixel density is the command's picture", async () => {
    await openToCopy("");
    for (const finish of ["ink", "contour", "relief", "threads"]) {
      const pairs = `finish=${finish} frame=120x80 size=240x160`;
      const found = await engine.run(`async () => [...pixels(await mountRow("${pairs}"))]`);
      assert.ok(pixelsOf(render(...pairs.split(" ").map((pair) => `--${pair}`))).equals(Buffer.from(found)), pairs);
    }
  });

  test("in a reset, dark page, words follow a late font, and the plate runs on in an iframe", async () => {
    const css = "slime-plate{all:unset;font-family:Late,serif} body{background:#111;width:320px}";
    await openToCopy(
      `<style>${css}</style><slime-plate id="a" text="illicit" still></slime-plate><iframe id="b"></iframe>`,
    );
    const found = await engine.run(async () => {
      await a.ready;
      await waitFrames(10);
      const [plate, before, paper, height] = [a, digest(pixels(a)), paperOf(a), canvasOf(a).clientHeight];
      document.fonts.add(await new FontFace("Late", MONOSPACE).load());
      while (digest(pixels(plate)) === before) await waitFrames(1);
      const { step } = Object.assign(b.contentDocument.body.appendChild(plate), { still: false }).info;
      while (plate.info.step < step + 200) await waitFrames(1);
      return [paper, height, errors()];
    });
    assert.deepEqual(found, [[8, 12, 26, 255], 180, []]);
  });

  test("content on top is centred, makes room for itself, and has a clearing", async () => {
    await open(`<slime-plate id="a" avoid still style="width:320px;height:100px;padding:20px">
        <p slot="over" id="b" style="margin:0;font:20px/100px serif">One<br>Two lines</p></slime-plate>`);
    const found = await engine.run(async () => {
      while (a.info.rows < 100 || a.info.avoid?.length !== 2) await waitFrames(1);
      const { x, y, width } = b.getBoundingClientRect();
      return [a.clientHeight, Math.round(x + width / 2), document.elementFromPoint(x + 5, y + 5) === b, errors()];
    });
    assert.deepEqual(found, [240, 168, true, []]);
  });

  test("a clearing follows a late font, with no timer left running for it", async () => {
    const spy =
      "window.gaps = []; setInterval = new Proxy(setInterval, { apply: (...call) => gaps.push(call[2][1]) && Reflect.apply(...call) })";
    await open(
      `<div style="height:300vh"></div><slime-plate id="a" avoid paused thread="page" style="width:600px">
        <h1 slot="over" style="width:500px;font:40px/50px serif">An <i style="font-family:Late,serif">illicit</i> web</h1></slime-plate>`,
      spy,
    );
    const found = await engine.run(async () => {
      await a.ready;
      await waitFrames(30);
      const before = `${a.info.avoid}`;
      document.fonts.add(await new FontFace("Late", MONOSPACE).load());
      while (`${a.info.avoid}` === before) await waitFrames(1);
      return [gaps, errors()];
    });
    assert.deepEqual(found, [[], []]);
  });

  test("the studio grows a link's design, and its tag says the same", async () => {
    await engine.goto(`${engine.server.origin}/studio.html#edition=5&frame=680x680&step=250&theme=dark`);
    const found = await engine.run(async () => {
      const code = document.querySelector("#code");
      while (!code.textContent) await new Promise(requestAnimationFrame);
      return [code.textContent.split("\n")[1], plate.info.step, plate.clientWidth - plate.clientHeight];
    });
    const tag =
      '<slime-plate grid="296x303" warm="250" theme="dark" paused edition="5" style="aspect-ratio:680/680"></slime-plate>';
    assert.deepEqual(found, [tag, 250, 0]);
  });

  test("a plate is 16:9, runs, and keeps drawing after wasm memory grows", async () => {
    await openToCopy('<slime-plate id="a" thread="page" style="width:320px"></slime-plate>');
    const found = await engine.run(async () => {
      await a.ready;
      const bytes = wasmMemory.buffer.byteLength;
      await mount({ thread: "page", grid: "1500x1500", warm: 1, paused: "" }).ready;
      const before = digest(pixels(a));
      while (digest(pixels(a)) === before) await waitFrames(1);
      return [a.clientHeight, wasmMemory.buffer.byteLength > bytes, errors()];
    });
    assert.deepEqual(found, [180, true, []]);
  });

  test("a paused plate follows its CSS colours, and saves a PNG", async () => {
    await openToCopy('<slime-plate id="a" paused style="--plate-paper:oklch(1 0 0)"></slime-plate>');
    const found = await engine.run(async () => {
      await a.ready;
      const before = paperOf(a);
      await waitFrames(5);
      a.style.setProperty("--plate-paper", "color-mix(in srgb, red 20%, blue)");
      for (let frame = 0; frame < 300 && paperOf(a)[0] === 255; frame++) await waitFrames(1);
      return [before, paperOf(a), (await createImageBitmap(await a.toBlob({ width: 700 }))).width];
    });
    assert.deepEqual(found, [[255, 255, 255, 255], [51, 0, 204, 255], 700]);
  });
});
