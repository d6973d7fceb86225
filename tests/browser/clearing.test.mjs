/** `avoid` and `cursor` in a page. What they do to a colony is tested natively. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { runs, suite } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";

const { opened } = suite();

function eyes() {
  /** How many colours the picture has under the lines of an element's text. */
  window.coloursUnder = (element, plate = a) => {
    const [range, canvas, colours] = [new Range(), canvasOf(plate), new Set()];
    range.selectNodeContents(element);
    const box = canvas.getBoundingClientRect();
    const scale = Math.max(box.width / canvas.width, box.height / canvas.height);
    for (const { x, y, width, height } of [...range.getClientRects()].filter((line) => line.width > 0)) {
      const left = (x - box.x - box.width / 2) / scale + canvas.width / 2;
      const top = (y - box.y - box.height / 2) / scale + canvas.height / 2;
      const { data } = contextOf(plate).getImageData(left, top, width / scale, height / scale);
      for (const colour of new Uint32Array(data.buffer)) colours.add(colour);
    }
    return colours.size;
  };
  /** The mean trail within 30 pixels of a point of the viewport, over the mean of all. */
  window.richness = (x, y) => {
    const [trail, { columns, rows }, box] = [a.trail(), a.info, a.getBoundingClientRect()];
    const near = trail.filter((_, at) => {
      const [across, down] = [((at % columns) / columns) * box.width, (at / columns / rows) * box.height];
      return Math.hypot(box.x + across - x, box.y + down - y) < 30;
    });
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    return mean(near) / mean(trail);
  };
}

const hero = (attributes, options) =>
  opened(
    `<slime-plate id="a" avoid ${attributes}><h1 slot="over" id="b" style="font:60px/1 Late,serif">Grown, and not<br>drawn.</h1></slime-plate>`,
    { init: eyes, ...options },
  );

test("the opening frame is clear under each line, under reduced motion and on a cropped grid too", async () => {
  for (const attributes of ['edition="harbour"', 'grid="200x200" finish="ink"', 'grid="400x100"']) {
    const page = await hero(attributes, { reducedMotion: "reduce" });
    const [colours, [long, short]] = await page.evaluate(() => [coloursUnder(b), a.info.avoid]);
    assert.ok(colours === 1 && short[2] < 0.6 * long[2], `${attributes}: ${colours} ${long} ${short}`);
  }
});

test("the command, given its boxes, draws the same picture", async () => {
  const page = await hero('edition="7" paused style="width:640px;height:360px"');
  const [boxes, found] = await page.evaluate(() => [a.info.avoid, new Uint8Array(pixels(a)).toBase64()]);
  const flags = ["--edition=7", "--frame=640x360", "--size=640x360", ...boxes.map((box) => `--avoid=${box}`)];
  assert.equal(pixelsOf(render(...flags)).toString("base64"), found);
});

test("it follows new words, a resize, a late font and a move, and reads no layout in between", async () => {
  const page = await hero("");
  const changes = [
    () => b.append(" Never."),
    () => a.style.setProperty("width", "380px"),
    async () => document.fonts.add(await new FontFace("Late", MONOSPACE).load()),
    () => b.style.setProperty("translate", "0 10px"),
    () =>
      document.head.insertAdjacentHTML("beforeend", "<style>#b{position:relative;left:9px}.up #b{top:-9px}</style>"),
    () => document.body.classList.add("up"),
  ];
  for (const change of changes) {
    const before = await page.evaluate(() => `${a.info.avoid}`);
    await page.evaluate(change);
    await page.waitForFunction((before) => `${a.info.avoid}` !== before && coloursUnder(b) === 1, before);
  }
  await page.waitForTimeout(500);
  const reads = await page.evaluate(async () => {
    let reads = 0;
    for (const { prototype } of [Element, Range])
      for (const name of ["getBoundingClientRect", "getClientRects"])
        prototype[name] = new Proxy(prototype[name], { apply: (...call) => ++reads && Reflect.apply(...call) });
    await waitFrames(30);
    return reads;
  });
  assert.deepEqual([reads, await page.evaluate(() => [fired("restart"), errors()])], [0, [0, []]]);
});

test("a closed details clears its summary alone, until it is opened", async () => {
  const page = await opened(`<slime-plate id="a" avoid><details slot="over" id="b">
    <summary>More</summary><p style="margin-top:3em">Much more than that</p></details></slime-plate>`);
  assert.equal(await page.evaluate(() => a.info.avoid.length), 1);
  await page.click("summary");
  await page.waitForFunction(() => a.info.avoid.length === 2);
});

test("a selector follows elements that scroll over the plate, come and go, and a bad one is named", async () => {
  const page = await opened(
    `<slime-plate id="a" avoid=".text" style="position:fixed;inset:0;height:100%;z-index:-1"></slime-plate>
    <p class="text" id="b" style="margin:400px 200px 2000px;font-size:40px">Over it</p><p class="text">Far below</p>`,
    { init: eyes },
  );
  assert.deepEqual(await page.evaluate(() => [coloursUnder(b), a.info.avoid.length]), [1, 1]);
  await page.evaluate(() => scrollTo(0, 250));
  await page.waitForFunction(() => a.info.avoid[0][1] < 0.3 && coloursUnder(b) === 1);
  await page.evaluate(() => b.classList.remove("text"));
  await page.waitForFunction(() => !a.info.avoid);
  await page.evaluate("a.avoid = 'body'");
  await page.waitForFunction(() => a.info.avoid?.length === 1 && a.info.avoid[0][2] < 0.3);
  await page.evaluate("a.avoid = 'p['");
  await runs(page);
  await page.evaluate("a.avoid = false");
  assert.deepEqual(await page.evaluate(() => [errors(), a.info.avoid, a.avoid]), [
    ['avoid="p[": must be empty for the content on top, or a CSS selector, or boxes'],
    undefined,
    null,
  ]);
});

test("the web reaches for the pointer, also over content, parts round it, and heals", async () => {
  const page = await opened(
    `<slime-plate id="a" cursor="attract"><h1 slot="over" style="padding:60px">Grown</h1></slime-plate>`,
    { init: eyes },
  );
  const after = (steps) => page.evaluate((steps) => [a.advance(steps), richness(500, 280)][1], steps);
  await page.mouse.move(500, 280);
  assert.ok((await after(180)) >= 2);
  await page.evaluate("a.cursor = 'repel'");
  assert.ok((await after(180)) < 0.4);
  await page.mouse.move(500, 690);
  await page.waitForFunction(() => [a.advance(60), richness(500, 280)][1] > 0.8);
});

test("the cursor is off under reduced motion, and none of its listeners can hold up a scroll", async () => {
  const page = await hero('cursor="repel"', { reducedMotion: "reduce" });
  const recipe = () => page.evaluate(async () => [a.advance(5), await (await a.toBlob()).text()][1]);
  await page.mouse.move(100, 100);
  assert.doesNotMatch(await recipe(), /pointer=/);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await runs(page);
  await page.mouse.move(110, 100);
  assert.match(await recipe(), /pointer=/);
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "window" });
  const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
  assert.deepEqual(
    listeners.filter(({ type, passive }) => /^(touchmove|wheel|pointermove)/.test(type) && !passive),
    [],
  );
});
