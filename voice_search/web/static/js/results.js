// The grid of results. Only one card is in the tab order; the arrow keys move between them.

import { byId, h, iconButton } from "./dom.js";
import { compareWith } from "./levels.js";
import { isListening } from "./microphone.js";
import { play, stop, togglePlay } from "./player.js";
import { preview, profile, titleOf } from "./previews.js";
import { openRating } from "./rating.js";
import { on, say, send } from "./server.js";
import { t } from "./texts.js";
import { isPicked, togglePick } from "./tray.js";

// Nothing is heard while a sound plays, so one that plays unasked, or hands-free, is cut short.
const PREVIEW_SECONDS = 3;
const PLAY_SECONDS = 30;

const list = byId("results");
let view = null;
let shown = "";

const frontOf = (at) => view.cards[at].items[view.cards[at].front];
const faceOf = (at) => list.children[at].querySelector(".face");

function card(at) {
  const { items, front } = view.cards[at];
  const [item, number] = [items[front], at + 1];
  const isSound = item.kind === "sounds";
  const about = { "aria-describedby": `title-${number}` };
  const face = h(
    "button",
    { type: "button", class: "face", "aria-label": t(isSound ? "play" : "enlarge", { number }), ...about },
    preview(item),
    isSound && h("span", { class: "length" }, t("seconds", { seconds: item.seconds.toFixed(item.seconds < 0.095 ? 2 : 1) })),
  );
  face.onclick = () => (isSound ? togglePlay(item, face) : openRating(item, view));
  const variantLabel = t("variant", { at: front + 1, count: items.length });
  return h(
    "li",
    { class: "card", "data-name": item.name, onpointerenter: () => compareWith(item), onfocusin: () => makeCurrent(at) },
    face,
    items.length > 1 && h("button", { type: "button", class: "variants", "aria-label": variantLabel, title: variantLabel, onclick: () => nextVariant(at) }, `${front + 1} / ${items.length}`),
    h("p", { class: "title", title: item.name }, h("b", { class: "number" }, number), " ", h("span", { id: `title-${number}` }, titleOf(item))),
    h("p", { class: "words" }, item.description.join(" · ")),
    h(
      "div",
      { class: "foot" },
      profile(item, view),
      iconButton("anchor", t("anchor", { number }), () => say(t("sayNumber", { number })), about),
      iconButton("rate", t("rateNumber", { number }), () => openRating(item, view), { ...about, "data-basis": item.basis }),
      iconButton("bookmark", t("keep", { number }), () => togglePick(item), { ...about, "data-pick": item.path, "aria-pressed": `${isPicked(item)}` }),
    ),
  );
}

function makeCurrent(current) {
  [...list.children].forEach((element, at) => {
    for (const button of element.querySelectorAll("button")) button.tabIndex = at === current ? 0 : -1;
  });
  compareWith(view.cards.length ? frontOf(current) : null);
}

function nextVariant(at) {
  const variants = view.cards[at];
  variants.front = (variants.front + 1) % variants.items.length;
  send("front", { name: frontOf(at).name });
  shown = "";
  list.children[at].replaceWith(card(at));
  list.children[at].querySelector(".variants").focus();
  playIfSound(at);
}

function playIfSound(at, longest) {
  if (view.collection.kind === "sounds") play(frontOf(at), faceOf(at), longest);
}

/** Follow an arrow key, Home or End. From outside the grid, any of them goes to its first card. */
export function move(key) {
  const count = list.children.length;
  const from = [...list.children].findIndex((element) => element.contains(document.activeElement));
  const across = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across, Home: -from, End: count - 1 - from };
  if (!count || !(key in steps) || (from < 0 && !key.startsWith("Arrow"))) return false;
  const to = from < 0 ? 0 : from + steps[key];
  if (to >= 0 && to < count) {
    faceOf(to).focus();
    playIfSound(to);
  }
  return true;
}

on("view", (next) => {
  const content = JSON.stringify([next.cards, next.levels]);
  const isNew = content !== shown;
  const [hadFocus, countBefore] = [list.contains(document.activeElement), list.children.length];
  [view, shown] = [next, content];
  if (isNew) {
    stop();
    list.className = `results ${view.collection.kind}`;
    list.replaceChildren(...view.cards.map((_, at) => card(at)));
    makeCurrent(view.action === "widen" ? Math.min(countBefore, view.cards.length - 1) : 0);
    byId("onward").hidden = !view.cards.length;
    if (view.action !== "widen" && !document.activeElement.closest(".side")) scrollTo(0, 0);
    if (hadFocus && view.cards.length) faceOf(0).focus({ preventScroll: true });
    byId("announcement").textContent = view.cards.length ? t("shown", { count: view.cards.length, first: titleOf(frontOf(0)) }) : "";
  }
  if (view.playing) {
    const at = view.cards.findIndex((_, place) => frontOf(place).id === view.playing);
    list.children[at].scrollIntoView({ block: "nearest" });
    playIfSound(at, isListening() ? PLAY_SECONDS : Infinity);
  } else if (isNew && view.isSpoken && view.cards.length) {
    playIfSound(0, PREVIEW_SECONDS);
  }
});

byId("widen").onclick = () => say(t("sayWiden"));
byId("next").onclick = () => say(t("sayNext"));
