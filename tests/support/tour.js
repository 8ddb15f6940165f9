// A walk through every screen, for the checks of layout and accessibility.

import { encoder } from "tetris-fumen";
import { expect, FILE_URL, open, state } from "./index.js";
import { stopTime, teach } from "./player.js";
import { BACKUP, FILE_PICKER, golden, matchFile } from "./samples.js";

const FUMEN = encoder.encode([{ comment: "Hold the T, then build to the left. ".repeat(2) }, {}]);
const IN_PLAY = ["countdown", "playing", "retry", "lesson"];

/** As long as the app's words get, by the name that they are bound to. */
const LONG_NOTICE = {
  notice:
    "This browser is blocking storage, so nothing is saved once you leave. You can still export from Records.",
};
const LONG_HINT = {
  advice:
    "Use Hold, rotate left, far right, left, soft drop, rotate right, right, soft drop, hard drop",
};
const LONG_SPLIT = { split: "90 lines in 2:24.1\n12.5 s ahead of your best" };
const LONG_REMARK = {
  remark: "Piece 128 · Inaccuracy, likely a slip",
  sentence: "The outlined T leads to a T-spin double with the next pieces.",
  aside:
    "To reach the white outline: use Hold, rotate left, all the way right, soft drop all the way, rotate right, hard drop.",
};
const LONG_RESULT = {
  title: "A friend’s Sprint 40",
  gap: "12,480 points more than your old best, 1,269,570",
};
const LONG_RECORD = { title: "Daily, 24 Dec 2026", result: "Reached the top" };

/** Runs in the page. Puts words in the place of the app's, and returns those. */
function swapWords(words) {
  const before = {};
  for (const [name, text] of Object.entries(words)) {
    const bound = `[data-bind~="text:${name}"]:not([hidden] *)`;
    for (const element of document.querySelectorAll(bound)) {
      before[name] = element.textContent;
      element.textContent = text;
    }
  }
  return before;
}

/** Runs in the page. The tour presses keys, but a phone should show what it shows to a thumb. */
export function preferTouch() {
  if (navigator.maxTouchPoints > 0) document.body.dataset.device = "touch";
}

/** Runs in the page. Gives a result as many figures as a game with every kind of clear has. */
function lengthenResult() {
  const list = document.querySelector(".breakdown");
  while (list.querySelectorAll("dd").length < 16)
    list.append(list.lastElementChild.cloneNode(true));
}

/** Lets the stopped clock run, a little at a time, until `isDone` says so. */
export async function until(page, isDone) {
  const step = async () => {
    await page.clock.fastForward(50);
    return Boolean(await isDone());
  };
  await expect.poll(step, { intervals: [20], timeout: 60_000 }).toBe(true);
}

/**
 * Visits every screen in its hardest states, with the clock stopped so that no notice times out.
 * It calls `check` with a name for each, and again with a notice up unless `notices` is false.
 * The longest English takes the place of what is on screen, unless `swaps` is false.
 */
