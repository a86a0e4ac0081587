// The terminals' tabs. Each shell lives in the sandbox, so a reload finds them all again.

import { toast } from "./code.js";
import { find } from "./dom.js";
import { showTab, wireTabs } from "./keys.js";
import { Shell } from "./terminal.js";

const list = find("#terminal-tabs");
const adder = /** @type {HTMLButtonElement} */ (find("#new-terminal"));
const closer = find("#close-terminal");

/** @type {Map<number, Shell>} */
const shells = new Map();
let activeID = 0;

export function activeShell() {
  const shell = shells.get(activeID);
  if (!shell) throw new Error("no terminal is open");
  return shell;
}

/** @param {number} id */
function add(id) {
  const tab = Object.assign(document.createElement("button"), { id: `terminal-tab-${id}`, role: "tab", textContent: `bash ${id}` });
  const host = Object.assign(document.createElement("div"), { id: `terminal-${id}`, role: "tabpanel" });
  tab.dataset.id = String(id);
  tab.setAttribute("aria-controls", host.id);
  host.setAttribute("aria-labelledby", tab.id);
  list.insertBefore(tab, list.children[[...shells.keys()].filter((other) => other < id).length] ?? null);
  find("#terminal").append(host);
  shells.set(id, new Shell(id, host, (ended) => (ended && shells.size > 1 ? remove(id) : showNotice())));
}

/** @param {number} id */
function remove(id) {
  shells.get(id)?.dispose();
  shells.delete(id);
  find(`#terminal-tab-${id}`).remove();
  find(`#terminal-${id}`).remove();
  if (id === activeID) activate(Math.max(...shells.keys()), true);
  else activate(activeID, false);
}

/**
 * @param {number} id
 * @param {boolean} focus
 */
function activate(id, focus) {
  activeID = id;
  sessionStorage.setItem("terminal", String(id));
  showTab(list, find(`#terminal-tab-${id}`));
  adder.disabled = shells.size >= Number(adder.dataset.most);
  closer.hidden = shells.size < 2;
  showNotice();
  if (focus) activeShell().terminal.focus();
}

function showNotice() {
  const element = find("#terminal-notice");
  const notice = shells.get(activeID)?.notice;
  element.hidden = !notice;
  find("span", element).textContent = notice?.words ?? "";
  Object.assign(find("button", element), { textContent: notice?.offer ?? "", hidden: !notice?.offer });
}

/**
 * Gives a command to the shell that shows.
 * @param {string} code
 */
export function run(code) {
  const refusal = find("#console").inert ? "The cluster is not ready yet" : activeShell().run(code);
  if (refusal) toast(refusal);
}

export async function openTerminals() {
  const [running] = await Promise.all([
    fetch("/terminals")
      .then((response) => /** @type {Promise<number[]>} */ (response.json()))
      // The first terminal then says what is wrong.
      .catch(() => []),
    // A terminal measures its type once.
    ...["", "bold "].map((weight) => document.fonts.load(`${weight}13px "JetBrains Mono"`).catch(() => {})),
  ]);
  const ids = running.length > 0 ? running : [1];
  ids.forEach(add);
  const last = Number(sessionStorage.getItem("terminal"));
  activate(ids.includes(last) ? last : ids[0], false);

  wireTabs(list, (tab, clicked) => activate(Number(tab.dataset.id), clicked));
  adder.addEventListener("click", () => {
    let id = 1;
    while (shells.has(id)) id++;
    add(id);
    activate(id, true);
  });
  closer.addEventListener("click", async () => {
    const id = activeID;
    const response = await fetch(`/terminals/${id}`, { method: "DELETE" }).catch(() => null);
    // The shell's end may have closed the tab already.
    if (response?.ok && shells.has(id) && shells.size > 1) remove(id);
  });
  find("#terminal-notice button").addEventListener("click", () => activeShell().reconnect());
}
