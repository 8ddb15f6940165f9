// The rules of stages, modes and medals are tested natively. These prove the wiring.

import {
  expect,
  expectScreen,
  FILE_URL,
  goOffline,
  open,
  PHONE,
  state,
  test,
  thumb,
} from "./support/index.js";
import { byThumb, look, place, playToTheEnd, press, stopTime, topOut } from "./support/player.js";

test("the first stage is passed by thumb from the map, and its stars outlast a reload", async ({
  newProfile,
}) => {
  const page = await newProfile(PHONE);
  await open(page, FILE_URL);
  await press(page, /^The Descent/);
  await expect(page.locator(".task")).toContainText("Clear 6 lines");
  await look(page);
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await press(page, "Skip");
  await expectScreen(page, "playing");
  const { stage, well } = await state(page);
  expect(stage).toBe(1);
  const hands = byThumb(await thumb(page), well.width / 10);
  for (let now = await state(page); now.screen === "playing"; now = await state(page)) {
    if (now.piece) await place(page, hands);
  }

  await expect(page.getByRole("img", { name: /^\d stars?$/ })).toBeVisible();
  await look(page);
  await press(page, "Go deeper");
  await page.reload();
  await expect(page.locator(":focus")).toHaveAccessibleName(/^Stage 2 /);
  await expect(page.getByRole("button", { name: /^Stage 1 / })).toContainText("★");
});

test("a deep stage opens offline with its backdrop, and the map opens at it", async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  await stopTime(page);
  await open(page, `${site.url}#stage=43`);
  await expect(page.locator("html")).toHaveAttribute("data-stratum", "crystal");
  await expect(page.locator("html")).toHaveCSS("background-image", /svg/);
  await playToTheEnd(page, 100);
  await page.clock.fastForward(1000);
  await press(page, "Go deeper");
  await expect(page.getByRole("button", { name: /^Stage 44 / })).toBeInViewport({ ratio: 1 });
});

test("the Daily's marks come from the worker, and its lines are copied", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `${site.url}#mode=daily`);
  await topOut(page);
  await expect(page.locator(".medals dd").last()).toHaveText(/^\d\d,\d00$/);
  await press(page, "Copy for a chat");
  await expect(page.getByRole("alert")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Tetro · Daily · .+\n.+ points\n⬛{10}\n🔥 1-day streak\nhttp.+#mode=daily$/,
  );
  await press(page, "Calendar");
  await expect(page.locator("[data-today]")).toHaveAttribute("data-medal", "0");
});