export async function tour(page, check, { notices = true, swaps = true } = {}) {
  const alert = page.getByRole("alert");
  const wait = (ms) => page.clock.fastForward(ms);
  const shows = (locator, words) =>
    until(page, async () => (await locator.textContent()).match(words));
  const reach = async (screen) => {
    await until(page, () => page.locator(`body[data-screen=${screen}]`).count());
    await wait(1000);
  };
  const press = (name) => page.getByRole("button", { name }).last().click();
  const follow = (link) => page.goto(`${FILE_URL}#${link}`);
  const hit = async (key) => {
    await page.keyboard.press(key);
    await wait(300);
  };
  /** Drops pieces to the end of the game that a link starts, or of the one in play. */
  const topOut = async (link) => {
    if (link) await follow(link);
    await reach("playing");
    while ((await state(page)).screen === "playing") await hit("Space");
    await reach("over");
  };
  const look = async (name, words) => {
    await page.evaluate(() => document.querySelector(".over").getAnimations()[0]?.finish());
    const before = await page.evaluate(swapWords, swaps ? words : {});
    await page.evaluate(preferTouch);
    await check(name);
    await page.evaluate(swapWords, before);
  };
  const at = async (screen, name = screen, words = {}) => {
    await reach(screen);
    await look(name, words);
    if (!notices) return;
    const { well } = await state(page);
    // The key for sound raises a notice on any screen.
    await page.keyboard.press("KeyM");
    await shows(alert, "Sound");
    await look(`${name}, with a notice`, { ...words, ...LONG_NOTICE });
    if (IN_PLAY.includes(screen)) expect.soft((await state(page)).well, name).toEqual(well);
    await page.locator("[data-do=dismiss]").dispatchEvent("click");
    await wait(50);
  };

  await stopTime(page);
  await open(page, `${FILE_URL}#mode=practice&seed=1`);
  await at("playing", "solo Practice");
  const { well } = await state(page);
  await press("Hint");
  await shows(page.locator(".advice"), /drop/i);
  await at("playing", "solo Practice, with a long hint", LONG_HINT);
  expect.soft((await state(page)).well, "the well under a hint").toEqual(well);
  await press("Pause");
  await at("paused", "Practice, paused");
  await follow("mode=versus&seed=1&rules=league");
  await wait(3000);
  await at("playing", "Versus");

  await follow("mode=sprint&seed=1");
  await at("countdown");
  await wait(3000);
  await playPieces(page, 30);
  await at("playing", "solo Sprint, with a split", LONG_SPLIT);
  await press("Pause");
  await at("paused");
  await press("New game");
  await shows(alert, "last game");
  await check("solo Sprint, after New game");

  await follow("mode=classic&seed=7");
  await at("playing", "solo Classic");
  await topOut();
  await page.evaluate(lengthenResult);
  await at("over", "a long result", LONG_RESULT);
  await page.locator("[data-do=details]").dispatchEvent("click");
  await look("a long result's details", LONG_RESULT);
  await press("Coach’s review");
  await shows(page.getByRole("status"), "Review done");
  await at("review", "a review's summary");
  await press(/^Walk through/);
  await at("review", "a review with a long remark", LONG_REMARK);
  await press("Retry this move");
  await at("retry");
  await hit("Space");
  await at("verdict", "a verdict with a long remark", LONG_REMARK);

  await follow("mode=retro&seed=1");
  await reach("playing");
  await look("solo Retro", {});
  await follow("stage=8");
  await wait(3000);
  await look("solo stage, with its goal", {});
  for (const _ of ["a first try", "a second"]) await topOut("stage=2");
  await until(page, () => page.locator(".over .tip").isVisible());
  await look("a failed stage, with the coach's help", {});
  await follow("stage=1");
  await wait(3000);
  await playPieces(page, 22);
  await reach("over");
  await look("a stage's stars", {});
  await topOut("mode=daily");
  await shows(page.locator(".medals dd").first(), /\d/);
  await look("the Daily's medal", LONG_RESULT);

  await follow(`replay=${golden("versus")}`);
  await reach("replay");
  await hit("End");
  await at("replay", "a Versus replay");
  await press("Analyse");
  await reach("board");
  await page.getByRole("slider").fill("30");
  await until(page, () => page.locator("[data-do=line]:visible").count());
  await page.locator("[data-do=line]").last().click();
  await until(page, () => page.locator("[data-do=line]:visible").count());
  await look("an analysis, in a variation", {});
  await page.locator("[data-do=tab][data-id=play]").click();
  await look("an analysis, being played", {});
  await follow(`replay=${golden("sprint")}`);
  await at("replay");
  await press("Race it");
  await reach("countdown");
  await wait(3000);
  await at("playing", "a race");
  await playPieces(page, 3);
  await press("Pause");
  await reach("paused");
  await press("Home");
  await at("home");
  await expect(page.getByRole("button", { name: "Continue" })).toBeVisible();

  const visit = async (command, screen, name = screen) => {
    const button = page.locator(`[data-do="${command}"]:visible`).first();
    await until(page, () => button.count());
    await button.dispatchEvent("click");
    await reach(screen);
    await look(name, {});
  };
  const goBack = async (...screens) => {
    for (const screen of screens) {
      await page.keyboard.press("Escape");
      await reach(screen);
    }
  };
  await visit("show modes", "modes");
  await visit("show calendar", "calendar");
  await goBack("modes", "home");
  await visit("show descent", "descent");
  await page.locator('[data-do=pick][data-id="19"]').dispatchEvent("click");
  await look("a stage that is locked", {});
  await goBack("home");
  await visit("show versus", "versus");
  await visit("show custom", "custom");
  await page.locator(".custom summary").nth(1).click();
  await look("custom rules, with a group open", {});
  await goBack("versus");
  await visit("computers", "friend", "a room");
  for (let seat = 5; seat <= 8; seat++)
    await page.locator("[data-do=add-computer]").dispatchEvent("click");
  await page.locator("[data-do=format]").selectOption("teams");
  await page.locator(".members summary").nth(1).click();
  await look("a full room, with a member open", {});
  await page.locator(".friend [data-do=ready]").dispatchEvent("click");
  await reach("playing");
  await look("a seat among eight", {});
  while ((await state(page)).screen === "playing") await hit("Space");
  await reach("watching");
  await look("every well of eight", {});
  await visit("skip", "round", "a room's result");
  await goBack("versus");
  await visit("show pair", "pair");
  await visit("ready", "together");
  await visit("pause", "between");
  await visit("back", "versus");
  await goBack("home");
  await visit("show train", "train");
  await visit("puzzles rated", "puzzle", "a lesson");
  await goBack("train");
  await page.locator('[data-id="daily 1"]').dispatchEvent("click");
  await reach("puzzle");
  await look("puzzle", {});
  for (const step of ["piece", "place", "inputs"]) await visit("hint", "puzzle", `a hint: ${step}`);
  await goBack("train");
  await visit("puzzles rush", "puzzle", "a rush");
  await goBack("train");
  await visit("show studies", "studies");
  await goBack("train");
  await visit("show openers", "openers");
  await press(/quiz/i);
  await until(page, () => page.locator("[data-do=pick]:visible").count());
  await look("the quiz", {});
  await visit("pick", "openers", "the quiz, answered");
  await follow("opener=dt-cannon");
  await shows(page.locator(".exercise"), "Leads to");
  await look("an opener", {});
  // This build names public servers, so the tour stops short of connecting.
  await follow("join=0000-0000-0000-0000");
  await reach("friend");
  await look("an invitation", {});
  await goBack("opener", "openers", "train", "home");

  await press("Records");
  await reach("records");
  await page.getByLabel("Import").setInputFiles(BACKUP);
  await shows(alert, "Imported");
  await at("records", "Records, after an import", LONG_RECORD);
  await press(/^Delete /);
  await page.locator("[data-deleted]").waitFor();
  await page.getByText("Your trends").click();
  await page.getByText("Free some space").click();
  await press(/^Delete$/);
  await at("records", "Records, with a deleted game and its storage");
  await press(/^Back$/);
  await reach("home");
  await press("Open a replay");
  await reach("open");
  await page.getByRole("textbox").fill("nonsense");
  await press(/^Open$/);
  await shows(alert, "not a replay");
  await at("open", "Open, with a bad code");
  await press(/^Back$/);
  await reach("home");
  await press("Settings");
  await at("settings");
  for (const group of ["Keys", "Look", "Sound", "Game", "Touch"]) {
    await page.locator(".tabs").getByText(group).click();
    await look(`Settings, ${group}`, {});
  }
  await page.getByLabel("On-screen buttons").check();
  await press(/^Back$/);
  await reach("home");
  await press("Help");
  await at("help");
  await press("Take the lesson");
  await at("lesson");
  await follow(`fumen=${FUMEN}`);
  await at("board");
  for (const tab of ["Edit", "Study", "Share"]) {
    await page.locator(".board-tabs").getByText(tab).click();
    await look(`the board, under ${tab}`, {});
  }
  const files = [1, 2].map((number) => matchFile(number, "a_very_long_name"));
  await page.locator(FILE_PICKER).last().setInputFiles(files);
  await until(page, () => page.locator("[data-do=claim]:visible").count());
  await at("files", "the question of whose matches they are");
  await page.locator("[data-do=claim]").first().click();
  await until(page, () => page.getByRole("button", { name: "See what to practise" }).count());
  await page.locator(".picks button").first().click();
  await until(page, () => page.locator(".report .sheet:visible").count());
  await at("report");
  await press(/^Back$/);
  await reach("files");
  await press("See what to practise");
  await until(page, () => page.locator(".profile .plot:visible").count());
  await at("profile");
  await follow("mode=classic&seed=8");
  await at("playing", "on-screen buttons");
  await follow("opener=tki");
  await shows(page.locator(".exercise"), "Leads to");
  await look("an opener, with on-screen buttons", {});
}

/** Places pieces well, one a second. */
async function playPieces(page, count) {
  await teach(page);
  for (let i = 0; i < count; i++) {
    await page.evaluate("placeOne()");
    await page.clock.fastForward(1000);
  }
}
