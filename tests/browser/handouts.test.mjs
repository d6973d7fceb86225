/** The studio's one rule: whatever is copied or saved is the picture on screen. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from "mediabunny";
import { PNG } from "pngjs";
import { nativeFolder } from "../../scripts/native.ts";
import { find } from "../../scripts/shell.ts";
import { html, sampled, site, suite } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";
import {
  CALM,
  CLIPBOARD,
  choose,
  copied,
  downloaded,
  drop,
  openStudio,
  pictureOf,
  press,
  printed,
  saved,
  settled,
  showing,
} from "./studio.mjs";

const tools = suite();
const studio = (...request) => openStudio(tools, ...request);
const POSIX = { skip: !find("sh") && "the copied command is for a POSIX shell" };
const ELSEWHERE = { viewport: { width: 613, height: 500 }, colorScheme: "dark" };

function onDisk(name, contents) {
  const path = resolve(mkdtempSync("build/handout-"), name);
  writeFileSync(path, contents);
  return path;
}

/** The preview's pixels at the size of this PNG. */
async function previewLike(page, png) {
  const size = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
  return pixelsOf(
    Buffer.from(
      await page.evaluate(async (size) => (await (await plate.toBlob(size)).bytes()).toBase64(), size),
      "base64",
    ),
  );
}

async function paused(fragment) {
  const page = await studio(fragment, CLIPBOARD);
  const opening = await page.evaluate(() => plate.info.step);
  await page.waitForFunction((opening) => plate.info.step > opening + 20, opening);
  await press(page, "Pause");
  await settled(page);
  return page;
}

const DESIGNS = {
  "an edition under a headline, with a cursor": `#edition=5&cursor=attract&frame=680x680&headline=${encodeURIComponent(`<b>"Tom's" & co`)}`,
  "words in other colours": "#text=Hello&preset=cells&finish=ink&ink=color-mix(in+srgb,+red,+blue)",
  // A tag holds only the part that shows, which in this frame is all of it.
  "a photograph from the site": "#photo=coffee.jpg&theme=dark&grid=210x140&frame=900x600",
  "a plain plate": "#v=1&finish=relief&turn=50",
};

for (const [name, fragment] of sampled(Object.entries(DESIGNS), 2)) {
  test(`${name}, paused, is the same by every way out`, POSIX, async (t) => {
    const [page, other] = [await paused(fragment), await site()];
    t.after(() => other.close());
    const picture = await pictureOf(page);
    const [tag, frame, ready] = [
      await copied(page, "tag"),
      await copied(page, "iframe"),
      await saved(page, "Save a ready page"),
    ];
    const script = onDisk("slime-plate.js", (await saved(page, "Save the script")).buffer);
    writeFileSync(`${script}.html`, html(tag.replace(/src=".*?"/, 'src="slime-plate.js"'), ""));
    const files = [`${script}.html`, onDisk(ready.name, ready.buffer)].map((path) => pathToFileURL(path).href);
    for (const url of [other.add(html(tag, "")), other.add(html(frame, "")), ...files, await copied(page, "link")]) {
      const copy = await tools.visit(url, ELSEWHERE);
      const shown = copy.frames().at(-1);
      assert.deepEqual(
        [
          await pictureOf(shown),
          await shown.evaluate(() => [document.fullscreenEnabled, errors(), document.querySelector("b")]),
        ],
        [picture, [true, [], null]],
        url,
      );
      await copy.close();
    }

    const tile = await (fragment.includes("photo") ? printed(page) : saved(page, "Save tile"));
    assert.ok(pixelsOf(tile.buffer).equals(await previewLike(page, tile.buffer)));
    const reopened = await studio("#v=1", CLIPBOARD);
    await drop(reopened, tile);
    await reopened.getByText("Opened slime-plate-").waitFor();
    if (fragment.includes("photo")) {
      await reopened.setInputFiles("#photo-file", "dist/coffee.jpg");
      await reopened.waitForFunction(() => document.querySelector("#plate").photo);
    }
    assert.equal(await pictureOf(reopened), picture);

    const cwd = mkdtempSync("build/handout-");
    const isInPng = /text|photo/.test(fragment);
    const source = isInPng && (await downloaded(page, () => copied(page, "command")));
    if (source) writeFileSync(`${cwd}/${source.name}`, source.buffer);
    const line = isInPng ? await page.textContent("#code") : await copied(page, "command");
    execFileSync("sh", ["-c", `${line} --size 500`], {
      cwd,
      env: { PATH: nativeFolder() + delimiter + process.env.PATH },
    });
    const made = readFileSync(`${cwd}/plate.png`);
    assert.ok(pixelsOf(made).equals(await previewLike(page, made)), line);
  });
}

