// The board screen and other games' replays, in the page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decoder } from "tetris-fumen";
import { audit } from "./support/audit.js";
import { expect, expectScreen, open, PHONE, started, state, test, thumb } from "./support/index.js";
import { press } from "./support/player.js";
import { FILE_PICKER, golden } from "./support/samples.js";

const THREE_PAGES = "v115@vhCRQJUmBKpB";
const COMMUNITY = process.env.TETRO_COMMUNITY;

/** The middle of a cell, on the page. */
async function cell(page, column, row) {
  const { x, y, width, height } = (await state(page)).well;
  return { x: x + ((column + 0.5) * width) / 10, y: y + height - ((row + 0.5) * width) / 10 };
}

test("on a phone a guide's board is opened, changed, reloaded, played and shared", async ({
  newProfile,
  site,
}) => {
  const page = await newProfile(PHONE);
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await open(page, site.url);
  await press(page, "Open a replay");
  await page.getByRole("textbox").fill(`https://fumen.zui.jp/?${THREE_PAGES}`);
  await press(page, "Open");
  await expectScreen(page, "board");
  const finger = await thumb(page);
  await finger.stroke(await cell(page, 7, 8), -90, 0, { ms: 100 });
  await expect.poll(() => state(page)).toMatchObject({ page: 2, pages: 3, board: ["...IIII..."] });

  await press(page, "Edit");
  await press(page, "L");
  const [from, to] = [await cell(page, 7, 0), await cell(page, 9, 0)];
  await finger.drag(from, to.x - from.x);
  await page.getByRole("textbox", { name: "Next" }).pressSequentially("ti");
  await page.reload();
  await started(page);
  const edited = { board: ["...IIIILLL"], next: ["T", "I"], page: 2 };
  expect(await state(page)).toMatchObject(edited);

  await press(page, "Play");
  await finger.flick(await cell(page, 5, 12), 160);
  await expect.poll(() => state(page)).toMatchObject({ page: 3, piece: { type: "I" } });
  await press(page, "Previous page");
  await press(page, "Share");
  await press(page, "Share link");
  const friend = await newProfile();
  await open(friend, await page.evaluate("shared.url"));
  await press(friend, "Next page");
  expect(await state(friend)).toMatchObject({ screen: "board", pages: 3, ...edited });
});

test("the engine's line comes from the worker, and tetris-fumen reads it back", async ({
  page,
  site,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `${site.url}#replay=${golden("versus")}`);
  await expectScreen(page, "replay");
  await page.keyboard.press("End");
  await press(page, "Analyse");
  await page.getByRole("slider").fill("30");
  await press(page, /^2\. /);
  await press(page, "Share");
  await press(page, "Copy as a fumen");
  const pages = decoder.decode(await page.evaluate(() => navigator.clipboard.readText()));
  await page.keyboard.press("End");
  const { board, page: last } = await state(page);
  const rows = pages.at(-1).field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "G");
  expect([pages.length, rows]).toEqual([last, board.join("\n")]);
});

