// The five-level scales on which an item is rated and a word is taught.

import { h, iconButton } from "./dom.js";
import { t } from "./texts.js";

const LEVELS = [1, 2, 3, 4, 5];

/** `axes` has each axis's label. `now` are levels to mark for comparison. */
export function showScales(holder, axes, now = {}) {
  const scale = ([axis, { label }]) => {
    const choices = LEVELS.map((level) => h("input", { type: "radio", name: `axis:${axis}`, value: level, "aria-label": `${level}, ${t(`level${level}`)}`, title: t(`level${level}`) }));
    const touch = () => (element.dataset.touched = "");
    const unset = () => {
      choices.forEach((choice) => (choice.checked = false));
      choices[0].focus();
      touch();
    };
    const stops = h("span", { class: axis in now ? "stops marked" : "stops" }, choices);
    stops.style.setProperty("--item", ((now[axis] ?? 3) - 1) / 4);
    const attributes = { class: "scale", role: "radiogroup", "aria-label": label, "data-axis": axis, onchange: touch };
    const element = h("div", attributes, h("span", {}, label), stops, iconButton("cross", t("clearAxis", { axis: label }), unset));
    return element;
  };
  const ends = h("span", { class: "ends" }, [1, 3, 5].map((level) => h("span", {}, t(`level${level}`))));
  holder.replaceChildren(h("div", { class: "scale", "aria-hidden": "true" }, h("span"), ends), ...Object.entries(axes).map(scale));
}

/** Show these levels on the scales that the user has not touched. They keep their fractions until they are touched. */
export function fillScales(holder, levels) {
  for (const scale of holder.querySelectorAll("[data-axis]:not([data-touched])")) {
    scale.dataset.given = levels[scale.dataset.axis] ?? "";
    for (const choice of scale.querySelectorAll("input")) choice.checked = Number(choice.value) === Math.round(scale.dataset.given);
  }
}

function read(holder, selector) {
  const levelOf = ({ dataset }, chosen) => Number("touched" in dataset ? chosen?.value : dataset.given) || null;
  return Object.fromEntries([...holder.querySelectorAll(selector)].map((scale) => [scale.dataset.axis, levelOf(scale, scale.querySelector(":checked"))]));
}

/** The level on each axis that the user touched, or null where they unset it. */
export const changedLevels = (holder) => read(holder, "[data-touched]");

/** The level on each axis that has one. */
export const allLevels = (holder) => Object.fromEntries(Object.entries(read(holder, "[data-axis]")).filter(([, level]) => level));
