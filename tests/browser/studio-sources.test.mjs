/** What the studio hands out holds nothing of the user's that its picture does not show, unless they ask. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { nativeFolder } from "../../scripts/native.ts";
import { find } from "../../scripts/shell.ts";
import { suite } from "./harness.mjs";
import { pixelsOf, render, replay } from "./native.mjs";
import { blobOf, textsOf } from "./png.mjs";
import { CALM, copied, downloaded, drop, openStudio, pictureOf, press, printed, saved, settled } from "./studio.mjs";

const tools = suite();
const studio = (...request) => openStudio(tools, ...request);
const POSIX = { skip: !find("sh") && "the copied command is for a POSIX shell" };
const [CAT, CUP] = ["chelsea", "coffee"].map((name) => `tests/fixtures/photos/${name}.jpg`);
const TABLE = "tests/fixtures/cases/places-with-contacts.csv";
const CONTACTS = /example\.org|555-01|Shop/;
const UPRIGHT = "#v=1&frame=300x450&warm=20";

/** Runs a copied line beside these files, and gives its picture. */
function run(line, files = [], cwd = mkdtempSync("build/handout-")) {
  for (const { name, buffer } of files) writeFileSync(`${cwd}/${name}`, buffer);
  execFileSync("sh", ["-c", line], { cwd, env: { PATH: nativeFolder() + delimiter + process.env.PATH } });
  return readFileSync(`${cwd}/plate.png`);
}

async function isOnScreen(page, png) {
  const { width, height, data } = PNG.sync.read(png);
  return data.equals(pixelsOf(await blobOf(page, { width, height })));
}

async function withPhoto(page, file) {
  await page.setInputFiles("#photo-file", file);
  await page.waitForFunction(() => document.querySelector("#plate").photo);
  await settled(page);
  return page;
}

test("a table's other columns leave by no way out, and its degrees only in a saved design", POSIX, async () => {
  const page = await studio("#v=1&scene=network&warm=30");
  await page.setInputFiles("#foods-file", TABLE);
  await page.waitForFunction(() => location.hash.includes("foods=") && plate.info.foods.length === 4);
  await press(page, "Keep");
  await page.getByText("Kept among").waitFor();
  const ways = { address: page.url(), favourites: await page.evaluate(() => JSON.stringify(localStorage)) };
  for (const way of ["link", "tag", "iframe", "command"]) ways[way] = await copied(page, way);
  ways.page = `${(await saved(page, "Save a ready page")).buffer}`.split("<script")[0];
  await page.getByLabel("To fit").selectOption("A5");
  for (const way of ["Save PNG", "Save the design"]) ways[way] = textsOf((await saved(page, way)).buffer);
  for (const [way, text] of Object.entries(ways)) {
    assert.match(text, /foods/, way);
    assert.equal(/53\.55|latitude/.test(text), ["favourites", "Save the design"].includes(way), way);
    assert.doesNotMatch(text, CONTACTS, way);
  }
});

test("nor do they when the table is refused, or came in an older link", async () => {
  const foods = readFileSync(TABLE, "utf8");
  const page = await studio(`#${new URLSearchParams({ scene: "network", warm: 30, foods })}`);
  await page.waitForFunction(() => location.hash.startsWith("#v=2"));
  assert.doesNotMatch(page.url(), CONTACTS);
  await page.locator("[name=foods]").fill(foods.replace("52.52", "952.52"));
  await press(page, "Copy link");
  await page.getByText("Not copied").waitFor();
  await page.waitForFunction(() => !location.hash);
  assert.doesNotMatch((await page.textContent("#status")) + (await page.textContent("#problem")), CONTACTS);
});

test("the copied command runs when the foods end in a letter, and draws soft at twice the frame", POSIX, async () => {
  const foods = "x,y,name\n0.2,0.3,Mill\n0.8,0.6,Ford";
  const page = await studio(`#${new URLSearchParams({ scene: "network", step: 30, foods })}`);
  const picture = run(await copied(page, "command"));
  assert.ok(picture.readUInt32BE(16) === 1818 && (await isOnScreen(page, picture)));
  const plain = run(await copied(await studio("#v=1&step=20"), "command"));
  assert.deepEqual([plain.readUInt32BE(16), plain.readUInt32BE(20)], [1818, 1020]);
});

