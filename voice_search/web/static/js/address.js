// The dialogue lives in the address, so it outlasts a reload and the server, and Back and Forward walk through it.

import { ask, askQuietly, on } from "./server.js";

on("connected", () => askQuietly("open", { address: location.hash }));
addEventListener("popstate", () => ask("open", { address: location.hash }));

on("view", ({ address, cause, trail, at }) => {
  if (address !== location.hash) history[["user", "speech"].includes(cause) ? "pushState" : "replaceState"](null, "", address);
  const search = trail.slice(0, at).findLast((turn) => turn.isFresh) ?? trail[at - 1];
  document.title = search?.text ? `${search.text} · voice-search` : "voice-search";
});
