/** Rewrites the committed licences with cargo-about. */

import { readFileSync, writeFileSync } from "node:fs";
import { find, run, stop } from "../shell.js";
import { CORE_BUILD } from "../toolchain.js";
import { LICENCES_FILE, type Licence, linkedCrates } from "./crates.js";

interface Found {
  id: string;
  text: string;
  used_by: { crate: { name: string; version: string; repository: string } }[];
}

async function found(): Promise<Found[]> {
  const [config, report] = ["scripts/notices/about.toml", "target/about.json"];
  const flags = ["--offline", "--fail", "--config", config, "--format", "json", "--output-file", report];
  await run(["cargo", "about", "generate", ...flags, ...CORE_BUILD]);
  return JSON.parse(readFileSync(report, "utf8")).licenses;
}

if (!find("cargo-about")) stop("Run `cargo install cargo-about --locked --features cli`, and then this again.");
const linked = linkedCrates();
const licences = (await found()).flatMap(({ id, text, used_by }): Licence[] => {
  const crates = used_by.map(({ crate }) => `${crate.name} ${crate.version}`).filter((name) => linked.includes(name));
  // For a crate that comes with no file, the tool gives the licence's blank form.
  const filled = text.replace("<year> <copyright holders>", `the authors of ${used_by[0]?.crate.repository}`);
  return crates.length > 0 ? [{ id, crates, text: id === "Apache-2.0" ? undefined : filled.trim() }] : [];
});
writeFileSync(LICENCES_FILE, `${JSON.stringify(licences, null, 2)}\n`);
