// Teaching a word its levels, and what it looks like. A word that means something already starts from that.

import { byId, onSubmit } from "./dom.js";
import { openDialog, showProblem, toast } from "./messages.js";
import { allLevels, fillScales, showScales } from "./scales.js";
import { ask, askQuietly, emit, on, say } from "./server.js";
import { t } from "./texts.js";

const [dialog, scales, word, gloss] = ["teach", "teach-scales", "teach-word", "teach-gloss"].map(byId);
let view = null;
let filling = null;

export function openTeaching(text) {
  if (!view) return;
  [word.value, gloss.value, gloss.defaultValue] = [text, "", ""];
  showScales(scales, Object.fromEntries(Object.entries(view.axes).filter(([, axis]) => axis.isTeachable)));
  openDialog(dialog);
  filling = fill();
}

async function fill() {
  const asked = word.value;
  const meaning = (await askQuietly("meaning", { word: asked }))?.value;
  if (!meaning || asked !== word.value) return;
  fillScales(scales, meaning.levels);
  if (gloss.value === gloss.defaultValue) gloss.value = gloss.defaultValue = meaning.gloss ?? "";
}

onSubmit(dialog.firstElementChild, async () => {
  await filling;
  const taught = { word: word.value.trim(), levels: allLevels(scales), gloss: gloss.value.trim() };
  if (!Object.keys(taught.levels).length && !taught.gloss) return showProblem(t("needsLevel"));
  const { action, marked, heard } = view;
  if (!(await ask("teach", taught))) return;
  dialog.close();
  toast(t("taught", taught));
  emit({ type: "ownChanged" });
  // What was understood in part has been asked again by the server. What was refused has not.
  if (action === "none" && marked.some((part) => part.word === taught.word)) {
    if (byId("query").value === heard) byId("query").value = "";
    say(heard);
  }
});
word.oninput = () => (filling = fill());
for (const opener of document.querySelectorAll("[data-opens=teach]")) opener.onclick = () => openTeaching("");
on("view", (next) => (view = next));
