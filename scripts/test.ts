/** Runs the tests. CI adds endurance runs, Firefox, WebKit, ffmpeg, vpype, wasm-bindgen-test and installing from source. */

import { readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { locate, need, QUIET_CHROMIUM } from "./browsers.js";
import { run } from "./shell.js";
import { needBindgen, needTarget, needVpype, WEB_BUILD } from "./toolchain.js";

const BARE_METAL = "thumbv7em-none-eabihf";

function testInWasm(): void {
  needBindgen();
  const chrome = { binary: locate("chromium"), args: QUIET_CHROMIUM };
  writeFileSync("build/webdriver.json", JSON.stringify({ "goog:chromeOptions": chrome }));
  run(["cargo", "test", ...WEB_BUILD, "--test", "integration", "digests"], {
    CHROMEDRIVER: locate("chromedriver"),
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: resolve("build/webdriver.json"),
    WASM_BINDGEN_TEST_TIMEOUT: "300",
  });
}

function suitesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => (file.endsWith(".test.mjs") ? [`${folder}/${file}`] : []));
}

if (process.env.CI) need("chromium", "chromedriver", "firefox", "webkit", "xvfb", "ffmpeg");
else need("chromium");
if (process.env.CI) needVpype();
needTarget(BARE_METAL);

run(["cargo", "check", "--lib", "--no-default-features", "--target", BARE_METAL]);
run(["cargo", "test", ...(process.env.CI ? ["--", "--include-ignored"] : [])]);
if (process.env.CI) testInWasm();

const runner = ["--import", "tsx", "--test", "--test-concurrency=2", "--test-reporter=spec"];
run([process.execPath, ...runner, ...suitesIn("tests/browser"), ...suitesIn("tests/tooling")]);
