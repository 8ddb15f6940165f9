// What the page tells players on iOS, which is imitated here by `navigator.standalone`.

import { audit } from "./support/audit.js";
import { expect, FILE_URL, open, test } from "./support/index.js";
import { press } from "./support/player.js";
import { BACKUP } from "./support/samples.js";

test.use({ viewport: { width: 375, height: 629 }, hasTouch: true, reducedMotion: "reduce" });

async function openAs(page, standalone) {
  await page.addInitScript((value) => Object.assign(navigator, { standalone: value }), standalone);
  await open(page, FILE_URL);
}

for (const [where, standalone, isWarned] of [
  ["in Safari", false, true],
  ["once installed", true, false],
  ["off iOS", undefined, false],
]) {
  test(`${where}, Records ${isWarned ? "says" : "does not say"} to export before installing`, async ({
    page,
  }) => {
    await openAs(page, standalone);
    await expect(page.getByLabel("Pick the file")).toBeVisible({ visible: standalone === true });
    await press(page, "Records");
    await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
    await expect(page.getByText("starts there with no games")).toBeVisible({ visible: isWarned });
  });
}

test("an installed app with no games offers to import a backup", async ({ page }) => {
  await openAs(page, true);
  const offer = page.getByLabel("Pick the file");
  await expect(offer).toBeVisible();
  expect(await page.evaluate(audit, ".menu")).toEqual([]);
  await offer.setInputFiles(BACKUP);
  await expect(page.getByRole("alert")).toContainText("Imported");
  await open(page, FILE_URL);
  await expect(page.getByRole("button", { name: "Records" })).toBeVisible();
  await expect(offer).toBeHidden();
});

test("Help says that silent mode mutes an iPhone", async ({ page }) => {
  await open(page, FILE_URL);
  await press(page, "Help");
  await expect(page.getByText(/iPhone.*silent mode/)).toBeVisible();
});
