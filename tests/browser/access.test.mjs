/** Pointers, keys, screen readers, preferences and colours. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults, rests, runs, suite } from "./harness.mjs";

const { opened, visit } = suite();
const plate = (attributes = "") => `<slime-plate id="a" ${attributes}></slime-plate>`;
const LIGHT = [0xf7, 0xf4, 0xec, 255];
const DARK = [0x08, 0x0c, 0x1a, 255];

/** This reads only the canvas and the map, so it cannot itself prompt a repaint. */
const paperBecomes = (page, colour) => page.waitForFunction((colour) => `${paperOf(a)}` === `${colour}`, colour);

test("restart and pause are named and work by keyboard, and axe reports nothing", async () => {
  const page = await opened(
    `<main><h1>Title</h1>${plate('label="A <web>"')}<a href="#x">${plate('style="width:99px"').replace('"a"', '"b"')}</a></main>`,
  );
  assert.ok(await page.getByRole("img", { name: "A <web>" }).isVisible());
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => a.shadowRoot.activeElement.ariaLabel), "Restart: A <web>");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => a.info.seed), 2);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await rests(page);
  assert.equal(await page.evaluate(() => a.shadowRoot.activeElement.ariaLabel), "Play");
  assert.deepEqual(await accessibilityFaults(page), []);
});

test("controls chooses the buttons", async () => {
  const page = await opened(plate('controls="Pause"'));
  await page.click("#a");
  assert.deepEqual([await page.getByRole("button").count(), await page.evaluate(() => fired("restart"))], [1, 0]);
});

test("rapid clicks and a held key wipe at most three times a second", async () => {
  const page = await opened(plate());
  const wipes = await page.evaluate(async () => {
    for (let now = 1e6; now < 1e6 + 1000; now += 20) {
      performance.now = () => now;
      a.shadowRoot.querySelector("button").click();
    }
    return a.info.seed - 1;
  });
  assert.equal(wipes, 3);
});

test("a swipe scrolls and a drag selects, with no restart", async () => {
  const page = await opened(`${plate()}<p style="height:300vh">Text</p>`, { hasTouch: true });
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 4 });
  await page.mouse.up();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 300, y: 500 }] });
  for (const y of [450, 400, 300, 200])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 300, y }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction(() => scrollY > 100);
  assert.equal(await page.evaluate(() => fired("restart")), 0);
});

test("inside a link the click follows the link, and no control is nested", async () => {
  const page = await opened(`<a href="#followed">${plate()}</a>`);
  await page.click("#a");
  assert.deepEqual(await page.evaluate(() => [location.hash, fired("restart"), a.shadowRoot.querySelector("button")]), [
    "#followed",
    0,
    null,
  ]);
});

test("inside a form its buttons work, and only the form's own submits it", async () => {
  const page = await opened(`<form id="b">${plate()}<button id="send">Send</button></form>`);
  await page.evaluate(() => {
    window.submitters = [];
    b.onsubmit = (event) => {
      event.preventDefault();
      submitters.push(event.submitter?.id);
    };
  });
  await page.click("#a");
  await page.getByRole("button", { name: "Pause" }).press("Enter");
  await page.click("#send");
  assert.deepEqual(await page.evaluate(() => [submitters, fired("restart"), a.paused]), [["send"], 1, true]);
});

test("under reduced motion it is warmed, drawn once and inert, and it follows the setting live", async () => {
  const page = await opened(plate(), { reducedMotion: "reduce" });
  await page.click("#a");
  await rests(page);
  assert.deepEqual(await page.evaluate(() => [a.info.step, a.info.seed, fired("draw")]), [160, 1, 1]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await runs(page);
  await page.click("#a");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.waitForFunction(() => a.info.step >= 160);
  await rests(page);
});

test("with no colour scheme the defaults follow the page's own colours, and theme overrides them", async () => {
  const css = `.night{background:oklch(0.2 0.02 260)} .slow{transition:background 50ms;background:#111} .photo{color:#eee}`;
  const page = await opened(`<style>${css}</style><div id="b">${plate("paused")}</div>`, { colorScheme: "dark" });
  await paperBecomes(page, LIGHT);
  for (const name of ["night", "slow", "photo"]) {
    for (const selector of ["body", "#b"]) {
      await page.$eval(selector, (element, name) => element.classList.add(name), name);
      await paperBecomes(page, DARK);
      await page.$eval(selector, (element) => element.removeAttribute("class"));
      await paperBecomes(page, LIGHT);
    }
  }
  await page.evaluate(() => a.setAttribute("theme", "Dark"));
  await paperBecomes(page, DARK);
  await page.evaluate(() => a.style.setProperty("--plate-paper", "light-dark(red, blue)"));
  await paperBecomes(page, [0, 0, 255, 255]);
  await page.evaluate(() => Object.assign(a, { theme: "dusk", style: "" }).ready);
  await paperBecomes(page, LIGHT);
  assert.deepEqual(await page.evaluate(() => errors()), ['theme="dusk": must be one of light, dark']);
});

test("the embed page follows the user's setting, unless its link has a theme", async () => {
  const embedded = async (query) => {
    const page = await visit(`/embed.html?${query}`, { colorScheme: "dark" });
    await page.evaluate(() => Object.assign(window, { a: plate }).a.ready);
    return page;
  };
  await paperBecomes(await embedded("paused"), DARK);
  await paperBecomes(await embedded("paused&theme=light"), LIGHT);
});

test("the default colours follow the page's colour scheme, and through it the user's setting", async () => {
  const page = await opened(`<div id="b" style="color-scheme:light dark">${plate("paused")}</div>`);
  await paperBecomes(page, LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await paperBecomes(page, DARK);
  await page.evaluate(() => b.setAttribute("style", "color-scheme:light"));
  await paperBecomes(page, LIGHT);
  await page.evaluate(() => b.setAttribute("style", "color-scheme:dark"));
  await paperBecomes(page, DARK);
});

test("any CSS colour works, and repaints a still without polling", async () => {
  const page = await opened(`<div id="b" style="color:teal">${plate("still")}</div>`);
  const colours = {
    rebeccapurple: [102, 51, 153, 255],
    "oklch(0 0 0)": [0, 0, 0, 255],
    "color(display-p3 0 1 0)": [0, 255, 0, 255],
    "color-mix(in srgb, red 20%, blue)": [51, 0, 204, 255],
    "light-dark(#123, #fff)": [17, 34, 51, 255],
    currentColor: [0, 128, 128, 255],
    transparent: [0, 0, 0, 0],
    "": LIGHT,
  };
  for (const [colour, expected] of Object.entries(colours)) {
    await page.evaluate((colour) => b.style.setProperty("--plate-paper", colour), colour);
    await paperBecomes(page, expected);
  }
  await page.evaluate(() => b.style.setProperty("--plate-ink", "blurple"));
  await page.waitForFunction(() => a.ready && errors()[0] === '--plate-ink="blurple": must be a CSS colour');
});

test("a theme that changed while it was hidden is read when it is shown", async () => {
  const page = await opened(plate("paused"));
  for (const style of ["display:none", "display:none;--plate-paper:red", "--plate-paper:red"]) {
    await page.evaluate((style) => Promise.all([a.setAttribute("style", style), waitFrames(3)]), style);
  }
  await paperBecomes(page, [255, 0, 0, 255]);
});

test("forced colours replace the page's", async () => {
  const page = await opened(plate('paused style="--plate-paper:red"'));
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await paperBecomes(page, [0, 0, 0, 255]);
});
