// Whether a long game of Tetro grows slow or large.

import { teach } from "../support/player.js";
import { storeOnly } from "../support/stored.js";
import { keepMemory } from "./probes.js";

const PIECES = 10_000;
const BATCH = 1000;
const REVIEW_MS = 20_000;

/** Runs in the page. Plays by key, and returns the milliseconds that the game took to answer. */
async function play(count) {
  let spent = 0;
  window.dispatchEvent = (event) => {
    const start = window.realNow();
    document.body.dispatchEvent(new KeyboardEvent(event.type, { code: event.code, bubbles: true }));
    spent += window.realNow() - start;
  };
  for (let i = 0; i < count; i++) {
    if (!window.placeOne().piece) window.gameNow += 200;
    window.gameNow += 20;
    if (i % 10 === 0) await new Promise(requestAnimationFrame);
  }
  return spent;
}

/** Runs in the page. The game's clock then moves only with `gameNow`, so clears take no real time. */
function ownTheClock() {
  Object.assign(window, { realNow: performance.now.bind(performance), gameNow: 0 });
  performance.now = () => window.gameNow;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.gameNow });
}

async function playLong(page, url, mode) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(storeOnly, {});
  await page.goto(`${url}#mode=${mode}&seed=1`);
  await page.waitForFunction(() => window.tetro);
  await teach(page);
  const figures = {};
  for (let placed = BATCH; placed <= PIECES; placed += BATCH) {
    const ms = await page.evaluate(play, BATCH);
    const reached = await page.evaluate(() => window.tetro.state().placed);
    if (reached !== placed) throw new Error(`The long game stopped at piece ${reached}.`);
    if (placed === BATCH || placed === PIECES) {
      figures[`${mode}: wasm memory at piece ${placed}, MiB`] = await memory(page);
      figures[`${mode}: a piece's keys and save, up to ${placed}, ms`] = ms / BATCH;
    }
  }
  return figures;
}

export async function longGame(page, url) {
  await page.addInitScript(keepMemory);
  await page.addInitScript(ownTheClock);
  const figures = {
    ...(await playLong(page, url, "practice")),
    ...(await playLong(page, url, "classic")),
  };
  const code = await page.evaluate(() => window.tetro.replay());
  await page.goto("about:blank");
  await page.goto(url);
  await page.waitForFunction(() => window.tetro, null, { polling: 10 });
  figures["Reloading into it, ms"] = await page.evaluate(() => window.realNow());
  await page.goto(`${url}#replay=${code}`);
  await page.locator("#scrub").waitFor();
  figures["Seeking in it, slowest of 200, ms"] = await page.evaluate(slowestSeek);
  await page.getByRole("button", { name: "Review" }).click();
  await page.waitForTimeout(REVIEW_MS);
  figures["Wasm memory reviewing it, MiB"] = await memory(page);
  return figures;
}

/** Runs in the page. Each seek includes drawing its result. */
async function slowestSeek() {
  const scrub = document.querySelector("#scrub");
  let slowest = 0;
  for (let i = 0; i < 200; i++) {
    await new Promise(requestAnimationFrame);
    scrub.value = ((i * 0.618) % 1) * scrub.max;
    const start = window.realNow();
    scrub.dispatchEvent(new Event("input", { bubbles: true }));
    slowest = Math.max(slowest, window.realNow() - start);
  }
  return slowest;
}

const memory = (page) => page.evaluate(() => window.wasmMemory.buffer.byteLength / 2 ** 20);
