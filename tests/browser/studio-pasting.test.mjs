/** What the studio hands out, in somebody else's page and on paper. */

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { isLocal } from "../../www/site/shared/snippets.ts";
import { html, site, suite } from "./harness.mjs";
import {
  CALM,
  CLIPBOARD,
  choose,
  copied,
  drop,
  openStudio,
  pictureOf,
  press,
  saved,
  settled,
  showing,
} from "./studio.mjs";

const tools = suite();
const studio = (...request) => openStudio(tools, ...request);
const linkOf = (choices) => `#${new URLSearchParams({ warm: 5, theme: "light", ...choices })}`;

/** Runs in a page. The lines of its headline that are not within a clearing. */
function strayLines() {
  const [plate, range] = [document.querySelector("slime-plate"), new Range()];
  const frame = plate.getBoundingClientRect();
  range.selectNodeContents(plate.querySelector("[slot=over]"));
  const isWithin = (line, [x, y, width, height]) =>
    line.left + 2 >= frame.x + x * frame.width &&
    line.right - 2 <= frame.x + (x + width) * frame.width &&
    line.top + 2 >= frame.y + y * frame.height &&
    line.bottom - 2 <= frame.y + (y + height) * frame.height;
  return [...range.getClientRects()].filter(
    (line) => line.width && !plate.info.avoid.some((box) => isWithin(line, box)),
  ).length;
}

test("from this machine, a tag and an iframe work on a site that has only the file that they name", async (t) => {
  const page = await studio(linkOf({ photo: "coffee.jpg", grid: "60x40", step: 5 }));
  for (const [way, file] of [
    ["tag", "slime-plate.js"],
    ["iframe", "embed.html"],
  ]) {
    const [code, folder] = [await copied(page, way), mkdtempSync("build/handout-")];
    assert.doesNotMatch(code, /127\.0\.0\.1/);
    await page.locator("#status", { hasText: `Put ${file} beside your page.` }).waitFor();
    const { name, buffer } = await saved(page, `Save ${file}`);
    writeFileSync(`${folder}/${name}`, buffer);
    writeFileSync(`${folder}/index.html`, html(code, ""));
    const own = await site(folder);
    t.after(() => own.close());
    assert.equal(await pictureOf((await tools.visit(own.origin, CALM)).frames().at(-1)), await pictureOf(page));
  }
});

test("only a public studio hands out its own address", () => {
  const local = ["localhost:8080", "127.0.0.1", "[::1]", "192.168.1.4", "10.0.0.2", "172.20.0.1", "desk", "desk.local"];
  const open = ["example.org", "10.example.org", "172.32.0.1", "localhost.example.org", "[2001:db8::1]"];
  assert.deepEqual(
    [...local, ...open].filter((host) => isLocal(new URL(`http://${host}`))),
    local,
  );
});

test("a headline keeps its colour and its clearing under a page's own rules, in a banner on a phone", async () => {
  const rules =
    "body{letter-spacing:.2em;text-transform:uppercase}h1{color:#eee;text-transform:uppercase;padding:1em 3em;text-align:left;background:#ddd}";
  for (const headline of ["One line\nand two\nand three\nand four", "1\n2\n3\n4\n5\n6\nand seven"]) {
    const tag = await copied(await studio(linkOf({ frame: "1179x393", headline })), "tag");
    const page = await tools.opened(tag, {
      head: `<style>${rules}</style>`,
      viewport: { width: 360, height: 700 },
      ...CALM,
    });
    const { width, height } = await page.locator("slime-plate").boundingBox();
    const style = await page.$eval("h1", (heading) =>
      ["color", "textTransform"].map((name) => getComputedStyle(heading)[name]),
    );
    assert.deepEqual(
      [await page.evaluate(strayLines), Math.round((10 * width) / height), style],
      [0, 30, ["rgb(17, 17, 17)", "none"]],
    );
  }
});

test("a long headline stays in its clearing at any width, on a machine whose font is narrower", async () => {
  const headline =
    "We grow patient, living networks for cities, forests and people who would rather find the way together than be told it by anyone.";
  const narrower = 'font-family:Georgia;font-weight:700;src:local("DejaVu Serif Bold");size-adjust:88%';
  for (const frame of ["909x510", "680x680"]) {
    const tag = await copied(await studio(linkOf({ frame, headline })), "tag");
    const page = await tools.opened(tag, { head: `<style>@font-face{${narrower}}</style>`, ...CALM });
    await page.evaluate(() => document.fonts.ready);
    assert.equal((await page.textContent("h1")).replaceAll("\n", " "), headline);
    for (let width = 280; width < 1500; width += 61) {
      await page.setViewportSize({ width, height: 700 });
      assert.equal(await page.evaluate(strayLines), 0, `${frame} at ${width}`);
    }
  }
});

test("words read the same on a page with no charset, and a headline runs its own way", async () => {
  for (const [headline, dir, endsLeft] of [
    ["Crème brûlée 🍮!", "rtl", false],
    ["שלום עולם!", "ltr", true],
  ]) {
    const tag = await copied(await studio(linkOf({ headline, label: headline })), "tag");
    const headers = { "Content-Type": "text/html; charset=windows-1252" };
    const page = await tools.visit(tools.server.add(`<!doctype html><body dir="${dir}">${tag}`, headers), CALM);
    const found = await page.$eval("h1", ({ firstChild: words, parentElement: plate }) => {
      const [first, last] = [0, words.length - 1].map((at) => {
        const range = new Range();
        range.setStart(words, at);
        range.setEnd(words, at + 1);
        return range.getBoundingClientRect().x;
      });
      return [words.data, plate.getAttribute("label"), last < first];
    });
    assert.deepEqual(found, [headline, headline, endsLeft]);
  }
});

