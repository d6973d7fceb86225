/** Django's and WordPress's optimisers minify every script again, by patterns and with no parser. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { locate } from "../../scripts/browsers.ts";
import { runs, suite, THREAD } from "./harness.mjs";

const tools = suite();
const INSTALLED = { skip: !process.env.CI && !locate("minifiers") && "needs rjsmin and matthiasmullie/minify" };
const PHP = `require "MatthiasMullie/Minify/autoload.php";
  echo (new MatthiasMullie\\Minify\\JS(stream_get_contents(STDIN)))->minify();`;
const MINIFIERS = { rjsmin: ["/usr/bin/python3", "-m", "rjsmin"], "matthiasmullie/minify": ["php", "-r", PHP] };
const script = readFileSync("dist/slime-plate.js", "utf8");
const meaning = (code) =>
  transformSync(code, { minifyWhitespace: true, minifySyntax: true, legalComments: "none" }).code;

for (const [name, [program, ...args]] of Object.entries(MINIFIERS)) {
  test(`after ${name} the script means the same, and runs`, INSTALLED, async () => {
    const minified = execFileSync(program, args, { input: script, encoding: "utf8" });
    assert.ok(meaning(minified) === meaning(script), "Is there a regular expression straight after `=>`?");
    const head = `<script defer src="${tools.server.add(minified, { "Content-Type": "text/javascript" })}"></script>`;
    const page = await tools.opened('<slime-plate id="a" grid="80x45"></slime-plate>', { head });
    await runs(page);
    assert.equal(await page.evaluate(() => a.info.thread), THREAD);
  });
}

test("the wasm is in no string too long for their other versions", () => {
  assert.ok(Math.max(...script.match(/[\w+/]+/g).map(({ length }) => length)) < 65_535);
});