test(
  "the copied command runs for a file or a value that begins with a dash, and for a detail of words",
  POSIX,
  async () => {
    const photo = {
      name: "-cat.jpg",
      mimeType: "image/jpeg",
      buffer: readFileSync("tests/fixtures/photos/chelsea.jpg"),
    };
    for (const [design, file] of [
      ["frame=300x200&cell=5", photo],
      ["turn=-30&shun=-1+0/0+-1&species=2"],
      ["text=O&finish=ink&zoom=3&focus=0.4,0.45"],
    ]) {
      const [page, cwd] = [await studio(`#grid=60x40&warm=10&step=10&${design}`), mkdtempSync("build/handout-")];
      if (file) {
        await drop(page, file);
        await showing(page, "[photo]");
        writeFileSync(`${cwd}/${file.name}`, file.buffer);
      }
      const source = !design.includes("turn") && (await downloaded(page, () => copied(page, "command")));
      if (source) writeFileSync(`${cwd}/${source.name}`, source.buffer);
      const line = source ? await page.evaluate(() => navigator.clipboard.readText()) : await copied(page, "command");
      assert.equal(line.includes("-cat.jpg"), Boolean(file));
      // The PNG holds the words, so it must show them all.
      if (design.includes("zoom")) assert.ok(line.includes("--zoom 3") && !source.buffer.includes("zoom"), line);
      const env = { PATH: nativeFolder() + delimiter + process.env.PATH };
      execFileSync("sh", ["-c", `${line} --size 300`], { cwd, env });
      const made = readFileSync(`${cwd}/plate.png`);
      assert.ok(pixelsOf(made).equals(await previewLike(page, made)), line);
    }
  },
);

test("a playing design's tag is its colony from the first frame, in the fewest options", async () => {
  const page = await studio("#v=1&scene=plate&seed=1&decay=0.13&turn=50&font=1em+serif", CLIPBOARD);
  await choose(page, "ember");
  await page.getByLabel("Let it follow").check();
  assert.equal((await copied(page, "tag")).split("\n")[1], '<slime-plate palette="ember" turn="50"></slime-plate>');
  await page.getByLabel("Let it follow").uncheck();
  await page.getByLabel("Edition", { exact: true }).fill("12");
  const tag = await copied(page, "tag");
  assert.doesNotMatch(tag, /grid/);
  const [step, trail] = await page.evaluate(() => [plate.pause(), plate.info.step, digest(plate.trail())].slice(1));
  const copy = await tools.opened(tag.replace("<slime-plate", "<slime-plate paused"), { head: "", ...ELSEWHERE });
  assert.equal(
    await copy.$eval(
      "slime-plate",
      (plate, step) => [plate.advance(step - plate.info.step), digest(plate.trail())][1],
      step,
    ),
    trail,
  );
});

test("a photograph is too large for a link, and its design opens again, as does the command's PNG", async () => {
  const page = await studio();
  await page.setInputFiles("#photo-file", "tests/fixtures/photos/chelsea.jpg");
  await page.waitForFunction(() => plate.photo);
  await press(page, "Copy link");
  await page.getByText("too large for a link").waitFor();
  await page.getByLabel("To fit").selectOption("A5");
  const [print, picture] = [await saved(page, "Save PNG"), await pictureOf(page)];
  assert.equal(PNG.sync.read(print.buffer).width, 2480);
  const design = await saved(page, "Save the design");
  const made = render(
    "--image=tests/fixtures/cases/logo-badge.png",
    "--finish=ink",
    "--steps=77",
    "--theme=dark",
    "--size=500",
  );
  await drop(page, { name: "made.png", mimeType: "image/png", buffer: made });
  await page.getByText("Opened made.png").waitFor();
  await settled(page);
  assert.ok(pixelsOf(made).equals(await previewLike(page, made)));
  await page.setInputFiles("#design-file", design);
  await page.getByText("Opened slime-plate-").waitFor();
  assert.equal(await pictureOf(page), picture);
});

