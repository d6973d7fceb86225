/** The command's video through ffmpeg, and its vectors through vpype. CI installs both. */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { nativeFolder } from "../../scripts/native.ts";
import { find } from "../../scripts/shell.ts";
import { pixelsOf, render } from "../browser/native.mjs";

const needs = (program) => ({ skip: !process.env.CI && !find(program) && `needs ${program}` });
const run = (program, line) => execFileSync(program, line.split(" "), { maxBuffer: Infinity });
const command = (line) => run(join(nativeFolder(), "slime-plate"), `render ${line}`);

test(
  "a video has exactly its frames, at their rate, in the PNG's colours, and in WebM with alpha",
  needs("ffmpeg"),
  () => {
    for (const [file, flags, decoder] of [
      ["build/clip.mp4", "--size=606x340", "h264"],
      ["build/clip.webm", "--size=605x339 --paper=transparent", "libvpx-vp9"],
    ]) {
      command(`${flags} --seconds 1 --every 7 -o ${file}`);
      const [stream] = JSON.parse(run("ffprobe", `-v error -count_frames -show_streams -of json ${file}`)).streams;
      const { nb_read_frames, r_frame_rate, color_space, color_primaries, color_transfer, color_range } = stream;
      assert.deepEqual(
        [nb_read_frames, r_frame_rate, color_space, color_primaries, color_transfer, color_range],
        ["9", "60/7", "bt709", "bt709", "iec61966-2-1", "tv"],
      );
      const decode = "-vf scale=flags=accurate_rnd+full_chroma_int -frames:v 1 -pix_fmt rgba -f rawvideo -";
      const [found, expected] = [
        run("ffmpeg", `-v error -c:v ${decoder} -i ${file} ${decode}`),
        pixelsOf(render(...flags.split(" "))),
      ];
      const error = expected.reduce(
        (sum, byte, at) => sum + Math.abs(byte - found[at]) * (at % 4 === 3 ? 1 : expected[at | 3] / 255),
        0,
      );
      assert.ok(found.length === expected.length && error / found.length < 2, `${file}: ${error / found.length}`);
    }
  },
);

test("a video holds nothing of its sources or of the run, and an MP4 plays as it loads", needs("ffmpeg"), () => {
  for (const file of ["build/private.mp4", "build/private.webm"]) {
    command(`--photo=tests/fixtures/photos/coffee.jpg --grid=48x32 --size=48 --frames 900 --every 1 -o ${file}`);
    const { format, streams } = JSON.parse(run("ffprobe", `-v error -show_format -show_streams -of json ${file}`));
    const ofFormat = /brand|version|encoder|duration|language|handler_name|vendor_id/i;
    const tags = Object.keys({ ...format.tags, ...streams[0].tags }).filter((name) => !ofFormat.test(name));
    assert.deepEqual([tags, streams.length, Number(format.duration)], [[], 1, 15]);
    assert.doesNotMatch(readFileSync(file, "latin1"), /coffee|fixtures|private|slime-plate/);
  }
  assert.match(readFileSync("build/private.mp4", "latin1"), /moov.*mdat/s);
});

test("a video that is interrupted leaves nothing behind", {
  skip: process.platform !== "linux" || needs("ffmpeg").skip,
}, async () => {
  const ffmpeg = find("ffmpeg");
  for (const signal of ["SIGINT", "SIGKILL"]) {
    const [tools, folder] = [0, 1].map(() => resolve(mkdtempSync("build/ffmpeg-")));
    // It says when the film is well under way.
    const script = `#!/bin/sh\nexec "${ffmpeg}" -progress "${tools}/progress" "$@"`;
    writeFileSync(`${tools}/ffmpeg`, script, { mode: 0o755 });
    writeFileSync(`${tools}/progress`, "");
    const flags = "render --grid 160x90 --frames 100000 -o a.mp4".split(" ");
    const options = { cwd: folder, env: { PATH: tools, TMPDIR: folder }, detached: true, stdio: "ignore" };
    const render = spawn(join(nativeFolder(), "slime-plate"), flags, options);
    while (render.exitCode === null && !readFileSync(`${tools}/progress`, "utf8").includes("frame=")) await sleep(20);
    process.kill(-render.pid, signal);
    await once(render, "exit");
    assert.deepEqual(readdirSync(folder), [], signal);
  }
});

test("ffmpeg finds every frame of an APNG with a long recipe, and so does --from its recipe", needs("ffmpeg"), () => {
  const flags = ["--photo=tests/fixtures/photos/coffee.jpg", "--grid=90x60", "--size=90"];
  command(`${flags.join(" ")} --keep-sources --frames 5 -o build/photo.apng`);
  const [stream] = JSON.parse(run("ffprobe", "-v error -count_frames -show_streams -of json build/photo.apng")).streams;
  assert.equal(stream.nb_read_frames, "5");
  assert.ok(pixelsOf(render("--from=build/photo.apng", "--size=90")).equals(pixelsOf(render(...flags))));
});

test("an ffmpeg that fails is quoted, and leaves the old file", needs("sh"), () => {
  const folder = resolve(mkdtempSync("build/ffmpeg-"));
  writeFileSync(`${folder}/ffmpeg`, "#!/bin/sh\necho Unknown encoder >&2; echo more >&2; exit 1", { mode: 0o755 });
  writeFileSync(`${folder}/a.mp4`, "kept");
  const options = { cwd: folder, env: { PATH: folder, TMPDIR: folder }, encoding: "utf8" };
  const { status, stderr } = spawnSync(join(nativeFolder(), "slime-plate"), ["render", "-o", "a.mp4"], options);
  assert.match(stderr, /^slime-plate: cannot write a.mp4: ffmpeg failed .*Unknown encoder\n$/);
  assert.deepEqual(
    [status, readdirSync(folder), readFileSync(`${folder}/a.mp4`, "utf8")],
    [1, ["a.mp4", "ffmpeg"], "kept"],
  );
});

test("vpype plots nothing of the paper, however it reads the file", needs("vpype"), () => {
  const plotted = (paper, reading) => {
    command(`--finish contour --grid 60x40 --paper ${paper} -o build/paper.svg`);
    const report = `${run("vpype", `${reading} build/paper.svg stat`)}`;
    return [report.match(/Totals[^=]*?Length: ([\d.]+)/)[1], report.match(/vp_color: #(?!0{6})\w+/g)];
  };
  for (const reading of ["read", "read --attr stroke"])
    assert.deepEqual(plotted("ivory", reading), plotted("transparent", reading), reading);
});

test("vpype reads each kind of drawing, and can save under a fifth of the pen's travel", needs("vpype"), (t) => {
  const finishes = ["ink", "contour", "threads --density 0.03"].map((finish) => `--finish ${finish}`);
  const pens = ["--seed 2", "--preset cells", "--edition 12", "--scene hyphae", "--scene maze"].map(
    (look) => `--pen 0.5mm ${look}`,
  );
  for (const flags of [...finishes, ...pens]) {
    command(`${flags} --size 420x297mm -o build/plot.svg`);
    const report = `${run("vpype", "read build/plot.svg stat linemerge linesort stat")}`;
    const [before, after] = [...report.matchAll(/Totals[^=]*?Pen-up length: ([\d.]+)/g)].map((match) =>
      Number(match[1]),
    );
    t.diagnostic(`${flags}: ${(1 - after / before).toFixed(3)}`);
    assert.ok(after >= 0.8 * before, `${flags}: ${before} to ${after}`);
  }
});
