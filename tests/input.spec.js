import {
  expect,
  expectScreen,
  FILE_URL,
  open,
  PHONE,
  state,
  test,
  thumb,
} from "./support/index.js";
import { press, slider } from "./support/player.js";

const PRACTICE = `${FILE_URL}#mode=practice&queue=TIO`;
const MIDDLE = { x: 195, y: 400 };
const column = async (page) => (await state(page)).piece.cells[0][0];

test("a keycap sinks while its key is down", async ({ page }) => {
  await open(page, PRACTICE);
  const cap = page.locator(".help kbd", { hasText: /^Z$/ });
  await page.keyboard.down("z");
  await expect(cap).toHaveAttribute("data-down");
  await page.keyboard.up("z");
  await expect(cap).not.toHaveAttribute("data-down");
});

test("shortcuts, Tab and typing are left to the browser", async ({ page }) => {
  await open(page, PRACTICE);
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => event.defaultPrevented && prevented.push(event.code));
  });
  for (const key of ["Control+c", "Meta+c", "Tab", "ArrowLeft", "Escape"])
    await page.keyboard.press(key);
  expect((await state(page)).hold).toBe(null);
  await press(page, "Home");
  await press(page, "Open a replay");
  await page.getByRole("textbox").pressSequentially("r p m");
  await expect(page.getByRole("textbox")).toHaveValue("r p m");
  expect(await page.evaluate(() => prevented)).toEqual(["ArrowLeft", "Escape"]);
});

test("it pauses when unfocused or hidden, and asks again for the wake lock", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    const request = async () => locks.push("on") && { release: async () => locks.push("off") };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await open(page, PRACTICE);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await press(page, "Resume");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectScreen(page, "paused");
  expect(await page.evaluate(() => locks)).toEqual(["on", "off", "on", "off"]);
});

test("a link opened in a background tab waits, paused", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  await open(page, `${FILE_URL}#mode=sprint`);
  expect(await state(page)).toMatchObject({ screen: "paused", timeMs: 0 });
});

