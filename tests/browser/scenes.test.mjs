/** What the scenes need from the element: planting, mazes, foods, words and images. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fixture, runs, site, suite } from "./harness.mjs";

const tools = suite();
const { open, opened } = tools;
const MAZE = readFileSync("tests/fixtures/maze.txt", "utf8");
const plate = (attributes, style = "") =>
  `<slime-plate id="a" ${attributes} style="width:800px;height:400px;${style}"></slime-plate>`;
const POINTER = `${plate('scene="pointer" grid="200x100" paused', "position:absolute;inset:0")}<div style="height:300vh"></div>`;
const foodsOf = (page) => page.evaluate(() => a.info.foods.map((food) => food.map(Math.round)));
const svg = (shapes, size = 'width="200" height="100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes}</svg>`;
const served = (server, text, headers) => server.add(text, { "Content-Type": "image/svg+xml", ...headers });

test("pointer: a click plants and does not restart, Shift or the right button salts, and a drag paints", async () => {
  const page = await opened(POINTER);
  await page.mouse.click(200, 100);
  assert.deepEqual([await foodsOf(page), await page.evaluate(() => fired("restart"))], [[[50, 25]], 0]);
  const picture = () => page.evaluate(() => digest(pixels(a)));
  const before = await picture();
  await page.mouse.click(600, 300, { button: "right" });
  await page.click("#a", { modifiers: ["Shift"] });
  assert.ok((await foodsOf(page)).length === 1 && (await picture()) !== before);
  await page.mouse.move(100, 300);
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 10 });
  await page.mouse.up();
  assert.equal((await foodsOf(page)).length, 11);
  await page.evaluate(() => a.advance(312));
  assert.deepEqual(await foodsOf(page), []);
});

test("pointer: keys and the method plant, and a cropped picture is allowed for", async () => {
  const page = await opened(POINTER.replace("200x100", "200x200"));
  for (const key of ["Tab", "ArrowLeft", "ArrowLeft", "ArrowDown", "Enter", "Shift+Enter"])
    await page.keyboard.press(key);
  await page.evaluate(() => [a.plant(0.1, 0.9), a.plant(0.5, 0.5, "salt")]);
  assert.deepEqual(await foodsOf(page), [
    [80, 105],
    [20, 180],
  ]);
  await assert.rejects(page.evaluate("a.plant(2, 0)"), /from 0 to 1/);
  await assert.rejects(page.evaluate("a.scene = 'hyphae'; a.plant(0, 0)"), /but hyphae/);
});

test("pointer: a tap plants food, a long press salt, and a swipe only scrolls", async () => {
  const page = await opened(POINTER, { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, at, y) =>
    session.send("Input.dispatchTouchEvent", { type, timestamp: start + at, touchPoints: y ? [{ x: 400, y }] : [] });
  for (const step of [
    ["touchStart", 0, 200],
    ["touchEnd", 0.05],
    ["touchStart", 1, 100],
    ["touchEnd", 1.6],
    ["touchStart", 3, 380],
  ])
    await touch(...step);
  for (const y of [350, 300, 200, 100]) await touch("touchMove", 3.1, y);
  await touch("touchEnd", 3.2);
  await page.waitForFunction(() => scrollY > 100);
  assert.deepEqual(await foodsOf(page), [[100, 50]]);
});

test("pointer: a slow drag plants food, and so does a finger's vertical drag where nothing can scroll", async () => {
  const page = await opened(POINTER.replace("300vh", "0"), { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, at, y) =>
    session.send("Input.dispatchTouchEvent", { type, timestamp: start + at, touchPoints: y ? [{ x: 400, y }] : [] });
  await touch("touchStart", 0, 100);
  for (const move of [1, 2, 3]) await touch("touchMove", move, 100 + 40 * move);
  await touch("touchEnd", 4);
  assert.deepEqual(await foodsOf(page), [
    [100, 35],
    [100, 45],
    [100, 55],
  ]);
});

test("under reduced motion a maze is solved, in slices", async () => {
  const page = await open(plate('scene="maze"'), { reducedMotion: "reduce" });
  const [steps, slices] = await page.evaluate(async () => {
    const seen = new Set();
    for (; !fired("ready"); await waitFrames(1)) seen.add(a.info.step);
    return [a.info.step, seen.size];
  });
  assert.ok(steps === 1800 && slices > 5);
});

test("a maze may be indented in HTML, and a faulty one leaves the last good maze", async () => {
  const indented = `\n  Final round\n\n${MAZE.replace(/^/gm, "      ")}`;
  const page = await opened(plate(`scene="maze" paused maze="${indented}"`));
  const found = await page.evaluate(async (maze) => {
    const { board, foods } = a.info;
    const pictures = [digest(pixels(a))];
    for (a.maze of [`\ufeff${maze.replaceAll("\n", "\r\n")}`, maze.replace("| S ", "| S")]) {
      await a.ready;
      pictures.push(digest(pixels(a)));
    }
    await waitFrames(2);
    return [board.width / board.height, foods.length, new Set(pictures).size, errors()];
  }, MAZE);
  assert.deepEqual(found, [
    6 / 5,
    5,
    1,
    ["maze: line 10 is ragged: every line must be 25 characters long, as line 9 is"],
  ]);
});

test("foods read as they do in Rust, and change a living network", async () => {
  const page = await opened(plate('scene="network" grid="200x100" paused'));
  for (const [typed, outcome] of fixture("foods.txt")) {
    const found = await page.evaluate(
      async (typed) => {
        const before = errors().length;
        a.foods = "0,0 1,1";
        await a.ready;
        a.foods = typed;
        await waitFrames(1);
        return [a.info.step, a.info.foods.flat().map(Math.round).join(), errors().length - before];
      },
      typed.replaceAll("\\r", "\r").replaceAll("\\n", "\n").replaceAll("\\t", "\t"),
    );
    assert.deepEqual(found, outcome === "same" ? [330, "20,20,180,25,100,100", 0] : [330, "0,0,200,100", 1], typed);
  }
});

test("a food on blocked ground is reported once, and the others are joined", async () => {
  const walls = served(tools.server, svg('<rect x="90" width="20" height="70"/>'));
  const page = await opened(plate(`scene="network" walls="${walls}" foods="0.1,0.2 0.5,0.5 0.9,0.2"`));
  await runs(page);
  assert.deepEqual(await page.evaluate(() => errors()), [
    'foods="0.1,0.2 0.5,0.5 0.9,0.2": food 2 is on blocked ground; 2 of 3 can be joined',
  ]);
});

/** Compares the trail with the mask in the picture's own recipe. */
function fitOf(page) {
  return page.evaluate(async () => {
    await a.ready;
    const png = await (await a.toBlob()).bytes();
    const packed = new Blob([png.subarray(57, 41 + new DataView(png.buffer).getUint32(33))]);
    const recipe = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text();
    const [, width, height, digits] = [...recipe.matchAll(/image=(\d+)x(\d+):(\w+)/g)].at(-1);
    const { columns, rows } = a.info;
    const scale = Math.max(width / columns, height / rows) / 0.88;
    const sums = { all: 0, on: 0, cells: 0, lit: 0 };
    a.trail().forEach((value, index) => {
      const x = Math.floor(((index % columns) + 0.5 - columns / 2) * scale + width / 2);
      const y = Math.floor((Math.floor(index / columns) + 0.5 - rows / 2) * scale + height / 2);
      sums.all += value;
      if (x < 0 || x >= width || !(digits[y * width + x] >= "8")) return;
      Object.assign(sums, { on: sums.on + value, cells: sums.cells + 1, lit: sums.lit + (value > 0.15) });
    });
    return { on: sums.on / sums.all, lit: sums.lit / sums.cells, shape: width / height };
  });
}

