/** Runs the tests. CI adds endurance runs, Firefox, WebKit, ffmpeg, vpype and installing from source. */

import "./provision.js";
import { readdirSync } from "node:fs";
import { nativeFolder } from "./native.js";
import { run } from "./shell.js";
import { needTarget } from "./toolchain.js";

const BARE_METAL = "thumbv7em-none-eabihf";

/** The suites about how a plate runs. The rest are about what it is given, or the pages around it. */
const ON_BOTH_THREADS = [
  "element",
  "engines",
  "finishes",
  "lifecycle",
  "replay",
  "scenes",
  "scheduler",
  "transitions",
].map((name) => `tests/browser/${name}.test.mjs`);

function suitesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => (file.endsWith(".test.mjs") ? [`${folder}/${file}`] : []));
}

await needTarget(BARE_METAL);
await run(["cargo", "check", "--lib", "--no-default-features", "--target", BARE_METAL]);
await run(["cargo", "test", ...(process.env.CI ? ["--", "--include-ignored"] : [])]);

nativeFolder();
const runner = ["--import", "tsx", "--test", "--test-concurrency=2", "--test-timeout=900000", "--test-reporter=spec"];
const runSuites = (suites: string[], THREAD: string) =>
  run([process.execPath, ...runner, ...suites], { NATIVE_IS_BUILT: "1", THREAD });
await runSuites([...suitesIn("tests/browser"), ...suitesIn("tests/tooling")], "worker");
if (process.env.CI) await runSuites(ON_BOTH_THREADS, "page");
