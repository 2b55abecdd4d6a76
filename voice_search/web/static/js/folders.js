// The indexed folders as the server last told of them, and the words for their states.

import { h } from "./dom.js";
import { on } from "./server.js";
import { countsText, t } from "./texts.js";

export const library = { folders: [], models: [] };

on("library", ({ folders, models }) => Object.assign(library, { folders, models }));

const lastPart = (path) => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** Its last part, or its whole path where another folder has the same. */
export function nameOf({ path }) {
  const hasNamesake = library.folders.some((other) => other.path !== path && lastPart(other.path) === lastPart(path));
  return hasNamesake ? path : lastPart(path);
}

/** The model that is needed for the content of these kinds of item, if it is not installed. */
export const modelLacking = (counts) => library.models.find((model) => !model.isInstalled && model.analyses.some((kind) => counts[kind]));

export function stateText(folder) {
  const stage = folder.stage === "stopped" && folder.total ? "stoppedAt" : folder.stage;
  return [countsText(folder.counts), stage !== "ready" && t(`stage_${stage}`, folder)].filter(Boolean).join(" · ");
}

export const progressOf = (share, label) => h("progress", { value: Number.isFinite(share) && share, "aria-label": label });
