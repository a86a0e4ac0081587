// The tabs beside the terminal. The one that shows is fetched again after each change, and marks the map.

import { around, coalesce, find, findAll, morph, parse } from "./dom.js";
import { showTab, wireTabs } from "./keys.js";
import { markMap, nodeNames } from "./map.js";

/** A busy cluster changes all the time, and each answer costs the server a look at all of it. */
const REST_MS = 300;

const attemptURL = find("#workspace").dataset.url;
const list = find("#inspector-tabs");
const form = /** @type {HTMLFormElement} */ (find("#what-if-form"));
const nodeChoice = /** @type {HTMLSelectElement} */ (find("[name=node]", form));
/** The pod or workload that Why is about, as NAMESPACE/KIND/NAME. */
let subject = "";

const openTab = () => find("[aria-selected=true]", list).id.replace("tab-", "");

/** @returns {string} where the open tab's content is, or "" if events bring it */
function address() {
  switch (openTab()) {
    case "why":
      return `why?${new URLSearchParams({ of: subject })}`;
    case "what-if":
      return `what-if?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`;
    case "timeline":
      return "timeline";
    default:
      return "";
  }
}

const refresh = coalesce(async () => {
  const [tab, asked] = [openTab(), address()];
  if (!asked) return mark();
  // The page tells of a lost server, and asks again when it is back.
  const html = await fetch(`${attemptURL}/${asked}`).then((response) => response.text()).catch(() => null);
  if (html === null || asked !== address()) return;
  const panel = find(`#panel-${tab}`);
  const atEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 20;
  morph(find(`#${tab}`), parse(html), "innerHTML");
  if (tab === "timeline" && atEnd) panel.scrollTop = panel.scrollHeight;
  mark();
});

/** Something has happened in the cluster or the attempt. */
export const changed = coalesce(async () => {
  await refresh();
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
});

function mark() {
  const tab = openTab();
  const verdicts = new Map(findAll("#why [data-row]").map((row) => [row.dataset.row, row.hasAttribute("data-open") ? "open" : "closed"]));
  const evicted = new Set(findAll("#what-if [data-evicts]").flatMap((fate) => fate.dataset.evicts?.split(" ")));
  const supposed = findAll("#forecast")[0]?.dataset.forecast;
  markMap(({ dataset: { node, of, workload } }) => {
    if (tab === "why" && node) return verdicts.get(node);
    if (tab === "why") return of === subject || workload === subject ? "chosen" : undefined;
    if (tab === "what-if" && node) return node === supposed ? "supposed" : undefined;
    if (tab === "what-if") return evicted.has(of) ? "evicted" : undefined;
  });
}

/** The map has been drawn again. */
export function mapDrawn() {
  const names = nodeNames();
  if (names.join() !== [...nodeChoice.options].map((option) => option.value).join()) {
    const chosen = nodeChoice.value;
    nodeChoice.replaceChildren(...names.map((name) => new Option(name)));
    nodeChoice.value = names.includes(chosen) ? chosen : (names.at(-1) ?? "");
  }
  mark();
}

/** @param {HTMLElement} tab */
function open(tab) {
  showTab(list, tab);
  void refresh();
}

wireTabs(list, open);
form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => event.preventDefault());
find("#why").addEventListener("change", (event) => {
  subject = /** @type {HTMLSelectElement} */ (event.target).value;
  void refresh();
});
find("#map-scroll").addEventListener("click", (event) => {
  const { of, whatIf } = around(event, "button")?.dataset ?? {};
  if (of) {
    subject = of;
    open(find("#tab-why"));
  } else if (whatIf) {
    nodeChoice.value = whatIf;
    open(find("#tab-what-if"));
  }
});
