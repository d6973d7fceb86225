/** Files in and out of the studio. */

import type { SlimePlateElement } from "../../element/element.js";
import { imageMask } from "../../element/masks/image.js";
import { make } from "../shared/dom.js";
import { apply, choicesOf } from "../shared/link.js";

const MAX_LOGO_BYTES = 20e6;
const PRINT_WIDTH = 6000;
const TILE_SIDE = 2048;
const CLIP_MS = 6000;

/** A logo as a small data URL: just its mask, so that a tag or link can carry it. */
export async function logoUrl(file: File, rule: string, trim: boolean): Promise<string> {
  if (file.size > MAX_LOGO_BYTES) throw new Error("it is over 20 MB");
  // The fragment tells a vector, which may be enlarged, from a bitmap.
  const source = URL.createObjectURL(file);
  const mask = await imageMask(file.type.includes("svg") ? `${source}#svg` : source, {
    rule,
    trim,
    isWalls: false,
  }).finally(() => URL.revokeObjectURL(source));
  const [size = "", digits = ""] = mask.split(":");
  const [width = 1, height = 1] = size.split("x").map(Number);
  const pixels = Uint32Array.from(digits, (digit) => (Number.parseInt(digit, 16) * 17) << 24);
  const canvas = make("canvas", { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return canvas.toDataURL();
}

/** A square twin of the plate. Its map wraps, so its picture repeats without a seam. */
async function tile(plate: SlimePlateElement): Promise<Blob> {
  const { columns, rows } = plate.info;
  const side = Math.round(Math.sqrt(columns * rows));
  const twin = make("slime-plate");
  twin.style.cssText = "position:fixed;top:-999px;width:99px";
  apply(twin, choicesOf(plate).set("grid", `${side}x${side}`).set("still", ""));
  return document.body
    .appendChild(twin)
    .toBlob({ width: TILE_SIDE })
    .finally(() => twin.remove());
}

/** Records the preview as it plays, or plays a held one by hand. */
async function clip(plate: SlimePlateElement): Promise<Blob> {
  const screen = make("canvas", { width: 1280, height: 720 });
  const context = Object.assign(screen.getContext("2d") as CanvasRenderingContext2D, { imageSmoothingQuality: "high" });
  const recorder = new MediaRecorder(screen.captureStream(30), { videoBitsPerSecond: 12e6 });
  const recorded = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = (event) => resolve(event.data);
  });
  let { step } = plate.info;
  const timer = setInterval(() => {
    if (plate.info.step === step) plate.advance(2);
    step = plate.info.step;
    context.drawImage(
      plate.shadowRoot?.querySelector("canvas") as HTMLCanvasElement,
      0,
      0,
      screen.width,
      screen.height,
    );
  }, 1000 / 30);
  recorder.start();
  setTimeout(() => recorder.stop(), CLIP_MS);
  return recorded.finally(() => clearInterval(timer));
}

const MAKERS = { print: (plate: SlimePlateElement) => plate.toBlob({ width: PRINT_WIDTH }), tile, clip };

export type Kind = keyof typeof MAKERS;

/** Downloads a file, and gives its name. */
export async function save(kind: Kind, plate: SlimePlateElement): Promise<string> {
  await plate.ready;
  const blob = await MAKERS[kind](plate);
  const download = `slime-plate${kind === "print" ? "" : `-${kind}`}.${blob.type.match(/png|mp4/)?.[0] ?? "webm"}`;
  const href = URL.createObjectURL(blob);
  make("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return download;
}