test("with no paper a headline takes the page's colour, and the studio says which page the inks suit", async () => {
  const page = await studio("#warm=5&headline=Hello", { ...CALM, colorScheme: "dark" });
  await page.getByLabel("No paper").check();
  const tag = await copied(page, "tag");
  assert.match(await page.textContent("#status"), /its colours are for a dark page/);
  for (const [head, colour] of [
    ["", "rgb(0, 0, 0)"],
    ["<style>body{background:#000;color:#eee}</style>", "rgb(238, 238, 238)"],
  ]) {
    const pasted = await tools.opened(tag, { head, ...CALM });
    assert.equal(await pasted.$eval("h1", (heading) => getComputedStyle(heading).color), colour);
  }
});

test("a headline makes way for grown words, unless a link had it in the middle", async () => {
  const page = await studio(linkOf({ text: "OO", warm: 30 }));
  await page.getByLabel("Headline", { exact: true }).fill("Grown, not drawn,\nin two lines");
  await showing(page, "[avoid]");
  const [foot, head] = await page.evaluate(() => {
    const [{ avoid, columns, rows }, trail] = [plate.info, plate.trail()];
    const strong = trail.reduce((most, level) => Math.max(most, level)) / 2;
    return [
      Math.max(...avoid.map(([, y, , height]) => y + height)),
      trail.findIndex((level) => level > strong) / columns / rows,
    ];
  });
  assert.ok(foot < 0.2 && head > foot + 0.02, `${foot} ${head}`);
  assert.equal(await pictureOf(await tools.visit(await copied(page, "link"), CALM)), await pictureOf(page));
  const older = await studio(linkOf({ text: "OO", headline: "Grown" }));
  assert.deepEqual(await older.evaluate(() => [plate.info.avoid[0][1] > 0.3, plate.hasAttribute("margin")]), [
    true,
    false,
  ]);
});

test("a PNG that was saved while playing plays on from its step, and a paused one can be played under reduced motion", async () => {
  const page = await studio(linkOf({ grid: "48x27" }), CLIPBOARD);
  await page.waitForFunction(() => plate.info.step > 40);
  const playing = await saved(page, "Save the design");
  await press(page, "Pause");
  const [paused, other] = [await saved(page, "Save the design"), await studio(linkOf({ seed: 2 }))];
  await drop(other, playing);
  await showing(other, ":not([seed])");
  assert.ok((await other.evaluate(() => plate.info.step)) > 40);
  assert.match(await copied(other, "tag"), /<slime-plate grid="48x27" warm="5" theme="light">/);
  await drop(other, paused);
  await showing(other, "[paused]");
  await press(other, "Play");
  assert.doesNotMatch(await copied(other, "tag"), /paused/);
});

/** Runs in the studio. How alike the previewed strokes and the picture are, seen from afar. */
async function likeness() {
  const tones = (image) => {
    const context = new OffscreenCanvas(480, 270).getContext("2d");
    Object.assign(context, { fillStyle: "#fff" }).fillRect(0, 0, 480, 270);
    context.drawImage(image, 0, 0, 480, 270);
    const [{ data }, blocks] = [context.getImageData(0, 0, 480, 270), new Float32Array(48 * 27)];
    for (let at = 0; at < 480 * 270; at++)
      blocks[Math.floor(at / 4800) * 48 + Math.floor((at % 480) / 10)] += data[4 * at + 1];
    const mean = blocks.reduce((sum, tone) => sum + tone) / blocks.length;
    return blocks.map((tone) => tone - mean);
  };
  const dot = (one, other) => one.reduce((sum, tone, at) => sum + tone * other[at], 0);
  const [drawn, shown] = [
    document.querySelector("#strokes img"),
    await createImageBitmap(await plate.toBlob({ width: 480 })),
  ].map(tones);
  return dot(drawn, shown) / Math.sqrt(dot(drawn, drawn) * dot(shown, shown));
}

test("strokes are previewed, and show spots, threads and a photograph", async (t) => {
  for (const look of [{ preset: "stars" }, { edition: 12 }, { edition: 12, photo: "coffee.jpg" }]) {
    const page = await studio(linkOf({ ...look, grid: "192x108", warm: 150 }));
    await press(page, "Preview strokes");
    await page.getByText("strokes of 0.5 mm").waitFor();
    await page.$eval("#strokes img", (image) => image.decode());
    const found = await page.evaluate(likeness);
    t.diagnostic(`${Object.values(look)}: ${found.toFixed(2)}`);
    assert.ok(found > 0.8);
    await page.close();
  }
});

test("a print's real size is shown, and a blank sheet is not saved", async () => {
  const page = await studio(linkOf({ grid: "48x27", finish: "ink", deposit: 0.01, decay: 1 }));
  assert.equal(await page.textContent("#print-size"), "It prints at 297 × 167 mm. The PNG has 3508 × 1973 pixels.");
  await choose(page, "1:1");
  await settled(page);
  await page.getByLabel("To fit").selectOption("A5");
  assert.match(await page.textContent("#print-size"), /148 × 148 mm.*1748 × 1748/);
  await press(page, "Save strokes");
  await page.getByText("Not saved. Nothing in it").waitFor();
});
