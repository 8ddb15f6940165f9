// Real touch events with made-up timestamps, so that no gesture depends on the machine's speed.

import { setTimeout as sleep } from "node:timers/promises";

const SAMPLE_MS = 8;

/** A finger on the page. Points are `{ x, y }` and distances are in CSS pixels. */
export async function thumb(page) {
  const session = await page.context().newCDPSession(page);

  /** Sends `[type, ms, points]` events, and returns once the clock has passed the last of them. */
  async function send(events) {
    const start = Date.now();
    for (const [type, ms, points] of events) {
      // No event may be stamped in the future.
      await sleep(Math.max(0, start + ms - Date.now()));
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
        timestamp: (start + ms) / 1000,
      });
    }
  }

  /** Moves at a steady speed for `ms`, stays put for `restMs`, and ends with `end`. */
  function stroke({ x, y }, dx, dy, { ms, restMs = 0, end = "touchEnd" }) {
    const count = Math.min(Math.ceil(ms / SAMPLE_MS), 24);
    const moves = Array.from({ length: count }, (_, i) => {
      const part = (i + 1) / count;
      return ["touchMove", ms * part, [{ x: x + dx * part, y: y + dy * part }]];
    });
    return send([["touchStart", 0, [{ x, y }]], ...moves, [end, ms + restMs, []]]);
  }

  return {
    send,
    stroke,
    /** With two points, a two-finger tap. */
    tap: (...points) =>
      send([
        ["touchStart", 0, points],
        ["touchEnd", 50, []],
      ]),
    /** Slow, and at rest before it lifts. */
    drag: (from, dx, dy = 0) =>
      stroke(from, dx, dy, { ms: Math.max(100, Math.hypot(dx, dy) / 0.3), restMs: 100 }),
    /** Fast, and still moving as it lifts. Down is positive. */
    flick: (from, dy, dx = 0) => stroke(from, dx, dy, { ms: Math.abs(dy) / 2 }),
  };
}
