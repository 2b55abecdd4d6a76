// Adding a folder, or showing where one has gone. The dialog stays until the folder has turned out to hold something.

import { bringIn } from "./chooser.js";
import { button, byId, onSubmit } from "./dom.js";
import { library, modelLacking, nameOf } from "./folders.js";
import { openDialog, showProblem, toast } from "./messages.js";
import { ask, askQuietly, on } from "./server.js";
import { countsText, t } from "./texts.js";

const [dialog, path, withModel] = ["folder", "folder-path", "with-model"].map(byId);
// By id, the folders that this tab added and that are not searchable yet.
const awaited = new Map();
let lost = null;

export function openAdding(missing = null) {
  const model = !missing && modelLacking({ pictures: 1, sounds: 1 });
  [lost, path.value] = [missing, ""];
  byId("folder-title").textContent = missing ? t("locateTitle", { name: nameOf(missing) }) : t("addFolder");
  byId("folder-hint").textContent = missing ? t("locateHint", missing) : t("folderHint");
  withModel.parentElement.hidden = !model;
  byId("with-model-text").textContent = model ? t("withModel", model) : "";
  openDialog(dialog);
  browse("");
}

async function browse(target) {
  const listing = (await ask("browse", { path: target }))?.value;
  if (!listing) return;
  const entry = (label, inner, kind) => button(kind, label, () => browse((path.value = inner)));
  const entries = listing.folders.map((folder) => entry(folder.name, folder.path));
  path.placeholder = listing.path;
  byId("subfolders").replaceChildren(...(listing.parent ? [entry(t("parent"), listing.parent, "up")] : []), ...entries);
  if (target) byId("subfolders").firstChild?.focus();
}

function followAwaited() {
  for (const folder of library.folders.filter(({ id, stage }) => awaited.has(id) && stage !== "scanning")) {
    const wish = awaited.get(folder.id);
    if (folder.stage === "failed") showProblem(folder.problems[0]);
    else if (!wish.isShown) {
      wish.isShown = true;
      dialog.close();
      bringIn(folder.id);
    }
    if (folder.stage === "analysing") continue;
    awaited.delete(folder.id);
    if (["ready", "waiting", "content"].includes(folder.stage)) announce(folder, wish);
  }
}

function announce(folder, { getsModel }) {
  const skipped = folder.problemCount ? ` ${t("skipped", { count: folder.problemCount })}` : "";
  toast(t("indexed", { folder: nameOf(folder), items: countsText(folder.counts) || t("nothing") }) + skipped);
  const model = modelLacking(folder.counts);
  if (model && getsModel) askQuietly("getModel", { name: model.name });
}

onSubmit(dialog.firstElementChild, async () => {
  const answer = await ask("addFolder", { path: path.value, replaces: lost?.id });
  if (!answer) return;
  awaited.set(answer.value, { getsModel: !lost && withModel.checked });
  followAwaited();
});
for (const opener of document.querySelectorAll("[data-opens=folder]")) opener.onclick = () => openAdding();
on("library", followAwaited);
