/** A design is a recipe: what the visitor has done to the colony is part of it, and comes back with it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { suite } from "./harness.mjs";
import { textsOf } from "./png.mjs";
import {
  CLIPBOARD,
  choose,
  copied,
  drag,
  drop,
  openStudio,
  pictureOf,
  pointOn,
  press,
  printed,
  saved,
  settled,
} from "./studio.mjs";

const tools = suite();
const studio = (fragment) => openStudio(tools, `#grid=96x54&theme=light&${fragment}`, CLIPBOARD);
const BODY = "scene=plasmodium&finish=ink&origin=0.2,0.5&warm=60&brush=wall";
const CAT = "tests/fixtures/photos/chelsea.jpg";

async function grows(page, steps) {
  await settled(page);
  const step = await page.evaluate(() => plate.info.step);
  await page.waitForFunction((step) => plate.info.step > step, step + steps);
}

/** The x, in tenths, of each upright stroke in a recipe. */
const wallsIn = (recipe) => [
  ...new Set([...recipe.matchAll(/^stroke=wall \S+ ([\d.]+)/gm)].map(([, x]) => Math.round(10 * x))),
];

async function wallsOn(page) {
  await settled(page);
  return wallsIn(await page.evaluate(async () => (await plate.toBlob({ recipeOnly: true })).text()));
}

function touchesIn(link) {
  const packed = new URLSearchParams(new URL(link).hash.slice(1)).get("touches");
  return packed ? `${inflateSync(Buffer.from(packed, "base64"))}` : "";
}

/** Asserts that a reload, the link and a saved design all give the picture on screen. */
async function comesBack(page) {
  const [picture, link, file] = [
    await pictureOf(page),
    await copied(page, "link"),
    await saved(page, "Save the design"),
  ];
  await page.reload();
  const [linked, reopened] = [await tools.visit(link), await studio("")];
  await drop(reopened, file);
  await reopened.getByText("Opened slime-plate-").waitFor();
  assert.deepEqual(
    [await pictureOf(page), await pictureOf(linked), await pictureOf(reopened)],
    [picture, picture, picture],
  );
}

for (const [name, fragment] of [
  ["what was planted", "scene=pointer&warm=20"],
  ["what the cursor drew", "cursor=attract&warm=20"],
]) {
  test(`Pause holds the frame on screen, with ${name}`, async () => {
    const page = await studio(fragment);
    await page.mouse.click(...(await pointOn(page, [0.3, 0.4])));
    await grows(page, 20);
    const [before, step] = await page.evaluate(async () => {
      document.querySelector("#pause").click();
      const picture = await createImageBitmap(await plate.toBlob({ width: 480 }));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      plate.isTheSame = true;
      return [digest(context.getImageData(0, 0, picture.width, picture.height).data), plate.info.step];
    });
    assert.deepEqual([await pictureOf(page), await page.evaluate(() => plate.isTheSame)], [before, true]);
    assert.notEqual(await pictureOf(await studio(`${fragment}&step=${step}`)), before);
    await copied(page, "tag");
    await page.getByText("as if nobody had touched it").waitFor();
    await comesBack(page);
  });
}

test("a paused design with a wall comes back as it was, from a reload, a link or a file", async () => {
  const page = await studio(BODY);
  await drag(page, [0.3, 0.1], [0.3, 0.9]);
  await grows(page, 40);
  await press(page, "Pause");
  await comesBack(page);
  await page.locator("#stage").scrollIntoViewIfNeeded();
  await drag(page, [0.6, 0.1], [0.6, 0.9]);
  assert.deepEqual(await wallsOn(page), [3, 6]);
  await comesBack(page);
});

test("a wall is there from the start of another colony, and of a version 2 link", async () => {
  const isBeyond = () => {
    const { columns } = plate.info;
    return plate.trail().some((level, cell) => level > 0 && cell % columns > 0.45 * columns);
  };
  const open = `${BODY.replace("warm=60", "warm=400")}&step=0`;
  assert.equal(await (await studio(open)).evaluate(isBeyond), true);
  const page = await studio(`${open}&drawing=wall+0.05+0.35,0,0.35,1`);
  assert.equal(await page.evaluate(isBeyond), false);
  await press(page, "Next seed");
  await settled(page);
  assert.deepEqual([await page.evaluate(isBeyond), await page.evaluate(() => plate.info.seed)], [false, 2]);
});

