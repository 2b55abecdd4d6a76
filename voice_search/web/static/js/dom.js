// Building elements. Text only ever goes in as text, never as markup.

import { language, t } from "./texts.js";

const ICONS = {
  microphone: "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3ZM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  arrow: "M5 12h14M13 6l6 6-6 6",
  folder: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2ZM12 10.5v5M9.5 13h5",
  bookmark: "M7 4h10v16l-5-4-5 4Z",
  anchor: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5",
  rate: "m12 4 2.5 5.2 5.6.8-4.1 4 1 5.6-5-2.7-5 2.7 1-5.6-4.1-4 5.6-.8Z",
  minus: "M7 12h10",
  plus: "M7 12h10M12 7v10",
  cross: "m8 8 8 8M16 8l-8 8",
  undo: "M9 6 5 10l4 4M5 10h9a4.5 4.5 0 0 1 0 9h-2",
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

export function iconButton(name, label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "icon", "aria-label": label, title: label, onclick, ...attributes }, icon(name));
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

/** Handle a form's submission, but not the Enter that confirms an IME's conversion. */
export function onSubmit(form, act) {
  let isConverting = false;
  form.addEventListener("keydown", (event) => {
    // Safari ends the composition before this event, and tells only by the key code.
    isConverting = event.isComposing || event.keyCode === 229;
    setTimeout(() => (isConverting = false));
    if (isConverting && event.key === "Enter" && !event.isComposing) event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isConverting) act();
  });
}
