// Playing a friend, between real browsers and through a real broker on loopback.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { audit } from "./support/audit.js";
import { afterWasmPack } from "./support/builds.js";
import { ENGINES, openIn, skipIfMissing } from "./support/engines.js";
import { expectShown, firefoxProfile, loseRound, siteWith, test } from "./support/friends.js";
import { DESKTOP, expect, expectScreen, fileUrl, open, PHONE, state } from "./support/index.js";
import { look, press, teach } from "./support/player.js";
import { ROOT } from "./support/server.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 629 } };
const NOWHERE = "#join=0000-0000-0000-0000";

const tile = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** From the home screen. Returns the link. */
async function invite(page, url) {
  await open(page, url);
  await tile(page, "Versus").click();
  await look(page);
  await tile(page, "Play a friend").click();
  await expectShown(page, "invite", "#join=");
  return (await state(page)).invite;
}

async function follow(page, link) {
  await open(page, link);
  await press(page, "Join the match");
}

async function expectWellMade(page, name) {
  expect.soft(await page.evaluate(audit, ".menu"), name).toEqual([]);
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  const { violations } = await axe.analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(found, name).toEqual([]);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** Runs in the page before PeerJS, which keeps the method that it finds. */
function countBytes() {
  const { send } = RTCDataChannel.prototype;
  window.bytesSent = 0;
  RTCDataChannel.prototype.send = function (message) {
    bytesSent += message.byteLength;
    send.call(this, message);
  };
}

/** Runs in the page: plays well for a while, and returns the bytes that it sent a second. */
async function playAndMeasure(pieces) {
  const [start, before] = [performance.now(), bytesSent];
  while (placeOne().placed < pieces) await new Promise((next) => setTimeout(next, 250));
  return Math.round((1000 * (bytesSent - before)) / (performance.now() - start));
}

test("two fresh browsers go from home through a best of three, with a reload, to its review", async ({
  newPlayer,
  site,
}, info) => {
  test.slow();
  const [phone, desktop] = [await newPlayer(SMALL_PHONE), await newPlayer(DESKTOP)];
  await Promise.all([phone, desktop].map((page) => page.addInitScript(countBytes)));
  const link = await invite(phone, site.url);
  await expectWellMade(phone, "invitation");
  await follow(desktop, link);
  await desktop.getByLabel("Your name").fill("<b>Zoë</b>");
  await press(desktop, "Ready");
  await expectShown(phone, "status", "<b>Zoë</b> is ready.");
  await expectWellMade(phone, "lobby");
  await press(phone, "Ready");

  await Promise.all([phone, desktop].map(teach));
  await expectScreen(desktop, "playing");
  const rates = await Promise.all([phone, desktop].map((it) => it.evaluate(playAndMeasure, 12)));
  console.log(`Bytes sent a second, at up to four pieces a second: ${rates.join(" and ")}`);
  expect(Math.min(...rates)).toBeGreaterThan(0);
  expect(Math.max(...rates)).toBeLessThan(2000);
  await phone.screenshot({ path: info.outputPath("match-phone.png") });
  await desktop.screenshot({ path: info.outputPath("match-desktop.png") });

  await phone.reload();
  await expectScreen(phone, "playing");
  expect((await state(phone)).placed).toBeGreaterThanOrEqual(12);
  await loseRound(phone, "0 – 1");
  await loseRound(desktop, "1 – 1");
  await loseRound(desktop, "1 – 2");
  await expectShown(phone, "match-score", "You 2 – 1 <b>Zoë</b>");
  await expectShown(phone, "sign", "YOU WIN");
  await expectShown(desktop, "sign", "YOU LOSE");
  await expectWellMade(phone, "result");

  await look(phone);
  await press(phone, "Review: <b>Zoë</b>");
  await press(desktop, "Review: You");
  const replays = [];
  for (const page of [phone, desktop]) {
    await expectScreen(page, "review");
    replays.push(await page.evaluate(() => tetro.replay()));
  }
  expect(replays[0]).toBe(replays[1]);
  for (const page of [phone, desktop]) {
    const tab = await page.context().newPage();
    await open(tab, site.url);
    await press(tab, "Records");
    await expect(tab.getByRole("button", { name: "Watch" })).toHaveCount(3);
  }
});

test("Chromium plays Firefox", async ({ newPlayer, site }, info) => {
  const engine = ENGINES.find(({ name }) => name === "Firefox");
  skipIfMissing(engine);
  test.slow();
  const [page, firefox] = await Promise.all([
    newPlayer(),
    engine.launch(firefoxProfile(info.outputPath("profile"))),
  ]);
  const click = (verb) =>
    firefox.evaluate((it) => document.querySelector(`.friend [data-do=${it}]`).click(), verb);
  try {
    await openIn(firefox, await invite(page, site.url), "friend");
    await click("connect");
    await page.getByRole("combobox", { name: "Match" }).selectOption("One round");
    const length = () => document.querySelector("[data-do=first-to]").value;
    await expect.poll(() => firefox.evaluate(length)).toBe("1");
    await click("ready");
    await press(page, "Ready");
    await loseRound(firefox, "0 – 1");
    await expectShown(page, "sign", "YOU WIN");
    await expectShown(firefox, "sign", "YOU LOSE");
  } finally {
    await firefox.close();
  }
});

test("the single file joins by a typed code, and the room is then full", async ({
  newPlayer,
  site,
  broker,
}) => {
  const [host, guest, third] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await invite(host, site.url);
  await open(guest, fileUrl(broker.folder, "tetro.html"));
  await tile(guest, "Versus").click();
  await guest.getByLabel("Got a code?").fill(link.split("=")[1].toLowerCase());
  await look(guest);
  await press(guest, "Join");
  await expectShown(guest, "status", "Friend is here.");

  await follow(third, link);
  await expectShown(third, "trouble", "That room is full");
  await expectShown(host, "status", "Friend is here.");
  await press(guest, "Back");
  await expectShown(host, "trouble", "one of you left");
});

test("after wasm-pack alone, two friends meet", async ({ newPlayer, host, broker }, info) => {
  const folder = afterWasmPack(info.outputPath("page"));
  const html = readFileSync(join(folder, "index.html"), "utf8")
    .replace(/(?<="tetro-broker" content=")[^"]+/, broker.url)
    .replace(/(?<="tetro-ice" content=")[^"]+/, "");
  expect(html, "the public servers").not.toMatch(/peerjs\.com|stun:/);
  writeFileSync(join(folder, "index.html"), html);
  const [first, second] = [await newPlayer(), await newPlayer()];
  await follow(second, await invite(first, (await host(folder)).url));
  await expectShown(first, "status", "Friend is here.");
});

test("the copy of PeerJS is that of the locked package", () => {
  const read = (folder) => readFileSync(join(ROOT, folder, "peerjs.min.js"));
  expect(read("www/vendor").equals(read("node_modules/peerjs/dist"))).toBe(true);
});

test("a host takes its room again while the broker still holds its last socket", async ({
  newPlayer,
  site,
}) => {
  const [before, guest] = [await newPlayer(), await newPlayer()];
  const link = await invite(before, site.url);
  // A tab that a page opens starts with a copy of its session storage.
  const [after] = await Promise.all([
    before.waitForEvent("popup"),
    before.evaluate(() => void window.open(location.href)),
  ]);
  await expectShown(after, "invite", link);
  await follow(guest, link);
  await expectShown(after, "status", "Friend is here.");
});

test("nobody is contacted before consent; then a broker that is down, and a room that is gone", async ({
  page,
  site,
  broker,
  errors,
}) => {
  const [urls, sockets] = [[], broker.sockets];
  page.context().on("request", (request) => urls.push(request.url()));
  page.on("websocket", (socket) => urls.push(socket.url()));
  await open(page, site.url + NOWHERE);
  await expectShown(page, "privacy", "servers: 127.0.0.1. You then connect directly");
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect([broker.sockets, await page.evaluate(() => typeof Peer)]).toEqual([sockets, "undefined"]);

  broker.isDown = true;
  await press(page, "Join the match");
  await expectShown(page, "trouble", "cannot be reached");
  expect(errors.splice(0).filter((error) => !error.includes("WebSocket"))).toEqual([]);
  broker.isDown = false;
  await press(page, "Try again");
  await expectShown(page, "trouble", "Nobody is waiting in that room");
  await press(page, "Play a Sprint to send");
  await expectScreen(page, "playing");
  const ours = [site.url, broker.url.replace("http", "ws")];
  expect(urls.filter((url) => !ours.some((start) => url.startsWith(start)))).toEqual([]);
});

test("BROKER=none builds a game with no such button", async ({ page, host }, info) => {
  const site = await host(siteWith("none", info.outputPath("copy")));
  await open(page, site.url);
  await tile(page, "Versus").click();
  await expect(tile(page, "Two on this screen")).toBeVisible();
  await expect(tile(page, "Play a friend")).toHaveCount(0);
});