test("words grow in any script, name the plate, wrap to its shape, and migrate when changed", async (t) => {
  const page = await opened(plate('text="Hello" paused'));
  assert.ok(await page.getByRole("img", { name: "Hello" }).isVisible());
  let steps = 160;
  for (const [text, size] of [
    ["Hello", [800, 400]],
    ["Hello", [200, 125]],
    ["مرحبا", [800, 400]],
    ["Привет, мир", [800, 400]],
    ["One two three four", [300, 600]],
  ]) {
    await page.evaluate(
      async ([text, [width, height]]) => {
        a.text = text;
        Object.assign(a.style, { width: `${width}px`, height: `${height}px` });
        await a.ready;
        a.advance(200);
      },
      [text, size],
    );
    steps += 200;
    const { on, lit, shape } = await fitOf(page);
    t.diagnostic(`${text} at ${size}: ${on.toFixed(3)} of the trail on the mask, ${lit.toFixed(3)} of the mask lit`);
    assert.ok(on >= 0.85 && lit >= 0.75 && shape < 1 === size[0] < size[1], `${text}: ${[on, lit, shape]}`);
  }
  assert.deepEqual(await page.evaluate(() => [a.info.step, errors()]), [steps, []]);
});

test("words wait for their web font, and follow a change of font", async () => {
  const face =
    '<style>@font-face{font-family:Late;src:local("DejaVu Sans Mono"),local("Menlo"),local("Courier New")}</style>';
  const page = await opened(face + plate('text="illicit" still', "font-family:Late,serif"));
  const wide = (await fitOf(page)).shape;
  await page.evaluate(() => a.style.setProperty("font-family", "serif"));
  await page.waitForFunction(() => fired("ready") === 2);
  assert.ok(wide > 1.3 * (await fitOf(page)).shape);
});

