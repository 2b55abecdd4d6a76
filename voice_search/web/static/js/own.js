// The user's own words and ratings, to change or remove.

import { openDetails } from "./details.js";
import { button, byId, h, iconButton, redraw } from "./dom.js";
import { openDialog, toast } from "./messages.js";
import { preview, titleOf } from "./previews.js";
import { ask, askQuietly, on } from "./server.js";
import { openTeaching } from "./teaching.js";
import { t } from "./texts.js";

const dialog = byId("own");
let axes = {};

const levelsText = (levels) => Object.entries(levels).map(([axis, level]) => `${axes[axis]?.label ?? axis} ${Number(level.toFixed(1))}`).join(" · ");

/** `removal` and `restoral` are the messages that remove it and bring it back. */
function actions(name, change, removal, restoral) {
  const remove = async () => {
    if (!(await ask(...removal))) return;
    await show();
    toast(t("removed", { name }), () => ask(...restoral).then(show));
  };
  return h("div", { class: "actions" }, button("pill", t("change"), change, { "aria-label": `${t("change")}: ${name}` }), iconButton("cross", t("remove", { name }), remove));
}

function wordRow(entry) {
  const { word, levels, gloss } = entry;
  const about = h("p", {}, h("b", {}, word), h("small", {}, levelsText(levels)), gloss && h("small", {}, gloss));
  return h("li", {}, about, actions(word, () => openTeaching(word), ["forget", { word }], ["teach", entry]));
}

function ratingRow(item) {
  const rating = (levels) => ["rate", { item: item.id, levels }];
  const unset = Object.fromEntries(Object.keys(item.own).map((axis) => [axis, null]));
  const about = h("p", { title: item.path }, h("b", {}, titleOf(item)), h("small", {}, levelsText(item.own)));
  return h("li", { class: "pictured" }, preview(item), about, actions(titleOf(item), () => openDetails(item, { toRate: true }), rating(unset), rating(item.own)));
}

async function show() {
  const own = (await askQuietly("own"))?.value;
  if (!own) return;
  redraw(byId("own-words"), own.words, wordRow);
  redraw(byId("own-ratings"), own.ratings, ratingRow);
  byId("no-words").hidden = own.words.length > 0;
  byId("no-ratings").hidden = own.ratings.length > 0;
}

byId("open-own").onclick = () => {
  openDialog(dialog);
  show();
};
on("ownChanged", () => dialog.open && show());
on("view", (view) => ({ axes } = view));
