// What the user is told: a notice on the last turn, a problem that stays, a passing confirmation.

import { byId, h, iconButton } from "./dom.js";
import { connect, on } from "./server.js";
import { t, texts } from "./texts.js";

let notices = {};
let toastTimer;
let cannotStart = null;

export function notify(text = "") {
  byId("notice").textContent = notices[text] ?? text;
}

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 5000);
}

/** `details` are the server's own sentences, which are in English. An open dialog shows the problem itself. */
export function showProblem(text, details = [], action = iconButton("cross", t("dismiss"), clearProblem)) {
  const lines = [text, ...details.map((line) => h("small", { lang: "en" }, line))];
  const inDialog = document.querySelector("dialog[open] .fault");
  if (inDialog) inDialog.replaceChildren(...lines);
  else byId("problem").replaceChildren(h("p", {}, lines), action);
}

export function clearProblem() {
  byId("problem").replaceChildren();
}

export function openDialog(dialog) {
  dialog.querySelector(".fault").replaceChildren();
  dialog.showModal();
}

for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

on("hello", (hello) => {
  notices = hello.notices;
  clearProblem();
});
on("error", ({ about, text }) => {
  if (about === "start") cannotStart = text;
  else showProblem(texts[`failed_${about}`] ?? t("failed"), [text]);
});
on("closed", () => {
  document.querySelector("dialog[open]")?.close();
  const again = h("button", { type: "button", class: "pill", onclick: connect }, t("reconnect"));
  showProblem(t(cannotStart ? "failed" : "stopped"), cannotStart ? [cannotStart] : [], again);
  cannotStart = null;
});
