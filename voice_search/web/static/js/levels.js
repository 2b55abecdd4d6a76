// The query's level on each axis: shown as the dialogue moves it, and editable.

import { byId, h, iconButton } from "./dom.js";
import { titleOf } from "./previews.js";
import { ask, on, take } from "./server.js";
import { t } from "./texts.js";

const rows = new Map();
let view = null;
let built = "";

function row(axis) {
  const { label } = view.axes[axis];
  const slider = h("input", { type: "range", min: 1, max: 5, step: 0.1, id: `axis-${rows.size}` });
  const value = h("button", { type: "button", class: "value", "aria-label": t("clearAxis", { axis: label }), title: t("clearAxis", { axis: label }) });
  const step = (name, way) => {
    const words = t(way, { axis: label });
    return iconButton(name, words, () => take({ do: "step", axis, less: way === "less", text: words }));
  };
  const element = h(
    "div",
    { class: "axis" },
    h("label", { for: slider.id }, label),
    step("minus", "less"),
    h("span", { class: "track" }, slider, h("i")),
    step("plus", "more"),
    value,
  );

  function show(level) {
    const isSet = level !== undefined;
    element.classList.toggle("set", isSet);
    element.style.setProperty("--at", ((level ?? 3) - 1) / 4);
    slider.value = level ?? 3;
    slider.setAttribute("aria-valuetext", isSet ? `${level.toFixed(1)}, ${t(`level${Math.round(level)}`)}` : t("unset"));
    value.textContent = isSet ? level.toFixed(1) : "";
    value.disabled = !isSet;
  }

  function set(level) {
    if (level === view.levels[axis]) return;
    show(level);
    // Kept here too, so that a second edit made before the answer builds on this one.
    view.levels = { ...view.levels, [axis]: level };
    take({ do: "levels", levels: view.levels, text: level ? `${label} ${level}` : t("axisCleared", { axis: label }) });
  }

  slider.oninput = () => show(slider.valueAsNumber);
  // A click on the resting thumb changes no value, but does choose level 3.
  slider.onchange = slider.onclick = () => set(slider.valueAsNumber);
  slider.onkeydown = (event) => {
    const now = slider.valueAsNumber;
    const [up, down] = [Math.min(5, Math.floor(now) + 1), Math.max(1, Math.ceil(now) - 1)];
    const levels = { ArrowRight: up, ArrowUp: up, ArrowLeft: down, ArrowDown: down, Delete: undefined, Backspace: undefined };
    if (!(event.key in levels)) return;
    event.preventDefault();
    set(levels[event.key]);
  };
  value.onclick = () => {
    slider.focus();
    set(undefined);
  };
  rows.set(axis, { element, show });
  return element;
}

/** Mark one result's levels on the tracks. */
export function compareWith(item) {
  byId("compared").textContent = item ? titleOf(item) : "";
  for (const [axis, { element }] of rows) {
    if (element.classList.toggle("comparing", item?.levels[axis] !== undefined)) element.style.setProperty("--item", (item.levels[axis] - 1) / 4);
  }
}

on("view", (next) => {
  view = { ...next };
  const axes = JSON.stringify([view.collection.axes, view.axes]);
  if (axes !== built) {
    built = axes;
    rows.clear();
    byId("axes").replaceChildren(...view.collection.axes.map(row));
  }
  // A folder's change must not pull a level from under the pointer.
  if (view.cause !== "change" || !byId("axes").querySelector(":active")) for (const [axis, { show }] of rows) show(view.levels[axis]);
  const hadFocus = document.activeElement.matches("#reset, #clear");
  byId("reset").disabled = byId("clear").disabled = view.resetPoint === null;
  if (hadFocus && view.resetPoint === null) byId("query").focus();
});

byId("reset").onclick = () => ask("go", { at: view.resetPoint });
byId("clear").onclick = () => take({ do: "clear" });

const narrow = matchMedia("(max-width: 800px)");
narrow.onchange = () => (byId("levels-panel").open = !narrow.matches);
narrow.onchange();
