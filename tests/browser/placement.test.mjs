/** A plate goes by where it is on screen, however the page has scrolled, pinned or turned it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { suite } from "./harness.mjs";
import { pixelsOf } from "./native.mjs";

/** A plate that goes from black paper to red, and so shows its mix. */
const gauge = (style = "") => `<slime-plate id="a" grid="16x10" warm="1" presence="0" theme="dark" toward="paper=%23f00"
  mix=" Scroll" style="width:320px;height:200px;--plate-paper:#000;${style}"></slime-plate>`;
const gap = (height) => `<div style="height:${height}px"></div>`;
const HERO = gauge() + gap(3000);
const FIXED = "position:fixed;inset:0";
const byWindow = (y) => scrollTo(0, y);
const byBox = (y) => box.scrollTo(0, y);
const bySliding = (y) => box.style.setProperty("transform", `translateY(${-y}px)`);

/** The page, what scrolls it, and the scroll at which the mix is 1. */
const SCROLLS = {
  "the window": [HERO, byWindow, 200],
  "a box": [`<div id="box" style="height:300px;overflow:auto">${HERO}</div>`, byBox, 200],
  "a body that hands its overflow to the window": [
    `<style>html,body{height:100%}body{overflow-x:hidden}</style>${HERO}`,
    byWindow,
    200,
  ],
  "a body that scrolls itself": [
    `<style>html,body{height:100%;overflow-x:hidden}</style>${HERO}`,
    (y) => document.body.scrollTo(0, y),
    200,
  ],
  "a transform in a locked page": [`<style>html{overflow:hidden}</style><div id="box">${HERO}</div>`, bySliding, 200],
  "a transform that follows the window's scroll": [
    `${gap(3200)}<div style="${FIXED};overflow:hidden"><div id="box" style="transform:translateY(0)">${HERO}</div></div>`,
    async (y) => {
      scrollTo(0, y);
      await waitFrames(2);
      box.style.transform = `translateY(${-y}px)`;
    },
    200,
  ],
  "a sticky plate's parent": [
    `<div style="height:2200px">${gauge("position:sticky;top:0")}</div>${gap(2000)}`,
    byWindow,
    2000,
  ],
  "a sticky wrapper's parent": [
    `<div style="height:2200px"><div style="position:sticky;top:0">${gauge()}</div></div>${gap(2000)}`,
    byWindow,
    2000,
  ],
  "a script's pin": [
    `<div class="pin-spacer" style="height:200px;padding-bottom:1000px"><div id="box">${gauge()}</div></div>${gap(2000)}`,
    (y) => {
      scrollTo(0, y);
      box.style.cssText = y > 0 && y < 1000 ? "position:fixed;top:0" : `transform:translateY(${y}px)`;
    },
    1000,
  ],
  "the page over a fixed plate": [`${gauge(FIXED)}<div style="height:calc(100vh + 1000px)"></div>`, byWindow, 1000],
  "a shell over a fixed plate": [
    `${gauge(FIXED)}<div id="box" style="${FIXED};overflow:auto"><div style="height:calc(100vh + 1000px)"></div></div>`,
    byBox,
    1000,
  ],
};

const TRANSFORMS = [
  "rotate(90deg)",
  "rotate(30deg)",
  "rotate(-45deg) scale(0.8)",
  "scaleX(-1)",
  "perspective(700px) rotateY(25deg) rotateX(15deg)",
];
const turned = (transform, attributes, content = "") =>
  `<div id="box" style="position:absolute;left:150px;top:120px;width:400px;transform:${transform}">
    <slime-plate id="a" warm="5" ${attributes} style="height:300px">${content}</slime-plate>
    <b id="spot" style="position:absolute;left:300px;top:75px"></b></div>`;

function assertNear(found, wanted, margin, why) {
  const isNear = wanted.every((value, at) => Math.abs(found[at] - value) <= margin);
  assert.ok(isNear && found.length === wanted.length, `${why}: ${found} is not ${wanted}`);
}

inEachEngine((engine) => {
  for (const [name, [body, scroll, end]] of Object.entries(SCROLLS))
    test(`the mix follows ${name}`, async () => {
      await engine.open(`<style>body{margin:0}</style>${body}`, `window.move = ${scroll}, window.end = ${end}`);
      const reds = await engine.run(async () => {
        await a.ready;
        const reds = [];
        for (const share of [0, 0.5, 1, 0.25]) {
          await move(share * end);
          await waitFrames(3);
          // `ready` would read the layout by itself, and the plate must have done so unasked.
          a.advance(0);
          reds.push(pixels(a)[0]);
        }
        return reds;
      });
      assertNear(reds, [0, 99, 255, 34], 6, name);
    });

  test("the clearing lies under the words of a plate that is turned, mirrored or tilted", async () => {
    const boxesUnder = async (transform) => {
      const words = '<p slot="over" style="margin:0 0 120px;font:30px serif;justify-self:start">Grown, not drawn</p>';
      await engine.open(turned(transform, "avoid paused", words));
      return engine.run(() => a.ready.then(() => a.info.avoid.flat()));
    };
    const upright = await boxesUnder("none");
    for (const transform of TRANSFORMS) assertNear(await boxesUnder(transform), upright, 0.03, transform);
  });
});

const { opened } = suite();

test("a stroke, the cursor and a click land under the pointer, however the plate is turned", async () => {
  for (const transform of TRANSFORMS) {
    const page = await opened(turned(transform, 'scene="plasmodium" grid="80x60" cursor="attract"'));
    const { x, y } = await page.$eval("#spot", (spot) => spot.getBoundingClientRect().toJSON());
    await page.mouse.click(x, y);
    await page.evaluate(() => Object.assign(a, { brush: "wall", brushSize: 12 }).ready);
    await page.mouse.click(x, y);
    const recipe = await page.evaluate(async () => (await a.toBlob({ keepSources: true })).text());
    for (const name of ["origin", "pointer"]) {
      const found = recipe.match(new RegExp(`^${name}=([\\d.]+),([\\d.]+)`, "m"));
      assertNear(found?.slice(1) ?? [], [0.75, 0.25], 0.01, `${name} under ${transform}`);
    }
    const [red] = pixelsOf(await page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
    assert.ok(red < 150, `no wall under ${transform}`);
    await page.close();
  }
});
