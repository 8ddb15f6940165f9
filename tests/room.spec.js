// A game night, between real browsers and through a real broker on loopback.

import {
  expectShown,
  expectWellMade,
  follow,
  invite,
  SAFARI_PHONE,
  test,
} from "./support/friends.js";
import { expect, expectScreen, open, state } from "./support/index.js";
import { button, look, press } from "./support/player.js";

const TELEVISION = { viewport: { width: 1920, height: 950 } };
const NAMES = ["Ann", "Bob", "Cy", "<i>Dee"];

/** Runs in the page: drops pieces until its well is out, however often a slow machine stops the round. */
async function giveUp(name) {
  const isAlive = () => tetro.state().seats.some((seat) => seat.name === name && seat.alive);
  while (isAlive()) {
    for (const type of tetro.state().screen === "playing" ? ["keydown", "keyup"] : []) {
      dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
    }
    await new Promise((next) => setTimeout(next, 30));
  }
}

const scoreboard = (page) => page.locator(".scoreboard li:visible").allInnerTexts();

test("four players and a watcher play two games from one link, with a latecomer and a reload", async ({
  newPlayer,
  site,
}) => {
  test.slow();
  const calm = (options) =>
    newPlayer({ ...options, deviceScaleFactor: 1, reducedMotion: "reduce" });
  const pages = await Promise.all(
    [SAFARI_PHONE, SAFARI_PHONE, {}, SAFARI_PHONE, TELEVISION].map(calm),
  );
  const [ann, bob, cy, dee, watcher] = pages;
  const link = await invite(ann, site.url);
  await ann.setViewportSize({ width: 802, height: 293 });
  await expect(button(ann, "Share the link")).toBeInViewport({ ratio: 1 });
  await ann.setViewportSize(SAFARI_PHONE.viewport);
  // The teams follow the order in which people come.
  for (const [seat, page] of [ann, bob, cy].entries()) {
    if (page !== ann) await follow(page, link);
    await page.getByLabel("Your name").fill(NAMES[seat]);
  }
  await expect(ann.locator(".members")).toBeInViewport();
  await follow(watcher, `${link}&watch`);
  await bob.getByRole("combobox", { name: "Match" }).selectOption("One round");
  await ann.locator(".members summary", { hasText: "Cy" }).click();
  await ann.locator("details[open]").getByLabel("Attack that is sent").selectOption("50%");
  await expect(watcher.locator(".members summary", { hasText: "Cy" })).toContainText("Sends 50%");
  await expectWellMade(ann, "lobby");
  for (const page of [ann, bob, cy]) await press(page, "Ready");
  await expectScreen(watcher, "watching");
  await expectScreen(bob, "playing");
  await expect(bob.locator(".crowd canvas")).toHaveCount(2);
  expect((await state(bob)).well.width / 10).toBeGreaterThanOrEqual(27);

  await follow(dee, link);
  await expectScreen(dee, "watching");
  await ann.reload();
  await Promise.all([bob.evaluate(giveUp, "Bob"), cy.evaluate(giveUp, "Cy")]);
  await expectShown(watcher, "heading", "The match goes to Ann.");
  await expectWellMade(watcher, "television");
  await expectWellMade(ann, "result");

  for (const page of [ann, dee]) {
    await look(page);
    await press(page, "Room");
  }
  await dee.getByLabel("Your name").fill(NAMES[3]);
  await ann.getByRole("combobox", { name: "Game" }).selectOption("Two teams");
  await expect(dee.getByRole("combobox", { name: "Game" })).toHaveValue("teams");
  for (const page of [ann, dee, bob, cy]) await press(page, "Ready");
  await Promise.all([ann, cy, dee].map((page) => expectScreen(page, "playing")));
  await dee.setViewportSize({ width: 802, height: 293 });
  await expect(dee.locator(".crowd > div")).toHaveCSS("grid-template-rows", /^[\d.]+px$/);
  await Promise.all([ann.evaluate(giveUp, "Ann"), cy.evaluate(giveUp, "Cy")]);
  for (const page of pages) {
    await expect.poll(() => scoreboard(page)).toEqual(["Ann 1", "Bob 1", "<i>Dee 1", "Cy 0"]);
    expect((await state(page)).seats).toEqual((await state(ann)).seats);
  }
  expect((await state(watcher)).seats.map((seat) => seat.name)).toEqual(NAMES);

  await ann.close();
  await look(watcher);
  await press(watcher, "Match report");
  await press(watcher, "Review: Cy");
  await expectScreen(watcher, "review");
});

test("removing a member does not unfold the next one", async ({ page, site }) => {
  await open(page, site.url);
  for (const name of [/^Versus/, /^Several computers/]) await press(page, name);
  await page.locator(".members summary").nth(1).click();
  await press(page, "Remove");
  await expect(page.locator(".members details")).toHaveCount(3);
  await expect(page.locator(".members details[open]")).toHaveCount(0);
});
