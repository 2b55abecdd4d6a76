// What the user is told: a notice on the last turn, a problem that stays until the next request, a passing note.

import { button, byId, h, iconButton } from "./dom.js";
import { connect, on } from "./server.js";
import { t } from "./texts.js";

const TOAST_MS = 5000;
const UNDO_MS = 12_000;

const dialogs = [];
let toastTimer;
let isStopped = false;

const inTopDialog = (selector) => dialogs.findLast((dialog) => dialog.open)?.querySelector(selector);

export function notify(...content) {
  byId("notice").replaceChildren(...content.filter(Boolean));
}

/** With `undo`, it offers to take back what was done. An open dialog shows it itself. */
export function toast(text, undo) {
  const place = inTopDialog(".note") ?? byId("toast");
  const takeBack = () => {
    place.replaceChildren();
    undo();
  };
  place.replaceChildren(h("span", {}, text), ...(undo ? [button("plain", t("undo"), takeBack)] : []));
  if (place !== byId("toast")) return;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => place.replaceChildren(), undo ? UNDO_MS : TOAST_MS);
}

/** An open dialog shows the problem itself. */
export function showProblem(text, action = iconButton("cross", t("dismiss"), clearProblem)) {
  const inDialog = inTopDialog(".fault");
  if (inDialog) inDialog.textContent = text;
  else byId("problem").replaceChildren(h("p", {}, text), action);
}

export function clearProblem() {
  for (const place of document.querySelectorAll("#problem, .fault")) place.replaceChildren();
  isStopped = false;
}

export function showStopped() {
  if (!isStopped) showProblem(t("stopped"), button("pill", t("reconnect"), connect));
  isStopped = true;
}

export function openDialog(dialog) {
  if (dialogs.includes(dialog)) dialogs.splice(dialogs.indexOf(dialog), 1);
  dialogs.push(dialog);
  for (const place of dialog.querySelectorAll(".fault, .note")) place.replaceChildren();
  dialog.showModal();
}

for (const closer of document.querySelectorAll("[data-close]")) closer.onclick = () => closer.closest("dialog").close();

on("connected", clearProblem);
on("asking", clearProblem);
on("view", ({ cause }) => cause === "speech" && clearProblem());
on("error", ({ text }) => showProblem(text));
on("closed", showStopped);
