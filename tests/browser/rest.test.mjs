/** A plate that rests while its page is left alone, on a made-up clock. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { near, takeClock } from "./clock.mjs";
import { suite } from "./harness.mjs";

const { opened } = suite();

/** `pass(seconds)` gives the steps and draws in that time, and the frames that the page was asked for. */
async function watched(rest) {
  const page = await opened('<slime-plate id="a" grid="48x32" warm="5"></slime-plate><div style="height:300vh"></div>');
  await takeClock(page);
  await page.evaluate((rest) => {
    const timers = new Map();
    const { requestAnimationFrame: request } = window;
    let frames = 0;
    let id = 0;
    window.requestAnimationFrame = (callback) => ++frames && request(callback);
    window.setTimeout = (callback, delay = 0) => timers.set(++id, [performance.now() + delay, callback]) && id;
    window.clearTimeout = (id) => timers.delete(id);
    window.pass = (seconds) => {
      const found = { steps: 0, draws: 0 };
      frames = 0;
      for (let frame = 0; frame < 60 * seconds; frame++) {
        const [{ step }, { blits }] = [a.info, counts];
        display(60, 1 / 60);
        for (const [id, [due, callback]] of timers) if (due < performance.now() + 1 && timers.delete(id)) callback();
        found.steps += a.info.step - step;
        found.draws += counts.blits - blits;
      }
      return { ...found, frames };
    };
    a.rest = rest;
  }, rest);
  return { page, pass: (seconds) => page.evaluate((seconds) => pass(seconds), seconds) };
}

test("a bare `rest` eases to a sixth after 20 s, and without it a plate keeps its pace", async () => {
  const { page, pass } = await watched(true);
  assert.deepEqual(await page.evaluate(() => [a.getAttribute("rest"), a.rest]), ["", 20]);
  near((await pass(20)).steps, 1200);
  const easing = [];
  for (let part = 0; part < 5; part++) easing.push((await pass(0.5)).steps);
  assert.ok(easing[0] > 25 && easing.every((steps, at) => at === 0 || steps < easing[at - 1]), `${easing}`);
  await pass(1);
  const { steps, draws, frames } = await pass(3);
  near(steps, 30);
  near(draws, 30);
  assert.equal(frames, 0);
  await page.evaluate(() => a.removeAttribute("rest"));
  await pass(60);
  near((await pass(1)).steps, 60);
});

test("any input or change of look wakes it by the next frame, with no jump", async () => {
  const { page, pass } = await watched("2s");
  const inputs = {
    pointer: () => page.mouse.move(900, 650),
    key: () => page.keyboard.press("a"),
    scroll: () => page.evaluate(() => dispatchEvent(new Event("scroll"))),
    look: () => page.evaluate(() => a.setAttribute("palette", "ember")),
  };
  for (const [name, input] of Object.entries(inputs)) {
    await pass(5.05);
    near((await pass(1)).steps, 10);
    await input();
    const steps = [];
    for (let frame = 0; frame < 6; frame++) steps.push((await pass(1 / 60)).steps);
    assert.deepEqual(steps, [1, 1, 1, 1, 1, 1], name);
  }
});

test("it rests at once in a window that has lost the focus, but not for one of its own frames", async () => {
  const { page, pass } = await watched("1000s");
  const blur = (hasFocus) =>
    page.evaluate((hasFocus) => {
      document.hasFocus = () => hasFocus;
      dispatchEvent(new Event("blur"));
      pass(3);
    }, hasFocus);
  await blur(true);
  near((await pass(1)).steps, 60);
  await blur(false);
  near((await pass(1)).steps, 10);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  near((await pass(1)).steps, 60);
});

test("a plate that has rested is the same colony as one that has not", async () => {
  const { page, pass } = await watched("1s");
  await pass(6);
  const [step, rested] = await page.evaluate(() => [a.info.step, digest(a.trail())]);
  const plain = await opened(`<slime-plate id="a" grid="48x32" warm="${step}" paused></slime-plate>`);
  assert.equal(await plain.evaluate(() => digest(a.trail())), rested);
});
