// Example queries, each with what it would find, for as long as there are no results.

import { byId, h } from "./dom.js";
import { preview } from "./previews.js";
import { on, say, send } from "./server.js";
import { t, texts } from "./texts.js";

on("view", ({ action, cards, collection: { kind, count } }) => {
  byId("welcome").hidden = cards.length > 0;
  byId("welcome-text").textContent = t("welcomeText", { items: t(`count_${kind}`, { count }) });
  if (action === "open") {
    byId("examples").replaceChildren();
    send("examples", { texts: texts[`examples_${kind}`] });
  }
});

on("examples", ({ examples }) => {
  const example = ({ text, items }) => {
    const onclick = () => {
      say(text);
      byId("query").focus({ preventScroll: true });
    };
    const samples = h("span", { class: "samples", "aria-hidden": "true" }, items.map((item) => preview(item)));
    return h("button", { type: "button", class: "example", onclick }, samples, h("q", {}, text));
  };
  byId("examples").replaceChildren(...examples.map(example));
});
