/** The gallery's first screens: the hero, the dive, the dish and the transition. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { rests, runs, suite } from "./harness.mjs";

const { visit } = suite();
const SMALL = { viewport: { width: 360, height: 640 } };

const opened = (page, selector) =>
  page.$eval(selector, (plate) => {
    plate.scrollIntoView({ block: "center" });
    return plate.ready;
  });
/** Waits until a plate is bluer than it is red, or is not. Edition 19 is, and edition 12 is pink. */
const turnsBlue = (page, selector, isBlue = true) =>
  page.waitForFunction(
    ([selector, isBlue]) => {
      const bytes = pixels(document.querySelector(selector));
      return bytes.reduce((sum, byte, at) => sum + byte * [-1, 0, 1, 0][at % 4], 0) > 0 === isBlue;
    },
    [selector, isBlue],
    { polling: 100 },
  );

/** The share of pixels that differ at a glance. */
function difference(...shots) {
  const [first, second] = shots.map((shot) => PNG.sync.read(shot).data);
  return first.filter((byte, at) => at % 4 === 1 && Math.abs(byte - second[at]) > 64).length / (first.length / 4);
}

test("the hero shows a poster before its script has come, and opens on that picture with the words in place", async () => {
  for (const [width, height, colorScheme] of [
    [800, 520, "dark"],
    [360, 700, "light"],
  ]) {
    const page = await visit("/kanto-sea.png", { viewport: { width, height }, colorScheme });
    await page.route("**/slime-plate.js", (route) => route.fulfill({ body: "" }), { times: 1 });
    await page.goto(new URL("/", page.url()).href);
    await page.$eval("#hero img", (poster) => poster.decode());
    const [poster, words] = [await page.screenshot(), await page.locator("h1").boundingBox()];
    await page.$eval("#hero", (hero) => hero.setAttribute("paused", ""));
    await page.addScriptTag({ url: "slime-plate.js" });
    await page.waitForFunction(() => hero.getAttribute("avoid") === "");
    await page.evaluate(() => hero.ready);
    const share = difference(poster, await page.screenshot());
    assert.ok(share < 0.01, `${share} of the ${colorScheme} screen changed`);
    // Layout rounds to 1/64 of a pixel, one way or the other by the font.
    for (const [side, pixels] of Object.entries(await page.locator("h1").boundingBox()))
      assert.ok(Math.abs(pixels - words[side]) < 0.1, `the heading's ${side} went from ${words[side]} to ${pixels}`);
    // How many lines there are, and which of them share a box, is up to the font.
    const found = await page.evaluate(() => [hero.info.avoid.length > 1, hero.cursor, errors()]);
    assert.deepEqual(found, [true, "attract", []]);
    await page.close();
  }
});

test("under reduced motion the hero keeps the picture that it opened on", async () => {
  const page = await visit("/", { ...SMALL, reducedMotion: "reduce" });
  const picture = () => page.evaluate(() => hero.ready.then(() => [digest(pixels(hero)), fired("ready")]));
  const first = await picture();
  await page.evaluate(() => waitFrames(10));
  assert.equal((await picture())[0], first[0]);
  assert.notEqual(await page.getAttribute("#hero", "avoid"), "");
});

test("the dive's poster is the picture that its plate opens on", async () => {
  const page = await visit("/", { ...SMALL, reducedMotion: "reduce" });
  await page.route("**/slime-plate.js", (route) => route.fulfill({ body: "" }), { times: 1 });
  await page.reload();
  await page.$eval("#dive img", (poster) => {
    scrollTo(0, dive.offsetTop);
    return poster.decode();
  });
  const poster = await page.screenshot();
  await page.addScriptTag({ url: "slime-plate.js" });
  await page.$eval("#dive-plate", (plate) => plate.ready);
  const share = difference(poster, await page.screenshot());
  assert.ok(share < 0.01, `${share} of the screen changed`);
});

test("a scroll dives from the whole body into a trunk, which is still there minutes later", async () => {
  const page = await visit("/", SMALL);
  const widthAt = (share) =>
    page.$eval(
      "#dive-plate",
      async (plate, share) => {
        scrollTo(0, dive.offsetTop + share * (dive.offsetHeight - innerHeight));
        await waitFrames(3);
        await plate.ready;
        return plate.info.view?.[2] ?? 1;
      },
      share,
    );
  const widths = [await widthAt(0), await widthAt(0.5), await widthAt(1)];
  assert.ok(widths[0] > 0.98 && Math.abs(widths[1] - 0.2) < 0.02 && widths[2] < 0.045, `${widths}`);
  for (const steps of [0, 4000]) {
    const flesh = await page.$eval(
      "#dive-plate",
      (plate, steps) => {
        plate.advance(steps);
        const blues = pixels(plate).filter((_, at) => at % 4 === 2);
        return blues.filter((blue) => blue < 128).length / blues.length;
      },
      steps,
    );
    assert.ok(flesh > 0.1, `${steps} steps on, ${flesh} of the view is flesh`);
  }
});

test("the dish takes the chosen brush, shows its tag, and can be paused and started again", async () => {
  const page = await visit("/#draw", SMALL);
  const picture = () => page.$eval("#dish-plate", (plate) => plate.ready.then(() => digest(pixels(plate))));
  await page.locator("#dish-pause").click();
  await page.getByLabel("Wall").check();
  await page.getByLabel("Brush size").fill("40");
  assert.match(await page.textContent("#dish-tag"), /brush="wall" brush-size="40"/);
  await opened(page, "#dish-plate");
  await rests(page, "#dish-plate");
  const before = await picture();
  await page.click("#dish-plate");
  assert.notEqual(await picture(), before);
  assert.equal(await page.evaluate(() => fired("restart")), 0);
  await page.getByRole("button", { name: "Start again" }).click();
  await opened(page, "#dish-plate");
  await runs(page, "#dish-plate");
  assert.deepEqual(await page.evaluate(() => [fired("restart"), errors()]), [1, []]);
});

test("the slider takes a colony to another look and back", async () => {
  const page = await visit("/#between", SMALL);
  const openings = (selector) => page.$eval(selector, (plate) => plate.dataset.openings);
  const watch = async (selector) => {
    await opened(page, selector);
    await runs(page, selector);
    await turnsBlue(page, selector, false);
    await page.$eval(selector, (plate) => {
      plate.dataset.openings = 0;
      plate.addEventListener("ready", () => plate.dataset.openings++);
    });
  };
  await watch("#mix-plate");
  await page.getByLabel("Mix").fill("1");
  await turnsBlue(page, "#mix-plate");
  assert.match(await page.textContent("#mix-tag"), /toward="edition=19" mix="1"/);
  await page.getByLabel("Mix").fill("0");
  await turnsBlue(page, "#mix-plate", false);
  assert.equal(await openings("#mix-plate"), "0");
});

test("under reduced motion the dish says why it takes no strokes, and the footer leads to the notices", async () => {
  const page = await visit("/#how", { ...SMALL, reducedMotion: "reduce" });
  const shown = await Promise.all([
    page.getByText("takes no strokes").isVisible(),
    page.getByLabel("Wall").isVisible(),
  ]);
  assert.deepEqual([shown, await page.getAttribute("footer a", "href")], [[true, false], "NOTICES.txt"]);
});
