/** Running other programs. Every path in the scripts is relative to the checkout, where npm starts them. */

import { type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import which from "which";

export function find(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program in view, and rejects if it fails. Its output goes to stderr, as `npm pack` owns stdout. */
export async function run(command: string[], env: NodeJS.ProcessEnv = {}, options: SpawnOptions = {}): Promise<void> {
  const [program = "", ...args] = command;
  const child = spawn(program, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env }, ...options });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`Failed: ${command.join(" ")}`);
}

/** What a program prints, or nothing if it cannot run. */
export function output(program: string, ...args: string[]): string {
  return spawnSync(program, args, { encoding: "utf8" }).stdout?.trim() ?? "";
}

/** Runs a package's script. Its launcher in node_modules/.bin cannot be spawned on Windows. */
export function runPackage(script: string, ...args: string[]): Promise<void> {
  return run([process.execPath, `node_modules/${script}`, ...args]);
}

/** Says that a piece of work has begun, and then how long it took. */
export async function phase<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  console.error(`» ${name}`);
  const result = await work();
  console.error(`» ${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  return result;
}
