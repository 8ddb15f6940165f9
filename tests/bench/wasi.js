#!/usr/bin/env node
// Runs a program built for wasm32-wasip1 in Chromium, and prints its output. Cargo uses it as a runner.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { ROOT } from "../support/server.js";

const SHIM = join(ROOT, "node_modules/@bjorn3/browser_wasi_shim/dist");
/** These give the page a clock that is good to 5 µs. */
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
page.on("console", (message) => console.log(message.text()));
await page.route("**/", (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
await page.route("**/program", (route) => route.fulfill({ path: process.argv[2] }));
await page.route("**/*.js", (route) =>
  route.fulfill({ path: join(SHIM, new URL(route.request().url()).pathname) }),
);
await page.goto("http://localhost/");
process.exitCode = await page.evaluate(async () => {
  const { ConsoleStdout, WASI } = await import("/index.js");
  const output = ConsoleStdout.lineBuffered(console.log);
  const wasi = new WASI([], [], [undefined, output, output], { debug: false });
  const program = await (await fetch("program")).arrayBuffer();
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  return wasi.start((await WebAssembly.instantiate(program, imports)).instance);
});
await browser.close();