test("a study is written, kept, embedded in a plain page, and saved as pictures", async ({
  page,
  site,
  newProfile,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site.url);
  for (const name of [/^Train/, /^Studies/, "New study", "I"]) await press(page, name);
  const { x, y } = await cell(page, 0, 0);
  await page.mouse.click(x, y);
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("<i>Flat</i>\nfirst");
  await press(page, "Study");
  await page.getByRole("textbox", { name: "Title" }).fill('"Mine"');
  await press(page, "Share");

  await press(page, "Copy picture");
  await expect(page.getByRole("alert")).toContainText("Copied");
  const copied = async () => {
    const picture = await createImageBitmap(
      await (await navigator.clipboard.read())[0].getType("image/png"),
    );
    return [picture.width, picture.height];
  };
  expect(await page.evaluate(copied)).toEqual([240, 96]);
  const [gif] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a GIF")]);
  const countFrames = async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.decode({ frameIndex: 1 });
    return decoder.tracks.selectedTrack.frameCount;
  };
  expect(await page.evaluate(countFrames, [...readFileSync(await gif.path())])).toBe(2);

  await press(page, "Copy embed code");
  const reader = await newProfile();
  const body = await page.evaluate(() => navigator.clipboard.readText());
  await reader.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body }));
  await reader.goto(`${site.url}blog`);
  const embed = reader.frameLocator(`iframe[title='"Mine"']`);
  await expect(embed.locator(".notes")).toHaveText("<i>Flat</i> first");
  await expect(embed.getByRole("link")).toHaveAttribute("href", /#study=[^&]+$/);
  expect(await reader.frames()[1].evaluate(audit, ".panel")).toEqual([]);
  await embed.getByRole("button", { name: "Next page" }).click();
  await expect(embed.getByText("2/2")).toBeVisible();
  const traces = async () => [
    localStorage.length + sessionStorage.length,
    await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
  ];
  expect(await reader.evaluate(traces)).toEqual([0, [], []]);

  const otherTab = await page.context().newPage();
  await open(otherTab, site.url);
  for (const name of [/^Train/, /^Studies/, /^"Mine"/]) await press(otherTab, name);
  await expect(otherTab.getByRole("textbox", { name: "Comment" })).toHaveValue(
    "<i>Flat</i>\nfirst",
  );
});

async function pick(page, file) {
  await page.locator(FILE_PICKER).last().setInputFiles(file);
}

test("a TETR.IO match is read in the worker, and its game is kept", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, "fuzz/seeds/match.ttrm");

  await expectScreen(page, "replay");
  await page.reload();
  await started(page);
  await page.keyboard.press("End");
  await expect.poll(() => state(page)).toMatchObject({ screen: "replay", placed: 2 });
});

test.describe("other people's files", () => {
  test.skip(!COMMUNITY, "TETRO_COMMUNITY names no folder. See docs/other-formats.md.");

  test("every fumen opens with its pages as drawn", async ({ page, site }) => {
    await open(page, site.url);
    const lines = readFileSync(join(COMMUNITY, "fumens.jsonl"), "utf8").trim().split("\n");
    for (const { code, pages, first, last } of lines.map((line) => JSON.parse(line))) {
      for (const [number, board] of [
        [1, first],
        [pages, last],
      ]) {
        const shown = await page.evaluate((hash) => {
          location.hash = hash;
          return window.tetro.state();
        }, `fumen=${code}&page=${number}`);
        expect(shown, code).toMatchObject({ screen: "board", page: number, pages, board });
      }
    }
  });

  for (const [name, end] of [
    ["sprint-2022.ttr", { lines: 40, placed: 102, timeMs: 51_358 }],
    ["blitz-2022.ttr", { lines: 85, placed: 218 }],
    ["custom-2023.ttr", { lines: 21, placed: 63 }],
    ["sprint-2026.ttr", { lines: 40, placed: 100, timeMs: 28_150 }],

    ["jstris-sprint.json", { lines: 40 }],
    ["jstris-sprint.txt", { lines: 40 }],
  ]) {
    test(`${name} ends as its file says`, async ({ page, site }) => {
      await open(page, site.url);
      await pick(page, join(COMMUNITY, name));

      await expectScreen(page, "replay");
      await page.keyboard.press("End");
      expect(await state(page)).toMatchObject(end);
    });
  }

  test("a match asks whose it is, and says why a round was lost", async ({ page, site }) => {
    await open(page, site.url);
    await pick(page, join(COMMUNITY, "match-2026.ttrm"));
    await page.locator("[data-do=claim]").first().click();
    await expect(page.getByRole("button", { name: /^Look at/ })).toBeVisible();
  });

  test("a wide board is refused by name", async ({ page, site }) => {
    await open(page, site.url);
    await pick(page, join(COMMUNITY, "wide-board.ttr"));
    await expect(page.getByRole("alert")).toContainText("a board of");
  });
});
