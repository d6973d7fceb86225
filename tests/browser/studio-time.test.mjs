/** The studio's brush, and its clips from one look to another. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { site, suite } from "./harness.mjs";
import { textsOf } from "./png.mjs";
import {
  CLIPBOARD,
  choose,
  copied,
  drag,
  drop,
  openStudio,
  pictureOf,
  press,
  printed,
  saved,
  settled,
} from "./studio.mjs";

const tools = suite();
const studio = (fragment) => openStudio(tools, `#grid=64x36&theme=light&${fragment}`, CLIPBOARD);

test("a drawing is part of the design: it is undone, and outlasts another seed, a reload and a saved PNG", async () => {
  const page = await studio("scene=plasmodium&finish=ink&warm=30&step=0");
  const strokes = async (page) => {
    await settled(page);
    const png = await page.evaluate(async () => (await (await plate.toBlob({ width: 8 })).bytes()).toBase64());
    return [...new Set(textsOf(Buffer.from(png, "base64")).match(/^stroke=\w+ 0\.\d\d/gm))];
  };
  const bare = await pictureOf(page);
  for (const [brush, x] of [
    ["Wall", 0.5],
    ["Food", 0.8],
  ]) {
    await choose(page, brush);
    await settled(page);
    await drag(page, [x, 0.1], [x, 0.9]);
  }
  const both = await strokes(page);
  assert.deepEqual([both.length, await page.getAttribute("#plate", "origin")], [2, null]);
  assert.notEqual(await pictureOf(page), bare);
  await press(page, "Undo");
  assert.deepEqual(await strokes(page), both.slice(0, 1));
  await press(page, "Redo");
  await press(page, "Next seed");
  await page.reload();
  assert.deepEqual(await strokes(page), both);
  assert.match(await copied(page, "tag"), /brush="food"/);
  await page.getByText("Your drawing is not in it").waitFor();
  const [design, picture] = [await saved(page, "Save the design"), await pictureOf(page)];
  await press(page, "Clear the drawing");
  assert.deepEqual(await strokes(page), []);
  await drop(page, design);
  await page.getByText("Opened slime-plate-").waitFor();
  assert.equal(await pictureOf(page), picture);
});

/** Runs in the page. The mean colour of a clip at each of these times. */
async function coloursOf([base64, times]) {
  const src = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
  const [video, colours] = [Object.assign(document.createElement("video"), { src }), []];
  for (const currentTime of times) {
    await new Promise((onseeked) => Object.assign(video, { onseeked, currentTime }));
    const context = new OffscreenCanvas(32, 18).getContext("2d");
    context.drawImage(video, 0, 0, 32, 18);
    const { data } = context.getImageData(0, 0, 32, 18);
    colours.push([0, 1, 2].map((part) => data.reduce((sum, byte, at) => sum + (at % 4 === part ? byte : 0), 0) / 576));
  }
  return colours;
}

test("a clip passes from the picture to a favourite, or to another scene", async () => {
  const page = await studio("preset=cells&paper=ffd0d0&ink=c00000&text=O&step=20");
  await press(page, "Keep");
  await page.getByText("Kept among").waitFor();
  await page.goto(page.url().replace(/#.*/, "#grid=64x36&theme=light&paper=d0d0ff&ink=0000c0&step=20"));
  await page.$eval("#clip-size", (select) => select.add(new Option("Small", "128x72", true, true)));
  await page.selectOption("#clip-seconds", "4");
  await page.selectOption("#clip-format", "webm");
  const clipTo = async (ending) => {
    await page.selectOption("#clip-ending", ending);
    const { buffer } = await saved(page, "Save clip");
    return page.evaluate(coloursOf, [buffer.toString("base64"), [0.3, 1.9, 3.9]]);
  };
  const [first, middle, last] = (await clipTo({ index: 2 })).map(([red, , blue]) => red - blue);
  assert.ok(first < -30 && middle > first + 10 && last > middle + 10 && last > 30, `${[first, middle, last]}`);
  const [web, , body] = (await clipTo("plasmodium")).map(([red]) => red);
  assert.ok(Math.abs(body - web) > 5, `${web} ${body}`);
  assert.ok(await page.getByLabel("Loop").isDisabled());
});

test("a link's second look may have words and follow the scroll, but no image from another site", async () => {
  const linkTo = (toward) => `step=5&mix=scroll&${new URLSearchParams({ toward })}`;
  const page = await studio(linkTo("text=Private&palette=ember"));
  assert.match(await copied(page, "tag"), /toward="text=Private&amp;palette=ember" mix="scroll"/);
  // A picture has one mix, and so the words only if they show at that.
  const texts = textsOf((await printed(page)).buffer);
  assert.equal(texts.includes("Private"), Number(texts.match(/^mix=(.*)/m)[1]) >= 0.15);
  const other = await site();
  const refused = await studio(linkTo(`image=${other.origin}/coffee.jpg`)).finally(() => other.close());
  assert.match(await refused.textContent("#status"), /^Dropped image=.*must be on this site/);
});
