/** Installs the programs that the tests drive, if they are missing. */

import { need } from "./browsers.js";
import { needVpype } from "./toolchain.js";

if (process.env.CI) {
  await need("chromium", "firefox", "webkit", "xvfb", "ffmpeg", "minifiers");
  await needVpype();
} else {
  await need("chromium");
}
