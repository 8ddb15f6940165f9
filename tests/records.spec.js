// Records with many games: importing, exporting, deleting, and running out of room.

import { readFileSync } from "node:fs";
import { dropPiece, expect, FILE_URL, open, PHONE, test } from "./support/index.js";
import { button, look, press, topOut } from "./support/player.js";
import { asFile, backupOf, sprints } from "./support/samples.js";
import { countStored, storedGames } from "./support/stored.js";

// The offline copy of the site would count against the quota.
test.use({ serviceWorkers: "block" });

const rows = (page) => page.locator('[data-bind="list:history"] > li');
const pick = (page, count) =>
  page.getByLabel("Import").setInputFiles(asFile(backupOf(sprints(count))));

async function openRecords(page, url, count) {
  await open(page, url);
  await press(page, "Records");
  await pick(page, count);
  await expect(page.getByRole("alert")).toContainText(`Imported ${count} new games.`);
}

test("a big import and its export show their progress, frame by frame", async ({ page }) => {
  const count = 3000;
  await open(page, FILE_URL);
  await press(page, "Records");
  await page.evaluate(() => {
    window.shown = new Set();
    const transfer = document.querySelector(".transfer");
    (function note() {
      const { value } = transfer.querySelector("progress");
      if (transfer.checkVisibility()) shown.add(`${transfer.textContent} ${value}`);
      requestAnimationFrame(note);
    })();
  });
  const steps = (word) => page.evaluate((it) => [...shown].filter((text) => text.match(it)), word);
  await pick(page, count);
  await expect(page.getByRole("alert")).toContainText("Imported 3,000 new games.", {
    timeout: 90_000,
  });
  expect((await steps("Importing")).length).toBeGreaterThan(10);

  const download = page.waitForEvent("download");
  await press(page, "Export");
  const backup = readFileSync(await (await download).path(), "utf8");
  expect(backup.match(/^replay\./gm)).toHaveLength(count);
  expect((await steps("Exporting")).length).toBeGreaterThan(1);
  await expect(page.locator(".transfer")).toBeHidden();
});

test("full storage deletes nothing, says so, and still exports a new game", async ({
  page,
  site,
}) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  const allow = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  await allow(1_000_000);
  await openRecords(page, site.url, 30);
  const before = await page.evaluate(storedGames);
  // Chromium looks at the quota again only for a write that the last one had no room for.
  await allow(1);
  await pick(page, 1000);
  await expect(page.getByRole("alert")).toContainText("no room for that backup");
  await expect(page.getByText("Space is running short")).toBeVisible();
  await expect(page.getByText("Unfinished games")).toBeVisible();

  await open(page, `${site.url}#mode=classic&seed=777`);
  await topOut(page);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await page.evaluate(storedGames)).toEqual(before);
  await press(page, "Home");
  await press(page, "Records");
  const download = page.waitForEvent("download");
  await press(page, "Export");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("seed=777&");

  await allow(undefined);
  await open(page, site.url);
  expect(await page.evaluate(storedGames)).toMatchObject([...before, { seed: "777" }]);
});

test("a finished game asks for persistent storage", async ({ page, site }) => {
  await page.addInitScript(() => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => Object.assign(window, { isAsked: true }).isAsked;
    navigator.storage.persisted = async () => window.isAsked;
  });
  await open(page, `${site.url}#mode=classic`);
  expect(await page.evaluate("window.isAsked")).toBeUndefined();
  await topOut(page);
  await press(page, "Home");
  await press(page, "Records");
  await expect.poll(() => page.evaluate("window.isAsked")).toBe(true);
  await expect(page.locator(".storage")).not.toContainText("may");
});

test("a deleted game is gone from the database, and Undo brings it back", async ({ page }) => {
  await openRecords(page, FILE_URL, 3);
  const [before, row] = [await page.evaluate(storedGames), rows(page).nth(1)];
  await row.getByRole("button", { name: /^Delete/ }).click();
  await expect.poll(() => page.evaluate(storedGames)).toEqual([before[0], before[2]]);
  await row.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => page.evaluate(storedGames)).toEqual(before);
  await expect(row.getByRole("button", { name: "Watch" })).toBeVisible();
});

test("Records is in the same place after a replay is watched and closed", async ({ page }) => {
  await openRecords(page, FILE_URL, 70);
  for (const count of [40, 60]) {
    await press(page, "Show more");
    await expect(rows(page)).toHaveCount(count);
  }
  const watch = rows(page).nth(45).getByRole("button", { name: "Watch" });
  await watch.scrollIntoViewIfNeeded();
  // Its place is read as it is pressed, since reviews that finish meanwhile change the rows above.
  const place = await watch.evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    button.focus({ preventScroll: true });
    button.click();
    return { x, y, width, height };
  });
  // One that finishes while Records is hidden adds a section above, as this does.
  await expect(page.locator(".records")).toBeHidden();
  await page.locator(".records .storage").evaluate((card) => {
    card.style.paddingTop = "20rem";
  });
  await press(page, "Close");
  await expect(watch).toBeFocused();
  // Rows have fractional heights, and a page scrolls by whole pixels.
  expect(await watch.boundingBox()).toEqual({ ...place, y: expect.closeTo(place.y, 0) });
  await expect(rows(page)).toHaveCount(60);
  await expect(button(page, "Export")).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a backup goes to the share sheet, and is downloaded if that refuses", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (window.shared) throw new DOMException("refused", "NotAllowedError");
        window.shared = await files[0].text();
      };
    });
    const downloads = [];
    page.on("download", (download) => downloads.push(download.suggestedFilename()));
    await openRecords(page, FILE_URL, 2);
    await press(page, "Export");
    await expect.poll(() => page.evaluate("window.shared")).toMatch(/^tetro-backup.*\nend\|/s);
    await look(page);
    expect(downloads).toEqual([]);
    await press(page, "Export");
    await expect.poll(() => downloads).toEqual(["tetro-backup.txt"]);
  });
});

test("a long import holds up neither a game's saves nor another tab", async ({ context, site }) => {
  const [page, other] = [await context.newPage(), await context.newPage()];
  await open(page, site.url);
  await press(page, "Records");
  await page.getByLabel("Import").setInputFiles(asFile(backupOf(sprints(10_000))));
  await expect.poll(async () => (await page.evaluate(countStored, "game/")) > 0).toBe(true);
  await page.goto(`${site.url}#mode=classic&seed=123456`);
  for (const _ of [1, 2, 3, 4]) await dropPiece(page);
  await open(other, `${site.url}#mode=practice`);
  expect(await other.evaluate(countStored, "seed/123456/")).toBe(1);
  expect(await other.evaluate(countStored, "game/")).toBeLessThan(10_000);
});

test("a name of 40 wide letters stays within a phone's screen", async ({ newProfile }) => {
  const page = await newProfile(PHONE);
  await open(page, FILE_URL);
  await press(page, "Records");
  const [[name, record]] = sprints(1);
  const named = backupOf([[name, `${record}&origin=Jstris&player=${"W".repeat(40)}`]]);
  await page.getByLabel("Import").setInputFiles(asFile(named));
  await expect(page.getByText("WWWW")).toBeVisible();
  expect(await page.locator(".records").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
