// The picks: kept by the browser, shared by its tabs, and downloaded or copied as paths.

import { byId, h, iconButton } from "./dom.js";
import { openDialog, showProblem, toast } from "./messages.js";
import { stop, togglePlay } from "./player.js";
import { preview, titleOf } from "./previews.js";
import { t } from "./texts.js";

const MOST_PICKS = 500;

const dialog = byId("tray");
const load = () => JSON.parse(localStorage.getItem("picks") ?? "[]");
let picks = load();

export const isPicked = ({ path }) => picks.some((pick) => pick.path === path);

export function togglePick(item) {
  if (isPicked(item)) keep(picks.filter((pick) => pick.path !== item.path));
  else if (picks.length < MOST_PICKS) keep([...picks, item]);
  else toast(t("trayFull", { count: MOST_PICKS }));
}

function keep(items) {
  localStorage.setItem("picks", JSON.stringify(items));
  show();
}

function row(item) {
  const face = h("button", { type: "button", class: "face", "aria-label": `${t("playItem")} ${titleOf(item)}`, onclick: () => togglePlay(item, face) }, preview(item));
  const remove = () => {
    togglePick(item);
    dialog.querySelector(".picks .icon, [data-close]").focus();
  };
  return h("li", {}, item.kind === "sounds" ? face : face.firstChild, h("p", {}, titleOf(item), h("small", {}, item.path)), iconButton("cross", t("remove", { name: titleOf(item) }), remove));
}

function show() {
  picks = load();
  byId("pick-count").textContent = picks.length;
  for (const button of document.querySelectorAll("[data-pick]")) button.setAttribute("aria-pressed", isPicked({ path: button.dataset.pick }));
  for (const id of ["empty-tray", "copy-paths", "download"]) byId(id).disabled = !picks.length;
  byId("tray-note").textContent = picks.length ? "" : t("noPicks");
  byId("picks").replaceChildren(...(dialog.open ? picks.map(row) : []));
}

byId("open-tray").onclick = () => {
  openDialog(dialog);
  show();
};
byId("empty-tray").onclick = () => keep([]);
byId("copy-paths").onclick = () =>
  navigator.clipboard.writeText(picks.map((pick) => pick.path).join("\n")).then(
    () => (byId("tray-note").textContent = t("copied")),
    () => showProblem(t("cannotCopy")),
  );
byId("download").onclick = async () => {
  const href = picks.length > 1 ? `picks.zip?${new URLSearchParams(picks.map((pick) => ["id", pick.id]))}` : `items/${picks[0].id}/file`;
  // The browser saves the stream itself, and would not tell us of a refusal.
  const answer = await fetch(href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) h("a", { href, download: "" }).click();
  else showProblem(t("cannotDownload"));
};
dialog.onclose = stop;
addEventListener("storage", show);
show();
