// Keeps the list of missions in step with an instructor's folder.

import { find } from "./dom.js";

async function refresh() {
  if (document.hidden) return;
  const response = await fetch("/");
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  if (response.ok && fresh && !fresh.isEqualNode(find("main"))) find("main").replaceWith(fresh);
}

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  // A server that has stopped may come back.
  await refresh().catch(() => {});
}
