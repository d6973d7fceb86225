/** Finds the browsers and other programs that the tests and benchmarks drive, and installs them where that is possible. */

import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { find, run, stop } from "./shell.js";

const PROGRAMS = {
  chromium: {
    names: ["chromium", "chromium-browser", "google-chrome"],
    setting: "CHROMIUM",
    debian: "chromium chromium-headless-shell",
  },
  shell: { names: ["chromium-headless-shell"], setting: "CHROMIUM", debian: "chromium-headless-shell" },
  chromedriver: { names: ["chromedriver"], setting: "CHROMEDRIVER", debian: "chromium-driver" },
  firefox: { names: ["firefox-esr", "firefox"], setting: "FIREFOX", debian: "firefox-esr" },
  webkit: { names: ["WebKitWebDriver"], setting: "WEBKIT_DRIVER", debian: "webkit2gtk-driver dbus-x11" },
  xvfb: { names: ["xvfb-run"], setting: "XVFB_RUN", debian: "xvfb xauth" },
  ffmpeg: { names: ["ffmpeg"], setting: "", debian: "ffmpeg" },
  minifiers: { names: ["minifyjs"], setting: "", debian: "php-matthiasmullie-minify php-cli python3-rjsmin" },
};

type Program = keyof typeof PROGRAMS;

/** Each window would otherwise start two renderers for its address bar, at twice the cost of a test's own page. */
const UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess";
/** Chromium reads only the last such list, so these repeat Playwright's: what goes online, and what upsets a driver. */
const ONLINE = "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch";
const UPSETTING = [
  "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

export const QUIET_CHROMIUM = [
  `--disable-features=${[UNUSED, ONLINE, ...UPSETTING]}`,
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

export function locate(program: Program): string | undefined {
  return process.env[PROGRAMS[program].setting] || find(...PROGRAMS[program].names);
}

export async function need(...programs: Program[]): Promise<void> {
  const missing = programs.filter((program) => !locate(program)).map((program) => PROGRAMS[program]);
  if (missing.length === 0) return;
  const wanted = missing.map(({ names, setting }) => `${names[0]} on PATH${setting && `, or its path in ${setting}`}`);
  await install(
    [...missing.flatMap((program) => program.debian.split(" ")), "fonts-dejavu-core"],
    wanted.join("; and "),
  );
}

/** As root on Debian. Elsewhere it stops, and says what is wanted. */
export async function install(packages: string[], wanted: string): Promise<void> {
  const command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages];
  if (process.getuid?.() !== 0 || !find("apt-get")) stop(`This needs ${wanted}.\nOn Debian: sudo ${command.join(" ")}`);
  await run(["apt-get", "update", "-qq"]);
  await run(command, { DEBIAN_FRONTEND: "noninteractive" });
}

export function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  return chromium.launch({ executablePath: locate("chromium"), args: QUIET_CHROMIUM, ...options });
}

/** Without Chromium's own windows a page costs 40% less. The release check has the whole browser. */
export function launchForTests(): Promise<Browser> {
  return launchChromium({ executablePath: (!process.env.RELEASE && locate("shell")) || locate("chromium") });
}
