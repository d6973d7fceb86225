/** Renders a clip frame by frame, so that none is dropped however slow the device. */

import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { Loop, Plate } from "../../../build/headless/shim.js";
import { grow } from "./growth.js";
import type { ClipRequest, Moment, Task } from "./types.js";

const FRAME_RATE = 30;
const STEPS_APART = 60 / FRAME_RATE;
/** Fine threads that all move need several times the bits of a filmed scene. */
const BITS_A_PIXEL = 0.4;
/** The first that the browser can encode. */
const CODECS: Record<ClipRequest["format"], VideoCodec[]> = {
  mp4: ["avc", "hevc", "vp9", "av1"],
  webm: ["vp9", "vp8"],
};
/** A loop closes by replaying the steps before its first frame, and needs this many. */
const EARLIEST_LOOP = 120;
/** About how much of the work it is to grow up to the first frame. */
const LEAD_IN = 0.1;

async function open({ format, width, height }: ClipRequest, hasAlpha: boolean) {
  if (hasAlpha && format === "mp4") throw new Error("An MP4 has no transparency. Choose WebM, or solid colours.");
  const bitrate = Math.round(width * height * FRAME_RATE * BITS_A_PIXEL);
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, bitrate });
  if (!codec)
    throw new Error(
      `This browser cannot encode ${format} at ${width}×${height}. Try the other format, a smaller size, or the command.`,
    );
  const container = format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format: container, target: new BufferTarget() });
  const source = new VideoSampleSource({ codec, bitrate, alpha: hasAlpha ? "keep" : "discard" });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  await output.start();
  return { output, source };
}

async function film(plate: Plate | Loop, request: ClipRequest, task: Task): Promise<Blob> {
  const [{ width, height, format }, frames] = [request, Math.round(request.seconds * FRAME_RATE)];
  const { output, source } = await open(
    request,
    plate.pixels(64, 64).some((byte, at) => at % 4 === 3 && byte < 255),
  );
  try {
    for (let frame = 0; frame < frames; frame++) {
      const timing = { timestamp: frame / FRAME_RATE, duration: 1 / FRAME_RATE };
      const sample = new VideoSample(plate.pixels(width, height), {
        format: "RGBA",
        codedWidth: width,
        codedHeight: height,
        ...timing,
      });
      await source.add(sample).finally(() => sample.close());
      await grow(plate, STEPS_APART, { ...task, report: () => task.report(frame / frames) });
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer as ArrayBuffer], { type: `video/${format}` });
}

export async function clip(moment: Moment, request: ClipRequest, task: Task): Promise<Blob> {
  const step = Math.max(moment.step, request.loops ? EARLIEST_LOOP : 0);
  const [recipe, steps] = [`${moment.recipe}step=${step}`, Math.round(request.seconds * FRAME_RATE) * STEPS_APART];
  const plate = request.loops ? new Loop(recipe, steps) : Plate.fromRecipe(recipe);
  try {
    await grow(plate, step, { ...task, report: (share) => task.report(LEAD_IN * share) });
    return await film(plate, request, { ...task, report: (share) => task.report(LEAD_IN + (1 - LEAD_IN) * share) });
  } finally {
    plate.free();
  }
}