test("a frame of a paper's shape fills that paper, and a long word in a tall one stays whole", async () => {
  const page = await studio("#edition=12&finish=soft&frame=573x810&headline=Congratulations");
  await page.getByLabel("To fit").selectOption("A5");
  const { buffer } = await saved(page, "Save PNG");
  const lines = await page.evaluate(() => {
    const range = new Range();
    range.selectNodeContents(plate.firstChild);
    return range.getClientRects().length;
  });
  assert.deepEqual([buffer.readUInt32BE(16), buffer.readUInt32BE(20), lines], [1748, 2480, 1]);
});

test("its vectors are the command's, and are loaded only when asked for", async () => {
  const page = await studio("#grid=160x90&finish=ink&species=2&step=200", CALM);
  const loaded = () => page.evaluate(() => performance.getEntries().some(({ name }) => name.includes("workshop")));
  assert.equal(await loaded(), false);
  for (const [button, flags] of [
    ["Save SVG", []],
    ["Save strokes", ["--pen=0.5"]],
  ]) {
    const common = ["render", "--grid=160x90", "--finish=ink", "--species=2", "--steps=200", "--size=297x167.1mm"];
    execFileSync(resolve(nativeFolder(), "slime-plate"), [...common, ...flags, "-o", "build/handout.svg"]);
    assert.equal(`${(await saved(page, button)).buffer}`, readFileSync("build/handout.svg", "utf8"));
  }
  await choose(page, "soft");
  await page.getByText("no lines or shapes for an SVG").waitFor();
  assert.ok(await page.getByRole("button", { name: "Save SVG" }).isDisabled());
});

test("a clip has every frame and a duration, starts on the picture, and leaves that where it is", async () => {
  const page = await studio("#grid=90x60&frame=900x600&finish=ink&step=200", CLIPBOARD);
  const picture = await pictureOf(page);
  await page.selectOption("#clip-size", "360p");
  await page.selectOption("#clip-seconds", "4");
  for (const [format, loops] of [
    ["mp4", true],
    ["webm", false],
  ]) {
    await page.selectOption("#clip-format", format);
    await page.getByLabel("Loop").setChecked(loops);
    const { name, buffer } = await saved(page, "Save clip");
    const track = await new Input({ source: new BufferSource(buffer), formats: ALL_FORMATS }).getPrimaryVideoTrack();
    let frames = 0;
    for await (const _ of new EncodedPacketSink(track).packets()) frames++;
    const [size, duration, first, last] = await page.evaluate(async (base64) => {
      const video = Object.assign(document.createElement("video"), {
        src: URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)])),
      });
      const bytesOf = (image) => {
        const context = new OffscreenCanvas(540, 360).getContext("2d");
        return [context.drawImage(image, 0, 0), context.getImageData(0, 0, 540, 360).data][1];
      };
      const still = bytesOf(await createImageBitmap(await plate.toBlob({ width: 540 })));
      const errorAt = async (currentTime) => {
        await new Promise((onseeked) => Object.assign(video, { onseeked, currentTime }));
        return bytesOf(video).reduce((sum, byte, at) => sum + Math.abs(byte - still[at]), 0) / still.length;
      };
      const errors = [await errorAt(0.01), await errorAt(3.99)];
      return [[video.videoWidth, video.videoHeight], video.duration, ...errors];
    }, buffer.toString("base64"));
    assert.deepEqual([name.endsWith(format), frames, size, Math.round(duration * 30)], [true, 120, [540, 360], 120]);
    assert.ok(first < 4 && (loops ? last < 6 : last > 10), `${format}: ${first} ${last}`);
  }
  assert.equal(await pictureOf(page), picture);

  await page.getByLabel("No paper").check();
  await choose(page, "Dark");
  const clear = await saved(page, "Save clip");
  assert.ok(
    await (
      await new Input({ source: new BufferSource(clear.buffer), formats: ALL_FORMATS }).getPrimaryVideoTrack()
    ).canBeTransparent(),
  );
  await page.selectOption("#clip-seconds", "30");
  await press(page, "Save clip");
  await page.waitForFunction(() => progress.value > 0.1);
  await press(page, "Cancel");
  await page.selectOption("#clip-format", "mp4");
  await press(page, "Save clip");
  await page.getByText("An MP4 has no transparency").waitFor();
});
