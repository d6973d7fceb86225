/** The command as a whole process. */

import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { run } from "../scripts/shell.js";
import { demand, median, rounded } from "./session.js";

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

export async function command(): Promise<void> {
  await run(["cargo", "build", "--release", "--quiet"]);
  const poster = median(Array.from({ length: 21 }, () => seconds()));
  demand(`a stage poster in under 0.1 s: ${rounded(poster)} s`, poster < 0.1);
  console.log(`An 8000 px print takes ${rounded(seconds("--size", "8000"))} s.`);
  if (process.platform !== "linux") return;
  for (const format of ["gif", "apng"]) {
    const peak = (frames: number) => peakMemory("--frames", `${frames}`, "-o", `build/bench.${format}`);
    const [short, long] = [await peak(40), await peak(800)];
    demand(
      `${format} memory is flat: ${rounded(short)} MiB for 40 frames, ${rounded(long)} for 800`,
      long < short * 1.15,
    );
  }
  const flags = ["--loop", "--finish", "ink", "--size", "3840x2160", "-o", "build/bench.apng", "--every"];
  const [short, long] = [await peakMemory(...flags, "20", "--frames", "12"), await peakMemory(...flags, "5")];
  demand(
    `a 4K loop's memory is flat: ${rounded(short)} MiB for 12 frames, ${rounded(long)} for 100`,
    long < short * 1.15,
  );
}
