// One result's card. Takes of one name share it.

import { openDetails } from "./details.js";
import { button, h, iconButton } from "./dom.js";
import { copyPaths, dragsOut, showInFolder } from "./handing.js";
import { compareWith } from "./levels.js";
import { preview, profile, titleOf, wrappable } from "./previews.js";
import { soundFace } from "./scrubbing.js";
import { say } from "./server.js";
import { t } from "./texts.js";
import { isPicked, togglePick } from "./tray.js";

/** Where another card has the same title, the folders above are added until they differ. */
function distinctTitle(item, cards) {
  const tail = ({ path }, parts) => path.split(/[\\/]/).slice(-parts).join("/");
  const namesakes = cards.map(({ items, front }) => items[front]).filter((other) => other.path !== item.path && titleOf(other) === titleOf(item));
  let parts = 1;
  while (parts < 6 && namesakes.some((other) => tail(other, parts) === tail(item, parts))) parts++;
  return item.title ?? (parts > 1 ? tail(item, parts) : titleOf(item));
}

export function card(view, at, showNextTake) {
  const { items, front } = view.cards[at];
  const [item, number] = [items[front], at + 1];
  const about = { "aria-describedby": `title-${number}` };
  const why = item.why.join(" · ") || t("nextClosest");
  const enlarge = () => openDetails(item, { why });
  const face =
    item.kind === "sounds"
      ? soundFace(item, { "aria-label": t("play", { number }), ...about })
      : button("face", preview(item), enlarge, { "aria-label": t("enlarge", { number }), ...about });
  const takeLabel = t("take", { at: front + 1, count: items.length });
  return h(
    "li",
    { class: "card", "data-name": item.name, "data-id": item.id, "data-kind": item.kind, onpointerenter: () => compareWith(item), ...dragsOut(item) },
    face,
    items.length > 1 && button("takes", `${front + 1} / ${items.length}`, showNextTake, { "aria-label": takeLabel, title: takeLabel }),
    h("p", { class: "title", title: item.path }, h("b", { class: "number" }, number), " ", h("span", { id: `title-${number}` }, wrappable(distinctTitle(item, view.cards)))),
    h("p", { class: "words" }, item.description.join(" · ")),
    h("p", { class: item.why.length ? "why" : "why weak" }, h("span", { class: "unseen" }, `${t("why")}: `), why),
    h(
      "div",
      { class: "foot" },
      profile(item, view),
      iconButton("anchor", t("anchor", { number }), () => say(t("sayNumber", { number }), item.id), about),
      iconButton("rate", t("rateNumber", { number }), () => openDetails(item, { why, toRate: true }), { ...about, "data-basis": item.basis }),
      iconButton("bookmark", t("keep", { number }), () => togglePick(item), { ...about, "data-pick": item.id, "aria-pressed": `${isPicked(item)}` }),
    ),
    h(
      "div",
      { class: "handles" },
      item.kind === "sounds" && iconButton("enlarge", t("enlarge", { number }), enlarge, about),
      iconButton("folder", t("revealNumber", { number }), () => showInFolder(item), about),
      iconButton("copy", t("copyNumber", { number }), () => copyPaths([item]), about),
    ),
  );
}
