// The switch between collections, and adding a folder.

import { byId, h, onSubmit } from "./dom.js";
import { openDialog, showProblem, toast } from "./messages.js";
import { isConnected, on, send } from "./server.js";
import { t } from "./texts.js";

const [choice, dialog, path, bar] = ["collection", "folder", "folder-path", "indexing-bar"].map(byId);
let current = "";
let listed = "";
let isBrowsing = false;
let turnsSinceIndexing = 0;

const lastPart = (folder) => folder.split(/[\\/]/).findLast(Boolean) ?? folder;

on("collections", ({ collections }) => {
  // Rebuilding the options would close the menu under the pointer.
  if (listed === JSON.stringify(collections)) return;
  listed = JSON.stringify(collections);
  const option = ({ id, kind, folder, count }) => {
    if (!folder) return h("option", { value: id }, t(id));
    const hasNamesake = collections.some((other) => other.folder && other.folder !== folder && lastPart(other.folder) === lastPart(folder));
    return h("option", { value: id, title: folder }, `${hasNamesake ? folder : lastPart(folder)} · ${t(`count_${kind}`, { count })}`);
  };
  choice.replaceChildren(...collections.map(option));
  choice.value = current;
});
on("view", (view) => sessionStorage.setItem("collection", (choice.value = current = view.collection.id)));
on("view", () => turnsSinceIndexing++);
on("error", () => (choice.value = current));
choice.onchange = () => send("open", { collection: choice.value });
// A folder may have been indexed in the terminal meanwhile.
addEventListener("focus", () => isConnected() && send("collections"));

byId("add-folder").onclick = () => {
  [path.value, isBrowsing] = ["", false];
  openDialog(dialog);
  send("folders", { path: "" });
};
on("folders", (listing) => {
  const entry = (label, target, kind) => {
    const onclick = () => {
      isBrowsing = true;
      send("folders", { path: (path.value = target) });
    };
    return h("button", { type: "button", class: kind, onclick }, label);
  };
  const entries = listing.folders.map((folder) => entry(folder.name, folder.path));
  path.placeholder = listing.path;
  dialog.querySelector(".fault").replaceChildren();
  byId("subfolders").replaceChildren(...(listing.parent ? [entry(t("parent"), listing.parent, "up")] : []), ...entries);
  if (isBrowsing) byId("subfolders").firstChild?.focus();
});
onSubmit(dialog.firstElementChild, () => send("index", { path: path.value }));

byId("stop-indexing").onclick = () => send("cancel");
on("closed", () => (byId("indexing").hidden = true));
on("indexing", (job) => {
  const folder = lastPart(job.folder);
  if (byId("indexing").hidden) {
    dialog.close();
    turnsSinceIndexing = 0;
  }
  byId("indexing").hidden = job.state !== "running";
  if (job.state === "running") {
    byId("indexing-text").textContent = t(job.total ? "indexing" : "scanning", { ...job, folder });
    if (job.total) bar.value = job.done / job.total;
    else bar.removeAttribute("value");
    return;
  }
  send("collections");
  if (job.state === "failed") showProblem(t("failed_index"), [job.text]);
  if (job.state === "cancelled") toast(t("indexCancelled"));
  if (job.skipped) showProblem(t("skipped", { count: job.skipped }), job.why);
  if (job.collection) {
    toast(t("indexed", { folder, items: Object.entries(job.counts).map(([kind, count]) => t(`count_${kind}`, { count })).join(" + ") }));
    // A dialogue that went on during a long indexing is not thrown away.
    if (!turnsSinceIndexing) send("open", { collection: job.collection });
  }
});
