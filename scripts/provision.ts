/** Installs the programs that the tests drive, if they are missing. */

import { need } from "./browsers.js";
import { needVpype } from "./toolchain.js";

if (process.env.CI) {
  need("chromium", "firefox", "webkit", "xvfb", "ffmpeg");
  needVpype();
} else {
  need("chromium");
}
