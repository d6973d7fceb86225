/** The core under workerd, the runtime of Cloudflare Workers, which compiles no bytes. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { createPlate } from "slime-plate/core";

const { default: workerd, compatibilityDate } = createRequire(import.meta.url)("workerd");
const OPTIONS = { edition: "Ada", grid: "40x30" };
const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (services = [(name = "main", worker = (
    compatibilityDate = "${compatibilityDate}",
    modules = [(name = "main.js", esModule = embed "main.js"), (name = "core.wasm", wasm = embed "core.wasm")]))]);`;

/** The pixels that a Worker paints, if it begins with these lines and is bundled under these export conditions. */
async function painted(t, opening, conditions) {
  const folder = mkdtempSync("build/workerd-");
  t.after(() => rmSync(folder, { recursive: true }));
  const contents = `${opening}
    export default { async test() {
      console.log("pixels:" + (await createPlate(${JSON.stringify(OPTIONS)})).paint({ width: 60 }).data.join());
    } };`;
  // As Wrangler does, this uploads the imported file as a module of its own.
  const upload = ({ path, resolveDir }) => {
    cpSync(createRequire(join(resolveDir, "any.js")).resolve(path), join(folder, "core.wasm"));
    return { path: "./core.wasm", external: true };
  };
  await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    conditions,
    plugins: [{ name: "wasm", setup: (build) => build.onResolve({ filter: /\.wasm$/ }, upload) }],
    outfile: join(folder, "main.js"),
  });
  writeFileSync(join(folder, "config.capnp"), CONFIG);
  const said = execFileSync(workerd, ["test", join(folder, "config.capnp")], { encoding: "utf8", stdio: "pipe" });
  return /pixels:([\d,]+)/.exec(said)?.[1];
}

const expected = async () => (await createPlate(OPTIONS)).paint({ width: 60 }).data.join();

test("the workerd condition gives a core that paints the same bytes as in Node", async (t) => {
  assert.equal(await painted(t, 'import { createPlate } from "slime-plate/core";', ["workerd"]), await expected());
});

test("so does the ordinary core, once it has been passed its wasm", async (t) => {
  const opening = `import { createPlate, useWasm } from "slime-plate/core";
    import wasm from "slime-plate/core.wasm";
    useWasm(wasm);`;
  assert.equal(await painted(t, opening, []), await expected());
});
