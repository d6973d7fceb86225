/** Runs the tests. CI adds endurance runs, Firefox, WebKit, ffmpeg, vpype, and installing from source. */

import { readdirSync } from "node:fs";
import { need } from "./browsers.js";
import { run } from "./shell.js";
import { needTarget, needVpype } from "./toolchain.js";

const BARE_METAL = "thumbv7em-none-eabihf";

function suitesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => (file.endsWith(".test.mjs") ? [`${folder}/${file}`] : []));
}

if (process.env.CI) need("chromium", "firefox", "webkit", "xvfb", "ffmpeg");
else need("chromium");
if (process.env.CI) needVpype();
needTarget(BARE_METAL);

run(["cargo", "check", "--lib", "--no-default-features", "--target", BARE_METAL]);
run(["cargo", "test", ...(process.env.CI ? ["--", "--include-ignored"] : [])]);

const runner = ["--import", "tsx", "--test", "--test-concurrency=2", "--test-reporter=spec"];
run([process.execPath, ...runner, ...suitesIn("tests/browser"), ...suitesIn("tests/tooling")]);
