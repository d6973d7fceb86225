/** The tests. docs/developing.md says what CI and RELEASE add. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { need } from "../browsers.js";
import { NATIVE_BUILD } from "../native.js";
import { run } from "../shell.js";
import { needTarget, needTestRunner, needVpype, WEB_BUILD } from "../toolchain.js";
import { attempt } from "./outcomes.js";

const { CI, RELEASE } = process.env;
const BARE_METAL = "thumbv7em-none-eabihf";
const SHIM_TESTS = ["cargo", "test", ...WEB_BUILD, "--profile", "dev", "--test", "shim"];
const EVERY_CHECK = ["--config", "profile.test.package.slime-plate.debug-assertions=true", "--", "--include-ignored"];
const LONGEST_SUITE = 900_000;

/** The suites about how a plate runs. The rest are about what it is given, or the pages around it. */
const ON_BOTH_THREADS = [
  ...(CI ? ["element", "lifecycle"] : []),
  ...(RELEASE ? ["engines", "finishes", "replay", "scenes", "scheduler", "transitions"] : []),
];

async function installPrograms(): Promise<void> {
  if (!CI) return need("chromium");
  await need("chromium", "shell", "chromedriver", "firefox", "webkit", "xvfb", "ffmpeg", "minifiers");
  await needVpype();
}

/** Says whether any test can run. */
export async function prepareTests(): Promise<boolean> {
  const [, isCompiled] = await Promise.all([
    attempt("Installing programs", installPrograms),
    attempt("Compiling the tests", () => run(["cargo", "test", "--no-run"]).then(() => run(NATIVE_BUILD))),
    CI && attempt("Compiling wasm-bindgen-test's runner", needTestRunner),
  ]);
  return isCompiled;
}

/** What it prints is held until it ends, so that two can run at once. A failure names its tests. */
async function runSuite(file: string, THREAD: string): Promise<void> {
  const env = { ...process.env, NATIVE_IS_BUILT: "1", THREAD };
  const suite = spawn(process.execPath, ["--import", "tsx", "--test-reporter=spec", file], {
    env,
    timeout: LONGEST_SUITE,
  });
  let printed = "";
  for (const stream of [suite.stdout, suite.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const [status] = await once(suite, "close");
  process.stdout.write(printed);
  if (status !== 0) throw new Error(["", ...new Set(printed.match(/✖ (?!failing tests:).*/g))].join("\n  "));
}

export async function test(isBuilt: boolean): Promise<void> {
  await attempt("The library without std", () => {
    needTarget(BARE_METAL);
    return run(["cargo", "check", "--quiet", "--lib", "--no-default-features", "--target", BARE_METAL]);
  });
  await attempt("cargo test", () => run(["cargo", "test", "--no-fail-fast", ...(RELEASE ? EVERY_CHECK : [])]));
  if (!isBuilt) return;
  const files = ["tests/browser", "tests/tooling"].flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(".test.mjs") ? `${folder}/${file}` : [])),
  );
  // The longest tend to go first, so that neither core waits long for the other at the end.
  files.sort((a, b) => statSync(b).size - statSync(a).size);
  const jobs = [
    ...(CI ? [() => attempt("The shim's tests", () => run(SHIM_TESTS))] : []),
    ...ON_BOTH_THREADS.map(
      (name) => () =>
        attempt(`${name}, on the page's thread`, () => runSuite(`tests/browser/${name}.test.mjs`, "page")),
    ),
    ...files.map((file) => () => attempt(file, () => runSuite(file, "worker"))),
  ];
  const work = async () => {
    while (jobs.length > 0) await jobs.shift()?.();
  };
  await Promise.all(Array.from({ length: Math.max(2, availableParallelism() >> 1) }, work));
}
