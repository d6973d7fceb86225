/** Renders a clip frame by frame, so that none is dropped however slow the device. */

import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { Loop, Plate } from "shim";
import { RECIPES } from "../../engine/recipes.js";
import { BlobFile } from "./blob-file.js";
import { grow } from "./growth.js";
import type { ClipRequest, Moment, Task } from "./types.js";
import { COLOUR_SPACE, planesOf, tagVp9 } from "./yuv.js";

const FRAME_RATE = 30;
const STEPS_A_SECOND = 60;
/** As shares of a clip that ends on another look: the first is held until one, and the second from the other. */
const [START, END] = [0.15, 0.8];
/** Fine threads that all move need several times the bits of a filmed scene. */
const BITS_A_PIXEL = 0.4;
/** The browser keeps the whole file until it is saved, so a long clip at 4K makes do with fewer. */
const MOST_BYTES = 200e6;
/** The first that the browser can encode. */
const CODECS: Record<ClipRequest["format"], VideoCodec[]> = {
  mp4: ["avc", "hevc", "vp9", "av1"],
  webm: ["vp9"],
};
/** A loop closes by replaying the steps before its first frame, and needs this many. */
const EARLIEST_LOOP = 120;
const SHORTEST_LOOP = 240;
/** About how much of the work it is to grow up to the first frame. */
const LEAD_IN = 0.1;

/** The steps from the first frame to this one. */
function stepsTo(frame: number, { speed }: ClipRequest): number {
  return Math.round((frame * STEPS_A_SECOND * speed) / FRAME_RATE);
}

function framesOf({ seconds }: ClipRequest): number {
  return Math.round(seconds * FRAME_RATE);
}

async function open(file: BlobFile, request: ClipRequest, hasAlpha: boolean) {
  const { format, width, height, seconds } = request;
  if (hasAlpha && format === "mp4") throw new Error("An MP4 has no transparency. Choose WebM, or solid colours.");
  const bitrate = Math.round(Math.min(width * height * FRAME_RATE * BITS_A_PIXEL, (8 * MOST_BYTES) / seconds));
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, bitrate });
  if (!codec)
    throw new Error(
      `This browser cannot encode ${format} at ${width}×${height}. Try the other format, a smaller size, or the command.`,
    );
  const container = format === "mp4" ? new Mp4OutputFormat({ fastStart: "reserve" }) : new WebMOutputFormat();
  const output = new Output({ format: container, target: file.target });
  // When it was made is no part of the picture.
  output.setMetadataTags({ creationTime: null });
  const onEncodedPacket = codec === "vp9" ? tagVp9 : undefined;
  const source = new VideoSampleSource({ codec, bitrate, onEncodedPacket, alpha: hasAlpha ? "keep" : "discard" });
  output.addVideoTrack(source, { frameRate: FRAME_RATE, maximumPacketCount: framesOf(request) });
  await output.start();
  return { output, source };
}

async function film(plate: Plate | Loop, request: ClipRequest, task: Task): Promise<Blob> {
  const [{ width, height, format }, frames, file] = [request, framesOf(request), new BlobFile()];
  const last = request.ending ? Plate.fromRecipe(request.ending) : undefined;
  const hasAlpha = [plate, last].some((look) => look?.pixels(64, 64).some((byte, at) => at % 4 === 3 && byte < 255));
  last?.free();
  const { output, source } = await open(file, request, hasAlpha);
  try {
    for (let frame = 0; frame < frames; frame++) {
      const timing = { timestamp: frame / FRAME_RATE, duration: 1 / FRAME_RATE };
      const sample = new VideoSample(planesOf(plate.pixels(width, height), request, hasAlpha), {
        format: hasAlpha ? "I420A" : "I420",
        colorSpace: COLOUR_SPACE,
        codedWidth: width,
        codedHeight: height,
        ...timing,
      });
      await source.add(sample).finally(() => sample.close());
      await grow(plate, stepsTo(frame + 1, request) - stepsTo(frame, request), { ...task, report() {} });
      task.report(frame / frames);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return file.asType(`video/${format}`);
}

export async function clip(moment: Moment, request: ClipRequest, task: Task): Promise<Blob> {
  // At a speed of 0 nothing moves, and there is no seam to close.
  const [steps, loops] = [stepsTo(framesOf(request), request), request.loops && request.speed > 0];
  const replays = loops && !request.reveals;
  if (replays && steps < SHORTEST_LOOP) {
    const least = Math.ceil(SHORTEST_LOOP / STEPS_A_SECOND / request.speed);
    throw new Error(`At this speed a loop takes ${least} s to close. Make the clip longer, or the speed higher.`);
  }
  const step = Math.max(moment.step, replays ? EARLIEST_LOOP : 0);
  if (request.ending && steps === 0) throw new Error("At a speed of 0 it never gets to the other look.");
  const [setsOut, seconds] = [step + Math.round(START * steps), ((END - START) * steps) / STEPS_A_SECOND];
  const recipe = request.ending
    ? RECIPES.passingTo(moment.recipe, request.ending, setsOut, seconds)
    : RECIPES.recipeAt(moment.recipe, step);
  const plate = loops ? new Loop(recipe, steps) : Plate.fromRecipe(recipe);
  try {
    await grow(plate, step, { ...task, report: (share) => task.report(LEAD_IN * share) });
    return await film(plate, request, { ...task, report: (share) => task.report(LEAD_IN + (1 - LEAD_IN) * share) });
  } finally {
    plate.free();
  }
}
