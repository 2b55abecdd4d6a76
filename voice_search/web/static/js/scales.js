// The five-level scales on which an item is rated and a word is taught.

import { h, iconButton } from "./dom.js";
import { t } from "./texts.js";

const LEVELS = [1, 2, 3, 4, 5];

/** `axes` has each axis's label. `now` are levels to mark for comparison. */
export function showScales(holder, axes, now = {}) {
  const scale = ([axis, { label }]) => {
    const choices = LEVELS.map((level) => h("input", { type: "radio", name: `axis:${axis}`, value: level, "aria-label": `${level}, ${t(`level${level}`)}`, title: t(`level${level}`) }));
    const unset = () => {
      choices.forEach((choice) => (choice.checked = false));
      choices[0].focus();
    };
    const stops = h("span", { class: axis in now ? "stops marked" : "stops" }, choices);
    stops.style.setProperty("--item", ((now[axis] ?? 3) - 1) / 4);
    return h("div", { class: "scale", role: "radiogroup", "aria-label": label, "data-axis": axis }, h("span", {}, label), stops, iconButton("cross", t("clearAxis", { axis: label }), unset));
  };
  const ends = h("span", { class: "ends" }, [1, 3, 5].map((level) => h("span", {}, t(`level${level}`))));
  holder.replaceChildren(h("div", { class: "scale", "aria-hidden": "true" }, h("span"), ends), ...Object.entries(axes).map(scale));
}

/** Choose these levels on the scales that the user has not touched yet. */
export function fillScales(holder, levels) {
  for (const scale of holder.querySelectorAll("[data-axis]:not(:has(:checked))")) {
    const level = levels[scale.dataset.axis];
    if (level) scale.querySelector(`[value="${Math.round(level)}"]`).checked = true;
  }
}

/** The chosen level on each axis, or null. */
export function readScales(holder) {
  const scales = [...holder.querySelectorAll("[data-axis]")];
  return Object.fromEntries(scales.map((scale) => [scale.dataset.axis, Number(scale.querySelector(":checked")?.value) || null]));
}
