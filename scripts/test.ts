/** Runs every test. In CI all three engines are required; elsewhere a missing Firefox or WebKit is reported as skipped. */

import { readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { locate, need, QUIET_CHROMIUM } from "./browsers.js";
import { run } from "./shell.js";
import { needBindgen, needTarget, WASM } from "./toolchain.js";

const BARE_METAL = "thumbv7em-none-eabihf";

need("chromium", "chromedriver");
if (process.env.CI) need("firefox", "webkit", "xvfb");
needBindgen();
needTarget(BARE_METAL);

run(["cargo", "check", "--lib", "--no-default-features", "--target", BARE_METAL]);
run(["cargo", "test"]);

const chrome = { binary: locate("chromium"), args: QUIET_CHROMIUM };
writeFileSync("build/webdriver.json", JSON.stringify({ "goog:chromeOptions": chrome }));
run(["cargo", "test", "--target", WASM, "--no-default-features", "--features", "web", "--test", "digests"], {
  CHROMEDRIVER: locate("chromedriver"),
  WASM_BINDGEN_TEST_WEBDRIVER_JSON: resolve("build/webdriver.json"),
  WASM_BINDGEN_TEST_TIMEOUT: "300",
});

const suites = readdirSync("tests/browser").filter((file) => file.endsWith(".test.mjs"));
const runner = ["--import", "tsx", "--test", "--test-concurrency=1", "--test-reporter=spec"];
run([process.execPath, ...runner, ...suites.map((file) => `tests/browser/${file}`)]);

if (!locate("firefox")) console.log("Skipped Firefox: firefox is not on PATH.");
if (!locate("webkit") || !locate("xvfb")) console.log("Skipped WebKit: WebKitWebDriver or xvfb-run is not on PATH.");
