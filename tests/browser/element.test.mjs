/** The element's attributes, members and events. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, rests, runs, suite, THREAD } from "./harness.mjs";

const { open, opened } = suite();
const STAGE = 'id="a" style="width:909px;height:510px"';

test("it opens on a formed web whose canvas is the map, at any pixel ratio", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused><p>Fallback</p></slime-plate>`, { deviceScaleFactor: 2 });
  const info = { scene: "plate", seed: 1, step: 160, columns: 303, rows: 170, agents: 11332, foods: [] };
  const traits = { species: 1, start: "scatter", blend: "none", palette: null, finish: "soft" };
  assert.deepEqual(await page.evaluate(() => a.info), { ...info, traits, thread: THREAD });
  const sizes = await page.evaluate(() => [canvasOf(a).width, canvasOf(a).height, a.trail().length, fired("ready")]);
  assert.deepEqual(sizes, [303, 170, 303 * 170, 1]);
  assert.equal(await page.isVisible("text=Fallback"), false);
});

test("a frame is one putImageData, with no new ImageData and no growth of memory", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused></slime-plate>`);
  const found = await page.evaluate(() => {
    // By now it is on the page's thread, and has both of its checkpoints.
    a.advance(400);
    const [before, bytes] = [{ ...counts }, wasmMemory.buffer.byteLength];
    for (let frame = 0; frame < 1000; frame++) a.advance(10);
    return [
      counts.blits - before.blits,
      counts.images - before.images,
      wasmMemory.buffer.byteLength - bytes,
      a.info.step,
    ];
  });
  assert.deepEqual(found, [1000, 0, 0, 10_560]);
});

test("play, pause, restart and a click", async () => {
  const page = await opened(`<slime-plate ${STAGE} seed="5"></slime-plate>`);
  await runs(page);
  await page.click("#a");
  assert.deepEqual(await page.evaluate(() => [a.info.seed, a.info.step < 160, fired("restart")]), [6, true, 1]);
  await page.evaluate(() => a.pause());
  await rests(page);
  const wiped = await page.evaluate(() => {
    a.restart(4294967295);
    const { step } = a.info;
    a.restart();
    const { seed } = a.info;
    a.seed = 5;
    return [step, seed, a.info.seed];
  });
  assert.deepEqual(wiped, [0, 0, 5]);
  await page.evaluate(() => a.play());
  await runs(page);
});

test("calls that come before wasm has loaded are kept", async () => {
  const early = 'import "/slime-plate.js"; a.restart(9); a.advance(7);';
  const head = `<script type="module">${early}</script>`;
  const page = await opened(`<slime-plate ${STAGE}></slime-plate><script>a.paused = true; a.turn = 20</script>`, {
    head,
  });
  assert.deepEqual(await page.evaluate(() => [a.info.seed, a.info.step, a.getAttribute("turn")]), [9, 7, "20"]);
});

test("properties reflect attributes, and read as the default without them", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused cap="None"></slime-plate>`);
  const found = await page.evaluate(() => {
    const before = a.sensorAngle;
    a.sensorAngle = 40;
    const set = [a.getAttribute("sensor-angle"), a.sensorAngle, a.info.step];
    a.sensorAngle = null;
    a.still = "hover";
    return [before, ...set, a.hasAttribute("sensor-angle"), a.cap, a.still, a.paused, a.grid];
  });
  assert.deepEqual(found, [25.8, "40", 40, 160, false, "none", "hover", true, null]);
});

test("blur is an option and still the element's method", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused></slime-plate>`);
  const found = await page.evaluate(() => {
    const before = +a.blur;
    a.blur = 0.2;
    a.focus();
    const focused = document.activeElement.id;
    document.activeElement.blur();
    return [before, +a.blur, a.getAttribute("blur"), focused, document.activeElement.localName];
  });
  assert.deepEqual(found, [0.7, 0.2, "0.2", "a", "body"]);
});

test("no option hides a member that every element has", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused focus="0.2,0.3"></slime-plate>`);
  const [hidden, focus] = await page.evaluate(() => {
    const shared = Object.keys(Object.getPrototypeOf(a)).filter((name) => name in HTMLElement.prototype);
    return [shared.filter((name) => typeof a[name] !== "function"), a.focus.valueOf()];
  });
  assert.deepEqual([hidden, focus], [[], "0.2,0.3"]);
});

test("each spelling gives the plain result or one message, as in Rust", async () => {
  const page = await open("");
  const picture = (name, value) =>
    page.evaluate(
      async (attributes) => {
        const before = errors().length;
        const plate = mount(attributes);
        await plate.ready;
        return { digest: digest(pixels(plate)), errors: errors().slice(before) };
      },
      { grid: "40x30", warm: 20, paused: "", [name]: value },
    );
  for (const [name, typed, expected] of fixture("spellings.txt")) {
    const found = await picture(name, typed);
    if (expected.startsWith("!")) {
      assert.equal(found.errors.length, 1, `${name}=${typed}`);
      assert.ok(
        found.errors[0].startsWith(`${name}="${typed}": `) && found.errors[0].includes(expected.slice(1)),
        found.errors[0],
      );
    } else {
      assert.deepEqual(found, { ...(await picture(name, expected)), errors: [] }, `${name}=${typed}`);
    }
  }
});

test("a bad option keeps the last good picture and is reported once", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused seed="3" grid="90x50"></slime-plate>`);
  const found = await page.evaluate(async () => {
    const before = digest(pixels(a));
    Object.assign(a, { seed: "<b>three</b>", grid: "9000x9000" });
    await a.ready;
    a.label = "Another change";
    await waitFrames(3);
    return [digest(pixels(a)) === before, a.info.seed, errors()];
  });
  const messages = [
    'seed="<b>three</b>": must be a whole number from 0 to 4294967295',
    'grid="9000x9000": must be columns x rows, each from 8 to 8000, with at most 4096x4096 cells in all',
  ];
  assert.deepEqual(found, [true, 3, messages]);
});

test("methods refuse bad arguments, and leave the plate as it was", async () => {
  const page = await opened(`<slime-plate ${STAGE} paused></slime-plate>`);
  for (const call of [
    "advance(-1)",
    "advance(NaN)",
    "advance(1e9)",
    "restart(0.5)",
    "toBlob({width: 0})",
    "toBlob({width: 1e5})",
  ]) {
    await assert.rejects(page.evaluate(`a.${call}`), /RangeError: (steps|seed|size).*must be/, call);
  }
  await assert.rejects(page.evaluate("a.toBlob({width: 16000, height: 16000})"), /134 million pixels/);
  assert.equal(await page.evaluate(() => a.info.step), 160);
});

test("past the limit on agents or the page's memory, that plate is refused and the others run on", async () => {
  const page = await opened(`<slime-plate ${STAGE}></slime-plate>`);
  const found = await page.evaluate(async () => {
    await mount({ grid: "4096x4096", density: 1, warm: 0, paused: "" }).ready;
    const big = { grid: "2500x2500", warm: 0, paused: "" };
    const outcomes = await Promise.allSettled([mount(big).ready, mount(big).ready, mount(big).ready]);
    return [outcomes.map((outcome) => outcome.status), errors()];
  });
  assert.deepEqual(found[0], ["fulfilled", "fulfilled", "rejected"]);
  assert.match(found[1][0], /^density="1": that is 16777216 agents .* at most 4194304$/);
  assert.match(found[1][1], /needs \d+ MiB .* may hold 512 in all/);
  await runs(page);
});

test("a still is formed and inert; still=hover moves while hovered or focused", async () => {
  const page = await opened(`<slime-plate id="a" still style="width:300px"></slime-plate>
    <a href="#x"><slime-plate id="b" still="hover" style="width:300px"></slime-plate></a>`);
  await page.click("#a");
  await rests(page, "#b");
  assert.deepEqual(await page.evaluate(() => [a.info.step, a.info.seed, a.shadowRoot.querySelector("button")]), [
    160,
    1,
    null,
  ]);
  await page.hover("#b");
  await runs(page, "#b");
  await page.mouse.move(900, 600);
  await rests(page, "#b");
  await page.focus("a");
  await runs(page, "#b");
});

test("with a grid, a thumbnail is a true miniature", async () => {
  const plate = (width) => `<slime-plate grid="303x170" paused style="width:${width}px"></slime-plate>`;
  const page = await opened(plate(120) + plate(900));
  const [small, large] = await page.$$eval("slime-plate", (plates) => plates.map((plate) => digest(pixels(plate))));
  assert.equal(small, large);
});

test("ready asks for the frame even off screen, where nothing else grows", async () => {
  const page = await open('<div style="height:300vh"></div><slime-plate id="a"></slime-plate>');
  await page.waitForFunction(() => counts.instances === 1);
  await rests(page);
  assert.equal(await page.evaluate(() => a.info.step), 0);
  await page.evaluate(() => a.ready);
  await rests(page);
  assert.deepEqual(await page.evaluate(() => [a.info.step, fired("draw")]), [160, 1]);
});
