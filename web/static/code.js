// Copies code on a click, on every page.

import { around, find } from "./dom.js";

/** @type {number | undefined} */
let fading;

/** @param {string} words */
export function toast(words) {
  const element = find("#toast");
  element.textContent = words;
  clearTimeout(fading);
  fading = setTimeout(() => (element.textContent = ""), 2500);
}

/**
 * The code of the block that a button belongs to.
 * @param {HTMLElement} button
 */
export function codeOf(button) {
  return find("code", button.closest(".code") ?? button).textContent?.replace(/\n$/, "") ?? "";
}

/** @param {string} text */
function copy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  // Unlike navigator.clipboard, this also works over plain HTTP to another machine.
  document.addEventListener("copy", fill, { capture: true });
  toast(document.execCommand("copy") ? "Copied" : "The browser would not copy it");
  document.removeEventListener("copy", fill, { capture: true });
}

const INLINE = ":not(pre, a) > code";

document.addEventListener("click", (event) => {
  const button = around(event, "[data-copy]");
  const inline = around(event, INLINE);
  if (button) copy(codeOf(button));
  // A drag that ends here was selecting something.
  else if (inline && getSelection()?.isCollapsed) copy(inline.textContent ?? "");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof Element && event.target.matches(INLINE)) copy(event.target.textContent ?? "");
});
