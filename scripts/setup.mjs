/** Installs the packages if any is missing. This is plain JavaScript, because tsx is one of them. */

import { spawnSync } from "node:child_process";

/** On Windows `npm` is a batch file, which cannot be spawned. */
const npm = (stdio, ...args) => spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio }).status ?? 1;

if (npm("ignore", "ls", "--include=dev") !== 0) {
  process.exitCode = npm(["ignore", 2, 2], "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}
