/** Times whole frames (step, paint, blit) of several programs, turn by turn, so that noise falls on all alike. */

import type { Page } from "playwright-core";
import { median } from "./session.js";

/** A baseline's name, or the attributes of a plate. With a `finish`, `grid` is the frame's size. */
export interface Entrant {
  grid: [number, number];
  program: "plain" | "tuned" | Record<string, string>;
}

/** For each entrant, its nanoseconds a cell in each round. */
export function takeTurns(page: Page, entrants: Entrant[], rounds: number): Promise<number[][]> {
  return page.evaluate(
    async ([entrants, rounds]) => {
      const TURN = 30;
      const frames: (() => void)[] = [];
      for (const { grid, program } of entrants) {
        const [width, height] = grid;
        if (typeof program === "string") {
          const plate = (await import(`/benches/baseline/${program}.mjs`)).createPlate(width, height, 1);
          const canvas = Object.assign(document.createElement("canvas"), { width, height });
          const context = document.body.appendChild(canvas).getContext("2d", { alpha: false });
          const image = new ImageData(new Uint8ClampedArray(plate.pixels.buffer), width);
          for (let step = 0; step < 160; step++) plate.step();
          frames.push(() => {
            plate.step();
            plate.paint();
            context?.putImageData(image, 0, 0);
          });
        } else {
          const { tag = "slime-plate", ...options } = program;
          const plate = document.createElement(tag as "slime-plate");
          // A sharp finish is timed as it moves. Out of view, it takes no turns of its own.
          const moving = { style: `position:fixed;top:100%;margin-top:1px;width:${width}px;height:${height}px` };
          const attributes = {
            thread: "page",
            ...(program.finish ? moving : { grid: grid.join("x"), paused: "" }),
            ...options,
          };
          for (const [name, value] of Object.entries(attributes)) plate.setAttribute(name, value);
          await document.body.appendChild(plate).ready;
          const { x, y } = plate.getBoundingClientRect();
          if (program.cursor) dispatchEvent(new PointerEvent("pointermove", { clientX: x + 200, clientY: y + 150 }));
          frames.push(() => {
            if (program.toward) plate.mix = 0.5 + 0.3 * Math.sin(plate.info.step / 40);
            plate.advance(1);
          });
        }
      }
      const times = entrants.map((): number[] => []);
      // The first rounds let the compilers finish.
      for (let round = -3; round < rounds; round++) {
        for (const [index, frame] of frames.entries()) {
          await new Promise((resolve) => setTimeout(resolve, 20));
          const [width = 0, height = 0] = entrants[index]?.grid ?? [];
          const start = performance.now();
          let count = 0;
          for (; performance.now() - start < TURN; count++) frame();
          if (round >= 0) times[index]?.push(((performance.now() - start) * 1e6) / (count * width * height));
        }
      }
      document.body.replaceChildren();
      return times;
    },
    [entrants, rounds] as const,
  );
}

/** The median over the rounds of one entrant's time over another's. */
export function ratio(above: number[] = [], below: number[] = []): number {
  return median(above.map((time, round) => time / (below[round] ?? Number.NaN)));
}
