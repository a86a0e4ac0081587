// What a mission's workspace and an exam share: the terminals, the events that keep the page in step, and its buttons' actions.

import { tick } from "./clock.js";
import { codeOf } from "./code.js";
import { around, find, morph, parse } from "./dom.js";
import { cyclePanesOnF6, rove } from "./keys.js";
import { wirePanes } from "./panes.js";
import { follow } from "./stream.js";
import { activeShell, openTerminals, run } from "./terminals.js";

const url = find("#workspace").dataset.url;

wirePanes();
cyclePanesOnF6();
rove(find("#brief"), ":not(pre, a) > code");
let terminalsOpen = false;
void openTerminals().then(() => {
  terminalsOpen = true;
  if (ready) activeShell().terminal.focus();
});

/**
 * A page cannot catch Ctrl+W, which in a shell deletes a word. It can only have the browser ask.
 * @param {BeforeUnloadEvent} event
 */
function askBeforeLeaving(event) {
  event.preventDefault();
}
addEventListener("beforeunload", askBeforeLeaving);

let ready = false;
/** Whether a form is taking the page elsewhere. */
let leaving = false;

/** Nothing can be typed at a cluster that is still starting. */
function followReadiness() {
  const was = ready;
  ready = find("#status").hasAttribute("data-prompt");
  find("#console").inert = !ready;
  if (ready && !was && terminalsOpen) activeShell().terminal.focus();
}
followReadiness();

/** @param {boolean} offline */
function showOffline(offline) {
  find("#offline").hidden = !offline;
  find("#workspace").classList.toggle("offline", offline);
}

let over = false;
let stopFollowing = () => {};

/** @param {() => void} go takes the page elsewhere */
export function finish(go) {
  over = true;
  stopFollowing();
  removeEventListener("beforeunload", askBeforeLeaving);
  if (!leaving) go();
}

/**
 * @param {string} events their path, below the page's
 * @param {() => void} updated is called after each change to the page's parts
 * @param {Record<string, (event: MessageEvent<string>) => void>} [listeners] for other events
 */
export function keepInStep(events, updated, listeners) {
  const reload = () => finish(() => location.reload());
  stopFollowing = follow(`${url}/${events}`, {
    ...listeners,
    view(event) {
      showOffline(false);
      for (const part of [...parse(JSON.parse(event.data)).children]) morph(find(`#${part.id}`), part);
      followReadiness();
      tick(Number(event.lastEventId));
      updated();
    },
    error: () => showOffline(true),
    ended: reload,
  }, reload);
}

/**
 * @param {string} action
 * @param {URLSearchParams} [body]
 */
async function post(action, body) {
  const refusal = find("#refusal");
  refusal.hidden = true;
  try {
    const response = await fetch(`${url}/${action}`, { method: "POST", body });
    if (response.ok) return;
    refusal.textContent = await response.text();
  } catch {
    refusal.textContent = "kubedrome did not answer. Is it running?";
  }
  // The end of the attempt reloads the page, which cuts a request short.
  refusal.hidden = over;
}

document.addEventListener("click", (event) => {
  // This is leaving on purpose, unless the link opens another tab.
  if (around(event, "a.brand") && !(event.ctrlKey || event.metaKey || event.shiftKey)) removeEventListener("beforeunload", askBeforeLeaving);
  const button = around(event, "button");
  if (button?.dataset.post) void post(button.dataset.post);
  if (button?.hasAttribute("data-run")) run(codeOf(button));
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
