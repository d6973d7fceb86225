/** Just enough reading of Rust to find what a file imports. */

/** One name that a `use` brings in. `name` is `*` for a glob. */
export interface Use {
  path: string[];
  name: string;
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bb?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/gu;
const TEST_ONLY = /#\[cfg\((?:test|all\(test\b[^\]]*)\)\]/;
const USE = /\buse\s+([^;]+);/g;

/** Where the item, field or statement that starts at `start` ends. */
function endOfItem(code: string, start: number): number {
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    const character = code.charAt(at);
    if ("{([".includes(character)) depth++;
    if ("})]".includes(character) && --depth < 0) return at;
    if (depth === 0 && "};".includes(character)) return at + 1;
  }
  return code.length;
}

/** The code without its comments, literals and test-only items. */
export function productionCode(source: string): string {
  let code = source.replace(COMMENT_OR_LITERAL, " ");
  for (let start = code.search(TEST_ONLY); start >= 0; start = code.search(TEST_ONLY)) {
    code = code.slice(0, start) + code.slice(endOfItem(code, start));
  }
  return code;
}

/** Flattens a tree such as `a::{self, b as c, d::*}`, innermost braces first. */
function flatten(tree: string): string[] {
  const flat = tree.replace(/([\w:]*)\{([^{}]*)\}/, (_, prefix: string, branches: string) =>
    flatten(branches)
      .map((branch) => prefix + branch)
      .join(),
  );
  return flat === tree ? tree.split(",").flatMap((leaf) => leaf.trim() || []) : flatten(flat);
}

export function usesIn(code: string): Use[] {
  return [...code.matchAll(USE)]
    .flatMap(([, tree = ""]) => flatten(tree))
    .map((leaf) => {
      const [written = "", alias] = leaf.split(/\s+as\s+/);
      const path = written.replace(/::self$/, "").split("::");
      return { path, name: alias ?? path.at(-1) ?? "" };
    });
}

/** Every path outside the `use` declarations, such as `crate::math::sine` or `child::Item`. */
export function pathsIn(code: string): string[][] {
  const body = code.replace(USE, "").replace(/\bpub\s*\(in [^)]*\)/g, "");
  return (body.match(/\w+(?:::\w+)+/g) ?? []).map((path) => path.split("::"));
}

/** A file may use its own re-exports, and then it depends on them. */
export function isOnlyReExported(code: string, name: string): boolean {
  const withoutReExports = code.replace(/\bpub\b\s*(\([^)]*\))?\s*use\s[^;]+;|\bmod\s+\w+;/g, "");
  return name === "*" ? /\bpub\b[^;]*\*/.test(code) : !new RegExp(`\\b${name}\\b`).test(withoutReExports);
}
