// Teaching a word its levels.

import { byId, onSubmit } from "./dom.js";
import { openDialog, showProblem, toast } from "./messages.js";
import { fillScales, readScales, showScales } from "./scales.js";
import { on, say, send } from "./server.js";
import { t } from "./texts.js";

const [dialog, scales, word] = [byId("teach"), byId("teach-scales"), byId("teach-word")];
let view = null;

export function openTeaching(text) {
  if (!view) return;
  word.value = text;
  showScales(scales, Object.fromEntries(Object.entries(view.axes).filter(([, axis]) => axis.isTeachable)));
  openDialog(dialog);
  // An estimate is a start to correct.
  if (text) send("meaning", { word: text });
}

onSubmit(dialog.firstElementChild, () => {
  const levels = Object.entries(readScales(scales)).filter(([, level]) => level);
  if (levels.length) send("teach", { word: word.value.trim(), levels: Object.fromEntries(levels) });
  else showProblem(t("needsLevel"));
});
byId("open-teach").onclick = () => openTeaching("");

on("view", (next) => (view = next));
on("meaning", (meaning) => meaning.word === word.value && fillScales(scales, meaning.levels));
on("taught", (taught) => {
  dialog.close();
  toast(t("taught", taught));
  // Ask again what was not understood. A refinement is left alone: saying it twice would move twice.
  if (["search", "none"].includes(view.action) && view.marked.some((part) => part.text === taught.word)) say(view.heard);
});
