/** The CPU that a fullscreen plate takes, moving and at rest, beside release 3 and a bare blit. */

import { type Figures, NOISE } from "./figures.js";
import { release3 } from "./release.js";
import { DEVICES, filledBy, TAGS, watching } from "./watching.js";

/** Each tag, that of release 3 which it is weighed against, and its aims when moving and at rest. */
const CONTESTS = [
  ["relief", "relief", 0.6, 0.25],
  ["README", "relief", 1, 0.33],
  ["hero", "hero", 0.8, 0.25],
] as const;

/** A worker that only puts 1920×1200 pixels on a canvas, so many times a second. */
function bareBlit(draws: number): string {
  const worker = `onmessage = ({ data: canvas }) => {
    const context = canvas.getContext("2d", { alpha: false });
    const image = new ImageData(canvas.width, canvas.height);
    image.data.fill(255);
    setInterval(() => postMessage(context.putImageData(image, 0, 0)), ${1000 / draws});
  }`;
  return `<canvas width="1920" height="1200" style="display:block;width:100%;height:100vh"></canvas><script>
    const canvas = document.querySelector("canvas").transferControlToOffscreen();
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(worker)}])));
    worker.postMessage(canvas, [canvas]);
    worker.onmessage = () => dispatchEvent(new Event("draw"));
  </script>`;
}

export async function cost(figures: Figures): Promise<void> {
  const script = await release3();
  await watching(async (watchOn) => {
    const watch = (body: string) => watchOn(body, DEVICES.laptop);
    const table = { "bare blit": await watch(bareBlit(30)), "bare blit, at rest": await watch(bareBlit(5)) };
    for (const [name, rival, aim, atRest] of CONTESTS) {
      const released = await watch(filledBy(script, TAGS[rival]));
      const moving = await watch(filledBy("dist/slime-plate.js", TAGS[name]));
      const resting = await watch(filledBy("dist/slime-plate.js", `rest="1s" ${TAGS[name]}`));
      Object.assign(table, { [`${name}, release 3`]: released, [name]: moving, [`${name}, at rest`]: resting });
      const noise = NOISE.clock;
      figures.lower(`${name}, CPU over release 3`, moving.process / released.process, { aim, noise });
      figures.lower(`${name} at rest, CPU over release 3`, resting.process / released.process, { aim: atRest, noise });
      figures.higher(`${name}, pixels across`, Math.min(moving.across, resting.across), { aim: 1920 });
      figures.higher(`${name}, draws a second`, moving.draws, { aim: 28 });
      figures.higher(`${name}, steps a second`, moving.steps, { aim: 57 });
    }
    console.table(table, ["process", "all", "page", "across", "draws", "steps"]);
  });
}
