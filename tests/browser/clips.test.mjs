/** The studio's clips as ffmpeg reads them, from Chromium and Firefox. Any use of `VideoEncoder` crashes WebKitGTK. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { find } from "../../scripts/shell.ts";
import { inEachEngine } from "./engines.mjs";
import { pixelsOf, render } from "./native.mjs";

const FFMPEG = { skip: !process.env.CI && !find("ffmpeg") && "needs ffmpeg" };
const run = (program, line) => execFileSync(program, `-v error ${line}`.split(" "), { maxBuffer: Infinity });

/** Runs in the studio. It gives the file in base 64, or else what the studio said. */
async function saveClip(format, loops) {
  const field = (id) => document.getElementById(id);
  const until = async (check) => {
    while (!check()) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  await until(() => document.querySelector("#stage[aria-busy=false] #plate"));
  field("clip-size").add(new Option("Small", "192x128", true, true));
  [field("clip-format").value, field("clip-seconds").value, field("clip-loops").checked] = [format, 4, loops];
  let file;
  HTMLAnchorElement.prototype.click = function () {
    file = fetch(this.href).then((response) => response.bytes());
  };
  document.querySelector("[data-save=clip]").click();
  await until(() => /^(Not saved|Saved)/.test(field("status").textContent));
  return file ? { file: (await file).toBase64() } : { said: field("status").textContent };
}

function frameOf(path, frame, decoder = "") {
  const filters = `select=eq(n\\,${frame}),scale=flags=accurate_rnd+full_chroma_int`;
  return run("ffmpeg", `${decoder}-i ${path} -vf ${filters} -frames:v 1 -pix_fmt rgba -f rawvideo -`);
}

const clipTests = (engine) => {
  async function clip(design, format, loops = false) {
    await engine.open("");
    await engine.goto(`${engine.server.origin}/studio.html#grid=48x32&frame=900x600&step=200&${design}`);
    const { file, said } = await engine.run(`() => (${saveClip})("${format}", ${loops})`);
    const path = `build/clip-${engine.name}.${format}`;
    if (file) writeFileSync(path, Buffer.from(file, "base64"));
    return { path, said };
  }

  for (const format of ["webm", "mp4"]) {
    test(`in ${format} it has the design's colours, and no date`, FFMPEG, async () => {
      const { path, said } = await clip("paper=14c850&ink=14c850&accent=14c850", format);
      assert.equal(said, undefined);
      const found = [...frameOf(path, 5).subarray(0, 3)];
      assert.ok(
        [20, 200, 80].every((byte, at) => Math.abs(byte - found[at]) <= 3),
        `${found}`,
      );
      const report = `${run("ffprobe", `-show_format -show_streams ${path}`)}`;
      assert.match(report, /color_range=tv\s+color_space=bt709/);
      assert.doesNotMatch(report, /creation_time/);
    });
  }

  if (engine.name !== "Chromium") return;

  test("it plays at the design's speed", FFMPEG, async () => {
    for (const speed of [0, 0.25, 3]) {
      const found = frameOf((await clip(`finish=ink&speed=${speed}`, "webm")).path, 100);
      const expected = pixelsOf(
        render("--grid=48x32", "--frame=900x600", "--finish=ink", "--size=192x128", `--steps=${200 + 200 * speed}`),
      );
      const error = expected.reduce((sum, byte, at) => sum + Math.abs(byte - found[at]), 0) / expected.length;
      assert.ok(error < 4, `${speed}: ${error}`);
    }
    assert.match((await clip("speed=0.5", "webm", true)).said, /a loop takes 8 s to close/);
  });

  test("without paper it has the picture's alpha", FFMPEG, async () => {
    const found = frameOf((await clip("finish=ink&paper=transparent", "webm")).path, 0, "-c:v libvpx-vp9 ");
    const expected = pixelsOf(
      render("--grid=48x32", "--frame=900x600", "--finish=ink", "--size=192x128", "--steps=200", "--paper=transparent"),
    );
    const weightOf = (at) => (at % 4 === 3 ? 1 : expected[at | 3] / 255);
    const error = expected.reduce((sum, byte, at) => sum + Math.abs(byte - found[at]) * weightOf(at), 0);
    assert.ok(error / expected.length < 3, `${error / expected.length}`);
  });
};

inEachEngine(clipTests, ["Chromium", "Firefox"]);
