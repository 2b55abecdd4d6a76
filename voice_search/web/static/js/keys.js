// The page's keys: Space, /, Escape and the arrows.

import { byId } from "./dom.js";
import { toggle } from "./microphone.js";
import { stop } from "./player.js";
import { move } from "./results.js";

const query = byId("query");
let clicked = null;

/** Space presses a control that was reached by keyboard, and types once there is text. Elsewhere it listens. */
function spaceIsFree(target) {
  if (target === query) return !query.value;
  if (target.matches(".face, [type=range]") || target === clicked) return true;
  return !target.matches("button, input, select, summary");
}

function act({ key, target, repeat }) {
  if (key === " " && spaceIsFree(target)) {
    if (!repeat) toggle();
    return true;
  }
  if (key === "/" && target !== query) {
    query.focus();
    return true;
  }
  // A letter that is typed at no control belongs in the text box, and lands there once that has the focus.
  if (key.length === 1 && key !== " " && !target.matches("input, select")) query.focus();
  if (target === query) return key === "ArrowDown" && move(key);
  return !target.matches("input, select") && move(key);
}

addEventListener("pointerdown", ({ target }) => (clicked = target.closest("button")));
addEventListener("keydown", (event) => {
  if (event.key === "Tab") clicked = null;
  if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") stop();
  else if (!document.querySelector("dialog[open], :popover-open") && act(event)) event.preventDefault();
});
// Firefox presses a button when Space is released, whatever became of the key going down.
addEventListener("keyup", (event) => {
  if (event.key === " " && !event.target.closest("dialog") && spaceIsFree(event.target)) event.preventDefault();
});
