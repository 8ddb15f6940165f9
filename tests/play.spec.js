import {
  expect,
  expectScreen,
  FILE_URL,
  hardDrop,
  open,
  PHONE,
  state,
  test,
  thumb,
} from "./support/index.js";
import { byThumb, onKeys, place, playToTheEnd, press, stopTime, topOut } from "./support/player.js";

async function clearTopOutAndRestart(page, hands) {
  while ((await state(page)).lines === 0) await place(page, hands);
  await topOut(page, hands);
  await expectScreen(page, "over");
  const { score } = await state(page);
  await expect(page.locator(".result")).toHaveText(score.toLocaleString("en"));
  await press(page, "Play again");
  expect(await state(page)).toMatchObject({ screen: "playing", score: 0, board: [] });
}

const CLASSIC = "#mode=classic&seed=7";

test("from the disk, keys clear a line, top out and restart", async ({ page }) => {
  await open(page, FILE_URL + CLASSIC);
  await clearTopOutAndRestart(page, onKeys(page));
});

test("from a sub-path, a thumb clears a line, tops out and restarts", async ({
  newProfile,
  site,
}) => {
  const page = await newProfile(PHONE);
  await open(page, site.url + CLASSIC);
  const cell = (await state(page)).well.width / 10;
  await clearTopOutAndRestart(page, byThumb(await thumb(page), cell));
});

test("window.tetro shows the game that a link started, and cannot be changed", async ({ page }) => {
  await stopTime(page);
  await open(page, `${FILE_URL}#mode=classic&seed=7&level=3`);
  await page.keyboard.press("Space");
  await page.keyboard.press("c");
  expect(await state(page)).toEqual({
    ...{ screen: "playing", mode: "classic", timeMs: 0, score: 38, lines: 0, level: 3, placed: 1 },
    rules: "tetro",
    stage: null,
    board: ["...ZZ.....", "....ZZ...."],
    piece: { type: "O", rotation: 0, cells: [4, 5].flatMap((x) => [19, 20].map((y) => [x, y])) },
    hold: "J",
    next: [..."LTISL"],
    well: { x: 465, y: 71, width: 350, height: 700 },
  });
  expect(await page.evaluate(() => [Object.keys(tetro), Object.isFrozen(tetro)])).toEqual([
    ["state", "replay"],
    true,
  ]);
  expect(page.url()).toBe(FILE_URL);
});

// Every mode is played to its end natively. These two end by the page's clock and against its worker.
for (const [mode, sign, pieceMs] of [
  ["ultra", "TIME UP", 2000],
  ["versus", "YOU WIN", 300],
]) {
  test(`${mode} plays to its end`, async ({ page }) => {
    test.slow();
    await stopTime(page);
    await open(page, `${FILE_URL}#mode=${mode}&seed=7`);
    await playToTheEnd(page, pieceMs);
    await expect(page.getByRole("heading", { name: sign })).toBeAttached();
    await expect(page.getByRole("status")).toContainText(sign);
  });
}

test("practice offers undo at a top-out, by touch too", async ({ newProfile }) => {
  const page = await newProfile(PHONE);
  await open(page, `${FILE_URL}#mode=practice&seed=7`);
  for (let i = 0; i < 20; i++) await hardDrop(page);
  const { placed } = await state(page);
  await page.locator(".stuck button").tap();
  // The card has an Undo of its own until the next frame.
  await expect(page.locator(".stuck")).toBeHidden();
  await page.getByRole("button", { name: "Undo" }).tap();
  expect((await state(page)).placed).toBe(placed - 2);
  await page.getByRole("button", { name: "Redo" }).tap();
  expect((await state(page)).placed).toBe(placed - 1);
  await page.getByRole("button", { name: "Hint" }).tap();
  await expect(page.locator(".advice")).toContainText(/drop/i);
});

test("a review is read, a mistake retried, and the rest kept for later", async ({ page }) => {
  await open(page, `${FILE_URL}#mode=classic&seed=7`);
  await topOut(page);
  await press(page, "Coach’s review");
  await expect(page.getByRole("status")).toContainText("Review done");
  await press(page, /^Walk through/);
  await expect(page.locator(".verdict b")).toHaveText(/Piece \d+ · (Mistake|Blunder)/);
  await press(page, "Retry this move");
  await page.keyboard.press("Space");
  await expect(page.locator(".coach b")).toHaveText(/^(Mistake|Blunder)/);
  await open(page, FILE_URL);
  await press(page, /^Train/);
  await press(page, "Your mistakes 3 to retry");
  await expectScreen(page, "retry");
});
