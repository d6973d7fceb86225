/** The command and the element make the same pictures, and the command installs. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { FOR_RELEASE, fixture, SCRIPT, sampled, suite } from "./harness.mjs";
import { pixelsOf, render } from "./native.mjs";
import { commitWorkingTree } from "./repository.mjs";

const tools = suite();
const scratch = mkdtempSync(join(tmpdir(), "slime-plate-"));
const cargo = (...args) => execFileSync("cargo", args, { encoding: "utf8", stdio: "pipe" });
after(() => rmSync(scratch, { recursive: true }));

const canvasBytes = async (page) =>
  Buffer.from(await page.evaluate(() => new Uint8Array(pixels(a)).toBase64()), "base64");

/** What `toBlob` gives, as a file. */
async function saved(page, size) {
  const base64 = await page.evaluate(async (size) => (await (await a.toBlob(size)).bytes()).toBase64(), size);
  writeFileSync(join(scratch, "saved.png"), base64, "base64");
  return join(scratch, "saved.png");
}

test("render writes exactly the canvas's bytes, for every pinned picture", async () => {
  const page = await tools.open("");
  for (const [pairs] of sampled(fixture("digests.txt"), 7)) {
    // The command takes masks as files, which tests/integration/command covers.
    if (/image|photo|walls/.test(pairs)) continue;
    const flags = pairs.split(" ").map((pair) => `--${pair}`.replace("still=true", "still"));
    await page.evaluate(async (pairs) => {
      window.a?.remove();
      window.a = await mountRow(pairs);
    }, pairs);
    assert.ok(pixelsOf(render(...flags)).equals(await canvasBytes(page)), pairs);
  }
});

test("toBlob prints as the command does, and its recipe replays a colony's whole life", async () => {
  const page = await tools.opened(
    '<slime-plate id="a" paused style="width:400px;height:250px;--plate-ink:teal"></slime-plate>',
  );
  await page.evaluate(async () => {
    a.restart(41);
    a.advance(30);
    Object.assign(a, { turn: "50°", density: 0.3 });
    a.advance(20);
    for (const width of ["401px", "333px"]) {
      a.style.width = width;
      await a.ready;
    }
    a.turn = null;
    a.advance(25);
  });
  const canvas = await canvasBytes(page);
  assert.ok(pixelsOf(readFileSync(await saved(page))).equals(canvas));
  assert.ok(pixelsOf(render("--from", await saved(page))).equals(canvas));
  await page.evaluate(() => a.style.setProperty("--plate-paper", "transparent"));
  const print = await saved(page, { width: 901, height: 555 });
  assert.ok(pixelsOf(render("--from", print, "--size", "901x555")).equals(pixelsOf(readFileSync(print))));
});

test("render fits a fixed grid to a size exactly as a page shows it", async () => {
  for (const fit of ["cover", "contain"]) {
    const page = await tools.opened(
      `<slime-plate paused controls="none" theme="dark" grid="50x37" warm="40" finish="ink" fit="${fit}"
        style="position:fixed;inset:0;height:100%;width:100%"></slime-plate>`,
      { viewport: { width: 301, height: 120 } },
    );
    const flags = `--theme=dark --grid=50x37 --warm=40 --finish=ink --fit=${fit} --size=301x120`;
    assert.ok(pixelsOf(render(...flags.split(" "))).equals(pixelsOf(await page.screenshot())), fit);
  }
});

test("a recipe carries words, plants and a maze", async () => {
  const maze = readFileSync("tests/fixtures/maze.txt", "utf8");
  const lives = [
    [{ text: "One" }, "a.text = 'Two \\\\ three'"],
    [{ scene: "pointer" }, "a.plant(0.3, 1 / 3); a.plant(0.7, 0.5, 'salt')"],
    [{ scene: "maze", maze: `\n  Title\n${maze}` }, "a.density = 0.3"],
  ];
  const page = await tools.open("");
  for (const [attributes, change] of lives) {
    await page.evaluate(
      (attributes) => Object.assign(window, { a: mount({ ...attributes, paused: "" }) }).a.ready,
      attributes,
    );
    await page.evaluate(`${change}; a.ready.then(() => a.advance(40))`);
    assert.ok(
      pixelsOf(render("--from", await saved(page, { keepSources: true }))).equals(await canvasBytes(page)),
      change,
    );
  }
});

test("the hand-over from the poster to the live plate is invisible", async () => {
  const [, flags, markup] = readFileSync("docs/embedding.md", "utf8").match(
    /slime-plate render (.*) -o poster.png[^<]+([^`]+)/,
  );
  const poster = tools.server.add(render(...flags.split(" ")), { "Content-Type": "image/png" });
  const body = markup
    .replace("poster.png", poster)
    .replace("<slime-plate", '<slime-plate id="a" paused controls="none"');
  // At some other widths, samples fall just between two of Chromium's filter weights, and may round either way.
  for (const width of [320, 960, 1024]) {
    const page = await tools.open(body, {
      head: "<style>body{margin:0}</style>",
      viewport: { width, height: 700 },
    });
    const before = pixelsOf(await page.screenshot());
    await page.evaluate((url) => import(url).then(() => a.ready), SCRIPT.match(/src="(.*)"/)[1]);
    assert.equal(await page.isVisible("img"), false);
    const after = pixelsOf(await page.screenshot());
    const change = after.reduce((most, byte, index) => Math.max(most, Math.abs(byte - before[index])), 0);
    assert.ok(change <= (width === 320 ? 0 : 2), `at ${width} pixels a byte changes by ${change}`);
  }
});

test("with default features off, the library has none of the command's dependencies", () => {
  const tree = cargo("tree", "--no-default-features", "--edges", "normal", "--depth", "1", "--prefix", "none");
  assert.deepEqual(tree.match(/^\S+/gm), ["slime-plate", "borsh", "bytemuck", "form_urlencoded", "libm", "wide"]);
});

test("cargo install works from the packaged crate and from a git URL", FOR_RELEASE, () => {
  cargo("package", "--allow-dirty", "--no-verify", "--target-dir", scratch);
  const crate = readdirSync(join(scratch, "package")).find((name) => name.endsWith(".crate"));
  execFileSync("tar", ["-xf", join("package", crate)], { cwd: scratch });
  const sources = [
    ["--path", join(scratch, crate.replace(".crate", ""))],
    ["--git", commitWorkingTree(join(scratch, "git"))],
  ];
  // It takes the dependencies that `cargo test` has compiled, and compiles the crate itself without optimising.
  const settings = [
    `build.build-dir=${JSON.stringify(resolve("target"))}`,
    "profile.test.package.slime-plate.opt-level=0",
  ];
  const quickly = ["--profile", "test", ...settings.flatMap((setting) => ["--config", setting])];
  for (const source of sources) {
    const root = join(scratch, source[0]);
    cargo("install", ...source, "--locked", ...quickly, "--root", root, "--target-dir", join(scratch, "target"));
    assert.match(execFileSync(join(root, "bin/slime-plate"), ["check"], { encoding: "utf8" }), /ok +mass/);
  }
});
