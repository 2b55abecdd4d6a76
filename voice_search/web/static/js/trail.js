// The turns so far. Going back keeps the later ones, until a new turn replaces them.

import { button, byId, h, iconButton } from "./dom.js";
import { ask, on } from "./server.js";
import { t } from "./texts.js";

const nav = byId("trail");
let drawn = "";

on("view", ({ trail, at }) => {
  if (drawn === JSON.stringify([trail, at])) return;
  drawn = JSON.stringify([trail, at]);
  const hadFocus = nav.contains(document.activeElement);
  const steps = [{ text: t("start"), isFresh: true }, ...trail].map(({ text, isFresh }, place) => {
    const kinds = ["step", isFresh && "fresh", place > at && "ahead"].filter(Boolean).join(" ");
    return button(kinds, text || t("cleared"), () => ask("go", { at: place }), { "aria-current": place === at && "step" });
  });
  const undo = iconButton("undo", t("undo"), () => ask("go"));
  const redo = at < trail.length && iconButton("redo", t("redo"), () => ask("go", { at: at + 1 }));
  const row = h("div", {}, steps);
  nav.replaceChildren(...(trail.length ? [undo, redo, row].filter(Boolean) : []));
  row.scrollTo(steps[at].offsetLeft + steps[at].offsetWidth - row.clientWidth * (redo ? 0.7 : 0), 0);
  if (hadFocus) (trail.length ? undo : byId("query")).focus({ preventScroll: true });
});
