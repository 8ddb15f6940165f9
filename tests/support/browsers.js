// Finds the browsers installed on this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function chromiumOptions() {
  const executablePath =
    process.env.CHROMIUM ?? findProgram("chromium", "google-chrome", "chromium-browser");
  if (!executablePath) throw new Error("Install Chromium or Chrome, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-quic"] };
}
