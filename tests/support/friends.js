// A broker on loopback, and a site that names it and no ICE server. dist/ names the public ones, so
// no test may connect from that.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium as engine } from "@playwright/test";
import { PeerServer } from "peer";
import { violations } from "./accessibility.js";
import { audit } from "./audit.js";
import { chromiumOptions } from "./browsers.js";
import { copyPage } from "./builds.js";
import { test as base, expect, open, PHONE, state } from "./index.js";
import { look, press } from "./player.js";
import { ROOT } from "./server.js";

const chromium = chromiumOptions();
export const launchOptions = {
  ...chromium,
  args: [...chromium.args, "--allow-loopback-in-peer-connection"],
};

/** What Safari leaves of a common iPhone. */
export const SAFARI_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

/** Returns the dist/ of `make dist BROKER=… ICE=none`, made in `folder`. */
export function siteWith(broker, folder) {
  copyPage(folder, { built: true });
  const site = ["run", "--quiet", "--manifest-path", join(ROOT, "crates/tetro-site/Cargo.toml")];
  execFileSync("cargo", [...site, "--", "dist", "--broker", broker, "--ice", "none"], {
    cwd: folder,
  });
  return join(folder, "dist");
}

export const test = base.extend({
  actionTimeout: 40_000,
  launchOptions: [launchOptions, { scope: "worker" }],

  /** Its `url`, how many `sockets` it has been asked for, its site's `folder`, and `isDown` to set. */
  broker: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await new Promise((up) => PeerServer({ host: "127.0.0.1", port: 0 }, up));
      const url = `http://127.0.0.1:${server.address().port}/`;
      const copy = mkdtempSync(join(tmpdir(), "tetro-friends-"));
      const broker = { url, sockets: 0, isDown: false, folder: siteWith(url, copy) };
      server.on("connection", (socket) => {
        broker.sockets++;
        if (broker.isDown) socket.destroy();
      });
      await use(broker);
      server.close();
      rmSync(copy, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],

  site: async ({ host, broker }, use) => {
    broker.isDown = false;
    await use(await host(broker.folder));
  },

  /** As `newProfile`. Chromium hides its addresses behind mDNS from a page with no such permission. */
  newPlayer: ({ newProfile }, use) =>
    use((options) => newProfile({ ...options, permissions: ["microphone"] })),

  /** A phone's `page` in a browser of its own, all of whose processes `suspend` stops until `resume`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  sleeper: async ({}, use) => {
    const server = await engine.launchServer({ ...launchOptions, host: "127.0.0.1" });
    const browser = await engine.connect(server.wsEndpoint());
    const page = await browser.newPage({ ...SAFARI_PHONE, permissions: ["microphone"] });
    // Playwright starts a browser as the leader of a new process group.
    const signal = (name) => process.kill(-server.process().pid, name);
    await use({ page, suspend: () => signal("SIGSTOP"), resume: () => signal("SIGCONT") });
    signal("SIGCONT");
    await server.close();
  },
});

/**
 * Lets a page's sockets to the broker open, but holds back all that the broker says until the function
 * that it returns is called.
 * @param {import("@playwright/test").Page} page
 */
export async function holdBackBroker(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.routeWebSocket(/peerjs/, (socket) => {
    socket.connectToServer().onMessage((message) => released.then(() => socket.send(message)));
  });
  return release;
}

/** Runs in the page before PeerJS. After `cutChannels()`, the channels used so far carry nothing. */
export function allowCuts() {
  const { send } = RTCDataChannel.prototype;
  const used = new Set();
  let cut = [];
  window.cutChannels = () => {
    cut = [...used];
  };
  RTCDataChannel.prototype.send = function (message) {
    used.add(this);
    if (!cut.includes(this)) send.call(this, message);
  };
}

/** Returns a Firefox profile that offers its plain addresses, loopback among them. */
export function firefoxProfile(folder) {
  const prefs = { loopback: true, obfuscate_host_addresses: false };
  const line = ([name, value]) => `user_pref("media.peerconnection.ice.${name}", ${value});\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "prefs.js"), Object.entries(prefs).map(line).join(""));
  return folder;
}

// What follows takes a Playwright page or a browser of engines.js.

/** The text on show that is bound to a page value. */
export const shown = (player, name) =>
  player.evaluate((selector) => {
    const seen = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    return seen.at(-1)?.textContent ?? "";
  }, `[data-bind~="text:${name}"]`);

export const expectShown = (player, name, text) =>
  expect.poll(() => shown(player, name), { timeout: 40_000, intervals: [100] }).toContain(text);

/** Runs in the page: one hard drop, if a round is being played. */
function dropInPlay() {
  for (const type of tetro.state().screen === "playing" ? ["keydown", "keyup"] : []) {
    dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
  }
}

/** Drops pieces until the loser sees this score, however often a slow machine stops the round. */
export async function loseRound(loser, score) {
  const dropAndLook = async () => {
    const now = await shown(loser, "split");
    if (!now.startsWith(score)) await loser.evaluate(dropInPlay);
    return now;
  };
  await expect.poll(dropAndLook, { timeout: 60_000, intervals: [50] }).toContain(score);
}

export const tile = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** From the home screen. Returns the link. */
export async function invite(page, url) {
  await open(page, url);
  await tile(page, "Versus").click();
  await look(page);
  await tile(page, "Play a friend").click();
  await expectShown(page, "invite", "#join=");
  return (await state(page)).invite;
}

export async function follow(page, link) {
  await open(page, link);
  await press(page, "Join the room");
}

export async function expectWellMade(page, name) {
  expect.soft(await page.evaluate(audit, ".menu, .overlay"), name).toEqual([]);
  expect.soft(await violations(page), name).toEqual([]);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** Runs in the page before PeerJS, which keeps the method that it finds. */
export function countBytes() {
  const { send } = RTCDataChannel.prototype;
  window.bytesSent = 0;
  RTCDataChannel.prototype.send = function (message) {
    bytesSent += message.byteLength;
    send.call(this, message);
  };
}
