// Shows an instructor a learner's terminal. Nothing is sent on its socket.

import { find } from "./dom.js";
import { newTerminal, socketTo } from "./terminal.js";

const url = `${find("#live").dataset.url}/terminals`;
const button = find("#watch");
const which = /** @type {HTMLSelectElement} */ (find("#which-terminal"));
const state = find("#watch-state");

/** @type {ReturnType<typeof newTerminal> | undefined} */
let terminal;
/** @type {WebSocket | null} */
let socket = null;

/** Until the instructor chooses one, the view follows the learner's typing. */
let chosen = 0;

const watching = () => button.ariaPressed === "true";

function hangUp() {
  socket?.close();
  socket = null;
}

function connect() {
  const shown = (terminal ??= newTerminal(find("#screen"), { disableStdin: true }));
  const own = (socket = socketTo(`${url}/${which.value}`));
  own.onmessage = (/** @type {MessageEvent<ArrayBuffer | string>} */ { data }) => {
    state.textContent = "Read-only. They can see that you are watching.";
    if (typeof data !== "string") return shown.write(new Uint8Array(data));
    /** @type {{resize: {cols: number, rows: number}}} */
    const { resize } = JSON.parse(data);
    // In its turn, after what was drawn for the old size.
    shown.write("", () => shown.resize(resize.cols, resize.rows));
  };
  own.onclose = () => socket === own && (socket = null);
}

/** The learner opens and closes terminals, and their sandbox may sleep and wake. */
async function look() {
  if (!watching()) return;
  const response = await fetch(url).catch(() => null);
  /** @type {number[]} */
  const ids = response?.ok ? await response.json() : [];
  if (ids.length === 0) state.textContent = response?.ok ? "They have no terminal open." : ((await response?.text()) ?? "kubedrome did not answer.");
  const [before, sorted] = [which.value, [...ids].sort()];
  if (String(sorted) !== String([...which.options].map((option) => option.value))) {
    which.replaceChildren(...sorted.map((id) => new Option(`bash ${id}`, String(id))));
  }
  which.value = String(ids.includes(chosen) ? chosen : ids[0]);
  if (which.value !== before) hangUp();
  which.hidden = ids.length < 2;
  if (watching() && !socket && ids.length > 0) connect();
}

button.addEventListener("click", async () => {
  button.ariaPressed = String(!watching());
  button.textContent = watching() ? "Stop watching" : "Watch the terminal";
  find("#onlooker").hidden = !watching();
  hangUp();
  await document.fonts.load('13px "JetBrains Mono"').catch(() => {});
  void look();
});
which.addEventListener("change", () => {
  chosen = Number(which.value);
  hangUp();
  connect();
});
setInterval(look, 2000);
