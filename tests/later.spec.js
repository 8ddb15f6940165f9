// The part of the hosted page's wasm that comes after the first screen.

import { dropPiece, expect, expectScreen, holdBack, open, started, test } from "./support/index.js";
import { press } from "./support/player.js";

test.use({ serviceWorkers: "block" });

const later = "**/later-*.wasm";

test("a press that needs the later wasm is answered when it comes", async ({ page, site }) => {
  const release = await holdBack(page, later);
  await open(page, site.url);
  await press(page, "Settings");
  await expectScreen(page, "home");
  release();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});

test("Back counts while a reload waits for the later wasm", async ({ page, site }) => {
  await open(page, site.url);
  for (const name of [/^Train/, /^Studies/]) await press(page, name);
  await expectScreen(page, "studies");
  const release = await holdBack(page, later);
  await Promise.all([page.waitForRequest(later), page.reload()]);
  // The wasm draws when the page gets the focus, though it is not yet following the history.
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.goBack();
  release();
  await started(page);
  await expectScreen(page, "train");
  await page.goBack();
  await expectScreen(page, "home");
});

test("without the later wasm the game says so, plays, and tries again", async ({
  page,
  site,
  errors,
}) => {
  await page.route(later, (route) => route.abort());
  await open(page, `${site.url}#mode=classic`);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await dropPiece(page);
  expect(errors.splice(0)).toEqual([expect.stringContaining("Failed to load resource")]);
  await page.unroute(later);
  await page.keyboard.press("Escape");
  await press(page, "Settings");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});
