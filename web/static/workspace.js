// A mission's workspace.

import { whenIdle } from "./clock.js";
import { find } from "./dom.js";
import { changed, mapDrawn } from "./inspector.js";
import { drawMap } from "./map.js";
import { finish, keepInStep } from "./station.js";

let [step, solutionHidden] = [find("#guide").dataset.step, find("#asked-solution").hidden];

function followParts() {
  if (step !== find("#guide").dataset.step) find("[aria-current=step]").scrollIntoView({ block: "nearest" });
  if (solutionHidden && !find("#asked-solution").hidden) {
    find("#asked-solution").scrollIntoView();
    find("#asked-solution [data-copy]").focus({ preventScroll: true });
  }
  [step, solutionHidden] = [find("#guide").dataset.step, find("#asked-solution").hidden];
  find("#map-pane").inert = !find("#status").hasAttribute("data-ready");
}
followParts();

keepInStep("events?map", () => {
  followParts();
  void changed();
}, {
  map(event) {
    drawMap(JSON.parse(event.data), Number(event.lastEventId));
    mapDrawn();
  },
  changed,
});

const enlarge = find("#enlarge-map");
enlarge.addEventListener("click", () => {
  enlarge.ariaPressed = String(find("#workspace").classList.toggle("large-map"));
});

const idle = Number(find("#workspace").dataset.idle);
if (idle > 0) whenIdle(idle, () => finish(() => location.assign("/")));
