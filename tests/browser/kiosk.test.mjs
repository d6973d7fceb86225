/** The embed page as a kiosk: its cycles, its visitors and its screen. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults, suite } from "./harness.mjs";

const { visit } = suite();

/** The page's waits of whole seconds end only when a test says so, with `lapse`, which gives their lengths. */
const SLOW_TIMERS = `{
  const [set, clear, waits] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (act, ms, ...rest) => {
    if (!(ms >= 7000 && ms % 1000 === 0)) return set(act, ms, ...rest);
    const id = set(() => {});
    waits.set(id, { act, ms });
    return id;
  };
  window.clearTimeout = (id) => waits.delete(id) || clear(id);
  window.waiting = () => [...waits.values()].map(({ ms }) => ms / 1000);
  window.lapse = () => [...waits].map(([id, { act, ms }]) => (waits.delete(id), act(), ms / 1000));
}`;
const WAKE_LOCKS = `{
  window.locks = [];
  const request = async () => locks[locks.push({ released: false, release() { this.released = true; } }) - 1];
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}`;

async function kiosk(query, options) {
  const init = SLOW_TIMERS + WAKE_LOCKS;
  const page = await visit(`/embed.html?grid=80x50&warm=20&${query}`, {
    init,
    viewport: { width: 480, height: 300 },
    ...options,
  });
  await page.waitForFunction(() => plate.hasAttribute("grid"));
  await page.evaluate(() => plate.ready);
  return page;
}

/** These attributes, at each of so many turns. */
const turns = (page, count, ...names) =>
  page.evaluate(
    ([count, names]) =>
      Array.from({ length: count }, (_, turn) => {
        if (turn) lapse();
        return names.map((name) => plate.getAttribute(name) ?? "-").join(" ");
      }),
    [count, names],
  );
const notice = (page) => page.textContent("#notice");

/** A wall from side to side. The pointer is left down. */
async function drawWall(page) {
  await page.getByRole("radio", { name: "Wall" }).check();
  await page.mouse.move(1, 100);
  await page.mouse.down();
  await page.mouse.move(479, 100, { steps: 3 });
}
/** With paper and inks all black, whatever shows has been drawn. */
const BLACK = "paper=000&ink=000&accent=000";
const showsDrawing = (page, shows) =>
  page.waitForFunction((shows) => pixels(plate).some((byte, at) => at % 4 < 3 && byte > 40) === shows, shows);

test("cycle goes round a list of editions, ranges and presets, by transitions that keep the colony", async () => {
  const page = await kiosk("cycle=4,%2012..13,Lace&hold=7");
  const step = await page.evaluate(() => plate.info.step);
  assert.deepEqual(await turns(page, 5, "edition", "preset"), ["4 -", "12 -", "13 -", "- Lace", "4 -"]);
  await page.evaluate(() => lapse() && plate.ready);
  assert.deepEqual(
    await page.evaluate(
      (step) => [plate.getAttribute("transition"), waiting(), plate.info.step >= step, fired("ready")],
      step,
    ),
    ["3.5", [7], true, 1],
  );
  assert.equal(await notice(page), "");
});

test("a playlist gives each look its own options over the common ones, however it was written", async () => {
  const looks = [
    "look&edition=4&ink=#f00",
    "look=scene=plasmodium&shape=dish&theme=light",
    `${new URLSearchParams({ look: "preset=lace&headline=R%26D" })}`,
    "look&v=2&sum=abc&seed=9&step=40",
  ];
  const page = await kiosk(`theme=dark&${looks.join("&")}&transition=1&hold=9`);
  assert.deepEqual(await page.evaluate(() => [plate.style.getPropertyValue("--plate-ink"), waiting()]), ["#f00", [9]]);
  assert.deepEqual(await turns(page, 3, "edition", "scene", "shape", "preset", "theme", "transition"), [
    "4 - - - dark 1",
    "- plasmodium dish - light 1",
    "- - - lace dark 1",
  ]);
  assert.equal(await page.textContent("[slot=over]"), "R&D");
  assert.deepEqual((await turns(page, 3, "seed", "paused", "edition")).slice(1), ["9 - -", "- - 4"]);
  assert.equal(await notice(page), "");
});

test("what a kiosk cannot show is refused once", async () => {
  const page = await kiosk("cycle=editions&scene=texture");
  assert.deepEqual(await turns(page, 3, "edition"), ["-", "-", "-"]);
  assert.equal(await notice(page), 'cycle="editions": the texture scene has no editions');
  const other = await kiosk("decay=7&look&seed=2&look&seed=3&idle=soon");
  assert.deepEqual(await turns(other, 3, "seed"), ["2", "3", "2"]);
  assert.equal(
    await notice(other),
    'decay="7": must be a number from 0 to 1\nidle="soon": must be from 1 to 86400 seconds',
  );
});

test("what the looks share is left out of one whose scene cannot take it, wherever it stands", async () => {
  for (const query of ["brush=food&look&scene=hyphae&look&seed=2", "look&seed=2&look&scene=hyphae&brush=food"]) {
    const page = await kiosk(`cursor=attract&${query}`);
    assert.deepEqual((await turns(page, 2, "scene", "brush", "cursor")).sort(), ["- food attract", "hyphae - -"]);
    await page.evaluate(() => plate.ready);
    assert.equal(await notice(page), "");
  }
  const page = await kiosk("brush=food&look&scene=hyphae&cursor=repel&look&scene=hyphae");
  assert.match(await notice(page), /^cursor="repel": .*\nbrush="food": /);
});

