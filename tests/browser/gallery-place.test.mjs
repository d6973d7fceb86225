/** The gallery keeps a visitor's picture, name and place. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { rests, suite } from "./harness.mjs";

const { visit } = suite();
const SMALL = { viewport: { width: 640, height: 500 } };
const CALM = { ...SMALL, reducedMotion: "reduce" };
/** Every plate waits at its opening frame, and still takes clicks. */
const HELD = {
  ...SMALL,
  init: `new MutationObserver(() => document.querySelectorAll("slime-plate").forEach((plate) => plate.setAttribute("paused", "")))
    .observe(document, { childList: true, subtree: true })`,
};
const LARGE = "dialog slime-plate";

const press = (page, name) => page.locator("dialog").getByRole("button", { name, exact: true }).click();
const pictureOf = (page) => page.locator(LARGE).evaluate((plate) => plate.ready.then(() => digest(pixels(plate))));
const addressHas = (page, text) => page.waitForFunction((text) => location.hash.includes(text), text);

test("paused, Grow another and the sliders show a formed picture, which a reload gives again", async () => {
  const page = await visit("/#morph", SMALL);
  const formed = async () => {
    const picture = await pictureOf(page);
    await rests(page, LARGE);
    assert.equal(await page.$eval(LARGE, (plate) => plate.info.step), 300);
    return picture;
  };
  await page.locator(LARGE).hover();
  await press(page, "Pause");
  await press(page, "Grow another");
  const another = await formed();
  await page.getByLabel("Sensor angle").fill("70");
  await addressHas(page, "sensor-angle=70");
  const steered = await formed();
  assert.notEqual(steered, another);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  assert.deepEqual([await pictureOf(page), await page.getByLabel("Sensor angle").inputValue()], [steered, "70"]);
  await press(page, "Drift again");
  await page.waitForFunction(() => location.hash === "#morph&seed=2");
  assert.equal(await pictureOf(page), another);
});

test("Grow another and a click are in the address, and add no step to the history", async () => {
  for (const id of ["edition=44", "plasmodium"]) {
    const page = await visit("/", HELD);
    await page.locator(`.exhibits a[href="#${id}"]`).dispatchEvent("click");
    await press(page, "Grow another");
    await addressHas(page, "seed=2");
    await pictureOf(page);
    await page.locator(LARGE).click({ position: { x: 200, y: 90 } });
    await addressHas(page, "seed=3");
    assert.equal(await pictureOf(await visit(page.url(), HELD)), await pictureOf(page), page.url());
    await press(page, "Close");
    await page.waitForFunction(() => location.hash === "");
  }
});

test("what an address has wrong is named, and left out of the tag", async () => {
  const page = await visit("/#plate&seed=<b>many&photo=coffee.jpg", CALM);
  await page.locator("#large-status", { hasText: /seed.*<b>many/ }).waitFor();
  assert.match(await page.textContent("#large-tag:not(:empty)"), /<slime-plate seed="7" grid="303x170" theme="light">/);
});

test("the large view shows the whole of a picture on an upright phone", async () => {
  for (const [id, shape] of Object.entries({ hyphae: 16 / 9, photo: 3 / 2, "edition=44": 400 / 224 })) {
    const page = await visit(`/#${id}`, { ...HELD, viewport: { width: 360, height: 640 } });
    const [width, height] = await page.locator(LARGE).evaluate((plate) => plate.ready.then(() => canvasSize(plate)));
    assert.ok(width <= 360 && Math.abs(width / height - shape) < 0.01, `${id} is ${width}x${height}`);
  }
});

