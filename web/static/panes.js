// The splitters between the workspace's panes. The browser remembers each size, as a share of the window.

import { find, findAll } from "./dom.js";

const LEAST = 12;
const STEP = 2;

/** @param {HTMLElement} splitter */
function wire(splitter) {
  const name = splitter.getAttribute("aria-controls") ?? "";
  const pane = find(`#${name}`);
  const across = splitter.getAttribute("aria-orientation") === "vertical";
  // The last pane grows towards the left.
  const sign = name === "inspector" ? -1 : 1;
  const most = across ? 42 : 75;
  const share = () => (across ? pane.offsetWidth / innerWidth : pane.offsetHeight / innerHeight) * 100;

  /** @param {number | null} percent null for the default */
  const resize = (percent) => {
    const size = percent === null ? "" : String(Math.min(Math.max(percent, LEAST), most));
    find("#workspace").style.setProperty(`--${name}`, size && size + (across ? "vw" : "vh"));
    localStorage.setItem(`pane-${name}`, size);
  };
  resize(Number(localStorage.getItem(`pane-${name}`)) || null);
  new ResizeObserver(() => (splitter.ariaValueNow = share().toFixed())).observe(pane);

  /** @param {PointerEvent} event */
  const position = (event) => (across ? event.clientX / innerWidth : event.clientY / innerHeight) * 100;
  splitter.addEventListener("pointerdown", (down) => {
    down.preventDefault();
    const from = share();
    splitter.setPointerCapture(down.pointerId);
    splitter.onpointermove = (move) => resize(from + sign * (position(move) - position(down)));
  });
  splitter.addEventListener("lostpointercapture", () => (splitter.onpointermove = null));
  splitter.addEventListener("dblclick", () => resize(null));
  splitter.addEventListener("keydown", (event) => {
    const way = (across ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"]).indexOf(event.key);
    if (way < 0 && event.key !== "Enter") return;
    event.preventDefault();
    resize(way < 0 ? null : share() + sign * (way ? STEP : -STEP));
  });
}

export function wirePanes() {
  findAll(".splitter").forEach(wire);
}
