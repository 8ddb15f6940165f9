// Playing a friend, between real browsers and through a real broker on loopback.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterWasmPack } from "./support/builds.js";
import { ENGINES, openIn, skipIfMissing } from "./support/engines.js";
import {
  allowCuts,
  countBytes,
  expectShown,
  expectWellMade,
  firefoxProfile,
  follow,
  holdBackBroker,
  invite,
  loseRound,
  SAFARI_PHONE,
  shown,
  siteWith,
  test,
  tile,
} from "./support/friends.js";
import {
  DESKTOP,
  dropPiece,
  expect,
  expectScreen,
  fileUrl,
  open,
  PHONE,
  state,
} from "./support/index.js";
import { look, press, teach } from "./support/player.js";
import { ROOT } from "./support/server.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 629 } };
const NOWHERE = "#join=0000-0000-0000-0000";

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
  for (const page of [phone, desktop]) {
    await press(page, "Match report");
    await press(page, "Review: <b>Zoë</b>");
  }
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

test("the single file joins by a typed code, and its place is free once it leaves", async ({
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
  await expectShown(host, "status", "0 of 3 players are ready.");
  await press(guest, "Back");
  await expectShown(third, "status", "Friend is here.");
});

test("a guest waits for a host whose browser is suspended, and they meet when it wakes", async ({
  sleeper,
  newPlayer,
  site,
}) => {
  const guest = await newPlayer(SAFARI_PHONE);
  const link = await invite(sleeper.page, site.url);
  sleeper.suspend();
  let calls = 0;
  guest.on("websocket", () => calls++);
  await follow(guest, link);
  await expect.poll(() => calls, { timeout: 60_000 }).toBeGreaterThan(2);
  await expectShown(guest, "status", "Waiting for the friend who sent this link");
  await expectWellMade(guest, "waiting-for-host");
  sleeper.resume();
  for (const page of [sleeper.page, guest]) {
    await expectShown(page, "status", "Friend is here.");
    expect([await shown(page, "trouble"), await shown(page, "notice")]).toEqual(["", ""]);
  }
  await expectWellMade(guest, "lobby");
  await press(guest, "Back");
  await expectShown(sleeper.page, "status", "Your link still works");
  await expectShown(sleeper.page, "invite", link);
  await expectWellMade(sleeper.page, "guest-has-left");
});

test("a link is shown only once a late broker has confirmed it, and then it works", async ({
  newPlayer,
  site,
}) => {
  const [host, guest] = [await newPlayer(SAFARI_PHONE), await newPlayer()];
  const releases = [await holdBackBroker(host), await holdBackBroker(guest)];
  await open(host, `${site.url}#friend`);
  await press(host, "Make a link");
  // The code is in the page before it is on show, which lets the two wait at the same time.
  const code = await host.locator(".invite [data-bind='text:room']").textContent();
  await follow(guest, `${site.url}#join=${code}`);
  await host.waitForTimeout(20_000);
  for (const page of [host, guest]) await expectShown(page, "status", "has not answered yet");
  expect(await shown(host, "invite")).toBe("");
  await expectWellMade(host, "late-broker");
  releases[0]();
  await expectShown(host, "invite", code);
  releases[1]();
  await expectShown(guest, "status", "Friend is here.");
});

test("a round goes on through a cut channel, a new tab and another browser, and its leaver loses", async ({
  newPlayer,
  site,
}) => {
  test.slow();
  const host = await newPlayer(SAFARI_PHONE);
  const [first, elsewhere] = [await newPlayer(), await newPlayer(SAFARI_PHONE)];
  await Promise.all([host, first].map((page) => page.addInitScript(allowCuts)));
  const link = await invite(host, site.url);
  await follow(first, link);
  await first.getByLabel("Your name").fill("Ada");
  await open(elsewhere, link);
  for (const page of [first, host]) await press(page, "Ready");
  await dropPiece(first);
  // A round goes on from what has reached the host.
  await expect.poll(async () => (await state(host)).seats[1].placed).toBe(1);
  const expectToPlayOn = async (guest) => {
    await expectShown(host, "split", "0 – 0");
    for (const page of [guest, host]) await expectScreen(page, "playing");
    expect((await state(guest)).placed).toBeGreaterThan(0);
  };

  await Promise.all([host, first].map((page) => page.evaluate(() => cutChannels())));
  await expectShown(host, "sign", "WAITING");
  await expectToPlayOn(first);

  const second = await first.context().newPage();
  await first.close();
  await open(second, link);
  await expectToPlayOn(second);

  await second.close();
  await press(elsewhere, "Join the room");
  await expectScreen(elsewhere, "watching");
  await expectShown(host, "round-words", "If that is Ada");
  await host.screenshot({ path: test.info().outputPath("let-them-in.png") });
  await look(host);
  await press(host, "Let them in");
  await expectToPlayOn(elsewhere);

  const leave = async () => {
    await elsewhere.keyboard.press("Escape");
    return (await state(elsewhere)).screen;
  };
  await expect.poll(leave, { intervals: [1000] }).toBe("home");
  for (const step of [() => {}, () => host.reload()]) {
    await step();
    await expectShown(host, "sign", "YOU WIN");
    await expectShown(host, "round-words", "has left.");
    await expect(host.getByRole("button", { name: "Match report" })).toBeVisible();
  }
  await expectWellMade(host, "won-by-forfeit");
  await press(elsewhere, "Records");
  await expect(elsewhere.locator(".game")).toContainText([/Lost by forfeit/]);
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

test("nobody is contacted before consent; then a broker that is down, and comes back", async ({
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
  await press(page, "Join the room");
  await expectShown(page, "trouble", "cannot be reached");
  await expect(page.getByRole("button", { name: "Play a Sprint to send" })).toBeVisible();
  broker.isDown = false;
  await expectShown(page, "status", "Waiting for the friend who sent this link");
  expect(errors.splice(0).filter((error) => !error.includes("WebSocket"))).toEqual([]);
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
