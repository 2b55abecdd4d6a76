// The picks: kept by the server, shared by all tabs, and dragged out, downloaded or copied as paths.

import { byId, h, iconButton, redraw } from "./dom.js";
import { copyPaths, dragsOut } from "./handing.js";
import { openDialog, toast } from "./messages.js";
import { stop } from "./player.js";
import { pathText, preview, titleOf } from "./previews.js";
import { soundFace } from "./scrubbing.js";
import { ask, askQuietly, on } from "./server.js";
import { t } from "./texts.js";

const dialog = byId("tray");
let picks = [];
let restorable = 0;

const present = () => picks.filter((pick) => !pick.isMissing);
const remove = (items) => ask("picks", { remove: items.map((item) => item.id) });

export const isPicked = ({ id }) => picks.some((pick) => pick.id === id);
export const togglePick = (item) => (isPicked(item) ? remove([item]) : ask("picks", { add: item.id }));

function row(item) {
  const name = titleOf(item);
  const shown = item.kind === "sounds" ? soundFace(item, { "aria-label": `${t("playItem")} ${name}` }) : preview(item);
  const about = h("p", {}, h("b", {}, name), h("small", {}, pathText(item)));
  return h("li", { class: "pictured", ...(item.isMissing ? {} : dragsOut(item)) }, shown, about, iconButton("cross", t("remove", { name }), () => remove([item])));
}

function show() {
  const missing = picks.filter((pick) => pick.isMissing).map(titleOf);
  byId("pick-count").textContent = picks.length;
  for (const mark of document.querySelectorAll("[data-pick]")) mark.setAttribute("aria-pressed", isPicked({ id: mark.dataset.pick }));
  byId("empty-tray").disabled = !picks.length;
  byId("copy-paths").disabled = byId("download").disabled = !present().length;
  byId("restore-picks").hidden = !restorable;
  byId("restore-picks").textContent = t("restorePicks", { count: restorable });
  byId("tray-note").textContent = missing.length ? t("missingPicks", { names: missing.join(", ") }) : picks.length ? "" : t("noPicks");
  redraw(byId("picks"), dialog.open ? picks : [], row);
}

/** Version 0.1.0 kept the picks in the browser, for each port. */
async function handOverOldPicks() {
  const old = JSON.parse(localStorage.getItem("picks") ?? "[]");
  if (old.length && (await askQuietly("picks", { adopt: old.map((pick) => pick.path) }))) localStorage.removeItem("picks");
}

const thenFocusClose = (request) => request.then(() => dialog.querySelector("[data-close]").focus());

byId("open-tray").onclick = () => {
  openDialog(dialog);
  show();
  ask("picks");
};
byId("empty-tray").onclick = () => thenFocusClose(remove(picks));
byId("restore-picks").onclick = () => thenFocusClose(ask("picks", { restore: true }));
byId("copy-paths").onclick = () => copyPaths(present());
byId("download").onclick = async () => {
  // The browser saves the stream itself and would not tell us of a refusal, so the list is checked first.
  if (!(await ask("picks")) || !present().length) return;
  h("a", { href: present().length > 1 ? "picks.zip" : `items/${present()[0].id}/file`, download: "" }).click();
  toast(t("downloadingPicks", { count: present().length }));
};
dialog.onclose = stop;
on("connected", handOverOldPicks);
on("picks", (message) => {
  ({ items: picks, restorable } = message);
  show();
});
