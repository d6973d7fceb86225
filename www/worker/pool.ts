/** The page's workers. Plates share one, or a few where there are cores to spare. */

import { mayLaunch } from "./launch.js";
import { Link } from "./link.js";

const CORES_A_WORKER = 4;
const MOST_WORKERS = 3;
/** After this many have died, the page does without. */
const MOST_DEATHS = 2;

const links = new Set<Link>();
let deaths = 0;

export function hasWorkers(): boolean {
  return deaths < MOST_DEATHS && mayLaunch();
}

/** The line to the worker that has the fewest plates. */
export function freestLink(): Link {
  const [freest] = [...links].sort((a, b) => a.plates - b.plates);
  const most = Math.min(MOST_WORKERS, Math.floor(navigator.hardwareConcurrency / CORES_A_WORKER));
  if (freest && !(freest.plates > 0 && freest.hasStarted && links.size < most)) return freest;
  const link: Link = new Link((hasDied) => {
    links.delete(link);
    deaths += Number(hasDied);
  });
  links.add(link);
  return link;
}
