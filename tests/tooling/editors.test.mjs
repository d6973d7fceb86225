/** The command's films as an editor takes them, read by ffmpeg. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nativeFolder } from "../../scripts/native.ts";
import { find } from "../../scripts/shell.ts";
import { pixelsOf, render } from "../browser/native.mjs";

const WITH_FFMPEG = { skip: !process.env.CI && !find("ffmpeg") && "needs ffmpeg" };
const output = (program, line) => execFileSync(program, line.split(" "), { maxBuffer: Infinity });
const film = (line) => output(join(nativeFolder(), "slime-plate"), `render ${line}`);
const streamOf = (file) =>
  JSON.parse(output("ffprobe", `-v error -count_frames -show_streams -of json ${file}`)).streams[0];
const framesOf = (file) => output("ffmpeg", `-v error -i ${file} -pix_fmt rgba -f rawvideo -`);

test("a video has the rate that --fps gives, and lasts its seconds", WITH_FFMPEG, () => {
  for (const [flags, file, expected] of [
    ["--fps 24", "build/rate.mp4", ["24/1", "24"]],
    ["--fps 25", "build/rate.webm", ["25/1", "25"]],
    ["--fps 60", "build/rate.mov", ["60/1", "60"]],
    ["--fps 23.976", "build/rate.mov", ["24000/1001", "24"]],
    ["--seed 1", "build/rate.mov", ["30/1", "30"]],
  ]) {
    film(`--grid 32x18 --seconds 1 ${flags} -o ${file}`);
    const { r_frame_rate, nb_read_frames } = streamOf(file);
    assert.deepEqual([r_frame_rate, nb_read_frames], expected, flags);
  }
});

test("a .mov is ProRes 4444, with the PNG's colours and its straight alpha", WITH_FFMPEG, (t) => {
  const flags = "--grid=64x36 --size=321x181 --finish=ink --paper=transparent";
  film(`${flags} --frames 1 -o build/alpha.mov`);
  const { codec_name, profile, codec_tag_string, pix_fmt, color_space, color_transfer } = streamOf("build/alpha.mov");
  assert.deepEqual(
    [codec_name, profile, codec_tag_string, pix_fmt.slice(0, 8), color_space, color_transfer],
    ["prores", "4444", "ap4h", "yuva444p", "bt709", "iec61966-2-1"],
  );
  const [found, expected] = [framesOf("build/alpha.mov"), pixelsOf(render(...flags.split(" ")))];
  const errors = expected.map((byte, at) => Math.abs(byte - found[at]));
  const worstAlpha = errors.reduce((most, error, at) => (at % 4 === 3 ? Math.max(most, error) : most), 0);
  const meanError = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  t.diagnostic(`alpha is off by at most ${worstAlpha}, and a byte by ${meanError.toFixed(2)} on average`);
  assert.ok(found.length === expected.length && worstAlpha <= 1 && meanError < 1);
  assert.ok(found.some((byte, at) => at % 4 === 3 && byte === 0));
});

test("each frame of a .mov is of the version of ProRes that has alpha", WITH_FFMPEG, () => {
  film("--grid=64x36 --paper=transparent --frames 5 -o build/version.mov");
  const { packets } = JSON.parse(output("ffprobe", "-v error -show_packets -of json build/version.mov"));
  const file = readFileSync("build/version.mov");
  assert.deepEqual(
    packets.map(({ pos }) => file.readUInt16BE(Number(pos) + 10)),
    [1, 1, 1, 1, 1],
  );
});

test("the title sequence in the docs grows out of nothing, becomes another word, and withers", WITH_FFMPEG, () => {
  const [, line] = readFileSync("docs/command.md", "utf8").match(/### A title sequence.*?slime-plate render ([^\n]*)/s);
  film(`${line} --grid 128x72 --size 128x72 -o build/title.mov`);
  const { r_frame_rate, nb_read_frames } = streamOf("build/title.mov");
  assert.deepEqual([r_frame_rate, nb_read_frames], ["24/1", "228"]);
  const alphas = framesOf("build/title.mov").filter((_, at) => at % 4 === 3);
  const alphaAt = (seconds) => alphas.subarray(24 * seconds * 128 * 72).subarray(0, 128 * 72);
  const cover = (seconds) => alphaAt(seconds).reduce((sum, alpha) => sum + alpha, 0);
  const change = (from, to, later = alphaAt(to)) =>
    alphaAt(from).reduce((sum, alpha, at) => sum + Math.abs(alpha - later[at]), 0);
  assert.deepEqual([cover(0), cover(9.25)], [0, 0]);
  assert.ok(cover(0.5) > 0 && cover(0.5) < cover(3) / 2 && cover(8.5) > 0 && cover(8.5) < cover(7) / 2);
  assert.ok(change(3.5, 6) > 1.5 * change(2.25, 3.5), `${change(3.5, 6)} against ${change(2.25, 3.5)}`);
});