test("a tag or a ready page carries only the part of a photograph that is shown, and says so", async () => {
  const page = await withPhoto(await studio(UPRIGHT), CAT);
  const tag = await copied(page, "tag");
  await page.getByText("It carries the part of the photograph that is shown.").waitFor();
  const shape = await page.evaluate(() => plate.info.columns / plate.info.rows);
  assert.ok(shape < 0.7);
  for (const text of [tag, `${(await saved(page, "Save a ready page")).buffer}`]) {
    const part = Buffer.from(text.match(/photo="data:image\/png;base64,(.*?)"/)[1], "base64");
    const { width, height } = PNG.sync.read(part);
    assert.ok(Math.abs(width - height * shape) < 1 && textsOf(part) === "", `${width}x${height}`);
    assert.doesNotMatch(text, /chelsea/);
  }
  assert.doesNotMatch(page.url(), /photo|chelsea/);
  assert.equal(await pictureOf(await tools.open(tag, { head: "", ...CALM })), await pictureOf(page));
});

test("a link to the site's own photograph grows all of it, as the element does", async () => {
  const page = await studio("#v=1&photo=coffee.jpg&grid=60x90&theme=dark&warm=20");
  const plain = await tools.open(
    '<slime-plate photo="coffee.jpg" grid="60x90" theme="dark" warm="20"></slime-plate>',
    CALM,
  );
  assert.equal(await pictureOf(page), await pictureOf(plain));
  assert.match(await copied(page, "link"), /photo=coffee.jpg/);
  await page.getByText("It has the address of this site's photograph.").waitFor();
});

