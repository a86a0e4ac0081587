// The keyboard's ways around the workspace.

import { findAll } from "./dom.js";

/**
 * Lets the arrow keys move among a container's items, so that Tab stops only once for all of them.
 * @param {HTMLElement} container
 * @param {string} selector
 * @param {{vertical?: boolean, arrive?: (item: HTMLElement) => void}} [options] without vertical, up and down still scroll
 */
export function rove(container, selector, { vertical = false, arrive } = {}) {
  container.addEventListener("keydown", (event) => {
    const items = findAll(selector, container).filter((item) => item.checkVisibility());
    const at = items.findIndex((item) => item === event.target);
    if (event.altKey || event.ctrlKey || event.metaKey || (at < 0 && event.target !== container)) return;
    /** @type {HTMLElement | undefined} */
    let next;
    if (event.key === "ArrowRight") next = items[(at + 1) % items.length];
    else if (event.key === "ArrowLeft") next = items.at(Math.max(at, 0) - 1);
    else if (event.key === "Home" && at >= 0) next = items[0];
    else if (event.key === "End" && at >= 0) next = items.at(-1);
    else if (event.key === "ArrowDown" && vertical) next = at < 0 ? items[0] : nearest(items, items[at], 1);
    else if (event.key === "ArrowUp" && vertical && at >= 0) next = nearest(items, items[at], -1);
    if (!next) return;
    event.preventDefault();
    if (!next.hasAttribute("tabindex")) next.tabIndex = -1;
    next.focus();
    arrive?.(next);
  });
}

/**
 * @param {HTMLElement[]} items
 * @param {HTMLElement} from
 * @param {1 | -1} direction down or up
 */
function nearest(items, from, direction) {
  const start = from.getBoundingClientRect();
  let best;
  let least = Infinity;
  for (const item of items) {
    const box = item.getBoundingClientRect();
    const along = (box.top - start.top) * direction;
    const distance = along + 2 * Math.abs(box.left - start.left);
    if (along > start.height / 2 && distance < least) [best, least] = [item, distance];
  }
  return best;
}

/**
 * Makes a list of tabs work by mouse and keyboard.
 * @param {HTMLElement} list
 * @param {(tab: HTMLElement, clicked: boolean) => void} choose
 */
export function wireTabs(list, choose) {
  rove(list, "[role=tab]", { arrive: (tab) => choose(tab, false) });
  list.addEventListener("click", (event) => {
    const tab = findAll("[role=tab]", list).find((tab) => event.composedPath().includes(tab));
    if (tab) choose(tab, true);
  });
}

/**
 * Shows one tab's panel, and hides the others'.
 * @param {HTMLElement} list
 * @param {HTMLElement} chosen
 */
export function showTab(list, chosen) {
  for (const tab of findAll("[role=tab]", list)) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls") ?? "")?.toggleAttribute("hidden", tab !== chosen);
  }
}

/** The terminal needs Tab, so F6 is the way out of it, and from each pane to the next. */
export function cyclePanesOnF6() {
  /** @param {KeyboardEvent} event */
  const cycle = (event) => {
    if (event.key !== "F6" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    const panes = findAll("[data-pane], .xterm-helper-textarea").filter((pane) => pane.checkVisibility() && !pane.closest("[inert]"));
    const focused = document.activeElement ?? document.body;
    const others = panes.filter((pane) => !pane.contains(focused));
    const later = others.filter((pane) => focused.compareDocumentPosition(pane) & Node.DOCUMENT_POSITION_FOLLOWING);
    const round = [...later, ...others.filter((pane) => !later.includes(pane))];
    round.at(event.shiftKey ? -1 : 0)?.focus();
  };
  addEventListener("keydown", cycle, { capture: true });
}
