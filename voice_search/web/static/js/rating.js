// One item at full size, with the scales to rate it on.

import { byId, h, onSubmit } from "./dom.js";
import { openDialog, toast } from "./messages.js";
import { stop, togglePlay } from "./player.js";
import { preview, titleOf } from "./previews.js";
import { fillScales, readScales, showScales } from "./scales.js";
import { on, send } from "./server.js";
import { t } from "./texts.js";

const [dialog, scales] = [byId("rate"), byId("rate-scales")];
let item = null;
let stored = {};

export function openRating(chosen, { collection, axes }) {
  [item, stored] = [chosen, {}];
  const face = h("button", { type: "button", class: "face", "aria-label": t("playItem"), onclick: () => togglePlay(item, face) }, preview(item, "picture"));
  byId("rate-preview").replaceChildren(item.kind === "sounds" ? face : face.firstChild);
  byId("rate-title").textContent = titleOf(item);
  byId("rate-about").textContent = `${item.name} · ${t(`basis_${item.basis}`)}`;
  showScales(scales, Object.fromEntries(collection.axes.map((axis) => [axis, axes[axis]])), item.levels);
  openDialog(dialog);
  send("rating", { item: item.id });
}

onSubmit(dialog.firstElementChild, () => {
  const changes = Object.entries(readScales(scales)).filter(([axis, level]) => level !== (Math.round(stored[axis]) || null));
  if (changes.length) send("rate", { item: item.id, levels: Object.fromEntries(changes) });
  else dialog.close();
});
dialog.onclose = stop;

on("rating", (rating) => rating.item === item.id && fillScales(scales, (stored = rating.levels)));
on("rated", () => {
  dialog.close();
  toast(t("rated"));
});
