// The whole browser is killed, as by a crash or a force quit, with its profile on the disk.

import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { ENGINES, openIn, skipIfMissing, stateIn } from "./support/engines.js";
import { seeded } from "./support/random.js";
import { golden, sprints } from "./support/samples.js";
import { serve } from "./support/server.js";
import { journalKeys, storedGames } from "./support/stored.js";

/** Each costs a launch of the browser, which takes seconds. */
const KILLS = Number(process.env.TETRO_KILLS ?? 8);
/** What is older than this at a kill must be kept. */
const SAFE_MS = 1000;
/** A game that is left with fewer pieces is not kept. */
const FEWEST_PIECES = 3;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** Launches an engine, each time with the same profile. */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  launch: async ({}, use, info) => {
    const profile = info.outputPath("profile");
    mkdirSync(profile);
    let browser;
    await use(async (engine) => {
      skipIfMissing(engine);
      browser = await engine.launch(profile);
      return browser;
    });
    await browser?.close();
  },
});

/** Plays games with seeds of their own, and keeps in `seen` each state that the page has shown. */
class Player {
  seen = [];
  seed = 0;
  below = seeded(12);

  async start(browser) {
    await browser.evaluate((seed) => location.assign(`#mode=classic&seed=${seed}`), ++this.seed);
    await expect.poll(() => stateIn(browser)).toMatchObject({ screen: "playing", placed: 0 });
  }

  async press(browser, key) {
    await browser.press(key);
    const state = await stateIn(browser);
    this.seen.push({ ...state, seed: this.seed, at: Date.now() });
    return state;
  }

  /** Each returns at the moment to kill at. */
  moments = {
    "in mid-play": async (browser) => {
      const end = Date.now() + SAFE_MS + this.below(1500);
      while (Date.now() < end) {
        const { screen } = await this.press(browser, [" ", " ", "x", "ArrowLeft"][this.below(4)]);
        if (screen === "over") await this.start(browser);
        await sleep(this.below(60));
      }
    },
    "as the result shows": async (browser) => {
      while ((await this.press(browser, " ")).screen !== "over");
    },
    "a second after a move": async (browser) => {
      for (let i = this.below(5); i > 0; i--) await this.press(browser, " ");
      await this.press(browser, "ArrowLeft");
      // A timer may end a millisecond early by the wall clock.
      await sleep(SAFE_MS + 2);
    },
  };
}

const columns = ({ piece }) => piece.cells.map(([x]) => x);

for (const engine of ENGINES.filter(({ canKill }) => canKill)) {
  test(`${engine.name}, killed at ${KILLS} random moments, loses nothing older than a second`, async ({
    launch,
    site,
  }) => {
    test.setTimeout(900_000);
    const player = new Player();
    /** The last state of each seed's game that must have been kept. */
    const owed = new Map();
    let browser = await launch(engine);
    await openIn(browser, site.url, "home");

    for (let kill = 0; kill < KILLS; kill++) {
      const moment = Object.keys(player.moments)[[0, 1, 0, 2][kill % 4]];
      const name = `kill ${kill}, ${moment}`;
      await player.start(browser);
      await player.moments[moment](browser);
      const killedAt = Date.now();
      await browser.kill();
      for (const state of player.seen.splice(0)) {
        if (state.screen === "over" || state.at <= killedAt - SAFE_MS) owed.set(state.seed, state);
      }

      browser = await launch(engine);
      await openIn(browser, site.url);
      const games = await browser.evaluate(storedGames);
      for (const [seed, { screen, placed, score }] of owed) {
        if (placed < FEWEST_PIECES) continue;
        const copies = games.filter((game) => game.seed === `${seed}`);
        expect(copies, `${name}: game ${seed}`).toEqual([
          expect.objectContaining({
            code: expect.stringMatching(/^TTRO/),
            ...(screen === "over" && { outcome: "topped-out", score: `${score}` }),
          }),
        ]);
        expect(Number(copies[0].placed), `${name}: game ${seed}`).toBeGreaterThanOrEqual(placed);
      }
      if (moment === "a second after a move") {
        const [before, now] = [owed.get(player.seed), await stateIn(browser)];
        expect(now, name).toMatchObject({ screen: "paused", board: before.board });
        expect(columns(now), name).toEqual(columns(before));
      }
    }
    const results = [...owed.values()].filter(({ screen }) => screen === "over");
    expect(results.length).toBeGreaterThanOrEqual(KILLS / 4);
  });

  test(`${engine.name}, killed while carrying over old storage, loses and doubles no game`, async ({
    launch,
    site,
  }) => {
    test.slow();
    const count = 200;
    const key = (name) => `tetro.${name}${name.startsWith("replay") ? ".0" : ""}`;
    const values = Object.fromEntries(sprints(count).map(([name, value]) => [key(name), value]));
    let browser;
    // A browser that is closed just after a write to localStorage may keep only part of it.
    for (let kept = 0; kept < Object.keys(values).length; ) {
      browser = await launch(engine);
      await browser.goto(`${site.url}icon.svg`);
      kept = await browser.evaluate(addMissing, values);
      await browser.close();
    }

    // First while the games are being copied, and then while the originals are being removed.
    for (const call of ["IDBObjectStore.put", "Storage.removeItem"]) {
      browser = await launch(engine);
      await browser.preload(hangAt, call, count);
      await browser.evaluate((url) => void setTimeout(() => location.assign(url)), site.url);
      await expect.poll(() => site.requests.some(({ path }) => path.endsWith(call))).toBe(true);
      await browser.kill();
    }

    browser = await launch(engine);
    await openIn(browser, site.url, "home");
    const games = await browser.evaluate(storedGames);
    expect(games.map(({ seed, code }) => [Number(seed), code])).toEqual(
      Array.from({ length: count }, (_, seed) => [seed, golden("sprint")]),
    );
    expect(await browser.evaluate(journalKeys)).toEqual([]);
  });
}

/** Runs in the page. Puts these values in localStorage, and returns how many were there before. */
function addMissing(values) {
  const kept = localStorage.length;
  Object.assign(localStorage, { ...values, ...localStorage });
  return kept;
}

/** Runs in the page. At a method's `nth` call it tells the host, and goes no further. */
function hangAt(call, nth) {
  const [type, name] = call.split(".");
  const method = window[type].prototype[name];
  window[type].prototype[name] = function (...values) {
    if (--nth > 0) return method.apply(this, values);
    const request = new XMLHttpRequest();
    request.open("GET", call, false);
    request.send();
    for (;;);
  };
}
