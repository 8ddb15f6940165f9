// Whether Tetro grows slow as its games add up. Alone: node tests/bench/many-games.js

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { backupOf, sprints } from "../support/samples.js";
import { serve } from "../support/server.js";
import { percentile } from "./measures.js";

const [FEW, SOME, MANY] = [100, 10_000, 50_000];
const LAUNCHES = 5;
const RELOADS = 4;
const PIECES = 8;

/** Runs in the page, before the game. */
function watch() {
  Object.assign(window, { longestTask: 0, transactions: [] });
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
  }).observe({ type: "longtask" });
  // The game lives only as long as something holds this object.
  const set = (api) => Object.assign(window, { api, startedMs: performance.now() });
  Object.defineProperty(window, "tetro", { set });
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...values) {
    const [start, request] = [performance.now(), open.apply(this, values)];
    request.addEventListener("success", () => {
      window.openingMs = performance.now() - start;
    });
    return request;
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    const begun = transaction.apply(this, values);
    transactions.push(new Promise((done) => begun.addEventListener("complete", done)));
    return begun;
  };
}

/** Runs in the page. From the press until the rows are there. */
async function timeRecords() {
  const [start, screen] = [performance.now(), document.querySelector(".records")];
  document.querySelector('[data-do="show records"]').click();
  await new Promise((done) => {
    const look = () => screen.querySelector('[data-bind="list:history"] > li') && done();
    new MutationObserver(look).observe(screen, { childList: true, subtree: true });
  });
  return performance.now() - start;
}

/** Runs in the page. From a hard drop until its transaction is complete. */
async function timeSave() {
  // A save waits its turn, so every earlier request must have been answered.
  while (transactions.length > 0) {
    await Promise.all(transactions.splice(0));
    await new Promise((done) => setTimeout(done));
  }
  const start = performance.now();
  for (const type of ["keydown", "keyup"])
    dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
  await null;
  if (transactions.length === 0) throw new Error("The piece was not saved.");
  await Promise.all(transactions);
  return performance.now() - start;
}

/** A private profile's database is in memory, so each count of games has a profile on the disk. */
async function inProfile(count, measure) {
  const options = { ...chromiumOptions(), serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(join(folder, `${count}`), options);
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(1_200_000);
    await page.addInitScript(watch);
    return await measure(page);
  } finally {
    await context.close();
  }
}

/** Returns the milliseconds until the first screen. */
async function visit(page, link = "") {
  await page.goto("about:blank");
  await page.goto(site.url + link);
  return (await page.waitForFunction(() => window.startedMs, null, { polling: 100 })).jsonValue();
}

async function transfer(page, count) {
  const file = join(folder, "backup.txt");
  writeFileSync(file, backupOf(sprints(count)));
  await visit(page);
  await page.getByRole("button", { name: "Records" }).click();
  const imported = async () => {
    const words = await page.getByRole("alert").filter({ hasText: /./ }).textContent();
    if (!words.startsWith(`Imported ${count.toLocaleString("en")} `)) throw new Error(words);
  };
  const time = async (name, start, end) => {
    await page.evaluate("longestTask = 0");
    const began = Date.now();
    await Promise.all([end(), start()]);
    const ms = Date.now() - began;
    return {
      [`${name}, s`]: ms / 1000,
      [`${name}, ms a game`]: ms / count,
      [`${name}, longest task over 50 ms`]: await page.evaluate("longestTask"),
    };
  };
  return {
    ...(await time("Import", () => page.getByLabel("Import").setInputFiles(file), imported)),
    ...(await time(
      "Export",
      () => page.getByRole("button", { name: "Export" }).click(),
      () => page.waitForEvent("download"),
    )),
  };
}

/** Returns `[figure, milliseconds]` pairs. */
async function use(page) {
  const samples = [["Start-up in a new browser, ms", await visit(page)]];
  samples.push(["  the browser opening its database, ms", await page.evaluate("openingMs")]);
  for (let i = 0; i < RELOADS; i++) {
    samples.push(["Start-up again, ms", await visit(page)]);
    await page.locator(".records").waitFor({ state: "attached" });
    samples.push(["The first page of Records, ms", await page.evaluate(timeRecords)]);
  }
  await visit(page, "#mode=classic");
  for (let i = 0; i < PIECES; i++) {
    await sleep(200);
    samples.push(["A piece's save, ms", await page.evaluate(timeSave)]);
  }
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Home" }).click();
  await page.evaluate("Promise.all(transactions)");
  return samples;
}

/** Prints figures, given by count and then by name, for two counts and as their ratio. */
function compare(figures, small, large) {
  const round = (value) => Number(value.toFixed(2));
  const row = (name) => {
    const [a, b] = [small, large].map((count) => figures[count][name]);
    const ratio = a > 0 ? round(b / a) : null;
    return [name, { [`${small} games`]: round(a), [`${large} games`]: round(b), ratio }];
  };
  console.table(Object.fromEntries(Object.keys(figures[small]).map(row)));
}

function medians(samples) {
  const of = (name) => samples.filter(([figure]) => figure === name).map(([, ms]) => ms);
  return Object.fromEntries(samples.map(([name]) => [name, percentile(of(name), 0.5)]));
}

const [site, folder] = [await serve(), mkdtempSync(join(tmpdir(), "tetro-bench-"))];
try {
  const transfers = {};
  for (const count of [FEW, SOME, MANY]) {
    console.log(`Importing and exporting ${count} games`);
    transfers[count] = await inProfile(count, (page) => transfer(page, count));
  }
  compare(transfers, SOME, MANY);

  // The profiles take turns, so that a busy moment on the machine does not fall on one alone.
  const samples = { [FEW]: [], [MANY]: [] };
  for (let launch = 0; launch < LAUNCHES; launch++) {
    for (const count of [FEW, MANY]) samples[count].push(...(await inProfile(count, use)));
  }
  console.log("Medians");
  compare({ [FEW]: medians(samples[FEW]), [MANY]: medians(samples[MANY]) }, FEW, MANY);
} finally {
  site.close();
  rmSync(folder, { recursive: true });
}
