/** `info` for a plate whose worker has yet to answer for a change. */

import { readInfo } from "../engine/readings.js";
import { using } from "../engine/simulation.js";
import type { SlimePlateInfo } from "../engine/types.js";
import type { Log } from "./log.js";

/**
 * A replay with no steps is quick, and right in all but what steps change: foods come and go, and tips fork. Those are
 * taken from `told`, the worker's last report, which is absent if the colony has started again since.
 */
export function foreseenInfo(log: Log, told: SlimePlateInfo | undefined): SlimePlateInfo {
  const read = (extent: Parameters<Log["replayer"]>[0]) =>
    using(log.replayer(extent)(), ({ plate }) => readInfo(plate));
  const after = read("changes");
  if (!told) return after;
  const before = read("answered changes");
  if (`${before.foods}` === `${told.foods}` && before.agents === told.agents) return after;
  // On another grid they are elsewhere, and only the steps can tell where.
  if (after.columns !== before.columns || after.rows !== before.rows) return read("all");
  const without = (foods: SlimePlateInfo["foods"], gone: SlimePlateInfo["foods"]) => {
    const left = gone.map(String);
    return foods.filter((food) => !(left.includes(`${food}`) && left.splice(left.indexOf(`${food}`), 1)));
  };
  // A visitor's plant clears away those that the scene's script has made.
  const endsScript = after.scene === "pointer" && log.unanswered.some(({ type }) => type === "plant");
  const [added, gone] = [without(after.foods, before.foods), without((endsScript ? told : before).foods, after.foods)];
  const agents = after.agents === before.agents ? told.agents : after.agents;
  return { ...after, agents, foods: [...without(told.foods, gone), ...added] };
}
