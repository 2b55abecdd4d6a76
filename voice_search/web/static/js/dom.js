// Building elements. Text only ever goes in as text, never as markup.

import { language, t } from "./texts.js";

const FOLDER = "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z";
const ICONS = {
  microphone: "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3ZM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  arrow: "M5 12h14M13 6l6 6-6 6",
  folder: FOLDER,
  addFolder: `${FOLDER}M12 10.5v5M9.5 13h5`,
  library: "M4 6h2M9 6h11M4 12h2M9 12h11M4 18h2M9 18h11",
  copy: "M9 9h10v11H9ZM6 15H5V4h10v2",
  enlarge: "M14 5h5v5M19 5l-5.5 5.5M10 19H5v-5M5 19l5.5-5.5",
  example: "M4 5h16v14H4ZM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  imitation: "M4 11v2M8 8v8M12 4v16M16 7v10M20 11v2",
  bookmark: "M7 4h10v16l-5-4-5 4Z",
  anchor: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5",
  rate: "m12 4 2.5 5.2 5.6.8-4.1 4 1 5.6-5-2.7-5 2.7 1-5.6-4.1-4 5.6-.8Z",
  minus: "M7 12h10",
  plus: "M7 12h10M12 7v10",
  cross: "m8 8 8 8M16 8l-8 8",
  undo: "M9 6 5 10l4 4M5 10h9a4.5 4.5 0 0 1 0 9h-2",
  redo: "m15 6 4 4-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h2",
};

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function icon(name) {
  return svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

export function button(kind, content, onclick, attributes = {}) {
  return h("button", { type: "button", class: kind, onclick, ...attributes }, content);
}

export function iconButton(name, label, onclick, attributes = {}) {
  return button("icon", icon(name), onclick, { "aria-label": label, title: label, ...attributes });
}

const looks = new WeakMap();

/** Draw a row for each entry. A row that depends on `more` than its entry says so. The focus stays in its place. */
export function redraw(list, entries, draw, more = () => null) {
  const controlsOf = (row) => [...(row?.querySelectorAll("button, input:enabled") ?? [])];
  const focused = document.activeElement;
  const place = [...list.children].findIndex((row) => row.contains(focused));
  const fromEnd = controlsOf(list.children[place]).reverse().indexOf(focused);
  while (list.children.length > entries.length) list.lastChild.remove();
  entries.forEach((entry, at) => {
    const [look, old] = [JSON.stringify([entry, more(entry)]), list.children[at]];
    if (looks.get(old) === look) return;
    const row = draw(entry);
    looks.set(row, look);
    if (old) old.replaceWith(row);
    else list.append(row);
  });
  if (place < 0 || focused.isConnected) return;
  const controls = controlsOf(list.children[place] ?? list.lastChild).reverse();
  (controls[fromEnd] ?? controls[0] ?? list.closest("dialog")?.querySelector("[data-close]"))?.focus();
}

/** Give the markup its words and icons. */
export function translate() {
  document.documentElement.lang = language;
  const each = (name, act) => document.querySelectorAll(`[data-${name}]`).forEach((element) => act(element, element.dataset[name]));
  each("text", (element, key) => (element.textContent = t(key)));
  each("hint", (element, key) => (element.title = t(key)));
  each("icon", (element, name) => element.prepend(icon(name)));
  each("label", (element, key) => {
    element.setAttribute("aria-label", t(key));
    if (element.matches("button, select")) element.title = t(key);
  });
}

/** Handle a form's submission, but not the Enter that confirms an IME's conversion, nor one while `act` is at work. */
export function onSubmit(form, act) {
  let isConverting = false;
  form.addEventListener("keydown", (event) => {
    // Safari ends the composition before this event, and tells only by the key code.
    isConverting = event.isComposing || event.keyCode === 229;
    setTimeout(() => (isConverting = false));
    if (isConverting && event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isConverting || form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", true);
    try {
      await act();
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
}

// A dialog's button acts once on a double click, whose second half would land on whatever has taken its place.
let wasDialogButton = false;
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) wasDialogButton = event.target.closest("dialog :is(footer, .actions) button") !== null;
    else if (wasDialogButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
