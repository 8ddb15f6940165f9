// The browsers of this machine behind one small interface: `goto`, `reload`, `press`, `evaluate`
// and `close`. Playwright drives only its own builds of Firefox and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions, findProgram } from "./browsers.js";

const firefox = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");

export const ENGINES = [
  {
    name: "Chromium",
    installed: true,
    launch: async () => drive(await chromium.launch(chromiumOptions())),
  },
  {
    name: "Firefox",
    installed: Boolean(firefox),
    launch: async () =>
      drive(await puppeteer.launch({ browser: "firefox", executablePath: firefox })),
  },
  {
    name: "WebKit",
    installed: Boolean(findProgram("WebKitWebDriver") && findProgram("xvfb-run")),
    launch: launchWebKit,
  },
];

async function drive(browser) {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key),
    evaluate: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { ArrowLeft: "\uE012", ArrowUp: "\uE013", End: "\uE010" };

async function launchWebKit() {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect(() => send("GET", "status")).toPass({ timeout: 60_000 });
    session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    reload: () => send("POST", `${session}/refresh`, {}),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({
        type,
        value: WEBDRIVER_KEYS[key] ?? key,
      }));
      return send("POST", `${session}/actions`, {
        actions: [{ type: "key", id: "keys", actions }],
      });
    },
    evaluate: (script) =>
      send("POST", `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
    close: () => send("DELETE", session).finally(stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
