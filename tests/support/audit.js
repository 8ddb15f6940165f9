// What is wrong with the layout of the screen on show.

/**
 * Runs in the page, and returns a line for each fault.
 * @param {string} scrollers A selector of the boxes whose contents may be reached by scrolling down.
 */
export function audit(scrollers) {
  const CONTROLS = "button, select, input, textarea, summary";
  const PANELS = ".card, .notice, .words > *";
  const SLACK = 1;
  const faults = new Set();

  const isSeen = (element) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    for (let it = element; it; it = it.parentElement) {
      if (getComputedStyle(it).clipPath === "inset(50%)") return false;
    }
    return !element.closest("[inert]");
  };
  const all = (selector) => [...document.querySelectorAll(`body :is(${selector})`)].filter(isSeen);
  const nameOf = (element) =>
    element.dataset.slot ?? element.ariaLabel ?? `“${element.textContent.trim().slice(0, 30)}”`;
  const inset = ({ x, y, width, height }, top, bottom = top) =>
    new DOMRect(x, y + top, width, height - top - bottom);
  const shared = (a, b) => {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
  };

  /** The well's canvas has margins. What counts is its walls, and every row of a new piece. */
  function areaOf(element) {
    if (!element.matches(".well canvas")) return element.getBoundingClientRect();
    const { x, y, width, height } = window.tetro.state().well;
    const [cell, wall] = [width / 10, width / 50];
    return new DOMRect(x - wall, y - cell, width + 2 * wall, height + cell + wall);
  }

  /** Each line of an element's own text, without the space above and below its letters. */
  function linesOf(element) {
    const texts = [...element.childNodes].filter((it) => it instanceof Text && it.data.trim());
    return texts.flatMap((text) => {
      const range = new Range();
      range.selectNodeContents(text);
      return [...range.getClientRects()].map((line) => inset(line, line.height * 0.15));
    });
  }

  /** The part of `area` that no box around the element cuts off. */
  function visiblePart(element, area) {
    let [part, canScroll] = [area, false];
    for (let box = element.parentElement; box; box = box.parentElement) {
      const holds = box.matches(`${CONTROLS}, ${PANELS}`);
      if (!holds && getComputedStyle(box).overflow === "visible") continue;
      const edge = box.getBoundingClientRect();
      canScroll ||= box.matches(scrollers) && box.scrollHeight > box.clientHeight;
      const inside = shared(part, edge);
      const isCut = part.height - inside.height > SLACK && !canScroll;
      if (isCut || part.width - inside.width > SLACK) faults.add(`cut off: ${nameOf(element)}`);
      part = inside;
    }
    return part;
  }

  for (const box of all(scrollers)) box.scrollTop = 0;
  const things = [
    ...all(`${CONTROLS}, ${PANELS}, canvas`).map((element) => [element, areaOf(element)]),
    ...all("*").flatMap((element) => linesOf(element).map((line) => [element, line])),
  ]
    .map(([element, area]) => ({ element, area: visiblePart(element, area) }))
    .filter(({ area }) => Math.min(area.width, area.height) > SLACK);

  for (const [i, a] of things.entries()) {
    for (const b of things.slice(0, i)) {
      const { width, height } = shared(a.area, b.area);
      if (Math.min(width, height) <= SLACK) continue;
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      // A name stands in the headroom of a rival's well.
      if (a.element.closest(".rival") && b.element.closest(".rival")) continue;
      faults.add(`overlap: ${nameOf(a.element)} and ${nameOf(b.element)}`);
    }
  }

  for (const element of all("*").filter((it) => it.matches("select") || linesOf(it).length)) {
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) faults.add(`text of ${size} px: ${nameOf(element)}`);
  }
  for (const select of all("select")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
      getComputedStyle(select);
    const font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const room =
      select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const shown = select.selectedOptions[0]?.text ?? "";
    if (pen.measureText(shown).width > room + SLACK) faults.add(`cut off: “${shown}”`);
  }
  for (const element of all(".game > b, .actions button, .games button")) {
    const middles = linesOf(element).map(({ y, height }) => y + height / 2);
    if (Math.max(...middles) - Math.min(...middles) > 6) faults.add(`wraps: ${nameOf(element)}`);
  }
  for (const row of all(".games li")) {
    const buttons = [...row.querySelectorAll("button:not(.game)")].filter(isSeen);
    const tops = buttons.map((button) => button.getBoundingClientRect().top);
    if (Math.max(...tops) - Math.min(...tops) > 6) faults.add(`comes apart: ${nameOf(row)}`);
  }
  for (const canvas of all(".next canvas, .hold canvas, .rival canvas")) {
    const { width, height } = canvas.getBoundingClientRect();
    if (Math.max(width, height) < (canvas.matches(".hold *") ? 32 : 80)) {
      faults.add(`squeezed: ${nameOf(canvas)}`);
    }
  }
  for (const control of all(CONTROLS)) {
    if (control.closest(scrollers)) control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) faults.add(`small: ${nameOf(control)}`);
    const pressed = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(pressed)) faults.add(`out of reach: ${nameOf(control)}`);
  }
  for (const box of all(scrollers)) box.scrollTop = 0;
  return [...faults];
}
