/** Running other programs. Every path in the scripts is relative to the checkout, where npm starts them. */

import { spawnSync } from "node:child_process";
import which from "which";

export function find(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

export function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program in view, and ends the script if it fails. Its output goes to stderr, as `npm pack` owns stdout. */
export function run(command: string[], env: NodeJS.ProcessEnv = {}): void {
  const [program = "", ...args] = command;
  const { status, error } = spawnSync(program, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } });
  if (status !== 0) stop(`Failed: ${command.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/** What a program prints, or nothing if it cannot run. */
export function output(program: string, ...args: string[]): string {
  return spawnSync(program, args, { encoding: "utf8" }).stdout?.trim() ?? "";
}

/** Runs a package's script. Its launcher in node_modules/.bin cannot be spawned on Windows. */
export function runPackage(script: string, ...args: string[]): void {
  run([process.execPath, `node_modules/${script}`, ...args]);
}
