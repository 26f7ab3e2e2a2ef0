import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Starts the headless Chromium that `CHROMIUM` names, or the one on the PATH. */
export function launchChromium() {
  const onPath = process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its executable.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
