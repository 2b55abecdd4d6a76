// One item enlarged: what it is, why it matched, and the scales to rate it on.

import { byId, h, onSubmit } from "./dom.js";
import { copyPaths, dragsOut, showInFolder } from "./handing.js";
import { openDialog, toast } from "./messages.js";
import { stop } from "./player.js";
import { pathText, preview, titleOf, wrappable } from "./previews.js";
import { changedLevels, fillScales, showScales } from "./scales.js";
import { soundFace } from "./scrubbing.js";
import { ask, emit } from "./server.js";
import { language, t } from "./texts.js";

const [dialog, scales, grounds] = ["details", "rate-scales", "grounds"].map(byId);
let item = null;

function bytesText(bytes) {
  const [unit, size] = [["megabyte", 1e6], ["kilobyte", 1e3]].find(([, each]) => bytes >= each) ?? ["byte", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, maximumSignificantDigits: 3 }).format(bytes / size);
}

function showPreview() {
  const ground = grounds.querySelector(":checked").value;
  const shown = item.kind === "sounds" ? soundFace(item, { "aria-label": t("playItem") }, { large: true }) : preview(item, ground ? "bare" : "picture");
  byId("details-preview").replaceChildren(h("div", { "data-ground": ground, ...dragsOut(item) }, shown));
}

function showFacts({ bytes, size: [width, height] }, why) {
  const extent = item.kind === "sounds" ? t("seconds", { seconds: item.seconds?.toFixed(2) }) : width && `${Math.round(width)} × ${Math.round(height)}`;
  const facts = {
    why,
    path: pathText(item),
    size: [extent, bytesText(bytes)].filter(Boolean).join(" · "),
    tags: item.tags.join(" · "),
    levels: t(`basis_${item.basis}`),
  };
  byId("facts").replaceChildren(...Object.entries(facts).flatMap(([name, value]) => (value ? [h("dt", {}, t(name)), h("dd", {}, value)] : [])));
}

/** `toRate` brings the scales into view, where the window is too small for everything. */
export async function openDetails({ id }, { why = "", toRate = false }) {
  const details = (await ask("details", { item: id }))?.value;
  if (!details) return;
  ({ item } = details);
  grounds.hidden = item.kind === "sounds";
  byId("details-title").replaceChildren(...wrappable(titleOf(item), Infinity));
  showPreview();
  showFacts(details, why);
  showScales(scales, details.axes, item.levels);
  fillScales(scales, details.own);
  if (!dialog.open) openDialog(dialog);
  if (toRate) scales.scrollIntoView({ block: "nearest" });
}

onSubmit(dialog.firstElementChild, async () => {
  const levels = changedLevels(scales);
  const hasChanges = Object.keys(levels).length > 0;
  if (hasChanges && !(await ask("rate", { item: item.id, levels }))) return;
  dialog.close();
  if (!hasChanges) return;
  toast(t("rated"));
  emit({ type: "ownChanged" });
});
grounds.onchange = showPreview;
byId("details-reveal").onclick = () => showInFolder(item);
byId("details-copy").onclick = () => copyPaths([item]);
dialog.onclose = () => {
  stop();
  // The card that opened it is drawn anew after a rating.
  if (document.activeElement === document.body || dialog.contains(document.activeElement)) document.querySelector(`.card[data-id="${item.id}"] .face`)?.focus();
};
