/** A hero on real pages: their colours, menus and animations, in each engine. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inEachEngine } from "./engines.mjs";
import { THREAD } from "./harness.mjs";

const README_TAG = readFileSync("README.md", "utf8").match(/<slime-plate[^>]*>/)[0];
const WORDS = '<h1 slot="over" class="read">Grown, <a class="read" href="#more">not drawn</a></h1>';
const DARK = "body.on{color:#eee;background:#111}";

/** Runs in the page. */
function eyes() {
  window.until = async (check) => {
    for (const end = Date.now() + 15_000; !check() && Date.now() < end; ) await waitFrames(1);
    return check();
  };
  const bytesOf = (fillStyle) => {
    const context = Object.assign(document.createElement("canvas").getContext("2d"), { fillStyle });
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  };
  const luminance = (bytes) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * ((bytes[at] / 255 + 0.055) / 1.055) ** 2.4, 0.05);
  window.plate = () => document.querySelector("slime-plate");
  const paper = () => {
    const words = new Uint32Array(pixels(plate()).buffer);
    const middle = words.length / 2 + (canvasSize(plate())[1] % 2 ? 0 : canvasSize(plate())[0] / 2);
    return [...pixels(plate()).subarray(4 * Math.floor(middle), 4 * Math.floor(middle) + 3)];
  };
  /** The paper's tone, and the text of whatever cannot be read on its ground. */
  window.verdict = () => {
    const isFaint = (element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      const ground = bytesOf(backgroundColor)[3] ? bytesOf(backgroundColor) : paper();
      return Math.abs(Math.log(luminance(bytesOf(color)) / luminance(ground))) < Math.log(4.5);
    };
    const faint = [...document.querySelectorAll(".read")].filter(isFaint).map((element) => element.textContent);
    return [luminance(paper()) < 0.2 ? "dark" : "light", ...faint].join();
  };
}

/** The page's CSS, the plate's attributes and content, and the paper before and after `body` gets a class. */
const PAGES = {
  "a switch that sets colours": [DARK, "", WORDS, "light", "dark"],
  "a switch beside color-scheme": [`:root{color-scheme:light dark}${DARK}`, "", WORDS, "light", "dark"],
  "a light switch on a dark scheme": [
    ":root{color-scheme:dark}.on{color:#111;background:#fff}",
    "",
    WORDS,
    "dark",
    "light",
  ],
  "a switch that fades": [
    `:root{color-scheme:light dark}body,a{transition:all .2s}${DARK}`,
    "",
    WORDS,
    "light",
    "dark",
  ],
  "a heading with a colour of its own": [".on h1{color:oklch(.97 .02 90)}", "", WORDS, "light", "dark"],
  "a heading that is wholly a link": [
    `:root{color-scheme:light dark}${DARK}a{color:inherit}`,
    "",
    '<h1 slot="over"><a class="read" href="#more">Grown</a></h1>',
    "light",
    "dark",
  ],
  "a heading that is a link left blue": [
    `:root{color-scheme:light dark}${DARK}`,
    "",
    '<h1 slot="over"><a class="read" href="#more">Grown</a></h1>',
    "light",
    "dark",
  ],
  "words of both tones": [".on h1{color:#fff}", "", `${WORDS}<p slot="over" class="read">Small</p>`, "light", "dark"],
  "a pinned dark theme": [".on h1{color:#222}.on a{color:navy}", 'theme="dark"', WORDS, "dark", "dark"],
  "a pinned light theme": [".on h1{color:#eee}.on a{color:#9cf}", 'theme="light"', WORDS, "light", "light"],
  "a scheme on the plate": [DARK, 'style="color-scheme:dark"', WORDS, "dark", "dark"],
  "a scene that is always dark": [DARK, 'scene="staged"', WORDS, "dark", "dark"],
  "a paper of the page's": [".on{--plate-paper:#fdd}", 'theme="dark"', WORDS, "dark", "light"],
  "a card that inherits": [
    "code{background:#eee}.on p{color:#000}",
    'theme="dark"',
    '<p slot="over" class="read">Run <code class="read">this</code></p>',
    "dark",
    "dark",
  ],
};

