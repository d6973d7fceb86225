/** The worker's end of the line. */

import { initSync, onProgress } from "shim";
import type { Reply, Request, Turn } from "./messages.js";
import { WorkerPlate } from "./worker-plate.js";

/** A hidden page has no frames, so nothing waits longer than this many ms for one. */
const LONGEST_FRAME = 100;
/** The ms between signs of life during long work. */
const HEARTBEAT = 500;

const plates = new Map<number, WorkerPlate>();
let lastReply = 0;

function reply(message: Reply): void {
  lastReply = performance.now();
  const bytes = message.type === "report" ? message.report.snapshot?.bytes : undefined;
  postMessage(message, { transfer: bytes ? [bytes.buffer] : [] });
}

function showLife(): void {
  if (performance.now() - lastReply >= HEARTBEAT) reply({ type: "alive" });
}

/** What is put on a canvas reaches the page at the end of the worker's next frame. */
function afterFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME);
  });
}

async function answer(plate: number, turn: Turn): Promise<void> {
  try {
    if (turn.origin) plates.set(plate, new WorkerPlate(plate, turn.origin, reply));
    const report = plates.get(plate)?.take(turn);
    if (report?.paintCost !== undefined && (turn.order?.isLasting || turn.transfer)) await afterFrame();
    if (report) reply({ type: "report", plate, report });
  } catch (cause) {
    plates.delete(plate);
    reply({ type: "failure", plate, message: `${cause}` });
  }
}

export function serve(): void {
  self.onmessage = ({ data: request }: MessageEvent<Request>) => {
    switch (request.type) {
      case "start":
        initSync({ module: request.module });
        onProgress(showLife);
        return reply({ type: "alive" });
      case "turn":
        return answer(request.plate, request.turn);
      case "free":
        plates.get(request.plate)?.free();
        return plates.delete(request.plate);
    }
  };
}
