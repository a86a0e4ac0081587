// Searches as the learner types, and keeps the list in step with an instructor's folder.

import { coalesce, find, morph } from "./dom.js";
import { localise } from "./page.js";

const search = /** @type {HTMLInputElement} */ (find("#search"));

const refresh = coalesce(async () => {
  const url = search.value ? `/?${new URLSearchParams({ q: search.value })}` : "/";
  // A server that has stopped may come back.
  const html = await fetch(url).then((response) => response.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#home");
  if (fresh) morph(find("#home"), localise(fresh));
  if (location.pathname + location.search !== url) history.replaceState(null, "", url);
});

search.addEventListener("input", refresh);
if (find("#home").hasAttribute("data-editable")) setInterval(() => document.hidden || refresh(), 1000);
