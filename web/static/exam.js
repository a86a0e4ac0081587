// An open exam's page.

import { find } from "./dom.js";
import { keepInStep } from "./station.js";
import { activeShell } from "./terminals.js";

let task = find("#task").dataset.number;

keepInStep("events", () => {
  if (task !== (task = find("#task").dataset.number)) find("#brief").scrollTop = 0;
});

// After a click the keyboard belongs to the terminal. One who came by Tab stays where they are.
find("#brief").addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof HTMLButtonElement && event.target.dataset.post) activeShell().terminal.focus();
});
