/** The checks on imports that `npm run lint` runs. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { importFaults } from "../../scripts/imports.ts";

const SOUND = {
  "lib.rs": "mod colony; mod grid; mod scene; pub use grid::Grid; pub use scene::Scene;",
  "grid.rs": "use core::fmt; pub struct Grid(fmt::Error);",
  "scene.rs": "use crate::{Grid, colony::{self, Agent as Walker}}; pub struct Scene(Grid, Walker, colony::Sensor);",
  "colony/mod.rs": "mod agent; mod sensor; pub(crate) use agent::Agent; pub(crate) use self::sensor::Sensor;",
  "colony/agent.rs": "use super::Sensor; pub struct Agent(Sensor);",
  "colony/sensor.rs": "pub struct Sensor(crate::Grid);",
};
const faultsWith = (file, code) => importFaults({ ...SOUND, [file]: `${code}\n${SOUND[file] ?? ""}` });

test("re-exports, comments, strings and tests are not imports", () => {
  assert.deepEqual(importFaults(SOUND), []);
  for (const code of [
    "/// See [`crate::Scene`].",
    `const A: char = '"'; const B: &str = "crate::Scene"; const C: &str = r#"" crate::Scene"#;`,
    "#[cfg(test)] mod tests { fn a() {} use crate::Scene; }",
    "#[cfg(all(test, unix))] use crate::{Grid, Scene};",
  ]) {
    assert.deepEqual(faultsWith("grid.rs", code), [], code);
  }
  assert.deepEqual(faultsWith("colony/tests.rs", "use crate::Scene;"), []);
});

test("a Rust cycle is found however it is written", () => {
  for (const code of [
    "use super::agent::Agent;",
    "use super::agent::*;",
    "use crate::{colony::{Agent as Other}, Grid};",
    "fn a<'a>(_: &'a super::Agent) {}",
    "use crate::colony; fn a(_: colony::Agent) {}",
    "#[cfg(test)] fn a() {} use super::Agent;",
  ]) {
    const cycle = "An import cycle: colony/agent.rs -> colony/sensor.rs -> colony/agent.rs";
    assert.deepEqual(faultsWith("colony/sensor.rs", code), [cycle], code);
  }
});

test("a parent and a child that use each other are a cycle", () => {
  const faults = importFaults({ "a/mod.rs": "mod b; pub use b::B; struct A(B);", "a/b.rs": "use super::A;" });
  assert.deepEqual(faults, ["An import cycle: a/mod.rs -> a/b.rs -> a/mod.rs"]);
});

test("an import from a layer above is found, with no cycle", () => {
  assert.deepEqual(faultsWith("rng.rs", "use crate::Scene;"), ["rng.rs imports scene.rs, from a layer above it"]);
});

test("Biome refuses a TypeScript cycle, even of types", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "slime-plate-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const file of ["biome.json", ".gitignore"]) cpSync(file, join(cwd, file));
  writeFileSync(join(cwd, "a.ts"), 'import type { B } from "./b.js";\nexport type A = B[];\n');
  writeFileSync(join(cwd, "b.ts"), 'import type { A } from "./a.js";\nexport type B = { a: A };\n');
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync(process.execPath, [biome, "lint"], { cwd, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /noImportCycles/);
});