test("Back closes a menu, then pauses, and leaves only from home", async ({ page, site }) => {
  await open(page, site.url);
  const back = async (screen) => {
    await page.evaluate(() => history.back());
    await expectScreen(page, screen);
  };
  await page.keyboard.press("Enter");
  await back("paused");
  await press(page, "Settings");
  await back("paused");
  await back("home");
  await press(page, "Records");
  await press(page, "Back");
  // No entry is left over to swallow a press, even in a tab with nowhere to go back to.
  await expect.poll(() => page.evaluate(() => history.state)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("leaving fullscreen pauses, since the browser keeps that Esc", async ({ page }) => {
  await open(page, PRACTICE);
  await press(page, "Pause");
  await press(page, "Fullscreen");
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "Resume");
  await expectScreen(page, "playing");
  await page.evaluate(() => document.exitFullscreen());
  await expectScreen(page, "paused");
});

test("a rebound key and a slider apply at once and persist", async ({ page }) => {
  await open(page, FILE_URL);
  await press(page, "Settings");
  await slider(page, "Repeat delay").fill("90");
  await press(page, "Add Hard drop");
  await page.keyboard.press("z");
  await expect(page.getByRole("alert")).toContainText("It was taken from Rotate left");
  await press(page, "Try it here");
  await page.keyboard.press("z");
  expect((await state(page)).placed).toBe(1);
  await open(page, FILE_URL);
  await press(page, "Settings");
  await expect(slider(page, "Repeat delay")).toHaveValue("90");
});

test("handling is typed in milliseconds or in frames", async ({ page }) => {
  await open(page, FILE_URL);
  await press(page, "Settings");
  const box = page.getByRole("textbox", { name: "Repeat delay" });
  const type = async (text, ms, shown) => {
    await box.selectText();
    await box.pressSequentially(text);
    await box.press("Enter");
    await expect(slider(page, "Repeat delay")).toHaveValue(ms);
    await expect(box).toHaveValue(shown);
  };
  await type("120", "120", "120");
  await type("6f", "100", "100");
  await box.blur();
  await page.getByLabel("Unit for the times above").selectOption("Frames");
  await expect(box).toHaveValue("6.0");
  await type("7,5", "125", "7.5");
  await open(page, FILE_URL);
  await press(page, "Settings");
  await expect(box).toHaveValue("7.5");
  await type("soon", "125", "7.5");
  await expect(page.getByRole("alert")).toContainText("“soon” is not a number");
});

test("a gamepad works the menus and the game, and unplugging it pauses", async ({ page }) => {
  await page.addInitScript(() => {
    const pad = (index, timestamp) => {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      return { index, buttons, axes: [0, 0], timestamp };
    };
    // The second lies idle, but has always reported last.
    Object.assign(window, { pads: [pad(0, 1), null, pad(2, 2)], polls: 0 });
    navigator.getGamepads = () => ++window.polls && window.pads;
  });
  await open(page, FILE_URL);
  const push = async (...buttons) => {
    for (const [button, pressed] of buttons.flatMap((it) =>
      [true, false].map((down) => [it, down]),
    )) {
      const before = await page.evaluate(
        ([i, down]) => Object.assign(pads[0].buttons[i], { pressed: down }) && polls,
        [button, pressed],
      );
      await page.waitForFunction((count) => polls > count, before, { polling: 5 });
    }
  };
  await page.getByRole("button", { name: "Records" }).focus();
  await push(15, 15, 0);
  await slider(page, "Repeat delay").focus();
  await push(15);
  await expect(slider(page, "Repeat delay")).toHaveValue("187");
  await push(1);
  await page.getByRole("button", { name: /^Play/ }).focus();
  await push(0, 12);
  expect((await state(page)).placed).toBe(1);
  await page.evaluate(() => pads.shift() && dispatchEvent(new Event("gamepaddisconnected")));
  await expectScreen(page, "paused");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("quick taps, a long press and a pull from the top do nothing to the page", async ({
    page,
  }) => {
    await open(page, PRACTICE);
    const finger = await thumb(page);
    for (let i = 0; i < 10; i++) await finger.tap(MIDDLE);
    await finger.stroke({ x: 60, y: 50 }, 0, 0, { ms: 10, restMs: 800 });
    await finger.drag({ x: 90, y: 4 }, 0, 100);
    expect((await state(page)).piece).toMatchObject({
      rotation: 2,
      cells: expect.arrayContaining([[4, 15]]),
    });
    const menu = () =>
      document
        .querySelector(".well")
        .dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
    expect(await page.evaluate(menu)).toBe(false);
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`])).toEqual(
      [1, 0, ""],
    );
  });

  test("a cancelled flick, two fingers, and the hold box", async ({ page }) => {
    await open(page, PRACTICE);
    const finger = await thumb(page);
    await finger.stroke(MIDDLE, 0, 120, { ms: 60, end: "touchCancel" });
    await finger.tap(MIDDLE, { x: 280, y: 400 });
    expect(await state(page)).toMatchObject({ placed: 0, piece: { rotation: 3 } });
    const box = await page.locator(".hold").boundingBox();
    await finger.tap({ x: box.x + 20, y: box.y + 30 });
    expect((await state(page)).hold).toBe("T");
  });

  test("a first visit has the lesson, which real gestures complete", async ({ page }) => {
    await open(page, FILE_URL);
    await page.getByRole("button", { name: /^Play/ }).tap();
    const finger = await thumb(page);
    for (const [words, gesture] of [
      ["Drag sideways", () => finger.drag(MIDDLE, 70)],
      ["Tap", () => finger.tap(MIDDLE)],
      ["Soft drop", () => finger.drag(MIDDLE, 0, 110)],
      ["Flick up", () => finger.flick(MIDDLE, -100)],
      ["Hard drop", () => finger.flick(MIDDLE, 100)],
    ]) {
      await expect(page.locator(".lesson b")).toContainText(words);
      await gesture();
    }
    await page.getByRole("button", { name: "Play", exact: true }).tap();
    expect(await state(page)).toMatchObject({ screen: "playing", mode: "classic" });
  });

  test("the optional buttons lie outside the well and move the piece", async ({ page }) => {
    await open(page, PRACTICE);
    const left = page.getByRole("button", { name: "Move left", exact: true });
    await expect(left).toBeHidden();
    await press(page, "Pause");
    await press(page, "Settings");
    await page.getByLabel("On-screen buttons").check();
    await press(page, "Back");
    await press(page, "Resume");
    const [{ x, y }, { well }] = [await left.boundingBox(), await state(page)];
    expect(y).toBeGreaterThan(well.y + well.height);
    await (await thumb(page)).tap({ x: x + 20, y: y + 20 });
    expect(await column(page)).toBeLessThan(3);
  });

  test("it plays with no vibration, wake lock, share sheet, clipboard or service worker", async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      for (const name of [
        "vibrate",
        "wakeLock",
        "share",
        "clipboard",
        "serviceWorker",
        "storage",
        "getGamepads",
        "keyboard",
      ]) {
        delete Navigator.prototype[name];
      }
    });
    await open(page, `${site.url}#mode=practice`);
    await (await thumb(page)).flick(MIDDLE, 120);
    await press(page, "Pause");
    for (const name of ["Analyse", "Share", "Copy as a fumen"]) await press(page, name);
    await expect(page.getByRole("textbox")).toHaveValue(/^v115@/);
  });
});

test("a key's cap shows the capital of what it types, in any script", async ({ page }) => {
  await open(page, `${FILE_URL}#mode=classic`);
  for (const [key, cap] of [
    ["ф", "Ф"],
    ["ß", "ß"],
  ]) {
    await page.locator("body").dispatchEvent("keydown", { code: "KeyZ", key });
    await expect(page.locator(".help kbd[data-down]")).toHaveText(cap);
    await page.locator("body").dispatchEvent("keyup", { code: "KeyZ", key });
  }
});
