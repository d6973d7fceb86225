/** Runs the tests. CI adds endurance runs, Firefox, WebKit, ffmpeg, vpype and installing from source. */

import "./provision.js";
import { readdirSync } from "node:fs";
import { nativeFolder } from "./native.js";
import { run } from "./shell.js";
import { needTarget } from "./toolchain.js";

const BARE_METAL = "thumbv7em-none-eabihf";

function suitesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => (file.endsWith(".test.mjs") ? [`${folder}/${file}`] : []));
}

needTarget(BARE_METAL);
run(["cargo", "check", "--lib", "--no-default-features", "--target", BARE_METAL]);
run(["cargo", "test", ...(process.env.CI ? ["--", "--include-ignored"] : [])]);

nativeFolder();
const runner = ["--import", "tsx", "--test", "--test-concurrency=2", "--test-reporter=spec"];
run([process.execPath, ...runner, ...suitesIn("tests/browser"), ...suitesIn("tests/tooling")], {
  NATIVE_IS_BUILT: "1",
});