inEachEngine((engine) => {
  const open = (body) =>
    engine.openToCopy(`<script>(${eyes})()</script><style>slime-plate{width:480px}</style>${body}`);
  const becomes = async (tone, why) => {
    await engine.run(`() => plate().ready.then(() => until(() => verdict() === "${tone}"))`);
    // It must also stay so.
    assert.equal(await engine.run("() => waitFrames(15).then(verdict)"), tone, why);
  };
  const switches = async (before, after) => {
    await becomes(before, "at first");
    await engine.run("() => document.body.classList.add('on')");
    await becomes(after, "switched");
    await engine.run("() => document.body.classList.remove('on')");
    await becomes(before, "switched back");
  };
  const CLEAR = 'paused avoid="0.2,0.2,0.6,0.6"';

  for (const [name, [css, attributes, content, ...tones]] of Object.entries(PAGES)) {
    test(`words and links can be read under ${name}`, async () => {
      await open(`<style>${css}</style><slime-plate ${CLEAR} ${attributes}>${content}</slime-plate>`);
      await switches(...tones);
    });
  }

  test("the README's tag follows a switch, and so does a plate behind the words that it avoids", async () => {
    await open(`<style>${DARK}</style>${README_TAG.replace(">", ` ${CLEAR}>`)}${WORDS}</slime-plate>`);
    await switches("light", "dark");
    await open(`<style>:root{color-scheme:light dark}${DARK}h1{position:absolute;top:80px;left:100px;font-size:50px}</style>
      <slime-plate paused avoid="h1"></slime-plate><h1 class="read">Grown, not drawn</h1>`);
    await switches("light", "dark");
  });

  test("words keep their colour where it can be read or lies on the page's own ground, and get it back", async () => {
    await open(`<slime-plate paused theme="light">
      <p slot="over" class="kept" style="color:#c2410c">Brand</p>
      <a slot="over" class="kept" style="color:#fff;background:#fb0">Button</a>
      <div slot="over" style="position:relative;color:#fff">
        <div style="position:absolute;inset:0;z-index:-1;background:#000a"></div><p class="kept">On a scrim</p></div>
      <p slot="over" id="b" style="color:#fff">Lost</p></slime-plate>`);
    const found = await engine.run(async () => {
      const colourOf = (element) => getComputedStyle(element).color;
      const markup = plate().innerHTML;
      await until(() => colourOf(b) !== "rgb(255, 255, 255)");
      const seen = [[...document.querySelectorAll(".kept"), b].map(colourOf), markup === plate().innerHTML];
      document.body.append(b);
      return [...seen, await until(() => colourOf(b) === "rgb(255, 255, 255)")];
    });
    const white = "rgb(255, 255, 255)";
    assert.deepEqual(found, [["rgb(194, 65, 12)", white, white, "rgb(0, 0, 0)"], true, true]);
  });

  test("a menu hangs past the edge, over what follows, while the picture keeps its corners", async () => {
    await open(`<slime-plate paused style="height:150px;border-radius:60px"><nav slot="over" style="position:relative">
      <button id="b" onclick="c.hidden=false">Menu</button>
      <a id="c" href="#c" hidden style="position:absolute;top:100%;left:0;width:90px;height:200px;z-index:9">Last</a></nav>
      </slime-plate><section style="position:relative;height:300px;background:pink"></section>`);
    const found = await engine.run(async () => {
      await plate().ready;
      b.focus();
      b.click();
      const { left, bottom } = c.getBoundingClientRect();
      const isReached = await until(() => document.elementFromPoint(left + 5, bottom - 5) === c);
      return [isReached, document.elementFromPoint(10, 10) === plate()];
    });
    assert.deepEqual(found, [true, false]);
  });

  test("the clearing follows animate(), and clears the whole path of an endless one", async () => {
    await open('<slime-plate paused avoid><p slot="over" id="b">Grown</p></slime-plate>');
    const found = await engine.run(async () => {
      await plate().ready;
      await waitFrames(20);
      const box = () => plate().info.avoid[0];
      const [[left, , width], moved] = [box(), { translate: "120px" }];
      const isAt = (from, across) => Math.abs(box()[0] - from) < 0.01 && Math.abs(box()[2] - across) < 0.01;
      const animation = b.animate(moved, { duration: 30, fill: "forwards" });
      const seen = [await until(() => isAt(left + 0.25, width))];
      animation.cancel();
      seen.push(await until(() => isAt(left, width)));
      const endless = b.animate(moved, { duration: 770, iterations: Infinity, easing: "steps(3,jump-none)" });
      seen.push(await until(() => isAt(left, width + 0.25)));
      endless.cancel();
      return [...seen, await until(() => isAt(left, width))];
    });
    assert.deepEqual(found, [true, true, true, true]);
  });

  test("html2canvas captures the page, the picture and the words on top", async () => {
    const library = engine.server.add(readFileSync("node_modules/html2canvas/dist/html2canvas.min.js"), {
      "Content-Type": "text/javascript",
    });
    await open(`<script src="${library}"></script><slime-plate paused theme="dark" style="--plate-paper:#00f;--plate-ink:#0f0">
      Fallback<h1 slot="over" style="color:#ff0;font-size:60px">Grown</h1></slime-plate>`);
    const found = await engine.run(async () => {
      await plate().ready;
      const capture = await html2canvas(document.body, { scale: 1, logging: false });
      const { data } = capture.getContext("2d").getImageData(0, 0, 480, 270);
      const count = (...colour) =>
        data.filter(
          (_, at) => at % 4 === 0 && colour.every((byte, channel) => Math.abs(data[at + channel] - byte) < 60),
        ).length;
      return [count(0, 0, 255) > 20_000, count(0, 255, 0) > 1000, count(255, 255, 0) > 1000, plate().info.thread];
    });
    assert.deepEqual(found, [true, true, true, THREAD]);
  });
});
