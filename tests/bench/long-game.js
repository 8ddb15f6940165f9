// Whether a long game of Tetro grows slow or large.

import { keepMemory } from "./probes.js";

const PIECES = 10_000;
const BATCH = 1000;
const REVIEW_MS = 20_000;

/** Runs in the page. Plays by key, and returns the milliseconds that the game took to answer. */
async function play(count) {
  let spent = 0;
  function press(code, times = 1) {
    const start = window.realNow();
    for (let i = 0; i < times; i++) {
      for (const type of ["keydown", "keyup"]) {
        document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
    }
    spent += window.realNow() - start;
  }

  /** Prefers low places that leave few edges between full and empty cells. */
  function cost(board, cells) {
    const rows = [...board];
    const fits = (drop) => cells.every(([x, y]) => y >= drop && !((rows[y - drop] >> x) & 1));
    let drop = 0;
    while (fits(drop + 1)) drop++;
    for (const [x, y] of cells) rows[y - drop] |= 1 << x;
    const ones = (bits) => bits.toString(2).replaceAll("0", "").length;
    let total = cells.reduce((sum, [, y]) => sum + y - drop, 0) / 4;
    let below = 1023;
    let open = 0;
    for (const row of rows.filter((row) => row !== 1023)) {
      const walled = (row << 1) | 0x801;
      total += ones((walled ^ (walled >> 1)) & 0x7ff) + ones(row ^ below) + 4 * ones(row & open);
      total += ones(~walled & (walled >> 1) & (walled << 1) & 0x7fe);
      open = ~row & 1023;
      below = row;
    }
    return total + 2 * (rows.length - rows.filter((row) => row !== 1023).length);
  }

  for (let i = 0; i < count; i++) {
    const letters = window.tetro.state().board.toReversed();
    const board = Array.from({ length: 26 }, (_, y) =>
      [...(letters[y] ?? "")].reduce((bits, cell, x) => bits | ((cell !== ".") << x), 0),
    );
    const choices = [];
    for (let turns = 0; turns < 4; turns++) {
      const { cells } = window.tetro.state().piece;
      for (let dx = -5; dx <= 5; dx++) {
        const moved = cells.map(([x, y]) => [x + dx, y]);
        if (moved.every(([x]) => x >= 0 && x < 10)) {
          choices.push({ turns, dx, cost: cost(board, moved) });
        }
      }
      press("ArrowUp");
    }
    const { turns, dx } = choices.reduce((a, b) => (b.cost < a.cost ? b : a));
    press("ArrowUp", turns);
    press(dx < 0 ? "ArrowLeft" : "ArrowRight", Math.abs(dx));
    press("Space");
    window.gameNow += 250;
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
  await page.goto("about:blank");
  await page.goto(`${url}#mode=${mode}&seed=1`);
  await page.waitForFunction(() => window.tetro);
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
