// What a full room costs a player and its host, beside Versus: node tests/bench/room.js
// The host's page plays the computers, and one guest plays by the same keys as in Versus.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { PeerServer } from "peer";
import { countBytes, launchOptions, siteWith } from "../support/friends.js";
import { teach } from "../support/player.js";
import { serve } from "../support/server.js";
import { busyDuring, percentile } from "./measures.js";

const SECONDS = 8;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const WATCHERS = 8;

const broker = await new Promise((up) => PeerServer({ host: "127.0.0.1", port: 0 }, up));
const folder = mkdtempSync(join(tmpdir(), "tetro-room-"));
const site = await serve(siteWith(`http://127.0.0.1:${broker.address().port}/`, folder));
const browser = await chromium.launch(launchOptions);

/** @param {string} link @param {number} [width] @param {number} [height] */
async function open(link, width = 390, height = 664) {
  const options = {
    viewport: { width, height },
    serviceWorkers: "block",
    permissions: ["microphone"],
  };
  const page = await browser.newPage(options);
  await page.addInitScript(countBytes);
  // The computers are of level 3, at three pieces a second.
  await page.addInitScript(() => {
    localStorage["tetro.settings"] ??= "v=1&opponent=3&opponent-pace=30";
  });
  await page.goto(link);
  return page;
}

/** @param {import("@playwright/test").Page} page @param {string} command */
const press = (page, command) =>
  page.locator(`[data-do="${command}"]:visible`).last().dispatchEvent("click");

/** Runs in the page: three pieces a second. */
async function play(seconds) {
  for (let piece = 0; piece < 3 * seconds; piece++) {
    placeOne();
    await new Promise((next) => setTimeout(next, 333));
  }
}

/** The main thread's milliseconds a second on each page, while all of them play. */
async function measure(pages) {
  for (const page of pages) {
    await page.locator("body[data-screen=playing]").waitFor();
    await teach(page);
  }
  const costs = await Promise.all(
    pages.map((page) => busyDuring(page, () => page.evaluate(play, SECONDS))),
  );
  return costs.map(({ all }) => all);
}

async function versus() {
  const page = await open(site.url);
  for (const command of ["show versus", "play versus"]) await press(page, command);
  const [cost] = await measure([page]);
  await page.close();
  return { "Versus, ms/s": cost };
}

async function room() {
  const host = await open(`${site.url}#friend`);
  await press(host, "connect");
  const link = await (await host.waitForFunction(() => tetro.state().invite)).jsonValue();
  const guests = [];
  for (let guest = 0; guest <= WATCHERS; guest++) {
    guests.push(await open(guest ? `${link}&watch` : link));
    await press(guests[guest], "connect");
    await guests[guest].locator(".lobby:visible").first().waitFor();
    // Nine more pages that drew would only compete for this machine's cores.
    if (guest)
      await guests[guest].locator("main").evaluate((main) => main.toggleAttribute("hidden"));
  }
  for (let computer = 0; computer < 6; computer++) await press(host, "add-computer");
  await sleep(500);
  for (const page of [host, guests[0]]) await press(page, "ready");
  await host.locator("body[data-screen=playing]").waitFor();
  const sent = () => host.evaluate(() => [bytesSent, performance.now()]);
  const before = await sent();
  const [hosts, players] = await measure([host, guests[0]]);
  const after = await sent();
  const { seats } = await host.evaluate(() => tetro.state());
  console.log("Pieces placed by each seat:", seats.map(({ placed }) => placed).join(" "));
  await Promise.all([host, ...guests].map((page) => page.close()));
  return {
    "A guest who plays, ms/s": players,
    "The host, ms/s": hosts,
    "The host sends, kB/s": (after[0] - before[0]) / (after[1] - before[1]),
  };
}

const rounds = [];
while (rounds.length < ROUNDS) rounds.push({ ...(await versus()), ...(await room()) });
const median = (name) =>
  Number(
    percentile(
      rounds.map((round) => round[name]),
      0.5,
    ).toFixed(1),
  );
console.table(Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(name)])));
await browser.close();
site.close();
broker.close();
rmSync(folder, { recursive: true });
process.exit();
