// The database in Chromium, Firefox and WebKit, from a host and from the disk.

import { expect, test } from "@playwright/test";
import { inEachEngine, openIn, stateIn } from "./support/engines.js";
import { FILE_URL } from "./support/index.js";
import { backupOf, STORAGE_1, sprints } from "./support/samples.js";
import { journalKeys, storedGames, storeOnly } from "./support/stored.js";

/** Runs in the page. */
function pickFile(text) {
  const [picker, data] = [document.querySelector("input[type=file]"), new DataTransfer()];
  data.items.add(new File([text], "backup.txt"));
  picker.files = data.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Runs in the page. Presses Export, and returns the text that would be downloaded. */
function exportText() {
  return new Promise((resolve) => {
    document.querySelector("#download").click = () => {};
    URL.createObjectURL = (file) => resolve(file.text()) ?? "blob:";
    document.querySelector("[data-do=export]").click();
  });
}

inEachEngine((browser, site) => {
  const state = () => stateIn(browser);
  const games = () => browser.evaluate(storedGames);
  const click = (name) =>
    browser.evaluate((it) => document.querySelector(`[data-do="${it}"]`).click(), name);
  async function show(screen) {
    await click(`show ${screen}`);
    await expect.poll(state).toMatchObject({ screen });
  }
  const text = (selector) =>
    browser.evaluate((it) => document.querySelector(it).textContent, selector);
  // A script can fail while the page goes back in its history.
  const expectText = (selector, words) =>
    expect(async () => expect(await text(selector)).toContain(words)).toPass({ timeout: 20_000 });

  async function startWith(url, values, screen) {
    // Each file on the disk may have storage of its own, but any file of a host can reach the site's.
    if (url === FILE_URL) await openIn(browser, url);
    else await browser.goto(`${url}icon.svg`);
    await browser.evaluate(storeOnly, values);
    await openIn(browser, url, screen);
  }

  for (const [place, url] of [
    ["a host", () => site.url],
    ["the disk", () => FILE_URL],
  ]) {
    test(`from ${place}, a game is in the database once its result shows`, async () => {
      await startWith(url(), {}, "home");
      await click("play classic");
      // A press after the last piece could reach the result, and start another game.
      for (let now = await state(); now.screen !== "over"; now = await state()) {
        if (now.piece) await browser.press(" ");
      }
      const [{ score }, code] = [await state(), await browser.evaluate(() => tetro.replay())];
      expect(await games()).toMatchObject([{ outcome: "topped-out", score: `${score}`, code }]);
      await browser.evaluate(() => localStorage.clear());
      await openIn(browser, url(), "home");
      await expectText('[data-do="play classic"]', `Best ${score}`);
    });

    test(`from ${place}, a page left in mid-game holds up no other, and Back finds the game`, async () => {
      await startWith(url(), {}, "home");
      await openIn(browser, `${url()}#mode=classic`, "playing");
      for (let i = 0; i < 3; i++) await browser.press(" ");
      await browser.goto(`${url()}?again`);
      await expect.poll(state).toMatchObject({ screen: "paused", placed: 3 });
      await openIn(browser, `${url()}#mode=marathon`, "playing");
      await browser.press(" ");
      // A Chromium under remote control crashes on going back to a worker that was still starting.
      await browser.waitForWorker?.();
      await browser.goto("about:blank");
      await browser.back();
      // It may reload at any point of this.
      await expect(async () => {
        if ((await state()).screen !== "records") await click("show records");
        expect(await text('[data-bind="list:history"]')).toContain("Classic");
      }).toPass({ timeout: 20_000 });
      await click("back");
      expect(await state()).toMatchObject({ screen: "paused", mode: "marathon", placed: 1 });
    });

    test(`from ${place}, what version 1 stored is carried over whole`, async () => {
      await startWith(url(), STORAGE_1, "paused");
      expect(await state()).toMatchObject({ mode: "marathon", placed: 12, score: 450 });
      const expected = Object.entries(STORAGE_1)
        .filter(([key]) => key.startsWith("tetro.game."))
        .map(([key, value]) => {
          const part = (number) => STORAGE_1[`${key.replace("game", "replay")}.${number}`] ?? "";
          return { ...Object.fromEntries(new URLSearchParams(value)), code: part(0) + part(1) };
        });
      expect(await games()).toMatchObject(expected.sort((a, b) => a.seed - b.seed));
      expect(await browser.evaluate(journalKeys)).toEqual([]);
      await click("home");
      await expectText('[data-do="play classic"]', "Best 269,570");
      await show("train");
      await expectText(".menu [data-do=mistakes]", "3 to retry");
      await click("back");
      await show("settings");
      expect(
        await browser.evaluate(() => document.querySelector('[data-do="set das"]').value),
      ).toBe("90");
    });
  }

  test(`a game that an old tab plays on is taken in, once`, async () => {
    await startWith(site.url, {}, "home");
    await openIn(browser, `${site.url}#mode=classic&seed=5`, "playing");
    // Version 1 takes a new id when it finds that its game has left localStorage.
    const saves = [];
    for (const id of [1, 2]) {
      for (let i = 0; i < 3; i++) await browser.press(" ");
      const [{ timeMs, score, placed }, code] = await browser.evaluate(() => [
        tetro.state(),
        tetro.replay(),
      ]);
      saves.push({
        [`tetro.game.${id}`]: `v=1&mode=classic&outcome=unfinished&level=1&goal=0&seed=5&chosen=1&played=${id}&time=${timeMs}&score=${score}&lines=0&placed=${placed}`,
        [`tetro.replay.${id}.0`]: code,
      });
    }
    await startWith(site.url, saves[0], "home");
    expect(await games()).toMatchObject([{ placed: "3" }]);
    await browser.evaluate((values) => {
      Object.assign(localStorage, values);
      dispatchEvent(new Event("focus"));
    }, saves[1]);
    await expect.poll(games).toMatchObject([{ placed: "6" }]);
    await expect.poll(() => browser.evaluate(journalKeys)).toEqual([]);
    await click("continue");
    await expect.poll(state).toMatchObject({ screen: "paused", placed: 6 });
  });

  test(`an export imports whole, and a second time adds nothing`, async () => {
    await startWith(site.url, STORAGE_1, "paused");
    await browser.evaluate(pickFile, backupOf(sprints(300)));
    await expectText(".notice", "Imported 300 new games.");
    const [before, backup] = [await games(), await browser.evaluate(exportText)];
    await startWith(site.url, {}, "home");
    for (const count of [303, 0]) {
      await browser.evaluate(pickFile, backup);
      await expectText(".notice", `Imported ${count} new games.`);
      expect(await games()).toEqual(before);
    }
  });

  test(`a backup that is cut short imports nothing`, async () => {
    await startWith(site.url, {}, "home");
    await browser.evaluate(pickFile, backupOf(sprints(100)).slice(0, -100));
    await expectText(".notice", "cut short");
    expect(await games()).toEqual([]);
  });
});
