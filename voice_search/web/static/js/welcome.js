// Example queries, each with what it would find, for as long as there are no results.

import { chosenFolders } from "./chooser.js";
import { button, byId, h, redraw } from "./dom.js";
import { nameOf } from "./folders.js";
import { preview } from "./previews.js";
import { askQuietly, on, say } from "./server.js";
import { countsText, t, texts } from "./texts.js";

function example({ text, items }) {
  const onclick = () => {
    say(text);
    byId("query").focus({ preventScroll: true });
  };
  const samples = h("span", { class: "samples", "aria-hidden": "true" }, items.map((item) => preview(item)));
  return button("example", [samples, h("q", {}, text)], onclick);
}

function showMissing() {
  const names = chosenFolders().filter(({ stage }) => stage === "missing").map(nameOf);
  byId("missing").hidden = !names.length;
  byId("missing-text").textContent = t("missingFolders", { names: names.join(", ") });
}

on("library", showMissing);
on("view", async ({ cards, collection: { counts } }) => {
  const [[kind, count]] = Object.entries(counts);
  showMissing();
  byId("welcome").hidden = cards.length > 0;
  byId("welcome-text").textContent = count ? t("welcomeText", { items: countsText(counts) }) : t("nothingYet");
  if (cards.length) return;
  const examples = (await askQuietly("examples", { texts: count ? texts[`examples_${kind}`] : [] }))?.value ?? [];
  redraw(byId("examples"), examples.filter(({ items }) => items.length), example);
});
