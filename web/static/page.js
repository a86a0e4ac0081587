// What every page does: it opens dialogs, sends a form once, and speaks in the browser's time zone.

import { around, find, findAll } from "./dom.js";

/** @type {Intl.DateTimeFormatOptions} */
const PARTS = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/**
 * @template {ParentNode} Part
 * @param {Part} part
 */
export function localise(part) {
  for (const time of findAll("time[data-local]", part)) {
    const date = new Date(time.getAttribute("datetime") ?? "");
    time.textContent = date.toLocaleString(undefined, date.getFullYear() === new Date().getFullYear() ? PARTS : { ...PARTS, year: "numeric" });
  }
  return part;
}

localise(document);
for (const field of findAll("input[name=zone]")) field.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);

document.addEventListener("click", (event) => {
  const id = around(event, "[data-dialog]")?.dataset.dialog;
  if (id) /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();
});

// On a slow network a second click would send the form again, and the browser would drop the first answer with its cookies.
let sent = 0;
addEventListener("pageshow", () => (sent = 0));
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || (event.submitter?.getAttribute("formmethod") ?? form.method) !== "post") return;
  if (Date.now() - sent < 10_000) event.preventDefault();
  else sent = Date.now();
});
