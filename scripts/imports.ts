/** Finds import cycles between Rust files, and imports that point up the layers. Biome finds cycles in TypeScript. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isOnlyReExported, pathsIn, productionCode, type Use, usesIn } from "./rust-source.js";

/** Top first. Any other file or folder in src/ lies below them all. */
const LAYERS = [
  ["bin"],
  ["web"],
  ["recipe", "plate"],
  ["command", "scene"],
  ["options", "reading"],
  ["paint"],
  ["maze"],
  ["colony", "tubes", "hyphae", "plasmodium"],
  ["field"],
];

/** The text of each file, by its path within src/. */
export type Sources = Record<string, string>;

interface Module {
  file: string;
  /** Its path from the crate's root. */
  path: string[];
  /** The path of that root: empty for the library. */
  root: string[];
  code: string;
  uses: Use[];
}

export function readSources(folder: string): Sources {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs"));
  return Object.fromEntries(
    files.map((file) => [file.replaceAll("\\", "/"), readFileSync(join(folder, file), "utf8")]),
  );
}

function moduleOf(file: string, source: string): Module {
  const path = file.replace(/(^lib|\/mod|\/main)?\.rs$/, "").match(/[^/]+/g) ?? [];
  const code = productionCode(source);
  return { file, path, root: path[0] === "bin" ? path.slice(0, 2) : [], code, uses: usesIn(code) };
}

/** The module that defines what `path` names in `from`, through any re-exports. Other crates' items have none. */
function resolve(modules: Map<string, Module>, from: Module, path: string[], followed: Use[] = []): Module | undefined {
  let module = from;
  for (const [index, segment] of path.entries()) {
    const relative: Record<string, string[]> = {
      crate: module.root,
      super: module.path.slice(0, -1),
      self: module.path,
    };
    const next = modules.get(
      (Object.hasOwn(relative, segment) ? relative[segment] : [...module.path, segment])?.join("/") ?? "",
    );
    if (next) {
      module = next;
      continue;
    }
    const use = module.uses.find((use) => use.name === segment && segment !== "*" && !followed.includes(use));
    if (use) return resolve(modules, module, [...use.path, ...path.slice(index + 1)], [...followed, use]);
    return index === 0 ? undefined : module;
  }
  return module;
}

/** The files that each file depends on. */
function importGraph(sources: Sources): Map<string, Set<string>> {
  const files = Object.entries(sources).filter(([file]) => !/(^|\/)tests(\.rs$|\/)/.test(file));
  const all = files.map(([file, source]) => moduleOf(file, source));
  const modules = new Map(all.map((module) => [module.path.join("/"), module]));
  const importsOf = (module: Module) => {
    const used = module.uses.filter(({ name }) => !isOnlyReExported(module.code, name));
    const paths = [...used.map(({ path }) => path), ...pathsIn(module.code)];
    const targets = paths.flatMap((path) => resolve(modules, module, path)?.file ?? []);
    return new Set(targets.filter((file) => file !== module.file));
  };
  return new Map(all.map((module) => [module.file, importsOf(module)]));
}

function cycles(graph: Map<string, Set<string>>): string[][] {
  const finished = new Set<string>();
  const visit = (file: string, trail: string[]): string[][] => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file]];
    if (finished.has(file)) return [];
    const found = [...(graph.get(file) ?? [])].flatMap((next) => visit(next, [...trail, file]));
    finished.add(file);
    return found;
  };
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

function depth(file: string): number {
  const layer = LAYERS.findIndex((names) => names.includes(file.replace(/[/.].*/, "")));
  return layer < 0 ? LAYERS.length : layer;
}

export function importFaults(sources: Sources): string[] {
  const graph = importGraph(sources);
  const upward = [...graph].flatMap(([file, targets]) =>
    [...targets]
      .filter((target) => depth(target) < depth(file))
      .map((target) => `${file} imports ${target}, from a layer above it`),
  );
  return [...upward, ...cycles(graph).map((cycle) => `An import cycle: ${cycle.join(" -> ")}`)];
}
