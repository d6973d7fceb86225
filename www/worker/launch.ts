/** The two ways to start a worker. One that a page refuses is not tried again. */

import { SCRIPT_TYPE } from "wasm-source";
import { compiled } from "../engine/wasm/loader.js";
import { type Request, WORKER_NAME } from "./messages.js";
import { allowsOwnFile, nextRefusal } from "./policy.js";

/** Filled in by the build: main.ts as a script, in pieces. */
declare const WORKER_SOURCE: string[];
/** Filled in by the build: the first and last lines of the file that we ship. */
declare const FILE_ENDS: [first: string, last: string];

/** A module has no `currentScript` and a classic script no `import.meta`, but both have a stack. */
const SCRIPT_URL = /(https?:\/\/\S+?):\d+:\d+/.exec(`${new Error().stack}`)?.[1] ?? "";

let blobUrl: string | undefined;

function fromBlob(): string {
  blobUrl ??= URL.createObjectURL(new Blob(WORKER_SOURCE, { type: "text/javascript" }));
  return blobUrl;
}

/** For a policy that allows only the page's own files. In a bundler's output this URL is someone's application. */
async function fromOwnFile(): Promise<string> {
  if (!SCRIPT_URL.startsWith(`${origin}/`)) throw new Error("The script is not on the page's origin.");
  const text = (await (await fetch(SCRIPT_URL, { cache: "force-cache" })).text()).trim();
  if (text.startsWith(FILE_ENDS[0]) && text.endsWith(FILE_ENDS[1])) return SCRIPT_URL;
  throw new Error("The script is part of another.");
}

let ways = [fromBlob, fromOwnFile];

export function mayLaunch(): boolean {
  return ways.length > 0 && typeof Worker === "function" && "transferControlToOffscreen" in HTMLCanvasElement.prototype;
}

/** A refusal is a throw in some browsers, and an event in others. */
function started(url: string, signal: AbortSignal): Promise<Worker> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = new Worker(url, { name: WORKER_NAME, type: SCRIPT_TYPE });
    signal.addEventListener("abort", () => [worker.terminate(), reject(signal.reason)]);
    worker.onmessage = () => resolve(worker);
    worker.onerror = worker.onmessageerror = (event: Event) => [event.preventDefault(), reject(event)];
    worker.postMessage({ type: "start", module: compiled() } satisfies Request);
  });
}

/** A worker that has wasm running and lives until the signal aborts, if the page allows one. */
export async function launch(signal: AbortSignal): Promise<Worker | undefined> {
  for (const way of ways) {
    const policy = nextRefusal();
    try {
      return await started(await way(), signal);
    } catch (refusal) {
      if (signal.aborted) return;
      // Trusted Types refuse every URL alike. Each refusal is logged, so none is asked for that can be foreseen.
      const isHopeless = refusal instanceof TypeError || !allowsOwnFile(await policy.text());
      ways = isHopeless ? [] : ways.filter((other) => other !== way);
      if (ways.length === 0) return;
    } finally {
      policy.stop();
    }
  }
}
