// Keeps the workspace in step with the server, and sends its buttons' actions.

import { tick, whenIdle } from "./clock.js";
import { codeOf } from "./code.js";
import { around, find, morph, parse } from "./dom.js";
import { changed, mapDrawn } from "./inspector.js";
import { cyclePanesOnF6, rove } from "./keys.js";
import { drawMap } from "./map.js";
import { wirePanes } from "./panes.js";
import { follow } from "./stream.js";
import { activeShell, openTerminals, run } from "./terminals.js";

const attemptURL = find("#workspace").dataset.url;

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
/** Whether a form is taking the page to another attempt. */
let leaving = false;

/** Nothing can be typed at a cluster that is still starting. */
function followReadiness() {
  const was = ready;
  ready = find("#status").hasAttribute("data-prompt");
  find("#console").inert = !ready;
  find("#map-pane").inert = !find("#status").hasAttribute("data-ready");
  if (ready && !was && terminalsOpen) activeShell().terminal.focus();
}
followReadiness();

/** @param {string} html elements for those with the same ids */
function updateParts(html) {
  const [step, solutionHidden] = [find("#guide").dataset.step, find("#asked-solution").hidden];
  for (const part of [...parse(html).children]) morph(find(`#${part.id}`), part);
  if (step !== find("#guide").dataset.step) find("[aria-current=step]").scrollIntoView({ block: "nearest" });
  if (solutionHidden && !find("#asked-solution").hidden) {
    find("#asked-solution").scrollIntoView();
    find("#asked-solution [data-copy]").focus({ preventScroll: true });
  }
  followReadiness();
}

/** @param {boolean} offline */
function showOffline(offline) {
  find("#offline").hidden = !offline;
  find("#workspace").classList.toggle("offline", offline);
}

let over = false;

/** @param {() => void} go takes the page elsewhere */
function finish(go) {
  over = true;
  stopFollowing();
  removeEventListener("beforeunload", askBeforeLeaving);
  if (!leaving) go();
}

const reload = () => finish(() => location.reload());
const stopFollowing = follow(`${attemptURL}/events?map`, {
  view(event) {
    showOffline(false);
    updateParts(JSON.parse(event.data));
    tick(Number(event.lastEventId));
    void changed();
  },
  map(event) {
    drawMap(JSON.parse(event.data), Number(event.lastEventId));
    mapDrawn();
  },
  changed,
  error: () => showOffline(true),
  ended: reload,
}, reload);

const idle = Number(find("#workspace").dataset.idle);
if (idle > 0) whenIdle(idle, () => finish(() => location.assign("/")));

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
