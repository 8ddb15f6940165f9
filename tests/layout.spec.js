import { violations } from "./support/accessibility.js";
import { audit } from "./support/audit.js";
import {
  expect,
  expectScreen,
  FILE_URL,
  open,
  PHONE,
  SMALL_PHONE,
  state,
  test,
} from "./support/index.js";
import { press, stopTime, teach } from "./support/player.js";
import { BACKUP, golden } from "./support/samples.js";
import { preferTouch, tour, until } from "./support/tour.js";

const SCROLLERS = ".menu, .board, .panel, .notes, .summary, .verdict, .moves, .strata";

/** What pages really get of a screen, with the least cell in solo play. */
const SIZES = {
  "a touch screen": [
    [390, 664, 27],
    [375, 629, 25],
    [393, 727, 29],
    [390, 844, 32],
    [802, 293, 13],
    [768, 1024, 40],
  ],
  "a monitor": [
    [1280, 720, 30],
    [1920, 950, 40],
  ],
};

/** Where not everything can fit: the smallest phone, upright and on its side, and a phone with 200% text. */
const CRAMPED = [
  [320, 568, 16],
  [568, 320, 16],
  [390, 844, 32],
];

/** Resizes the page, and waits until its canvases have been fitted to it. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => {
    // Observers are called in the order in which they were made, so the game's comes first.
    return new Promise((fitted) => new ResizeObserver(fitted).observe(document.body));
  });
}

for (const [device, sizes] of Object.entries(SIZES)) {
  test(`nothing is covered, cut off, too small or inaccessible on ${device}`, async ({
    newProfile,
  }) => {
    test.setTimeout(900_000);
    const [width, height] = sizes.at(-1);
    const [viewport, hasTouch] = [{ width, height }, width < 1000];
    const colorScheme = hasTouch ? "dark" : "light";
    const page = await newProfile({ viewport, hasTouch, colorScheme, reducedMotion: "reduce" });
    // The theme follows the system, so that each is toured once.
    await page.addInitScript(() => {
      if (location.protocol === "file:") localStorage["tetro.settings"] ??= "v=1&theme=2";
    });
    const versusCells = [];
    await tour(page, async (name) => {
      for (const [index, [width, height, leastCell]] of sizes.entries()) {
        const where = `${name}, at ${width}×${height}`;
        await resize(page, width, height);
        await page.evaluate(preferTouch);
        expect.soft(await page.evaluate(audit, SCROLLERS), where).toEqual([]);
        if (index === 0 && !name.endsWith("a notice"))
          expect.soft(await violations(page), where).toEqual([]);
        if (!/^(solo|Versus$|a seat)/.test(name)) continue;
        const cell = (await state(page)).well.width / 10;
        if (name === "Versus") versusCells[index] = cell;
        else if (name.startsWith("solo"))
          expect.soft(cell, where).toBeGreaterThanOrEqual(leastCell);
        else expect.soft(cell, where).toBeGreaterThanOrEqual(versusCells[index]);
      }
    });
  });
}

test("every control is whole and within reach on a cramped screen", async ({ newProfile }) => {
  test.slow();
  const page = await newProfile({ hasTouch: true, reducedMotion: "reduce" });
  const session = await page.context().newCDPSession(page);
  const check = async (name) => {
    for (const [width, height, fontSize] of CRAMPED) {
      await session.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      await resize(page, width, height);
      await expect(page.locator("body")).toHaveCSS("font-size", `${fontSize}px`);
      await page.evaluate(preferTouch);
      // Upright, the smallest phone scrolls only where a larger one does, and cuts nothing off.
      const [scrollers, barsPlay] =
        width === 320
          ? [SCROLLERS, /^(out of reach|small|text of|cut off)/]
          : [`section, .dock, ${SCROLLERS}`, /^(out of reach|small|text of)/];
      const faults = (await page.evaluate(audit, scrollers)).filter((it) => barsPlay.test(it));
      expect.soft(faults, `${name}, at ${width}×${height}`).toEqual([]);
    }
  };
  await tour(page, check, { notices: false });
});

test("every language fits at 375×629", async ({ newProfile }) => {
  test.slow();
  const viewport = { width: 375, height: 629 };
  const page = await newProfile({ viewport, hasTouch: true, reducedMotion: "reduce" });
  const speak = async (index) => {
    const { before, tag } = await page.evaluate((value) => {
      const list = document.querySelector('[data-do="set language"]');
      const before = document.documentElement.lang;
      list.value = value;
      list.dispatchEvent(new Event("input", { bubbles: true }));
      return { before, tag: list.selectedOptions[0].lang };
    }, index);
    await until(page, async () => (await page.locator("html").getAttribute("lang")) !== before);
    await page.clock.fastForward(20);
    await page.evaluate(preferTouch);
    return tag;
  };
  const check = async (name) => {
    for (const index of [2, 3, 4, 5, 6, 7, 8]) {
      const tag = await speak(index);
      expect.soft(await page.evaluate(audit, SCROLLERS), `${name}, in ${tag}`).toEqual([]);
    }
    await speak(0);
  };
  await tour(page, check, { notices: false, swaps: false });
});

test("cells are large enough and sharp, and the game goes on as the phone turns", async ({
  newProfile,
}) => {
  const page = await newProfile({ ...PHONE, deviceScaleFactor: 2.625 });
  for (const [mode, width, height, cell] of [
    ["classic", 390, 844, 32],
    ["classic", 844, 390, 16],
    ["practice", 360, 640, 26],
    ["versus", 390, 844, 26],
  ]) {
    await open(page, `${FILE_URL}#mode=${mode}`);
    await page.setViewportSize({ width, height });
    await expectScreen(page, "playing");
    await expect.poll(async () => (await state(page)).well.width / 10).toBeGreaterThanOrEqual(cell);
    const blur = (canvas) =>
      Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    await expect.poll(() => page.locator(".well canvas").evaluate(blur)).toBeLessThan(1);
  }
});

for (const colorScheme of ["dark", "light"]) {
  test(`what a clear earns is legible and clear of the well in the ${colorScheme} theme`, async ({
    newProfile,
  }) => {
    const page = await newProfile({ ...SMALL_PHONE, colorScheme, reducedMotion: "reduce" });
    await page.addInitScript(() => {
      if (location.protocol === "file:") localStorage["tetro.settings"] ??= "v=1&theme=2";
    });
    await stopTime(page);
    for (const mode of ["classic", "practice"]) {
      await open(page, `${FILE_URL}#mode=${mode}&seed=1`);
      await teach(page);
      while ((await page.evaluate("placeOne()")).lines === 0) await page.clock.fastForward(300);
      await until(page, () => page.locator(".callout").isVisible());
      expect(await page.evaluate(audit, SCROLLERS), mode).toEqual([]);
      // Its colours are the page's, so it must stand on the page and not on the well's dark back.
      const [words, well] = await Promise.all(
        [".callout", ".well canvas"].map((it) => page.locator(it).first().boundingBox()),
      );
      const { y, width } = (await state(page)).well;
      const isAbove = words.y + words.height <= y - width / 10;
      expect(isAbove || words.x >= well.x + well.width, mode).toBe(true);
    }
  });
}

test("a replay says whose it is, and a review's two boards line up", async ({ newProfile }) => {
  const viewport = { width: 390, height: 664 };
  const page = await newProfile({ ...PHONE, viewport, reducedMotion: "reduce" });
  await open(page, `${FILE_URL}#replay=${golden("classic")}`);
  await expect(page.locator(".watched")).toContainText("A friend’s Classic");
  await expect(page.locator(".watched")).toBeInViewport({ ratio: 1 });
  await press(page, "Review");
  await expect(page.getByRole("status")).toContainText("Review done");
  await press(page, /^Walk through/);
  const boards = page.locator(".review figure canvas:visible");
  while ((await boards.count()) < 2) await page.keyboard.press("ArrowRight");
  // One caption takes two lines, and the other one.
  await page.locator('[data-bind="text:played-caption"]').evaluate((it) => {
    it.textContent = "A caption that is too long for one line of a phone";
  });
  const [played, better] = await Promise.all([0, 1].map((it) => boards.nth(it).boundingBox()));
  expect([played.y, played.height]).toEqual([better.y, better.height]);
});

test("a notice in play takes no touches", async ({ newProfile }) => {
  const page = await newProfile({ ...PHONE, reducedMotion: "reduce" });
  await stopTime(page);
  await open(page, `${FILE_URL}#mode=classic&seed=1`);
  await page.keyboard.press("KeyM");
  await until(page, () => page.locator(".echo").isVisible());
  const reachesTheGame = (notice) => {
    const { x, y, width, height } = notice.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    return touched.matches("[data-gestures], [data-gestures] :not(button, button *)");
  };
  expect(await page.locator(".echo").evaluate(reachesTheGame)).toBe(true);
  await expect(page.getByRole("alert")).toHaveText("Sound off");
});

test("the lesson's card never pans, and a slider lets the page scroll", async ({ page }) => {
  await open(page, FILE_URL);
  await expect(page.locator(".lesson")).toHaveCSS("touch-action", "none");
  await press(page, "Settings");
  await expect(page.locator(".slider > input").first()).toHaveCSS("touch-action", "pan-y");
});

test("Export stays within reach at the end of Records", async ({ newProfile }) => {
  const page = await newProfile({ viewport: { width: 802, height: 293 }, reducedMotion: "reduce" });
  await open(page, FILE_URL);
  await page.getByRole("button", { name: "Records" }).click();
  await page.getByLabel("Import").setInputFiles(BACKUP);
  await page.getByRole("button", { name: "Review" }).last().scrollIntoViewIfNeeded();
  expect(await page.locator(".menu:visible").evaluate((it) => it.scrollTop)).toBeGreaterThan(100);
  await expect(page.getByRole("button", { name: "Export" })).toBeInViewport({ ratio: 1 });
});

test("the keyboard alone reaches the menus, with the focus visible and returned", async ({
  page,
}) => {
  await open(page, FILE_URL);
  const focused = page.locator(":focus");
  while ((await focused.textContent()) !== "Records") await page.keyboard.press("Tab");
  await expect(focused).toHaveCSS("outline-style", "solid");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectScreen(page, "settings");
  await page.keyboard.press("Escape");
  await expect(focused).toHaveText("Settings");
});

test("home and pause settle, and then ask for no frames and no timers", async ({ page }) => {
  await page.clock.install();
  await open(page, FILE_URL);
  await page.evaluate(() => {
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (...rest) => ++window.asked && real(...rest);
    }
  });
  const askedOnceSettled = async () => {
    await page.clock.runFor(6000);
    await page.evaluate("window.asked = 0");
    await page.clock.runFor(3000);
    return page.evaluate("asked");
  };
  expect(await askedOnceSettled()).toBe(0);
  await page.keyboard.press("Enter");
  expect(await askedOnceSettled()).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  expect(await askedOnceSettled()).toBe(0);
});
