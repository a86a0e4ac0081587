// Keeps a page that only shows things in step with the server.

import { find, morph, parse } from "./dom.js";
import { localise } from "./page.js";
import { follow } from "./stream.js";

const live = find("#live");

follow(`${live.dataset.url}/events`, {
  view(event) {
    find("#offline").hidden = true;
    morph(live, localise(parse(JSON.parse(event.data))), "innerHTML");
    // The buttons are for an open attempt.
    if (document.querySelector("#watch") && live.querySelector("[data-ended]")) location.reload();
    if (live.querySelector("[data-reload]")) location.reload();
  },
  error: () => (find("#offline").hidden = false),
}, () => location.reload());
