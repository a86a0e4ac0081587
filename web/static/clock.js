// The clock of an attempt or an exam, and the page's leaving when nobody has touched it for long.

import { find } from "./dom.js";

/** How far the server's clock is ahead of the browser's. */
let ahead = 0;

/** @param {number} [serverNow] in Unix milliseconds */
export function tick(serverNow) {
  if (serverNow) ahead = serverNow - Date.now();
  const clock = find("#clock");
  const { since, until } = clock.dataset;
  const now = Date.now() + ahead;
  const seconds = Math.max(Math.floor((until ? Number(until) - now : now - Number(since)) / 1000), 0);
  clock.toggleAttribute("data-short", Boolean(until) && seconds < 5 * 60);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  clock.textContent = !since && !until ? "" : hours > 0 ? `${hours}:${two(minutes)}:${two(seconds % 60)}` : `${minutes}:${two(seconds % 60)}`;
}
setInterval(tick, 1000);

/**
 * An open page keeps its sandbox awake, and in a class a forgotten one would hold a seat for ever.
 * @param {number} seconds
 * @param {() => void} leave
 */
export function whenIdle(seconds, leave) {
  let touched = Date.now();
  for (const kind of ["keydown", "pointermove", "wheel"]) addEventListener(kind, () => (touched = Date.now()), { capture: true, passive: true });
  setInterval(() => Date.now() - touched > seconds * 1000 && leave(), 10_000);
}