test("a kiosk that a visitor has paused plays on once they have left, and one that its link paused does not", async () => {
  const page = await kiosk("idle=8&look&turn=30&look&turn=40");
  await page.getByRole("button", { name: "Pause" }).click();
  assert.deepEqual(await page.evaluate(() => [plate.paused, lapse(), plate.paused]), [true, [8], false]);
  await page.waitForFunction(() => plate.turn === 40);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.evaluate(() => location.assign("#controls=pause"));
  await page.waitForFunction(() => plate.controls === "pause");
  assert.equal(await page.evaluate(() => plate.paused), false);
  const held = await kiosk("idle=8&paused&cycle=4,12");
  await held.mouse.click(50, 50);
  assert.deepEqual(await turns(held, 3, "edition", "paused"), ["4 ", "4 ", "4 "]);
});

test("a kiosk holds while someone draws, and when they have left wipes their walls and goes on", async () => {
  const page = await kiosk(`${BLACK}&brush=food&idle=8&look&seed=1&turn=30&look&seed=1&turn=40`);
  await drawWall(page);
  await showsDrawing(page, true);
  assert.deepEqual(await page.evaluate(() => waiting()), []);
  await page.mouse.up();
  await page.waitForFunction(() => waiting().length > 0);
  assert.deepEqual(await page.evaluate(() => [plate.turn, plate.brush, lapse()]), [30, "wall", [8]]);
  await page.waitForFunction(() => plate.turn === 40);
  await showsDrawing(page, false);
  assert.ok(await page.getByRole("radio", { name: "Food" }).isChecked());
  assert.deepEqual(await page.evaluate(() => [waiting(), plate.getAttribute("brush-size"), fired("restart")]), [
    [30],
    null,
    0,
  ]);
});

test("under reduced motion a kiosk stays on one picture, and offers no brush that would not draw", async () => {
  const page = await kiosk("brush=food&look&turn=30&look&turn=40", { reducedMotion: "reduce" });
  assert.deepEqual(await turns(page, 3, "turn"), ["30", "30", "30"]);
  assert.equal(await page.isVisible("#brushes"), false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.waitForFunction(() => lapse() && plate.turn === 40);
  assert.equal(await page.isVisible("#brushes"), true);
});

test("the brush buttons suit a finger and the keyboard, fit a phone, and come along into full screen", async () => {
  const page = await kiosk("brush=salt", { viewport: { width: 320, height: 480 }, hasTouch: true });
  for (const button of await page.getByRole("radio").all()) {
    const { x, width, height } = await button.boundingBox();
    assert.ok(width >= 44 && height >= 44 && x >= 0 && x + width <= 320);
  }
  assert.deepEqual(await accessibilityFaults(page), []);
  await page.getByRole("radio", { name: "Salt", checked: true }).press("ArrowRight");
  assert.equal(await page.evaluate(() => plate.brush), "wall");
  await page.getByRole("button", { name: "Full screen" }).tap();
  await page.waitForFunction(() => document.fullscreenElement === plate);
  await page.getByRole("radio", { name: "Erase" }).tap();
  assert.deepEqual(await page.evaluate(() => [plate.brush, fired("restart"), waiting(), locks]), ["erase", 0, [], []]);
  await page.evaluate(() => location.assign("#brush=none"));
  await page.getByRole("radiogroup").waitFor({ state: "hidden" });
});

test("a brush can be chosen straight after a quick stroke, and while someone else draws", async () => {
  const page = await kiosk("brush=food", { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  // With their own times, the touches are as quick on a busy machine.
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) => {
    timestamp += 0.01;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  const on = async (name) => {
    const { x, y } = await page.getByRole("radio", { name }).boundingBox();
    return { id: 1, x: x + 20, y: y + 20 };
  };
  const [wall, salt, finger] = [await on("Wall"), await on("Salt"), { id: 0, x: 40, y: 60 }];
  await touch("touchStart", finger);
  for (let x = 80; x <= 400; x += 40) await touch("touchMove", { ...finger, x });
  await touch("touchEnd");
  await touch("touchStart", wall);
  await touch("touchEnd");
  await page.waitForFunction(() => plate.brush === "wall");
  await touch("touchStart", finger);
  await touch("touchStart", finger, salt);
  await touch("touchEnd");
  await page.waitForFunction(() => plate.brush === "salt");
});

test("a kiosk keeps the screen awake, again when its tab comes back, and no longer than it is one", async () => {
  const page = await kiosk("#cycle=editions");
  const comesBack = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const released = () => page.evaluate(() => locks.map((lock) => lock.released));
  await comesBack();
  assert.deepEqual(await released(), [false]);
  await page.evaluate(() => locks[0].release());
  await comesBack();
  assert.deepEqual(await released(), [true, false]);
  await page.evaluate(() => location.assign("#seed=2"));
  await page.waitForFunction(() => locks.every((lock) => lock.released));
});

test("the example is a kiosk as it stands", async () => {
  const page = await visit("/examples/kiosk.html", { init: SLOW_TIMERS, viewport: { width: 400, height: 300 } });
  const frame = page.frames()[1];
  await frame.getByRole("radio", { name: "Food", checked: true }).waitFor();
  assert.deepEqual(await turns(frame, 5, "scene", "edition"), ["plasmodium -", "- 4", "- 12", "- 19", "plasmodium -"]);
  await frame.evaluate(() => plate.ready);
  assert.equal(await notice(frame), "");
});
