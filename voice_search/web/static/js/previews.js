// An item's picture or waveform, and its levels drawn against the query's.

import { h, svg } from "./dom.js";
import { urlOf, waveformOf } from "./player.js";
import { t } from "./texts.js";

const LONGEST_TITLE = 72;

export const titleOf = (item) => item.title ?? item.name.split("/").pop();

/** A title with places to break it. A very long one loses its middle, since names differ at their ends. */
export function wrappable(title, longest = LONGEST_TITLE) {
  const letters = [...title];
  const shown = letters.length > longest ? [...letters.slice(0, longest / 3), "…", ...letters.slice((-2 * longest) / 3)].join("") : title;
  return shown.split(/(?<=[_/\\])|(?<=[a-z])(?=[A-Z])|(?=\.\w+$)/).flatMap((part) => [part, h("wbr")]);
}

export const pathText = ({ path }) => h("span", { class: "path" }, wrappable(path, Infinity));

// Previews are asked for once the cards show, or making them would take the cores that the browser needs for that.
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export function preview(item, form = "thumbnail") {
  const frame = h("span", { class: `preview ${item.kind}` });
  const onerror = () => frame.replaceChildren(h("span", { class: "missing" }, t("missing")));
  const { warm = 3, bright = 3, energetic = 3 } = item.levels ?? {};
  if (!item.version) onerror();
  else if (item.kind === "pictures") {
    painted().then(() => frame.append(h("img", { loading: "lazy", decoding: "async", draggable: "false", src: urlOf(item, form), alt: titleOf(item), onerror })));
  } else {
    frame.style.setProperty("--hue", hueOf(warm, bright));
    frame.style.setProperty("--chroma", 0.06 + 0.025 * (energetic - 1));
    painted().then(() => waveformOf(item)).then((waveform) => (waveform ? frame.append(wave(waveform.peaks, "wave"), wave(waveform.peaks, "wave played")) : onerror()));
  }
  return frame;
}

/** Warm sounds are drawn in red, bright ones in amber, cold ones in blue and dark ones in violet. */
function hueOf(warm, bright) {
  const hues = [-150, -65, 25, 65, 210, 210];
  const at = 2 + Math.atan2(bright - 3, warm - 3) / (Math.PI / 2);
  const [from, to] = hues.slice(Math.floor(at));
  return Math.round(from + (to - from) * (at % 1) ** 2);
}

function wave(peaks, kind) {
  const bars = peaks.map((peak, at) => `M${at * 4 + 2} ${(40 - 37 * peak ** 0.7).toFixed(1)}v${(74 * peak ** 0.7 + 0.01).toFixed(2)}`);
  return svg("svg", { class: kind, viewBox: `0 0 ${peaks.length * 4} 80`, "aria-hidden": "true" }, svg("path", { d: bars.join("") }));
}

/** A bar from level 3 for each axis, in the order of the panel, and a dot where the query lies. */
export function profile(item, { collection, axes, levels: asked }) {
  const height = (level) => 14 - (level - 3) * 5.5;
  const own = collection.axes.filter((axis) => axis in item.levels);
  const step = own.length > 10 ? 7 : 9;
  const paths = { rest: "", asked: "", goal: "" };
  const told = [];
  own.forEach((axis, at) => {
    const x = (at + 0.5) * step;
    paths[axis in asked ? "asked" : "rest"] += `M${x} 14V${height(item.levels[axis]).toFixed(1)}`;
    if (axis in asked) {
      paths.goal += `M${x} ${height(asked[axis]).toFixed(1)}h.01`;
      told.push(t("against", { axis: axes[axis].label, level: item.levels[axis].toFixed(1), asked: asked[axis].toFixed(1) }));
    }
  });
  const label = told.join("; ") || own.map((axis) => `${axes[axis].label} ${item.levels[axis].toFixed(1)}`).join("; ");
  const width = own.length * step;
  const drawing = svg("svg", { viewBox: `0 0 ${width} 28`, width, height: 28, "aria-hidden": "true" }, Object.entries(paths).map(([kind, d]) => svg("path", { class: kind, d })));
  return h("span", { class: "profile", role: "img", "aria-label": label, title: label }, drawing);
}
