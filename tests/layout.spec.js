import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, expectScreen, FILE_URL, open, PHONE, state, test } from "./support/index.js";
import { press, topOut } from "./support/player.js";

const VERSUS = readFileSync("tests/golden/versus.tetro", "utf8").trim();
const SCROLLING = ["records", "settings", "help", "open"];

/** Visits every screen, and calls `check` with its name. */
async function tour(page, check) {
  const at = async (screen) => {
    await expectScreen(page, screen);
    await page.evaluate(() =>
      Promise.all(
        document
          .querySelector(".over")
          .getAnimations()
          .map((it) => it.finished),
      ),
    );
    await check(screen);
  };
  await open(page, `${FILE_URL}#mode=practice`);
  await at("playing");
  await page.goto(`${FILE_URL}#mode=versus`);
  await at("playing");
  await page.goto(`${FILE_URL}#mode=classic&seed=7`);
  await at("playing");
  await press(page, "Pause");
  await at("paused");
  await press(page, "Resume");
  await topOut(page);
  await at("over");
  await press(page, "Review");
  await expect(page.getByRole("status")).toContainText("Review done");
  await at("review");
  await press(page, "Try it again");
  await at("retry");
  await page.keyboard.press("Space");
  await at("verdict");
  await page.goto(`${FILE_URL}#replay=${VERSUS}`);
  await page.keyboard.press("End");
  await at("replay");
  await open(page, `${FILE_URL}#mode=practice`);
  for (const key of ["Space", "Space", "Space", "Escape"]) await page.keyboard.press(key);
  await press(page, "Home");
  await at("home");
  for (const name of ["Records", "Open", "Settings", "Help"]) {
    await press(page, name);
    await at(name.toLowerCase());
    await press(page, name === "Help" ? "Take the lesson" : "Back");
  }
  await at("lesson");
}

/** Runs in the page. What is too small to press, or is cut off or out of reach. */
function faults(mayScroll) {
  const found = [];
  const shown = "button, select, input, textarea, canvas, dd, p, .gestures li";
  for (const element of document.querySelectorAll(`main :is(${shown}):not(.unseen, [inert] *)`)) {
    if (!element.checkVisibility()) continue;
    if (mayScroll) element.scrollIntoView({ block: "nearest" });
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const name = element.outerHTML.slice(0, 70);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      found.push(`cropped: ${name}`);
    if (!element.matches("button, select, input")) continue;
    if (Math.min(width, height) < 43.5) found.push(`small: ${name}`);
    if (!element.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
      found.push(`covered: ${name}`);
  }
  return found;
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 800],
  [3840, 2160],
]) {
  test(`every screen fits ${width}×${height}, with targets of 44 px`, async ({ newProfile }) => {
    const page = await newProfile({
      viewport: { width, height },
      hasTouch: width < 1000,
      reducedMotion: "reduce",
    });
    await tour(page, async (screen) => {
      expect
        .soft(await page.evaluate(faults, SCROLLING.includes(screen) || height < 360), screen)
        .toEqual([]);
    });
  });
}

test("every screen survives 200% text", async ({ newProfile }) => {
  const page = await newProfile({ ...PHONE, reducedMotion: "reduce" });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tour(page, async (screen) => {
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("32px");
    expect.soft(await page.evaluate(faults, true), screen).toEqual([]);
  });
});

for (const [name, profile] of [
  ["phone", PHONE],
  ["desktop", {}],
]) {
  test(`no screen has an axe violation on a ${name}`, async ({ newProfile }) => {
    test.slow();
    const page = await newProfile(profile);
    await tour(page, async (screen) => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ preload: false })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          screen,
        )
        .toEqual([]);
    });
  });
}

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
    await page.clock.runFor(3000);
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