test("an image that a link names, or holds, is handed out as it was read and not as its file", async () => {
  const withNote = (path) => {
    const [file, note] = [readFileSync(path), Buffer.from("\xff\xfe\0\x0eprivate home", "latin1")];
    return Buffer.concat([file.subarray(0, 2), note, file.subarray(2)]);
  };
  const served = (path) => new URL(tools.server.add(withNote(path), { "Content-Type": "image/jpeg" })).pathname;
  const [logo, photo] = [served("tests/fixtures/cases/logo-wide-margins.jpg"), served(CAT)];
  const held = `data:image/jpeg;base64,${withNote("tests/fixtures/cases/logo-wide-margins.jpg").toString("base64")}`;
  for (const [options, isSame] of [
    [{ image: logo, trim: "" }, true],
    [{ image: held }, true],
    [{ toward: `image=${logo}`, mix: 1 }, true],
    [{ photo }, false],
  ]) {
    const page = await studio(`#${new URLSearchParams({ grid: "60x60", warm: 20, ...options })}`);
    const [tag, frame] = [await copied(page, "tag"), await copied(page, "iframe")];
    const print = textsOf((await printed(page)).buffer);
    for (const text of [tag, frame, print, ...(isSame ? [await copied(page, "link")] : [])]) {
      const plain = decodeURIComponent(decodeURIComponent(text.replace("100%;", "")));
      assert.doesNotMatch(plain, /added|jpeg/);
      for (const [, base64] of plain.matchAll(/base64,([\w+/]+)/g))
        assert.ok(!Buffer.from(base64, "base64").includes("private"));
    }
    const [copy, own] = [await pictureOf(await tools.open(tag, { head: "", ...CALM })), await pictureOf(page)];
    if (isSame) assert.equal(copy, own, Object.keys(options)[0]);
    else {
      const { width, height } = PNG.sync.read(Buffer.from(tag.match(/base64,(.*?)"/)[1], "base64"));
      assert.equal(width, height);
    }
  }
});

test("a second look gives up its table's columns, and a look that does not show its sources", async () => {
  const foods = readFileSync(TABLE, "utf8");
  const waysOf = async (options) => {
    const page = await studio(`#${new URLSearchParams({ grid: "90x60", warm: 10, ...options })}`);
    await page.waitForFunction(() => location.hash.startsWith("#v=2"));
    const print = textsOf((await printed(page)).buffer);
    return [page.url(), await copied(page, "tag"), await copied(page, "link"), print].map(decodeURIComponent);
  };
  for (const text of await waysOf({ scene: "network", toward: new URLSearchParams({ foods }), mix: 1 })) {
    assert.match(text, /toward=.?foods/);
    assert.doesNotMatch(text, /example|555-01|Shop|53\.55/);
  }
  for (const mix of [0, 1]) {
    const [own, second] = mix ? ["SECRET", "Public"] : ["Public", "SECRET"];
    for (const text of await waysOf({ text: own, toward: `text=${second}&palette=ember`, mix }))
      assert.ok(text.includes("Public") && !text.includes("SECRET"), text.slice(0, 300));
  }
});

test("a PNG of a cropped photograph is made again from the whole file, by the command and the studio", async () => {
  const page = await withPhoto(await studio(UPRIGHT), CAT);
  const [print, picture] = [await printed(page), await pictureOf(page)];
  await page.getByText("The photograph is not inside it.").waitFor();
  assert.ok(textsOf(print.buffer).length < 500 && !textsOf(print.buffer).includes("chelsea"));
  assert.deepEqual(replay(print.buffer, "--photo", CAT), { said: "", isSame: true });
  assert.match(replay(print.buffer, "--photo", CUP).said, /another photograph/);

  const other = await studio();
  await drop(other, print);
  await other.getByText("It holds no photograph").waitFor();
  await other.setInputFiles("#photo-file", CUP);
  await other.getByText("coffee.jpg is not the photograph").waitFor();
  await press(other, "Undo");
  await other.locator("#awaiting").waitFor();
  await other.waitForSelector("#plate:not([photo])");
  assert.equal(await pictureOf(await withPhoto(other, CAT)), picture);
  assert.equal(await other.isVisible("#awaiting"), false);
});

test("the command's PNG opens as the same picture once it has its photograph", async () => {
  // Browsers and the command decode a JPEG differently, and a PNG alike.
  const photo = `${mkdtempSync("build/handout-")}/photo.png`;
  writeFileSync(photo, render("--grid=150x90", "--steps=40"));
  const made = render(`--photo=${photo}`, "--grid=60x60", "--steps=30", "--size=120");
  const page = await studio();
  await drop(page, { name: "made.png", mimeType: "image/png", buffer: made });
  await page.getByText("It holds no photograph").waitFor();
  const { y } = await page.locator("#awaiting").boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height, "the request for it is in view");
  assert.ok(await isOnScreen(await withPhoto(page, photo), made));
  await copied(page, "tag");
  await page.getByText("It will grow a little otherwise").waitFor();
  await page.setInputFiles("#photo-file", photo);
  await page.waitForFunction(() => !document.querySelector("#status").textContent);
  await copied(page, "tag");
  await page.getByText("It opens paused, on this frame").waitFor();
});

test("the copied command names the photograph's file, and a saved design has it inside", POSIX, async () => {
  const page = await withPhoto(await studio(UPRIGHT), CAT);
  const source = await downloaded(page, () => copied(page, "command"));
  const cwd = mkdtempSync("build/handout-");
  copyFileSync(CAT, `${cwd}/chelsea.jpg`);
  assert.ok(textsOf(source.buffer).length < 500);
  assert.ok(await isOnScreen(page, run(`${await page.textContent("#code")} --size 200`, [source], cwd)));

  const design = await saved(page, "Save the design");
  await page.getByText("The whole photograph is inside it.").waitFor();
  assert.deepEqual(replay(design.buffer), { said: "", isSame: true });
  const other = await studio();
  await drop(other, design);
  await other.getByText("Opened slime-plate-").waitFor();
  assert.equal(await pictureOf(other), await pictureOf(page));
});

test(
  "a photograph with a colour profile goes to the command in its PNG, cropped, and that is said",
  POSIX,
  async () => {
    const page = await withPhoto(await studio(UPRIGHT), "tests/fixtures/photos/coffee-prophoto.jpg");
    const source = await downloaded(page, () => copied(page, "command"));
    await page.getByText("which has the photograph inside").waitFor();
    const texts = decodeURIComponent(textsOf(source.buffer));
    const [, width, height] = texts.match(/^photo=(\d+)x(\d+):/m).map(Number);
    const part = PNG.sync.read(Buffer.from(texts.match(/base64,([^&]*)/)[1], "base64"));
    assert.deepEqual([part.width, part.height, width < height], [width, height, true]);
    assert.ok(await isOnScreen(page, run(`${await page.textContent("#code")} --size 200`, [source])));
  },
);

test("a PNG holds no headline, edition's name, or subject that was set aside", async () => {
  const page = await studio("#v=1&edition=Private+Person&headline=Private+words&text=Private&grid=90x60&warm=20");
  await withPhoto(page, CAT);
  await press(page, "Remove the photo");
  await page.waitForSelector("#plate:not([photo])");
  const [print, picture] = [await printed(page), await pictureOf(page)];
  assert.doesNotMatch(textsOf(print.buffer), /private|photo|image/i);
  const other = await studio();
  await drop(other, print);
  await other.getByText("Opened slime-plate-").waitFor();
  assert.equal(await pictureOf(other), picture);
});
