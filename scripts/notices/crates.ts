/** The crates in the wasm modules. Their licences are committed, as the tool that finds them is slow to compile. */

import { readFileSync } from "node:fs";
import { output } from "../shell.js";
import { WASM } from "../toolchain.js";

export const LICENCES_FILE = "scripts/notices/licences.generated.json";

/** Cargo's flags for the core, which has all that the element has, and for the unpacker. */
export const MODULES = [
  ["--no-default-features", "--features", "headless"],
  ["--manifest-path", "www/engine/wasm/unpacker/Cargo.toml"],
];

export interface Licence {
  id: string;
  /** Each as its name and version. */
  crates: string[];
  /** Absent for Apache-2.0, which is also ours. */
  text?: string;
}

export function licences(): Licence[] {
  return JSON.parse(readFileSync(LICENCES_FILE, "utf8"));
}

/** Others' crates that the modules are linked from, each as its name and version. */
export function linkedCrates(): string[] {
  const flags = ["--target", WASM, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const trees = MODULES.map((module) => output("cargo", "tree", ...module, ...flags)).join("\n");
  // Ours are followed by their folder.
  const crates = [...trees.matchAll(/^(\S+) v(\S+)$/gm)].map(([, name, version]) => `${name} ${version}`);
  return [...new Set(crates)].sort();
}
