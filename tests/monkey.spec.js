// Seeded presses at random, in the real page.

import { expect, expectScreen, open, state, test } from "./support/index.js";
import { seeded } from "./support/random.js";

const KEYS = "Space Space Space ArrowLeft ArrowRight ArrowDown x c h u".split(" ");
const BUTTONS =
  "button[data-do]:visible:not([inert] *, [data-do=fullscreen], [data-do^=unbind], [data-do^=bind])";
const WAYS_BACK =
  ":is([data-do=back], [data-do=home], [data-do=pause], [data-do=end-lesson]):visible:not([inert] *)";
/** These would contact the broker that the build names. friend.spec.js has one of its own. */
const CONNECTING = "[data-do=invite], [data-do=join], [data-do=connect]";

/** From home, the commands to each screen that chance would seldom reach. */
const STARTS = {
  modes: ["show modes"],
  puzzle: ["show train", "puzzles rated"],
  opener: ["show train", "show openers", "learn"],
  together: ["show versus", "show pair", "ready"],
  friend: ["show versus", "computers"],
  settings: ["show settings"],
  help: ["show help"],
  board: ["show open", "show board"],
  playing: ["play classic"],
};
const STEPS = 70;

async function step(page, below) {
  const [roll, { screen }] = [below(100), await state(page)];
  const keysBelow = { playing: 100, puzzle: 70, opener: 70, together: 90 }[screen] ?? 20;
  if (roll < 2) await page.setViewportSize({ width: 320 + below(900), height: 320 + below(600) });
  else if (roll < 4) await page.evaluate(() => dispatchEvent(new Event("blur")));
  else if (roll < 8) await page.keyboard.press("Escape");
  else if (roll < keysBelow) await page.keyboard.press(KEYS[below(KEYS.length)]);
  else {
    const buttons = page.locator(BUTTONS);
    await buttons.evaluateAll((all, pick) => all[pick % all.length]?.click(), below(1000));
  }
  return screen;
}

const click = (locator) => locator.first().evaluate((it) => it.click());

async function goHome(page) {
  for (let presses = 0; presses < 12 && (await state(page)).screen !== "home"; presses++) {
    await click(page.locator(WAYS_BACK));
  }
  await expectScreen(page, "home");
}

test("a monkey in the real page causes no error and can always get home", async ({
  page,
  site,
}) => {
  test.slow();
  await open(page, site.url);
  // Taken out, since a key could press them too.
  await expect(page.locator(CONNECTING)).toHaveCount(5);
  await page.locator(CONNECTING).evaluateAll((all) => {
    for (const button of all) button.remove();
    window.tetroLoadNetwork = () => reportError(new Error("The monkey tried to connect."));
  });
  const [below, seen] = [seeded(11), new Set()];
  for (const [screen, commands] of Object.entries(STARTS)) {
    for (const command of commands) await click(page.locator(`[data-do="${command}"]:visible`));
    await expectScreen(page, screen);
    for (let i = 0; i < STEPS; i++) seen.add(await step(page, below));
    await goHome(page);
  }
  expect(seen.size).toBeGreaterThan(Object.keys(STARTS).length + 3);
});
