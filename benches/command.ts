/** The command as a whole process. */

import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "../scripts/shell.js";
import { type Figures, NOISE } from "./figures.js";
import { median } from "./session.js";

const COMMAND = "target/release/slime-plate";

function seconds(...flags: string[]): number {
  const start = performance.now();
  const { status } = spawnSync(COMMAND, ["render", ...flags, "-o", "build/bench.png"], { stdio: "inherit" });
  return status === 0 ? (performance.now() - start) / 1000 : Number.NaN;
}

/** The peak resident memory in MiB, as Linux last reported it. With more threads it varies by a frame from run to run. */
async function peakMemory(...flags: string[]): Promise<number> {
  const child = spawn(COMMAND, ["render", ...flags], {
    stdio: "inherit",
    env: { ...process.env, RAYON_NUM_THREADS: "1" },
  });
  let peak = Number.NaN;
  for (; child.exitCode === null && child.signalCode === null; await sleep(2)) {
    const found = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
    if (found) peak = Number(found[1]) / 1024;
  }
  return peak;
}

export async function command(figures: Figures): Promise<void> {
  await run(["cargo", "build", "--release", "--quiet"]);
  figures.lower("seconds for a poster", median(Array.from({ length: 21 }, () => seconds())), {
    aim: 0.1,
    noise: NOISE.clock,
  });
  figures.lower("seconds for an 8,000 px print", seconds("--size", "8000"), { noise: NOISE.clock });
  if (process.platform !== "linux") return;
  const loop = "--loop --finish ink --size 3840x2160 -o build/bench.apng --every";
  for (const [name, ...lines] of [
    ["a GIF", "--frames 40 -o build/bench.gif", "--frames 800 -o build/bench.gif"],
    ["an APNG", "--frames 40 -o build/bench.apng", "--frames 800 -o build/bench.apng"],
    ["a 4K loop", `${loop} 20 --frames 12`, `${loop} 5`],
  ] as const) {
    const [short, long] = [await peakMemory(...lines[0].split(" ")), await peakMemory(...lines[1].split(" "))];
    figures.lower(`MiB for ${name}`, long, { aim: Math.round(1.15 * short), noise: NOISE.memory, slack: 1 });
  }
}
