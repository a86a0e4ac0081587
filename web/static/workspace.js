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
/** Whether a form is taking the page to another attempt. */
let leaving = false;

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
    // The steps change only when another opens, and the learner may have unfolded some.
    if (part.id === "guide" && old.dataset.step === part.getAttribute("data-step")) continue;
    const scrolled = old.scrollTop;
    // A box stays itself, with what has been typed and the caret.
    for (const box of old.querySelectorAll("input")) part.querySelector(`#${box.id}`)?.replaceWith(box);
    old.replaceWith(part);
    part.scrollTop = scrolled;
    part.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }
  if (focused?.id && focused !== document.activeElement) document.getElementById(focused.id)?.focus({ preventScroll: true });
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
  if (!leaving) location.reload();
});

/**
 * @param {string} action
 * @param {URLSearchParams} [body]
 */
async function post(action, body) {
  const refusal = find("#refusal");
  refusal.hidden = true;
  try {
    const response = await fetch(`${attemptURL}/${action}`, { method: "POST", body });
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

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.post) {
    event.preventDefault();
    void post(form.dataset.post, new URLSearchParams({ text: form.querySelector("input")?.value ?? "" }));
  } else if (form.method === "post") {
    leaving = true;
    removeEventListener("beforeunload", askBeforeLeaving);
  }
});
