import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import { BlobFile } from "../../www/site/workshop/blob-file.ts";

async function mux(format, target) {
  const [output, source] = [new Output({ format, target }), new EncodedVideoPacketSource("vp9")];
  output.setMetadataTags({ creationTime: null });
  output.addVideoTrack(source, { frameRate: 30, maximumPacketCount: 60 });
  await output.start();
  const decoderConfig = { codec: "vp09.00.10.08", codedWidth: 64, codedHeight: 64 };
  for (let frame = 0; frame < 60; frame++)
    await source.add(new EncodedPacket(new Uint8Array(1e6).fill(frame), "key", frame / 30, 1 / 30), { decoderConfig });
  await output.finalize();
}

test("a clip that is streamed out in many chunks has the bytes of one made in a buffer", async () => {
  for (const format of [new Mp4OutputFormat({ fastStart: "reserve" }), new WebMOutputFormat()]) {
    const [file, whole] = [new BlobFile(), new BufferTarget()];
    await Promise.all([mux(format, file.target), mux(format, whole)]);
    assert.ok(Buffer.from(await file.asType("").arrayBuffer()).equals(Buffer.from(whole.buffer)));
  }
});