test("a font that arrives late redraws the words, by any route and with no loadingdone", async () => {
  const routes = [
    () => document.head.insertAdjacentHTML("beforeend", `<style>@font-face{font-family:Late;src:${MONOSPACE}}</style>`),
    async () => void document.fonts.add(await new FontFace("Late", MONOSPACE).load()),
  ];
  for (const route of routes) {
    const init = 'document.fonts.addEventListener("loadingdone", (event) => event.stopImmediatePropagation())';
    const page = await opened(plate('text="illicit" still', "font-family:Late,serif"), { init });
    await page.evaluate(() =>
      waitFrames(10)
        .then(() => Object.assign(window, { before: digest(pixels(a)) }))
        .then(() => {}),
    );
    await page.evaluate(route);
    await page.waitForFunction(() => digest(pixels(a)) !== before);
  }
});

test("a logo is its alpha, or else its darkness, fitted whole and centred", async () => {
  const shapes = [
    '<circle cx="100" cy="50" r="40" fill="#fff"/>',
    '<rect width="200" height="100" fill="#fff"/><circle cx="100" cy="50" r="40"/>',
  ];
  for (const shape of shapes) {
    const page = await opened(plate(`paused image="${served(tools.server, svg(shape))}"`));
    const { on, lit, shape: ratio } = await fitOf(page);
    const middle = await page.evaluate(() => a.trail()[(a.info.rows >> 1) * a.info.columns + (a.info.columns >> 1)]);
    assert.ok(on >= 0.85 && lit >= 0.75 && ratio === 2 && middle > 0.1, `${[on, lit, ratio, middle]}`);
  }
});

test("a missing, oversized or cross-origin image names the cause, and gives the plain plate", async (t) => {
  const other = await site();
  t.after(() => other.close());
  const plain = await (await opened(plate("paused"))).evaluate(() => digest(pixels(a)));
  const cases = [
    ["/missing.png", /^image="\/missing.png": it is missing or not a PNG, JPEG, WebP, GIF or SVG image$/],
    [served(tools.server, svg("", 'width="33000" height="9"')), /": it is 33000x9, and an image may have 1 to 32000/],
    [served(other, svg("")), /cross-origin and not allowed by CORS/],
  ];
  for (const [url, message] of cases) {
    const page = await opened(plate(`paused image="${url}"`));
    const [found, messages] = await page.evaluate(() => [digest(pixels(a)), errors()]);
    assert.deepEqual([found, messages.length], [plain, 1]);
    assert.match(messages[0], message);
  }
  const allowed = served(other, svg('<circle r="80"/>'), { "Access-Control-Allow-Origin": "*" });
  assert.ok((await fitOf(await opened(plate(`paused image="${allowed}"`)))).on > 0.85);
});

test("an option that does not apply to the scene is reported, and switching back restores it", async () => {
  const page = await opened(plate('paused preset="foam" text="Hi"'));
  const found = await page.evaluate(async () => {
    const before = digest(pixels(a));
    for (a.scene of ["glow", "plate"]) await a.ready;
    return [digest(pixels(a)) === before, errors()];
  });
  const reason = "does not apply to the glow scene, only to plate, plasmodium";
  assert.deepEqual(found, [true, [`preset="foam": ${reason}`, `text="Hi": ${reason}`]]);
});

test("a mask that is blank, late or left over from another scene does no harm", async () => {
  const page = await opened(plate(`paused image="${served(tools.server, svg(""))}"`));
  await page.route("**/slow.png", () => {});
  const found = await page.evaluate(
    async (logo) => {
      a.image = "/slow.png";
      const waiting = a.ready;
      a.image = logo;
      await waiting;
      Object.assign(a, { image: null, scene: "network", foods: "0.3,0.5 0.7,0.5" });
      await a.ready;
      a.walls = "1x1:0";
      a.scene = "netwrk";
      await a.ready;
      return errors().map((message) => message.split(",")[0]);
    },
    served(tools.server, svg('<rect width="200" height="100"/>')),
  );
  assert.deepEqual(found, ["image: it is blank", 'scene="netwrk": must be one of plate']);
});

test("toBlob waits for new words, and a resting thumbnail shows them", async () => {
  const page = await opened(plate('still="hover" text="A"', "margin-top:99px"));
  const sizes = await page.evaluate(async () => {
    const first = await a.toBlob();
    a.text = "BBB";
    return [first.size, (await a.toBlob()).size];
  });
  assert.ok(sizes[0] !== sizes[1] && (await fitOf(page)).on > 0.85);
});
