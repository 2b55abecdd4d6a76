// The list of folders and models, and the bar that shows a long indexing.

import { openAdding } from "./adding.js";
import { button, byId, h, redraw } from "./dom.js";
import { library, modelLacking, nameOf, progressOf, stateText } from "./folders.js";
import { openDialog } from "./messages.js";
import { ask, on } from "./server.js";
import { t } from "./texts.js";

// A pass over fewer files than this is over before its bar could be read.
const WORTH_A_BAR = 20;

let removing = null;

const change = (folder, what) => () => ask("changeFolder", { folder: folder.id, change: what });
const getModel = ({ name }) => () => ask("getModel", { name });

function confirmRemoval(id) {
  removing = id;
  show();
}

function folderActions(folder) {
  const action = (key, onclick, kind = "pill") => button(kind, t(key), onclick, { "aria-label": `${t(key)}: ${nameOf(folder)}` });
  // The focus stays at the last button, which must then be the harmless one.
  if (removing === folder.id) return [h("span", { class: "hint" }, t("removeHint")), action("removeIndex", change(folder, "remove"), "pill primary"), action("keepIt", () => confirmRemoval(null))];
  return [
    folder.isBusy && action("stop", change(folder, "stop")),
    ["stopped", "failed"].includes(folder.stage) && action("resume", change(folder, "resume")),
    folder.stage === "missing" && action("locate", () => openAdding(folder)),
    action("removeFolder", () => confirmRemoval(folder.id)),
  ];
}

function folderRow(folder) {
  const model = folder.stage === "ready" && modelLacking(folder.counts);
  const problems = folder.problems.map((line) => h("small", {}, line));
  return h(
    "li",
    { "data-stage": folder.stage },
    h("p", {}, h("b", {}, nameOf(folder)), h("small", {}, folder.path), h("span", { class: "state" }, stateText(folder))),
    h("div", { class: "actions" }, folderActions(folder)),
    folder.isBusy && progressOf(folder.done / folder.total, nameOf(folder)),
    model && h("p", { class: "whole hint" }, t("needsModel", model), " ", model.fetched === null && button("plain", t("getIt"), getModel(model))),
    folder.stage === "failed" ? h("p", { class: "whole" }, problems) : problems.length > 0 && h("details", { class: "whole" }, h("summary", {}, t("skipped", { count: folder.problemCount })), problems),
  );
}

const modelState = ({ fetched, isInstalled, hears }) => {
  if (fetched !== null) return fetched < 1 ? t("fetching", { percent: Math.round(100 * fetched) }) : t("preparing");
  return hears.length ? t("inUse", { languages: hears.map((code) => t(code)).join(t("and")) }) : isInstalled ? t("installed") : "";
};

function modelRow(model) {
  const { name, purpose, languages, megabytes, fetched, isInstalled } = model;
  const about = [t(`purpose_${purpose}`), purpose === "speech" && languages.map((code) => t(code)).join(t("and")), t("megabytes", { megabytes })];
  const action = (key, onclick) => button("pill", t(key), onclick, { "aria-label": `${t(key)}: ${name}` });
  const canSwitch = isInstalled && purpose === "speech" && model.hears.length < languages.length;
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, name), h("small", {}, about.filter(Boolean).join(" · ")), h("span", { class: "state" }, modelState(model))),
    h("div", { class: "actions" }, !isInstalled && fetched === null && action("get", getModel(model)), canSwitch && action("use", () => ask("useModel", { name }))),
    fetched !== null && progressOf(fetched < 1 && fetched, name),
    model.problem && h("p", { class: "whole trouble" }, model.problem),
  );
}

function showProgress() {
  const folder = library.folders.find(({ stage, total }) => ["analysing", "content"].includes(stage) && total >= WORTH_A_BAR);
  const model = library.models.find(({ fetched }) => fetched !== null);
  byId("indexing").hidden = !folder && !model;
  byId("stop-indexing").hidden = !folder;
  if (!folder && !model) return;
  byId("indexing-text").textContent = folder ? `${nameOf(folder)}: ${t(`stage_${folder.stage}`, folder)}` : `${model.name} (${t("megabytes", model)}): ${modelState(model)}`;
  byId("indexing-bar").value = folder ? folder.done / folder.total : model.fetched;
  byId("stop-indexing").onclick = folder && change(folder, "stop");
}

function show() {
  if (!library.folders.some(({ id }) => id === removing)) removing = null;
  byId("no-folders").hidden = library.folders.length > 0;
  redraw(byId("folder-list"), library.folders, folderRow, (folder) => [removing === folder.id, modelLacking(folder.counts)?.fetched]);
  redraw(byId("model-list"), library.models, modelRow);
  byId("open-library").classList.toggle("flagged", library.folders.some(({ stage }) => ["missing", "failed", "stopped"].includes(stage)));
  showProgress();
}

for (const opener of document.querySelectorAll("[data-opens=library]")) {
  opener.onclick = () => {
    confirmRemoval(null);
    openDialog(byId("library"));
  };
}
on("library", show);
on("closed", () => (byId("indexing").hidden = true));
