/** What has passed and failed in this run, and how long each took. */

import { phase, stop } from "../shell.js";

const outcomes: { name: string; seconds: number; fault?: string }[] = [];

/** Says whether it passed. */
export async function attempt(name: string, work: () => unknown): Promise<boolean> {
  const start = performance.now();
  const fault = await phase(name, work).then(() => undefined, String);
  outcomes.push({ name, seconds: (performance.now() - start) / 1000, fault });
  if (fault) console.error(`» ${name}: ${fault}`);
  return !fault;
}

export function summarise(): void {
  for (const { name, seconds, fault } of outcomes) {
    console.error(`${fault ? "FAILED" : "ok    "} ${seconds.toFixed(0).padStart(4)} s  ${name}`);
  }
  console.error(`In all, ${(performance.now() / 60_000).toFixed(1)} minutes.`);
  const failures = outcomes.flatMap(({ name, fault }) => (fault ? `${name}: ${fault}` : []));
  if (failures.length > 0) stop(`\n${failures.length} failed:\n${failures.join("\n")}`);
}
