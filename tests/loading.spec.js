// Every way of opening the page either plays or says what to do.

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { afterWasmPack, copyPage } from "./support/builds.js";
import {
  dropPiece,
  expect,
  expectScreen,
  FILE_URL,
  fileUrl,
  holdBack,
  open,
  state,
  test,
} from "./support/index.js";
import { button, press } from "./support/player.js";
import { DIST, ROOT } from "./support/server.js";

const scratch = () => test.info().outputPath("page");

async function expectPlays(page, url) {
  await open(page, `${url}#mode=classic`);
  await dropPiece(page);
}

async function expectFailure(page, errors, advice) {
  const failure = page.locator("#failure");
  await expect(failure).toContainText(advice);
  await expect(failure).toBeInViewport({ ratio: 1 });
  // A trial click fails if anything covers the message.
  await failure.click({ trial: true });
  errors.splice(0, Infinity, ...errors.filter((text) => !text.startsWith("Failed to load")));
}

test("after make, index.html plays from the disk", async ({ page }) => {
  await expectPlays(page, FILE_URL);
});

test("tetro.html plays alone, from the disk and from a host", async ({ page, site }) => {
  const alone = test.info().outputPath("tetro.html");
  copyFileSync(join(DIST, "tetro.html"), alone);
  await expectPlays(page, fileUrl(alone));
  await expectPlays(page, `${site.url}tetro.html`);
  expect(site.requests.map(({ path }) => path)).toEqual(["/games/tetro/tetro.html"]);
});

test("after wasm-pack alone, it plays over HTTP and asks for make on the disk", async ({
  page,
  host,
  errors,
}) => {
  const folder = afterWasmPack(scratch());
  const { url } = await host(folder);
  // A language, the puzzles and the worker are each loaded apart.
  await open(page, `${url}#lang=de`);
  await page.getByRole("button", { name: "Optionen" }).waitFor();
  await page.locator('[data-do="puzzles daily"]:visible').click();
  await expect.poll(async () => (await state(page)).piece).toBeTruthy();
  await open(page, `${url}#mode=practice&lang=en`);
  await press(page, "Hint");
  await expect(page.locator(".advice")).toContainText(/drop/i);
  await dropPiece(page);

  await page.goto(fileUrl(folder, "index.html"));
  await expectFailure(page, errors, "from the disk, run “make”");
});

test("a fresh clone asks for make", async ({ page, host, errors }) => {
  const folder = copyPage(scratch(), { built: false });
  for (const url of [fileUrl(folder, "index.html"), (await host(folder)).url]) {
    await page.goto(url);
    await expectFailure(page, errors, "not built yet. Run “make”");
  }
});

test("a browser without WebAssembly is told so", async ({ page, site, errors }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.url);
  await expectFailure(page, errors, "needs WebAssembly");
});

for (const feature of ["&", ":has(", "container-type"]) {
  test(`a browser whose CSS lacks ${feature} is told that it is too old`, async ({
    page,
    site,
    errors,
  }) => {
    await page.addInitScript((lacking) => {
      CSS.supports = (condition) => !condition.includes(lacking);
    }, feature);
    await page.goto(site.url);
    await expectFailure(page, errors, /too old.*Safari 16\.5, Chrome 112, Firefox 121/);
  });
}

test("old browsers can parse the scripts that say so", () => {
  const hosted = readdirSync(DIST).find((file) => /^tetro-loader-.*\.js$/.test(file));
  const sources = ["assets", "language", "thinker", "loader"].map((it) =>
    join(ROOT, `www/${it}.js`),
  );
  for (const path of [...sources, join(DIST, hosted)]) {
    const lines = (target) =>
      transformSync(readFileSync(path, "utf8"), { target }).code.split("\n");
    const lowered = new Set(lines("es2019"));
    expect(lines("esnext").filter((line) => !lowered.has(line))).toEqual([]);
  }
});

for (const [fault, advice, spoil] of [
  ["from another build", "different builds", (wasm) => wasm.replace("__wbg_", "__old_")],
  ["that is cut short", "damaged", (wasm) => wasm.slice(0, 5000)],
]) {
  test(`a wasm ${fault} is named as the cause`, async ({ page, host, errors }) => {
    const folder = copyPage(scratch(), { built: true });
    const path = join(folder, "www/pkg/tetro_bg.wasm");
    writeFileSync(path, spoil(readFileSync(path, "latin1")), "latin1");
    await page.goto((await host(folder)).url);
    await expectFailure(page, errors, advice);
  });
}

for (const [name, screen] of [
  [/^Play/, "playing"],
  [/^Train/, "train"],
]) {
  test(`the last press on home before the wasm has come leads to ${screen}`, async ({
    page,
    site,
  }) => {
    const arrive = await holdBack(page, "**/*.wasm");
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await press(page, "Help");
    await press(page, name);
    await expect(button(page, name)).toHaveAttribute("aria-busy", "true");
    await expect(page.locator("[aria-busy]")).toHaveCount(1);
    arrive();
    await expectScreen(page, screen);
    await expect(page.locator("[aria-busy]")).toHaveCount(0);
  });
}

test("a link's slow download says that it is loading, until the game starts", async ({
  page,
  site,
}) => {
  const arrive = await holdBack(page, "**/*.wasm");
  await page.goto(`${site.url}#mode=classic`, { waitUntil: "commit" });
  await expect(page.getByText("Loading Tetro")).toBeVisible();
  arrive();
  await expect(page.getByText("Loading Tetro")).toBeHidden();
});

test("a failed download says to check the connection", async ({ page, site, errors }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expectFailure(page, errors, "Check your connection");
});

test("the hosted page, opened from the disk, points to tetro.html", async ({ page, errors }) => {
  await page.goto(fileUrl(DIST, "index.html"));
  await expectFailure(page, errors, "open tetro.html");
  expect(errors.splice(0).filter((text) => !text.includes("CORS"))).toEqual([]);
});

test("a real panic is shown over whatever was open, and logged with its place", async ({
  page,
  site,
  errors,
}) => {
  await open(page, site.url);
  // A canvas gets its context when it is first shown.
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.keyboard.press("Enter");
  const panic = /render\/flat\/pen\.rs:\d+:\d+:\s+the browser gave a canvas no 2D context/;
  await expectFailure(page, errors, "Reload the page to carry on.");
  await expectFailure(page, errors, panic);
  expect(errors.splice(0)[0]).toMatch(panic);
});
