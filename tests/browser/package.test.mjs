/** The package as users get it: packed, installed outside the checkout, and used as docs/embedding.md says. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { publint } from "publint";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import webpack from "webpack";
import { readText } from "../../scripts/generate/files.ts";
import { notices } from "../../scripts/notices/text.ts";
import { FOR_RELEASE, html, runs, site, suite, THREAD } from "./harness.mjs";
import { commitWorkingTree } from "./repository.mjs";

const { visit } = suite();
const scratch = mkdtempSync(join(tmpdir(), "slime-plate-"));
const app = join(scratch, "app");
// On Windows `npm` is a batch file, which cannot be spawned. Under `npm test` its script is known.
const [NPM, ...NPM_ARGS] = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
const npm = (cwd, ...args) => execFileSync(NPM, [...NPM_ARGS, ...args], { cwd, encoding: "utf8", stdio: "pipe" });
let tarball;

function install(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  npm(folder, "install", "--no-audit", "--no-fund", source);
}

/** The first code block under a heading of the embedding guide. */
function recipe(heading) {
  return readText("docs/embedding.md")
    .split(`## ${heading}\n`)[1]
    .match(/```\w+\n([^`]+)```/)[1];
}

async function served(t, folder, body) {
  writeFileSync(join(folder, "page.html"), html(body, ""));
  const server = await site(folder);
  t.after(() => server.close());
  return visit(`${server.origin}/page.html`);
}

async function lives(page) {
  await page.waitForFunction(() => fired("ready") === 1);
  await runs(page);
  assert.equal(await page.$eval("slime-plate", (plate) => plate.info.thread), THREAD);
}

async function livesSplit(page) {
  await lives(page);
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.equal(urls.filter((url) => url.endsWith(".wasm")).length, 1);
}

/** Where blobs are forbidden, the script's own URL is an application's, and must not be started as a worker. */
async function keepsToPage(t, folder, script) {
  const server = await site(folder);
  t.after(() => server.close());
  const policy = "default-src 'self' 'wasm-unsafe-eval'; img-src data:";
  const init = `window.started = [];
    Worker = new Proxy(Worker, { construct: (target, args) => started.push(args[0]) && new target(...args) });`;
  const url = server.add(html("<slime-plate></slime-plate>", script), { "Content-Security-Policy": policy });
  const page = await visit(url, { init });
  await page.waitForFunction(() => fired("ready") === 1);
  const found = await page.$eval("slime-plate", ({ info }) => [
    info.thread,
    started.map((url) => url.split(":")[0]),
    errors(),
  ]);
  assert.deepEqual(found, ["page", ["blob"], []]);
}

before(() => {
  tarball = join(scratch, npm(".", "pack", "--ignore-scripts", "--silent", "--pack-destination", scratch).trim());
  install(app, tarball);
  writeFileSync(join(app, "main.js"), 'import "slime-plate";');
  writeFileSync(join(app, "split.js"), 'import "slime-plate/split";');
  for (const [page, script] of Object.entries({ index: "main", split: "split" })) {
    const head = `<script type="module" src="./${script}.js"></script>`;
    writeFileSync(join(app, `${page}.html`), html("<slime-plate></slime-plate>", head));
  }
});
after(() => rmSync(scratch, { recursive: true }));

test("publint has nothing to say, and the manifest lists the API", async () => {
  assert.deepEqual((await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } })).messages, []);
  const manifest = JSON.parse(readFileSync(join(app, "node_modules/slime-plate/dist/custom-elements.json")));
  const { attributes, members, events } = manifest.modules[0].declarations[0];
  const names = [...attributes, ...members, ...events].map(({ name }) => name);
  for (const name of ["sensor-angle", "sensorAngle", "info", "toBlob", "advance", "error"])
    assert.ok(names.includes(name), name);
});

test("the tarball has our licence and the notices", () => {
  const packed = (file) => readFileSync(join(app, "node_modules/slime-plate", file), "utf8");
  assert.match(packed("LICENSE-APACHE-2.0.txt"), /Apache License/);
  assert.equal(packed("dist/NOTICES.txt"), notices());
});

test("the plain, split and iframe recipes run from the tarball", async (t) => {
  const folder = join(app, "node_modules/slime-plate/dist");
  await lives(await served(t, folder, recipe("Plain HTML")));
  await livesSplit(await served(t, folder, recipe("The wasm as a file")));
  await lives((await served(t, folder, recipe("An iframe"))).frames()[1]);
});

test("the types check without React, and the React recipe checks and runs in strict mode", async (t) => {
  const tsc = (...args) => {
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--jsx", "react-jsx", ...args];
    execFileSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...flags], {
      cwd: app,
      stdio: "inherit",
    });
  };
  const plain = `import "slime-plate"; import "slime-plate/split"; const plate = document.createElement("slime-plate"); plate.seed = plate.info.step;
    plate.blur = +plate.blur / 2; plate.blur(); plate.photo = new Blob(); document.body.append(plate); const element: HTMLElement = plate;
    // @ts-expect-error
    plate.scene = "nothing";`;
  writeFileSync(join(app, "plain.ts"), plain);
  tsc("plain.ts");
  const core = `import { createPlate } from "slime-plate/core"; const plate = await createPlate({ seed: 7, turn: "9/20" });
    const bytes: Uint8ClampedArray = plate.paint({ width: plate.info.columns }).data;
    // @ts-expect-error
    plate.set({ finish: "nothing" });`;
  writeFileSync(join(app, "core.ts"), core);
  tsc("core.ts", "--lib", "es2022");
  for (const name of ["react", "react-dom", "scheduler", "csstype", "@types/react"]) {
    cpSync(`node_modules/${name}`, join(app, "node_modules", name), { recursive: true });
  }
  writeFileSync(join(app, "Hero.tsx"), recipe("React"));
  tsc("Hero.tsx");
  const contents = `import { StrictMode } from "react"; import { createRoot } from "react-dom/client"; import { Hero } from "./Hero";
    createRoot(root).render(<StrictMode><Hero /></StrictMode>);`;
  const stdin = { contents, resolveDir: app, loader: "jsx" };
  await esbuild.build({ stdin, bundle: true, jsx: "automatic", outfile: join(app, "react.js") });
  const page = await served(t, app, '<div id="root"></div><script src="react.js"></script>');
  await lives(page);
  assert.equal(await page.$eval("slime-plate", (plate) => plate.info.seed), 7);
});

test("the React recipe hears of a plate that opened before it was hydrated", async (t) => {
  const contents = `import { renderToString } from "react-dom/server"; import { hydrateRoot } from "react-dom/client";
    import { Hero } from "./Hero"; root.innerHTML = renderToString(<Hero />); window.heard = [];
    console.log = (news) => heard.push(news); root.firstChild.ready.then(() => hydrateRoot(root, <Hero />));`;
  const stdin = { contents, resolveDir: app, loader: "jsx" };
  await esbuild.build({ stdin, bundle: true, jsx: "automatic", outfile: join(app, "react.js") });
  const page = await served(t, app, '<div id="root"></div><script src="react.js"></script>');
  await page.waitForFunction(() => heard.includes("formed"));
});

test("webpack bundles it with no configuration", async (t) => {
  const stats = await promisify(webpack)({
    mode: "production",
    context: app,
    entry: { main: "./main.js", split: "./split.js" },
    output: { path: join(app, "webpack") },
  });
  const { errors, warnings } = stats.compilation;
  const isOfSize = ({ name }) => /SizeLimit|NoAsyncChunks/.test(name);
  assert.deepEqual([errors, warnings.filter((warning) => !isOfSize(warning))], [[], []]);
  await lives(await served(t, join(app, "webpack"), '<slime-plate></slime-plate><script src="main.js"></script>'));
  await livesSplit(
    await served(t, join(app, "webpack"), '<slime-plate></slime-plate><script src="split.js"></script>'),
  );
  await keepsToPage(t, join(app, "webpack"), '<script defer src="/main.js"></script>');
});

test("esbuild bundles it with no configuration, whether or not it minifies", async (t) => {
  const [outdir, script] = [join(app, "esbuild"), '<script type="module" src="/main.js"></script>'];
  for (const options of [{}, { minify: true, format: "esm" }]) {
    await esbuild.build({ entryPoints: [join(app, "main.js")], bundle: true, outdir, ...options });
    await lives(await served(t, outdir, `<slime-plate></slime-plate>${script}`));
    await keepsToPage(t, outdir, script);
  }
});

for (const vite of [vite7, vite8]) {
  test(`Vite ${vite.version} serves and builds it with no configuration`, async (t) => {
    const config = { root: app, configFile: false, logLevel: "warn" };
    // Vite takes its export conditions from this, and leaves it as it first finds it.
    process.env.NODE_ENV = "development";
    const server = await (await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })).listen();
    t.after(() => server.close());
    await lives(await visit(server.resolvedUrls.local[0]));
    await lives(await visit(`${server.resolvedUrls.local[0]}split.html`));
    process.env.NODE_ENV = "production";
    await vite.build({ ...config, build: { rollupOptions: { input: join(app, "split.html") } } });
    await livesSplit(await served(t, join(app, "dist"), readFileSync(join(app, "dist/split.html"), "utf8")));
    await vite.build(config);
    const built = readFileSync(join(app, "dist/index.html"), "utf8");
    await lives(await served(t, join(app, "dist"), built));
    await keepsToPage(t, join(app, "dist"), built.match(/<script.*<\/script>/)[0]);
  });
}

test("installed from a git URL, it builds itself and runs", FOR_RELEASE, async (t) => {
  const folder = join(scratch, "from-git");
  install(folder, `git+${commitWorkingTree(join(scratch, "repository"))}`);
  await lives(await served(t, join(folder, "node_modules/slime-plate/dist"), recipe("Plain HTML")));
});
