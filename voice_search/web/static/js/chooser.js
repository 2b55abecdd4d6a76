// The choice of what to search: a name chooses it alone, and its box adds it or takes it away.

import { button, byId, h, redraw } from "./dom.js";
import { library, nameOf, stateText } from "./folders.js";
import { ask, on } from "./server.js";
import { t } from "./texts.js";

const menu = byId("collections");
let choice = { sources: [], kind: null };
let counts = {};

const isChosen = (id) => choice.sources.includes(id) || (choice.sources.includes("all") && library.folders.some((folder) => folder.id === id));
const isAlone = (id) => choice.sources.length === 1 && choice.sources[0] === id;

export const chosenFolders = () => library.folders.filter(({ id }) => isChosen(id));

/** Search this folder, unless it is among those searched already. */
export function bringIn(id) {
  if (!isChosen(id)) ask("choose", { sources: [id] });
}

function entries() {
  const folders = library.folders.map((folder) => ({ id: folder.id, name: nameOf(folder), about: stateText(folder), title: folder.path }));
  const builtIn = ["patterns", "sounds"].map((id) => ({ id, name: t(id), about: t("builtIn") }));
  return [...builtIn, ...(folders.length ? [{ id: "all", name: t("allFolders") }] : []), ...folders];
}

function toggle(id) {
  const folders = library.folders.map((folder) => folder.id);
  const spelledOut = choice.sources.flatMap((each) => (each === "all" && folders.includes(id) ? folders : each));
  const sources = isChosen(id) ? spelledOut.filter((each) => each !== id) : [...choice.sources.filter((each) => id !== "all" || !folders.includes(each)), id];
  if (sources.length) choice = { ...choice, sources };
  ask("choose", choice);
}

function row({ id, name, about, title }) {
  const alone = () => {
    menu.hidePopover();
    byId("query").focus();
    ask("choose", { sources: [id] });
  };
  const box = h("input", { type: "checkbox", "aria-label": name, checked: isChosen(id) && "", onchange: () => toggle(id) });
  box.disabled = isAlone(id);
  return h("li", {}, box, button("", [name, about && h("small", {}, about)], alone, { title, "aria-label": t("only", { name }) }));
}

function show() {
  const all = entries();
  const names = all.filter(({ id }) => choice.sources.includes(id)).map(({ name }) => name);
  byId("chosen").textContent = byId("collection").title = [names.join(" + "), choice.kind && t(`only_${choice.kind}`)].filter(Boolean).join(" · ");
  redraw(byId("sources"), all, row, ({ id }) => [isChosen(id), isAlone(id)]);
  byId("kinds").hidden = !choice.kind && Object.keys(counts).length < 2;
  byId("kinds").querySelector(`[value="${choice.kind ?? ""}"]`).checked = true;
}

byId("kinds").onchange = ({ target }) => ask("choose", { ...choice, kind: target.value || null });
on("library", show);
on("view", (view) => {
  [choice, counts] = [view.choice, view.collection.counts];
  show();
});
