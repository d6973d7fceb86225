/** Holds each figure to the one that is recorded in recorded.json. */

import { readFileSync, writeFileSync } from "node:fs";

const FILE = "benches/recorded.json";

/** By how much of itself a figure moves between runs on an idle machine. */
export const NOISE = { memory: 0.05, ratio: 0.15, clock: 0.3 };

export interface Terms {
  /** What we would like. A miss is printed, and fails nothing. */
  aim?: number;
  noise?: number;
  /** More noise, in the figure's own unit, for one that lies near 0. */
  slack?: number;
}

/** A task is seen only from 50 ms on, so this figure jumps from 0. */
export const LONG_TASK: Terms = { aim: 0, noise: NOISE.clock, slack: 75 };

export class Figures {
  readonly #recorded: Record<string, number>;
  readonly found: Record<string, number> = {};
  readonly worse: string[] = [];

  constructor(recorded: Record<string, number> = {}) {
    this.#recorded = recorded;
  }

  /** For a cost. */
  lower(name: string, value: number, terms: Terms = {}): void {
    this.#judge(name, value, terms, 1);
  }

  /** For a gain. */
  higher(name: string, value: number, terms: Terms = {}): void {
    this.#judge(name, value, terms, -1);
  }

  #judge(name: string, value: number, { aim, noise = NOISE.ratio, slack = 0 }: Terms, sign: number): void {
    const recorded = this.#recorded[name];
    const allowed = Math.abs((recorded ?? value) * noise) + slack;
    const isWorse = !Number.isFinite(value) || sign * (value - (recorded ?? value)) > allowed;
    const round = (number: number) => Number(number.toPrecision(3));
    const notes = [recorded === undefined ? "not recorded" : `recorded ${recorded} ± ${round(allowed)}`];
    if (aim !== undefined) notes.push(`aim ${aim}${sign * (value - aim) > 0 ? ", missed" : ""}`);
    console.log(`${isWorse ? "WORSE" : "ok   "} ${name}: ${round(value)} (${notes.join("; ")})`);
    if (Number.isFinite(value)) this.found[name] = round(value);
    if (isWorse) this.worse.push(name);
  }
}

export function recorded(): Record<string, Record<string, number>> {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

export function record(benchmark: string, found: Record<string, number>): void {
  writeFileSync(FILE, `${JSON.stringify({ ...recorded(), [benchmark]: found }, null, 2)}\n`);
}
