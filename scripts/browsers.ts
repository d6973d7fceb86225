/** Finds the browsers that the tests and benchmarks drive, and installs them where that is possible. */

import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { find, run, stop } from "./shell.js";

const PROGRAMS = {
  chromium: { names: ["chromium", "chromium-browser", "google-chrome"], setting: "CHROMIUM", debian: "chromium" },
  chromedriver: { names: ["chromedriver"], setting: "CHROMEDRIVER", debian: "chromium-driver" },
  firefox: { names: ["firefox-esr", "firefox"], setting: "FIREFOX", debian: "firefox-esr" },
  webkit: { names: ["WebKitWebDriver"], setting: "WEBKIT_DRIVER", debian: "webkit2gtk-driver dbus-x11" },
  xvfb: { names: ["xvfb-run"], setting: "XVFB_RUN", debian: "xvfb xauth" },
};

type Program = keyof typeof PROGRAMS;

export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export function locate(program: Program): string | undefined {
  return process.env[PROGRAMS[program].setting] || find(...PROGRAMS[program].names);
}

export function need(...programs: Program[]): void {
  const missing = programs.filter((program) => !locate(program)).map((program) => PROGRAMS[program]);
  if (missing.length === 0) return;
  const packages = [...missing.flatMap((program) => program.debian.split(" ")), "fonts-dejavu-core"];
  const install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages];
  if (process.getuid?.() !== 0 || !find("apt-get")) {
    const wanted = missing.map(({ names, setting }) => `${names[0]} on PATH, or its path in ${setting}`);
    stop(`This needs ${wanted.join("; and ")}.\nOn Debian: sudo ${install.join(" ")}`);
  }
  run(["apt-get", "update", "-qq"]);
  run(install, { DEBIAN_FRONTEND: "noninteractive" });
}

export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({ executablePath: locate("chromium"), args: QUIET_CHROMIUM, ...options });
}