test("the large view zooms by wheel, pinch and keys, and its address and tag give that view", async () => {
  const page = await visit("/#edition=44", { ...HELD, hasTouch: true });
  const plate = page.locator(LARGE);
  const view = () => plate.evaluate((plate) => plate.ready.then(() => plate.info.view ?? [0, 0, 1, 1]));
  const isNear = async (expected) => {
    const found = await view();
    assert.ok(Math.max(...expected.map((share, at) => Math.abs(share - found[at]))) < 0.01, `${found}`);
  };
  await view();
  const box = await plate.boundingBox();
  const [width, height] = [1, 224 / 400].map((side) => side * Math.min(box.width, (box.height * 400) / 224));
  const at = (x, y) => ({
    x: box.x + box.width / 2 + (x - 0.5) * width,
    y: box.y + box.height / 2 + (y - 0.5) * height,
  });
  await page.mouse.move(...Object.values(at(0.2, 0.8)));
  await page.mouse.wheel(0, -300);
  await addressHas(page, "zoom=2");
  await isNear([0.1, 0.4, 0.5, 0.5]);
  assert.match(await page.textContent("#large-tag"), /zoom="2" focus="/);
  assert.equal(await pictureOf(await visit(page.url(), HELD)), await pictureOf(page));
  await page.keyboard.press("ArrowRight");
  await isNear([0.175, 0.4, 0.5, 0.5]);
  await page.keyboard.press("0");
  await isNear([0, 0, 1, 1]);
  const touch = await page.context().newCDPSession(page);
  for (const [type, apart] of [["touchStart", 0.1], ["touchMove", 0.2], ["touchMove", 0.4], ["touchEnd"]]) {
    const touchPoints = apart ? [-1, 1].map((side) => at(0.5 + side * apart, 0.5)) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await addressHas(page, "zoom=4");
  await page.keyboard.press("+");
  await addressHas(page, "zoom=6");
  assert.deepEqual(await page.evaluate(() => [fired("restart"), errors()]), [0, []]);
});

test("a double click opens or closes the large view, and does nothing more", async () => {
  const page = await visit("/#gallery", HELD);
  await page.locator('a[href="#edition=44"]').dblclick();
  await pictureOf(page);
  assert.equal(await page.evaluate(() => fired("restart")), 0);
  await page.evaluate(() => {
    document.querySelector(".exhibits a").style.cssText = "position:fixed;inset:0";
  });
  await page.getByRole("button", { name: "Close" }).dblclick({ delay: 60 });
  await page.waitForFunction(() => location.hash === "#gallery");
  assert.equal(await page.evaluate(() => waitFrames(5).then(() => document.querySelector("dialog").open)), false);
});

test("a name opens large as soon as it is typed, and outlasts a reload and Back", async () => {
  const page = await visit("/", CALM);
  await page.getByLabel("Your name").evaluate((field) => {
    field.value = "Grace";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    document.getElementById("name-large").click();
  });
  assert.equal(await page.textContent("dialog[open] h2"), "Grace");
  await press(page, "Close");
  await page.waitForFunction(() => location.hash === "");
  const kept = async () => [
    await page.inputValue("#name"),
    await page.getAttribute("#name-frame > :last-child", "text"),
  ];
  await page.reload();
  assert.deepEqual(await kept(), ["Grace", "Grace"]);
  await page.goto(new URL("/kanto-sea.svg", page.url()).href);
  await page.goBack();
  assert.deepEqual(await kept(), ["Grace", "Grace"]);
});

test("a reload keeps the place in the gallery, also behind the large view", async () => {
  const page = await visit("/", { ...CALM, viewport: { width: 400, height: 700 } });
  const exhibit = page.locator('a[href="#hyphae"]');
  const place = () => exhibit.evaluate((link) => waitFrames(5).then(() => Math.round(link.getBoundingClientRect().y)));
  await page.evaluate(async () => {
    const link = document.querySelector('a[href="#hyphae"]');
    for (; link.getBoundingClientRect().y > 400; await waitFrames(2)) scrollBy(0, 380);
  });
  const before = await place();
  await page.reload();
  assert.equal(await place(), before);
  await exhibit.click();
  await page.reload();
  await press(page, "Close");
  await page.waitForFunction(() => location.hash === "");
  assert.equal(await place(), before);
});

test("from disk, the photograph and Tokyo grow from their images, also in a full window", async () => {
  for (const [id, option, file] of [
    ["photo", "photo", "coffee.jpg"],
    ["tokyo", "walls", "kanto-sea.png"],
  ]) {
    const page = await visit(`${pathToFileURL(resolve("dist/index.html"))}#${id}`, HELD);
    await pictureOf(page);
    assert.deepEqual(await page.evaluate(() => errors()), []);
    const image = readFileSync(`dist/${file}`, "base64");
    for (const text of [await page.getAttribute(LARGE, option), await page.textContent("#large-tag")])
      assert.ok(text.includes(image), id);
    await page.getByRole("link", { name: "Full window" }).click();
    await page.locator("#plate[grid]").evaluate((plate) => plate.ready);
    assert.deepEqual(await page.evaluate(() => errors()), []);
  }
});

test("on a phone, each page's navigation links are 44 px targets", async () => {
  for (const path of ["/", "/how.html", "/studio.html"]) {
    const page = await visit(path, { ...CALM, viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
    const sides = await page.$$eval(".bar a", (links) =>
      links.flatMap((link) => [link.offsetWidth, link.offsetHeight]),
    );
    assert.ok(sides.length > 0 && Math.min(...sides) >= 44, `${path}: ${sides}`);
  }
});