test("a stroke that is drawn straight after Undo is kept, and the undone one is not", async () => {
  for (const state of ["", "&step=0"]) {
    const page = await studio(`${BODY.replace("warm=60", "warm=1500")}${state}`);
    await drag(page, [0.3, 0.1], [0.3, 0.9]);
    assert.deepEqual(await wallsOn(page), [3]);
    await page.mouse.move(...(await pointOn(page, [0.7, 0.1])));
    // In one task with the press, so that the next plate cannot be ready before it.
    await page.evaluate(() => {
      const undo = () =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, bubbles: true }));
      addEventListener("pointerdown", undo, { capture: true, once: true });
    });
    await page.mouse.down();
    await page.waitForFunction(() => document.querySelector(".unseen")?.info.step >= 1500);
    await page.mouse.move(...(await pointOn(page, [0.7, 0.9])), { steps: 3 });
    await page.mouse.up();
    assert.deepEqual(await wallsOn(page), [7], state);
  }
});

test("an erased wall leaves by no way out, and one that stands leaves by each", async () => {
  const page = await studio(`${BODY}&step=0`);
  for (const x of [0.3, 0.7]) await drag(page, [x, 0.1], [x, 0.9]);
  await choose(page, "Erase");
  await settled(page);
  await drag(page, [0.3, 0.1], [0.3, 0.9]);
  const link = await copied(page, "link");
  await page.getByText("It has only the strokes that show").waitFor();
  await page.waitForFunction(
    (link) => new URLSearchParams(location.hash).get("touches") === link,
    new URLSearchParams(link).get("touches"),
  );
  const files = [await printed(page), await saved(page, "Save the design")];
  for (const text of [touchesIn(link), touchesIn(page.url()), ...files.map(({ buffer }) => textsOf(buffer))]) {
    assert.deepEqual(wallsIn(text), [7]);
    assert.doesNotMatch(text, /stroke=erase|drawing=|touches=/);
  }
});

test("however many visits a tab has had with a photograph, a reload brings back the latest design", async () => {
  const page = await studio("warm=5&step=0");
  await page.setInputFiles("#photo-file", CAT);
  await page.waitForFunction(() => plate.photo);
  const used = () => page.evaluate(() => JSON.stringify(sessionStorage).length);
  const first = await used();
  for (let visit = 0; visit < 3; visit++) {
    await page.goto(page.url().replace(/studio.html.*/, "NOTICES.txt"));
    await page.goto(page.url().replace("NOTICES.txt", "studio.html"));
    await settled(page);
  }
  assert.ok((await used()) < 1.1 * first);
  // Something else on the site has taken all the room.
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++)
      try {
        sessionStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await page.getByLabel("Seed").fill("1234567");
  await page.waitForFunction(() => history.state.design?.fields.some(([, text]) => text === "1234567"));
  await page.reload();
  await settled(page);
  assert.deepEqual(await page.evaluate(() => [plate.info.seed, plate.hasAttribute("photo")]), [1234567, true]);
});

test("a print's clearing can be removed, and its wait for a photograph ends with its design", async () => {
  const page = await studio("warm=5&step=0&headline=Hello");
  await page.setInputFiles("#photo-file", CAT);
  await page.waitForFunction(() => plate.photo);
  const print = await printed(page);
  const opened = async () => {
    await drop(page, print);
    await page.locator("#awaiting").waitFor();
    await page.waitForSelector("#stage[aria-busy=false] #plate[avoid]:not([photo])");
  };
  await opened();
  await press(page, "Remove the clearing");
  await page.waitForSelector("#plate:not([avoid])");
  await opened();
  await press(page, "Shuffle");
  assert.equal(await page.isVisible("#awaiting"), false);
  await opened();
  await page.setInputFiles("#design-file", "tests/fixtures/cases/logo-badge.png");
  await page.getByText("as a logo.").waitFor();
});
