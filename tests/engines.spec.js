// The same game in Chromium, Firefox and WebKit.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { inEachEngine, openIn, stateIn } from "./support/engines.js";
import { FILE_URL, fileUrl } from "./support/index.js";
import { DIST, ROOT } from "./support/server.js";

const GOLDEN = join(ROOT, "tests/golden");

inEachEngine((browser, site) => {
  const state = () => stateIn(browser);
  const open = (url, screen) => openIn(browser, url, screen);

  test("the preloaded wasm is the one that runs", async () => {
    await open(site.url, "home");
    const paths = site.requests.map(({ path }) => path);
    const [beforeWorker] = paths.join().split("service-worker.js");
    expect(beforeWorker.match(/tetro-\w+\.wasm/g)).toHaveLength(1);
  });

  for (const [place, url] of [
    ["a host", () => site.url],
    ["the disk", () => FILE_URL],
    ["one file", () => fileUrl(DIST, "tetro.html")],
  ]) {
    test(`a game from ${place} comes back paused after a reload`, async () => {
      await open(`${url()}#mode=classic&seed=7`, "playing");
      for (const key of ["ArrowLeft", " ", "ArrowUp", " ", " "]) {
        await browser.press(key);
      }
      await expect.poll(state).toMatchObject({ placed: 3 });
      const { board, score, next } = await state();
      expect(board.join("").replaceAll(".", "")).toHaveLength(12);
      await browser.reload();
      await expect.poll(state).toMatchObject({ screen: "paused", placed: 3, board, score, next });
    });

    test(`a hint from ${place} is thought out in a worker`, async () => {
      await open(`${url()}#mode=practice`, "playing");
      await browser.press("h");
      const advice = () => browser.evaluate(() => document.querySelector(".advice").textContent);
      await expect.poll(advice).toMatch(/drop/i);
    });
  }

  test("every golden replay ends as it does natively", async () => {
    const names = readdirSync(GOLDEN).filter((name) => name.endsWith(".tetro"));
    expect(names.length).toBeGreaterThan(0);
    await open(site.url);
    for (const name of names) {
      const read = (file) => readFileSync(join(GOLDEN, file), "utf8");
      const { mode, timeMs, score, lines, level, placed, board } = JSON.parse(
        read(name.replace(/tetro$/, "json")),
      );
      await browser.evaluate((code) => location.assign(`#replay=${code}`), read(name).trim());
      await expect.poll(state, name).toMatchObject({ screen: "replay", mode });
      await browser.press("End");
      await expect
        .poll(state, name)
        .toMatchObject({ mode, timeMs, score, lines, level, placed, board });
    }
  });
});
