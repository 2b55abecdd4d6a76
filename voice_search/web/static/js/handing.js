// Getting a file into the user's own program: by dragging it out, by its path, or from its folder.

import { showProblem, toast } from "./messages.js";
import { ask } from "./server.js";
import { t } from "./texts.js";

function fileUrl(path) {
  const parts = path.toWellFormed().split(path.startsWith("/") ? "/" : /[\\/]/).map(encodeURIComponent).join("/");
  // A network path begins with its host, and a drive's letter keeps its colon.
  return path.startsWith("\\\\") ? `file:${parts}` : `file://${path.startsWith("/") ? parts : `/${parts.replace("%3A", ":")}`}`;
}

/** Attributes for an element that can be dragged out as the item's file. */
export function dragsOut(item) {
  const ondragstart = (event) => {
    if (event.defaultPrevented) return;
    const name = item.path.split(/[\\/]/).pop().replaceAll(":", "_");
    const served = `${location.origin}/items/${item.id}/file/${encodeURIComponent(name.toWellFormed())}`;
    const { dataTransfer, currentTarget } = event;
    dataTransfer.effectAllowed = "copy";
    // Chromium hands over a copy, or on Linux the address of one: it blanks a `file:` URI.
    dataTransfer.setData("DownloadURL", `application/octet-stream:${name}:${served}`);
    dataTransfer.setData("text/uri-list", served);
    // Firefox makes the system's list of dragged files from this alone, so programs get the original.
    dataTransfer.setData("text/x-moz-url", `${fileUrl(item.path)}\n${name}`);
    dataTransfer.setData("text/plain", item.path);
    dataTransfer.setDragImage(currentTarget.querySelector(".preview"), 24, 24);
  };
  return { draggable: "true", ondragstart };
}

export function copyPaths(items) {
  navigator.clipboard.writeText(items.map((item) => item.path).join("\n")).then(
    () => toast(t("copied", { count: items.length })),
    () => showProblem(t("cannotCopy")),
  );
}

export const showInFolder = (item) => ask("reveal", { item: item.id });
