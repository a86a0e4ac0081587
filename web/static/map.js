// Draws the map that the server sends, moves its pods, and runs their countdowns.

import { find, findAll, morph, parse } from "./dom.js";
import { rove } from "./keys.js";

const MOVE_MS = 700;
/** How long a pod that has left waits to be matched with its replacement. */
const SUCCESSION_MS = 5000;
/** More moves than this at once would only be a blur. */
const MOST_MOVES = 60;

/**
 * Where a chip is. Its place is the id of its node, or of the tray.
 * @typedef {{chip: HTMLElement, box: DOMRect, place: string, workload: string, leaving: boolean}} Spot
 */

/** @type {(Spot & {at: number})[]} */
let departures = [];
/** How far the server's clock is ahead of ours. */
let skew = 0;
/** @type {number | undefined} */
let ticking;

/** @returns {Map<string, Spot>} the chips that show, by id */
function spots() {
  const all = findAll("#map .chip").map((chip) => ({
    chip,
    box: chip.getBoundingClientRect(),
    place: chip.closest("section")?.id ?? "",
    workload: chip.dataset.workload ?? "",
    leaving: chip.dataset.state === "terminating",
  }));
  return new Map(all.filter((spot) => spot.box.width > 0).map((spot) => [spot.chip.id, spot]));
}

/**
 * @param {string} html
 * @param {number} serverTime
 */
export function drawMap(html, serverTime) {
  skew = serverTime - Date.now();
  const animated = !document.hidden && matchMedia("(prefers-reduced-motion: no-preference)").matches && document.querySelector("#nodes");
  const before = animated ? spots() : null;
  morph(find("#map"), parse(html));
  countDown();
  if (before) animate(before, spots());
}

/**
 * An evicted pod does not move: it is deleted, and another is made. So the new one flies in from where the old one was.
 * @param {Map<string, Spot>} before
 * @param {Map<string, Spot>} after
 */
function animate(before, after) {
  const now = performance.now();
  departures = departures.filter((departure) => now - departure.at < SUCCESSION_MS);
  let moves = 0;
  for (const [id, was] of before) {
    const is = after.get(id);
    if (!was.leaving && (!is || is.leaving)) departures.push({ ...was, at: now });
    if (!was.chip.isConnected && moves++ < MOST_MOVES / 2) fadeOut(was);
  }
  for (const [id, is] of after) {
    const was = before.get(id);
    if (was?.place === is.place || moves++ >= MOST_MOVES) continue;
    const i = was ? -1 : departures.findIndex((departure) => departure.workload === is.workload);
    const from = was ?? (i < 0 ? null : departures.splice(i, 1)[0]);
    // One that is still in flight goes on from where it is, which its box has in it.
    for (const running of is.chip.getAnimations()) running.cancel();
    const to = is.chip.getBoundingClientRect();
    const start = from ? { translate: `${from.box.left - to.left}px ${from.box.top - to.top}px`, zIndex: 5 } : { opacity: 0, scale: 0.6 };
    is.chip.animate([start, { translate: "0 0", zIndex: 5 }], { id: from ? "move" : "arrive", duration: from ? MOVE_MS : 250, easing: "ease-in-out" });
  }
}

/** @param {Spot} spot */
function fadeOut({ chip, box }) {
  const scroller = find("#map-scroll");
  const frame = scroller.getBoundingClientRect();
  const ghost = document.createElement("span");
  ghost.className = "ghost";
  ghost.dataset.hue = chip.dataset.hue;
  Object.assign(ghost.style, {
    left: `${box.left - frame.left + scroller.scrollLeft}px`,
    top: `${box.top - frame.top + scroller.scrollTop}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  });
  scroller.append(ghost);
  ghost.animate({ opacity: [1, 0] }, MOVE_MS).onfinish = () => ghost.remove();
}

function countDown() {
  clearTimeout(ticking);
  const timers = findAll("#map time");
  for (const timer of timers) {
    const left = Math.ceil((Number(timer.dataset.due) - skew - Date.now()) / 1000);
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60), left % 60];
    const words = left <= 0 ? "due" : hours > 1 ? `${hours}h` : `${minutes}:${String(seconds).padStart(2, "0")}`;
    if (timer.textContent !== words) timer.textContent = words;
  }
  if (timers.length > 0) ticking = setTimeout(countDown, 250);
}

/**
 * Marks nodes and chips with what the open tab says of them.
 * @param {(element: HTMLElement) => string | undefined} markOf
 */
export function markMap(markOf) {
  for (const element of findAll("#map :is(.node, .chip, .key)")) {
    const mark = markOf(element);
    if (!mark) delete element.dataset.mark;
    else if (element.dataset.mark !== mark) element.dataset.mark = mark;
  }
}

/** @returns {string[]} */
export function nodeNames() {
  return findAll("#map .node").map((node) => node.dataset.node ?? "");
}

rove(find("#map-scroll"), "button", { vertical: true });
