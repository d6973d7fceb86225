import type { OptionSpec } from "../../www/engine/options/spec.js";
import { runExample } from "../native.js";

/** A row of Rust's options table. */
export type Row = OptionSpec & {
  help: string;
  /** The end of the sentence "must be …". */
  allowed: string;
  scenes: string[];
  defaults: Record<string, number | undefined>;
  /** For each scene: what it can do, as Rust names it. */
  abilities?: Record<string, string[]>;
  /** For each scene or palette: its colours in each theme. */
  colours?: Record<string, (string | null)[][]>;
};

export function readSchema(): Row[] {
  return JSON.parse(runExample("schema"));
}

export function scenesOf(rows: Row[]): string[] {
  return rows.find(({ name }) => name === "scene")?.scenes ?? [];
}
