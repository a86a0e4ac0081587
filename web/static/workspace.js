// Keeps the workspace in step with the server, and sends its buttons' actions.

import { find } from "./dom.js";
import { Shell } from "./terminal.js";

const attemptURL = find("#workspace").dataset.url;

export const shell = new Shell(find("#terminal"), find("#terminal-notice"));

/**
 * A page cannot catch Ctrl+W, which in a shell deletes a word. It can only have the browser ask.
 * @param {BeforeUnloadEvent} event
 */
function askBeforeLeaving(event) {
  event.preventDefault();
}
addEventListener("beforeunload", askBeforeLeaving);

let ready = false;

/** Nothing can be typed at a cluster that is still being set up. */
function followReadiness() {
  const was = ready;
  ready = find("#status").hasAttribute("data-ready");
  find("#terminal").inert = !ready;
  if (ready && !was) shell.terminal.focus();
}
followReadiness();

/** @param {string} html elements that replace those with the same ids */
function replaceParts(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = document.activeElement;
  for (const part of [...template.content.children]) {
    const old = find(`#${part.id}`);
    if (old.isEqualNode(part)) continue;
    const scrolled = old.scrollTop;
    old.replaceWith(part);
    part.scrollTop = scrolled;
  }
  if (focused && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
  followReadiness();
}

const events = new EventSource(`${attemptURL}/events`);
events.addEventListener("view", (/** @type {MessageEvent<string>} */ event) => {
  find("#offline").hidden = true;
  replaceParts(JSON.parse(event.data));
});
events.addEventListener("error", () => {
  find("#offline").hidden = false;
});
events.addEventListener("ended", () => {
  events.close();
  removeEventListener("beforeunload", askBeforeLeaving);
  location.reload();
});

/** @param {string} action */
async function post(action) {
  const refusal = find("#refusal");
  refusal.hidden = true;
  try {
    const response = await fetch(`${attemptURL}/${action}`, { method: "POST" });
    if (response.ok) return;
    refusal.textContent = await response.text();
  } catch {
    refusal.textContent = "kubedrome did not answer. Is it running?";
  }
  // The end of the attempt reloads the page, which cuts a request short.
  refusal.hidden = events.readyState === EventSource.CLOSED;
}

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("button, a.brand") : null;
  if (target instanceof HTMLAnchorElement) {
    // This is leaving on purpose, unless the link opens another tab.
    if (!(event.ctrlKey || event.metaKey || event.shiftKey)) removeEventListener("beforeunload", askBeforeLeaving);
  } else if (target instanceof HTMLButtonElement) {
    const { post: action, confirm } = target.dataset;
    if (action) void post(action);
    if (confirm) /** @type {HTMLDialogElement} */ (find(`#confirm-${confirm}`)).showModal();
  }
});
