// The grid of results. Only one card is in the tab order; the arrow keys move between them.

import { card } from "./card.js";
import { byId } from "./dom.js";
import { compareWith } from "./levels.js";
import { isListening } from "./microphone.js";
import { followCards, play } from "./player.js";
import { titleOf } from "./previews.js";
import { askQuietly, on, say } from "./server.js";
import { t } from "./texts.js";

// Nothing is heard while a sound plays, so one that plays unasked, or hands-free, is cut short.
const PREVIEW_SECONDS = 3;
const PLAY_SECONDS = 30;

const list = byId("results");
const drawn = new WeakMap();
let view = null;
let placeBefore = 0;
let isPressed = false;
let heldBack = null;

const frontOf = (at) => view.cards[at].items[view.cards[at].front];
const faceOf = (at) => list.children[at]?.querySelector(".face");
const placeOf = (element) => [...list.children].findIndex((child) => child.contains(element));

/** A card that looks the same stays, with its sound and its focus. Returns whether any changed. */
function draw() {
  let hasChanged = list.children.length !== view.cards.length;
  while (list.children.length > view.cards.length) list.lastChild.remove();
  view.cards.forEach((each, at) => {
    const look = JSON.stringify([each, view.levels, view.collection.axes], (name, value) => (name === "score" ? undefined : value));
    if (drawn.get(list.children[at]) === look) return;
    const element = card(view, at, () => showNextTake(at));
    drawn.set(element, look);
    if (list.children[at]) list.children[at].replaceWith(element);
    else list.append(element);
    hasChanged = true;
  });
  // Only a turn ends a sound; a change in its folder must not.
  followCards(({ id }) => view.cause === "change" && list.querySelector(`[data-id="${id}"] .face`));
  return hasChanged;
}

function makeCurrent(current) {
  [...list.children].forEach((element, at) => {
    for (const control of element.querySelectorAll("button")) control.tabIndex = at === current ? 0 : -1;
  });
  compareWith(view.cards.length ? frontOf(current) : null);
}

function showNextTake(at) {
  const takes = view.cards[at];
  takes.front = (takes.front + 1) % takes.items.length;
  askQuietly("front", { item: frontOf(at).id });
  draw();
  list.children[at].querySelector(".takes").focus();
  playIfSound(at);
}

function playIfSound(at, longest) {
  if (frontOf(at).kind === "sounds") play(frontOf(at), faceOf(at), longest);
}

/** Follow an arrow key, Home or End. From outside the grid, any of them goes to its first card. */
export function move(key) {
  const count = list.children.length;
  const from = placeOf(document.activeElement);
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

function showNewResults(focused, countBefore) {
  const [isChange, isWider] = [view.cause === "change", view.action === "widen" && view.cause !== "address"];
  const current = Math.max(0, Math.min(isChange ? placeBefore : isWider ? countBefore : 0, view.cards.length - 1));
  makeCurrent(current);
  if (isChange) {
    if (focused.wasInGrid && !focused.element.isConnected) faceOf(current)?.focus({ preventScroll: true });
    return;
  }
  if (!isWider && !focused.element.closest(".side")) scrollTo(0, 0);
  if (focused.wasInGrid || focused.element.closest("#onward")) (faceOf(current) ?? byId("query")).focus({ preventScroll: !isWider });
  byId("announcement").textContent = view.cards.length ? t("shown", { count: view.cards.length, first: titleOf(frontOf(0)) }) : "";
}

function show(next) {
  // A folder's change must not take a card from under a click or a scrub.
  heldBack = isPressed && next.cause === "change" ? next : null;
  if (heldBack) return;
  const [focused, countBefore] = [{ element: document.activeElement, wasInGrid: list.contains(document.activeElement) }, list.children.length];
  view = next;
  const kinds = new Set(view.cards.map((_, at) => frontOf(at).kind));
  list.className = `results ${kinds.size > 1 ? "mixed" : [...kinds].join("")}`;
  const isNew = draw();
  if (isNew) showNewResults(focused, countBefore);
  byId("widen").hidden = byId("next").hidden = !view.hasNext;
  byId("previous").hidden = !view.hasPrevious;
  const asked = view.cause === "change" ? -1 : view.cards.findIndex((_, at) => frontOf(at).id === view.playing);
  if (asked >= 0) {
    list.children[asked].scrollIntoView({ block: "nearest" });
    playIfSound(asked, isListening() ? PLAY_SECONDS : Infinity);
  } else if (isNew && view.cause === "speech" && view.cards.length) {
    playIfSound(0, PREVIEW_SECONDS);
  }
}

on("view", show);
list.addEventListener("focusin", ({ target }) => makeCurrent((placeBefore = placeOf(target))));
list.addEventListener("pointerdown", ({ button }) => (isPressed = button === 0));
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    isPressed = false;
    setTimeout(() => heldBack && show(heldBack)); // after the click
  });
}

for (const [id, words] of Object.entries({ previous: "sayPrevious", widen: "sayWiden", next: "sayNext" })) {
  byId(id).onclick = () => {
    byId(id).focus({ preventScroll: true }); // Safari gives a clicked button no focus
    say(t(words));
  };
}
