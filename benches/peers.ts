/** The plasmodium in `ink`, beside three general painters that stroke the tubes of its SVG. All are in one page's thread. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type * as Shim from "shim";
import { nativeFolder } from "../scripts/native.js";
import { run } from "../scripts/shell.js";
import { WASM } from "../scripts/toolchain.js";
import { bind } from "../scripts/wasm.js";
import type { Figures } from "./figures.js";
import { median, withPage } from "./session.js";
import { ratio } from "./turns.js";

const OPTIONS = { scene: "plasmodium", finish: "ink", frame: "1920x1080", theme: "light" };
const PRIME = 880;
const ROUNDS = 15;

type Times = Record<"draft" | "exact" | "canvas" | "vello_cpu" | "tiny-skia", number[]>;

async function buildPeers(): Promise<void> {
  const place = ["--manifest-path", "benches/peers/Cargo.toml", "--target-dir", "target/peers", "--target", WASM];
  await run(["cargo", "clippy", "--quiet", ...place, "--", "-D", "warnings"]);
  await run(["cargo", "build", "--quiet", "--release", ...place]);
  await bind(`target/peers/${WASM}/release/peers.wasm`, "build/peers");
}

async function tubes(): Promise<string> {
  const flags = Object.entries(OPTIONS).map(([name, value]) => `--${name}=${value}`);
  await run([join(nativeFolder(), "slime-plate"), "render", ...flags, `--steps=${PRIME}`, "-o", "build/tubes.svg"]);
  return readFileSync("build/tubes.svg", "utf8");
}

/** Runs in the page. Gives each painter's ms in each round, with no steps and no blit. */
async function race([svg, given, prime, rounds]: [string, Record<string, string>, number, number]): Promise<Times> {
  const [width, height] = [1920, 1080];
  const load = async (folder: string, wasm: string) => {
    const module = await import(`${folder}/shim.js`);
    await module.default({ module_or_path: `${folder}/${wasm}` });
    return module;
  };
  const shim: typeof Shim = await load("/build", "shim.wasm");
  const options = new shim.Options();
  for (const [name, value] of Object.entries(given)) options.set(name, value);
  const [moving, paused] = [new shim.Plate(options), new shim.Plate(options)];
  // The moving one passes its prime half-way through the rounds.
  moving.advance(prime - 2 * rounds);
  paused.advance(prime);
  const paint = (plate: Shim.Plate, oneIn?: number) => {
    plate.begin(width, height, Uint32Array.of(0, 0, width, height), oneIn);
    while (!plate.paintBand());
  };

  const peers = new (await load("/build/peers", "shim_bg.wasm")).Peers(width, height);
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  const scale = width / (drawing.querySelector("svg") as SVGSVGElement).viewBox.baseVal.width;
  const strokes = [...drawing.querySelectorAll("path")].map((path) => {
    const read = (name: string) => path.closest(`[${name}]`)?.getAttribute(name) ?? "";
    const [data, lineWidth, colour] = [read("d"), Number(read("stroke-width")), read("stroke")];
    peers.add(data, lineWidth, Number.parseInt(`${colour.slice(1)}ff`, 16), scale);
    return { path: new Path2D(data), lineWidth, colour };
  });
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no canvas.");
  Object.assign(context, { lineCap: "round", lineJoin: "round", fillStyle: "#fff" }).scale(scale, scale);

  const painters = {
    draft: () => paint(moving, 1),
    exact: () => paint(paused),
    vello_cpu: () => peers.vello(),
    "tiny-skia": () => peers.skia(),
    canvas: () => {
      context.fillRect(0, 0, width / scale, height / scale);
      for (const { path, lineWidth, colour } of strokes)
        Object.assign(context, { lineWidth, strokeStyle: colour }).stroke(path);
      // A canvas paints only when it is read.
      context.getImageData(0, 0, 1, 1);
    },
  };
  const times: Times = { draft: [], exact: [], canvas: [], vello_cpu: [], "tiny-skia": [] };
  // The first rounds let the compilers finish.
  for (let round = -8; round < rounds; round++) {
    moving.advance(2);
    for (const name of Object.keys(times) as (keyof Times)[]) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const start = performance.now();
      painters[name]();
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  const darkness = context.getImageData(0, 0, width, height).data.reduce((sum, level) => sum + 255 - level, 0);
  if (peers.darkness().some((own: number) => Math.abs(own / darkness - 1) > 0.15))
    throw new Error("The peers drew different pictures.");
  return times;
}

export async function peers(figures: Figures): Promise<void> {
  await buildPeers();
  const svg = await tubes();
  const times = await withPage((page) =>
    page.evaluate(race, [svg, OPTIONS, PRIME, ROUNDS] as Parameters<typeof race>[0]),
  );
  console.table(Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, { ms: +median(ms).toFixed(1) }])));
  for (const [peer, aim] of [
    ["canvas", 25],
    ["vello_cpu", 3],
    ["tiny-skia", 3],
  ] as const) {
    figures.higher(`a draft, times as fast as ${peer}`, ratio(times[peer], times.draft), { aim });
    figures.higher(`an exact picture, times as fast as ${peer}`, ratio(times[peer], times.exact));
  }
}
