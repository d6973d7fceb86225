/** The crates in the wasm modules. Their licences are committed, as the tool that finds them is slow to compile. */

import { readFileSync } from "node:fs";
import { output } from "../shell.js";
import { CORE_BUILD } from "../toolchain.js";

export const LICENCES_FILE = "scripts/notices/licences.generated.json";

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
  const tree = output("cargo", "tree", ...CORE_BUILD, "--edges", "normal,no-proc-macro", "--prefix", "none");
  // Ours are followed by their folder.
  const crates = [...tree.matchAll(/^(\S+) v(\S+)$/gm)].map(([, name, version]) => `${name} ${version}`);
  return [...new Set(crates)].sort();
}
