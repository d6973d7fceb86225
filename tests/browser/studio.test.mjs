/** Working in the studio: no work is lost, and all of it can be done on a phone and by keyboard. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessibilityFaults, fixture, suite } from "./harness.mjs";
import { CALM, CLIPBOARD, choose, copied, drop, openStudio, pictureOf, press, settled } from "./studio.mjs";

const tools = suite();
const studio = (...request) => openStudio(tools, ...request);
const LOGO = "tests/fixtures/cases/logo-wide-margins.jpg";

test("a look at another scene or subject loses nothing, nor does a reload in the middle of typing", async () => {
  const page = await studio();
  await choose(page, "lace");
  await choose(page, "Words");
  await page.getByLabel("Words to grow").fill("Hi");
  await page.getByLabel("Headline", { exact: true }).fill("Grown");
  await page.setInputFiles("#image-file", LOGO);
  await page.waitForFunction(() => document.querySelector("#plate").image);
  const picture = await pictureOf(page);
  await choose(page, "hyphae");
  await settled(page);
  assert.deepEqual(await page.evaluate(() => [plate.info.scene, plate.preset, errors()]), ["hyphae", null, []]);
  await page.getByLabel("Seed").pressSequentially("4x");
  await page.reload();
  // The form is filled once the wasm has loaded.
  await settled(page);
  assert.equal(await page.getByLabel("Seed").inputValue(), "4x");
  assert.match(await page.textContent("#problem"), /^seed="4x"/);
  assert.equal(await page.evaluate(() => plate.info.scene), "hyphae");
  await page.getByLabel("Seed").clear();
  await choose(page, "plate");
  assert.equal(await pictureOf(page), picture);
  await choose(page, "Words");
  assert.equal(await page.getByLabel("Words to grow").inputValue(), "Hi");
});

test("nor does a visit to the gallery, or to another design", async () => {
  const page = await studio();
  await page.setInputFiles("#photo-file", "tests/fixtures/photos/chelsea.jpg");
  await page.waitForFunction(() => plate.photo && !location.hash);
  const hasPhoto = () => settled(page).then(() => page.evaluate(() => plate.hasAttribute("photo")));
  for (const [link, keeps] of [
    ["Studio", true],
    ["Take it to the studio", false],
  ]) {
    await page.getByRole("link", { name: "Gallery" }).click();
    await page.getByRole("link", { name: link, exact: true }).click();
    assert.equal(await hasPhoto(), keeps, link);
  }
  await page.goBack();
  await page.goBack();
  assert.equal(await hasPhoto(), true);
});

test("Undo and Redo change a paused preview, and a run of keys or a drag is one step", async () => {
  const page = await studio("#v=1&seed=3", CLIPBOARD);
  await page.waitForFunction(() => plate.info.step > 170);
  await press(page, "Pause");
  const [paused, entries] = [await pictureOf(page), await page.evaluate(() => history.length)];
  await page.getByText("Fine tuning").press("Enter");
  const slider = page.getByRole("slider", { name: "turn", exact: true });
  for (let count = 0; count < 12; count++) await slider.press("ArrowRight");
  const turned = await pictureOf(page);
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + height / 2, { steps: 20 });
  await page.mouse.up();
  assert.equal(new Set([paused, turned, await pictureOf(page)]).size, 3);
  await page.keyboard.press("Control+z");
  assert.equal(await pictureOf(page), turned);
  await press(page, "Undo");
  assert.equal(await pictureOf(page), paused);
  await page.keyboard.press("Control+Shift+z");
  assert.deepEqual([await pictureOf(page), await page.evaluate(() => history.length)], [turned, entries]);
});

test("Shuffle leaves a forager one, with another seed", async () => {
  const page = await studio("#scene=plasmodium&preset=forager&grid=60x40&warm=5&seed=0&lobing=5");
  await press(page, "Shuffle");
  await page.waitForSelector('#plate[preset=forager][palette][seed]:not([seed="0"], [edition], [lobing])');
});

test("Shuffle draws a whole new edition, and a favourite outlasts a reload and being forgotten", async () => {
  const page = await studio("#edition=3&palette=gold&turn=10&headline=Hello");
  const picture = await pictureOf(page);
  await press(page, "Keep");
  await page.getByText("Kept among").waitFor();
  await press(page, "Shuffle");
  assert.notEqual(await pictureOf(page), picture);
  assert.deepEqual(await page.evaluate(() => [plate.palette, plate.hasAttribute("turn"), plate.textContent]), [
    null,
    false,
    "Hello",
  ]);
  await page.reload();
  await press(page, "Open edition 3");
  assert.equal(await pictureOf(page), picture);
  await press(page, "Forget edition 3");
  assert.equal(await page.locator("#favourites li").count(), 0);
  for (const undo of ["Bring it back", "Undo"]) {
    await press(page, undo);
    assert.equal(await pictureOf(page), picture);
    await press(page, "Forget edition 3");
  }
});

test("a logo can be read another way and chosen again, and its link is short", async (t) => {
  const page = await studio();
  const shapeAfter = async (act) => {
    const before = await page.evaluate(() => plate.image);
    await act();
    await page.waitForFunction((before) => plate.image !== before, before);
    return page.evaluate(async () => {
      const { width, height } = await createImageBitmap(await (await fetch(plate.image)).blob());
      return Math.round(width / height);
    });
  };
  assert.equal(await shapeAfter(() => page.setInputFiles("#image-file", LOGO)), 3);
  assert.equal(await shapeAfter(() => page.getByLabel("The logo is").selectOption("light")), 1);
  await page.getByLabel("The logo is").selectOption("");
  await press(page, "Remove the logo");
  await settled(page);
  await shapeAfter(() => page.setInputFiles("#image-file", LOGO));
  await shapeAfter(() => page.setInputFiles("#image-file", "tests/fixtures/cases/logo-badge.png"));
  const link = await copied(page, "link");
  t.diagnostic(`${link.length} characters`);
  assert.ok(link.length < 3000);
  assert.equal(await pictureOf(await tools.visit(link, CALM)), await pictureOf(page));
});

test("what is refused is said, moves no button, and is not handed out", async () => {
  const page = await studio();
  const placeOfButton = () => page.getByRole("button", { name: "Copy link" }).evaluate((button) => button.offsetTop);
  const [picture, place] = [await pictureOf(page), await placeOfButton()];
  await page.getByLabel("Seed").fill("abc");
  await press(page, "Copy tag");
  await page.getByText('Not copied. seed="abc"').waitFor();
  assert.deepEqual([await pictureOf(page), await placeOfButton()], [picture, place]);
  await press(page, "Undo");
  await drop(page, { name: "notes", mimeType: "text/plain", buffer: Buffer.from("hello") });
  await page.getByText("notes: it is not a PNG").waitFor();
  const blank = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>';
  await drop(page, { name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(blank) });
  await page.locator("#problem", { hasText: "blank" }).waitFor();
  await press(page, "Save PNG");
  await page.getByText("Not saved. image").waitFor();
  await press(page, "Remove the logo");
  assert.match(await copied(page, "tag"), /<slime-plate grid="303x170" theme="light"><\/slime-plate>$/);
});

test("foods are placed by clicking, or come from a table of places", async () => {
  const page = await studio("#v=1&scene=network&warm=90&foods=0.1,0.1+0.9,0.9");
  const { width, height } = await page.locator("#plate").boundingBox();
  for (const [x, y] of [
    [0.5, 0.2],
    [0.1, 0.1],
  ]) {
    await page.click("#plate", { force: true, position: { x: x * width, y: y * height } });
    await settled(page);
  }
  await page.waitForFunction(() => /^0.9,0.9 0.(49\d|5|50\d),0.(19\d|2|20\d)$/.test(plate.getAttribute("foods")));
  await page.setInputFiles("#foods-file", "www/data/kanto-cities.csv");
  await page.waitForFunction(() => plate.info.foods.length === 36);
});

test("a damaged link opens what it can, and one that is cut short anywhere says so", async () => {
  const page = await studio("#v=1&seed=9&preset=lac&decay=0.2&pal%E0%A4%A");
  assert.deepEqual(await page.evaluate(() => [plate.info.seed, plate.decay, plate.preset]), [9, 0.2, null]);
  assert.match(
    await page.textContent("#status"),
    /^Dropped pal.*no such option\nDropped preset="lac": must be one of lace/,
  );
  const { hash } = new URL(await copied(page, "link"));
  for (let length = 4; length < hash.length; length++) {
    const said = await page.evaluate(
      async (hash) => {
        await new Promise((resolve) => [addEventListener("hashchange", resolve), location.replace(hash)]);
        return document.querySelector("#status").textContent;
      },
      hash.slice(0, length),
    );
    assert.match(said, /cut short/, hash.slice(0, length));
  }
});

test("version 1 links open as their pinned pictures", async () => {
  for (const [fragment, picture] of fixture("version-1/links.txt")) {
    const page = await studio(`#${fragment}`);
    assert.deepEqual(
      [await page.evaluate(() => digest(pixels(plate))), await page.textContent("#status")],
      [picture, ""],
      fragment,
    );
    await page.close();
  }
});

test("so do links of versions 2 and 3, whatever is added to them on the way", async () => {
  for (const [fragment, picture] of [2, 3].flatMap((version) => fixture(`version-${version}/links.txt`))) {
    const page = await studio(`?utm_source=mail#${fragment}&fbclid=1`);
    assert.deepEqual([await pictureOf(page), await page.textContent("#status")], [picture, ""], fragment);
    await page.close();
  }
});

/** Runs in the page. The selects that are narrower than what they say. */
function cutShort(selects) {
  const isCut = (select) => {
    const bare = select.parentElement.appendChild(document.createElement("select"));
    bare.add(new Option(select.selectedOptions[0].text));
    bare.style.cssText = "position:fixed;width:auto";
    return [bare.offsetWidth > select.offsetWidth, bare.remove()][0];
  };
  return selects.filter((select) => select.offsetWidth && isCut(select)).map(({ name, id }) => name || id);
}

for (const colorScheme of ["light", "dark"]) {
  test(`on a ${colorScheme} phone it fits, and axe reports nothing`, async () => {
    const page = await studio("", {
      ...CALM,
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
      colorScheme,
    });
    await page.getByText("Fine tuning").tap();
    await page.evaluate(() => scrollTo(0, 0));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await page.$$eval("select", cutShort), []);
    assert.deepEqual(await accessibilityFaults(page), []);
  });
}
