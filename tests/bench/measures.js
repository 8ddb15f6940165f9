// What can be measured of any game that plays with the arrows, Space and P.
// Each takes a page in a new profile, and returns figures by name.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { countWakeUps, timeReadiness, watchDrawing } from "./probes.js";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const KEY_MS = 125;
const IDLE_SECONDS = 3;

/** Eight keys a piece, spread over the well so that ten pieces cannot fill it. */
const [LEFT, RIGHT, TURN] = ["ArrowLeft", "ArrowRight", "ArrowUp"];
const PIECES = [
  [TURN, TURN, RIGHT, LEFT, LEFT, LEFT, LEFT, "Space"],
  [TURN, TURN, LEFT, RIGHT, RIGHT, RIGHT, RIGHT, "Space"],
  [TURN, TURN, TURN, LEFT, RIGHT, LEFT, RIGHT, "Space"],
];

export const percentile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * part)];

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Tetro's home takes a press once it shows and its loader listens, with no wasm. */
export async function homeLoad(page, url) {
  await slowDown(page);
  // Chromium reports no contentful paint for a fade from nothing, so this takes the fade's start.
  await page.addInitScript(() => {
    addEventListener("animationstart", () => {
      window.shownMs ??= performance.now();
    });
    const listen = window.addEventListener;
    window.addEventListener = (type, ...rest) => {
      if (type === "click") window.listensMs ??= performance.now();
      listen(type, ...rest);
    };
  });
  await page.goto(url);
  const shown = () => window.shownMs;
  const shownMs = await (await page.waitForFunction(shown, null, { polling: 250 })).jsonValue();
  return {
    "Cold load to a home that takes a press, ms": Math.max(
      shownMs,
      await page.evaluate(() => window.listensMs),
    ),
  };
}

/** The first visit, and then a second from the browser's cache. */
export async function coldLoad(page, game) {
  await slowDown(page);
  await page.addInitScript(timeReadiness);
  const responses = new Map();
  page.on("response", (response) => responses.set(response.url(), response));
  await page.goto(game.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.readyMs, null, { polling: 250 });

  const { readyMs, hasNoPiece, arrived } = await page.evaluate(() => ({
    readyMs: window.readyMs,
    hasNoPiece: window.tetro && !window.stateWhenReady.piece,
    arrived: performance
      .getEntries()
      .filter((entry) => entry.responseEnd < window.readyMs)
      .map((entry) => entry.name.split("#")[0]),
  }));
  if (hasNoPiece) throw new Error("Tetro listened for keys before it had a piece to move.");
  // Gzipped here, so that the figure does not depend on the host's settings.
  let bytes = 0;
  for (const url of new Set(arrived)) {
    if (responses.get(url)?.ok()) bytes += gzipSync(await responses.get(url).body()).length;
  }

  await page.waitForLoadState("networkidle");
  await page.goto("about:blank");
  await page.goto(game.url, { waitUntil: "commit" });
  const again = await page.waitForFunction(() => window.readyMs, null, { polling: 250 });
  return {
    "Gzipped before play, KiB": bytes / 1024,
    "Cold load, ms": readyMs,
    "A second visit, ms": await again.jsonValue(),
  };
}

async function begin(page, game) {
  await page.goto(game.url);
  await sleep(1000);
  // Starts a game that waits on a title screen, and drops a piece in any other.
  await page.keyboard.press("Space");
  await sleep(500);
}

/** The main thread's processor time while `work` runs, in milliseconds a second. */
export async function busyDuring(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  const before = await read();
  await work();
  const after = await read();
  const change = (name) => after[name] - before[name];
  const rate = (name) => (1000 * change(name)) / change("Timestamp");
  return {
    all: rate("TaskDuration"),
    script: rate("ScriptDuration"),
    layout: rate("RecalcStyleDuration") + rate("LayoutDuration"),
  };
}

export async function mainThread(page, game) {
  await page.addInitScript(countWakeUps);
  await begin(page, game);
  const keys = Array.from({ length: 10 }, (_, i) => PIECES[i % PIECES.length]).flat();
  const play = await busyDuring(page, async () => {
    const start = Date.now();
    for (const [i, key] of keys.entries()) {
      // Held as a finger would, since some games look at the keys only once a frame.
      await page.keyboard.press(key, { delay: KEY_MS / 2 });
      await sleep(Math.max(0, start + (i + 1) * KEY_MS - Date.now()));
    }
  });
  // To see that the keys played a game.
  await page.screenshot({ path: `test-results/bench/${game.name}.png` });

  await sleep(500);
  await page.keyboard.press("KeyP");
  await sleep(1500);
  await page.evaluate("wakeUps = 0");
  const paused = await busyDuring(page, () => sleep(IDLE_SECONDS * 1000));
  return {
    "Main thread in play, ms/s": play.all,
    "  script": play.script,
    "  style and layout": play.layout,
    "Main thread paused, ms/s": paused.all,
    "Frames and timers paused, /s": (await page.evaluate("wakeUps")) / IDLE_SECONDS,
  };
}

export async function inputToDrawing(page, game) {
  await page.addInitScript(watchDrawing);
  await begin(page, game);
  await page.evaluate("inputs = []");
  for (let i = 0; i < 100; i++) {
    await page.keyboard.press(i % 2 ? RIGHT : LEFT);
    // Uneven, so that keys arrive at every point of a frame.
    await sleep(50 + ((i * 7) % 17));
  }
  const inputs = await page.evaluate("inputs");
  const delays = inputs.map(({ ms }) => ms);
  return {
    "Keys drawn in the next frame, %": inputs.filter(({ drawn }) => drawn).length,
    "Key to that frame, median ms": percentile(delays, 0.5),
  };
}
