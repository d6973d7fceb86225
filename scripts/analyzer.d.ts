/** The analyzer's own declarations leave out its two exports. */
declare module "@custom-elements-manifest/analyzer" {
  import type { Package } from "custom-elements-manifest/schema.js";

  export function create(options: { modules: unknown[] }): Package;

  /** Its own copy of the TypeScript compiler. */
  export const ts: {
    ScriptTarget: { Latest: number };
    ScriptKind: { TS: number };
    createSourceFile(name: string, text: string, target: number, setParents: boolean, kind: number): unknown;
  };
}
