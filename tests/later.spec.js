// The part of the hosted page's wasm that comes after the first screen.

import { dropPiece, expect, expectScreen, open, test } from "./support/index.js";
import { press } from "./support/player.js";

const LATER = "**/later-*.wasm";

test.use({ serviceWorkers: "block" });

test("a press that needs it is answered when it comes", async ({ page, site }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(LATER, (route) => released.then(() => route.continue()));
  await open(page, site.url);
  await press(page, "Settings");
  await expectScreen(page, "home");
  release();
  await expectScreen(page, "settings");
});

test("without it the game says so, plays, and tries again", async ({ page, site, errors }) => {
  await page.route(LATER, (route) => route.abort());
  await open(page, `${site.url}#mode=classic`);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await dropPiece(page);
  expect(errors.splice(0)).toEqual([expect.stringContaining("Failed to load resource")]);
  await page.unroute(LATER);
  await page.keyboard.press("Escape");
  await press(page, "Settings");
  await expectScreen(page, "settings");
});
