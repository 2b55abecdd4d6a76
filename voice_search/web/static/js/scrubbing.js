// A sound's waveform as a button. A click plays it; a drag along it, or a click while it plays, moves within it.

import { button, h } from "./dom.js";
import { isPlaying, play, playFrom, stop } from "./player.js";
import { preview } from "./previews.js";
import { t } from "./texts.js";

// The browser begins a drag of the card at about four pixels, so the direction is judged before that.
const SLIDE_PIXELS = 3;

/** In a `large` one, any click plays from its place. */
export function soundFace(item, attributes, { large = false } = {}) {
  const length = item.seconds >= 0 && h("span", { class: "length" }, t("seconds", { seconds: item.seconds.toFixed(item.seconds < 0.095 ? 2 : 1) }));
  const face = button("face", [preview(item), length, h("span", { class: "halt", title: t("stop") })], click, attributes);
  let press = null;

  function seek({ clientX }) {
    const { left, width } = (face.querySelector(".wave") ?? face).getBoundingClientRect();
    playFrom(item, face, Math.max(0, Math.min(1, (clientX - left) / width)));
  }

  function click(event) {
    const [didSlide, isByKey] = [press?.slides, !event.detail];
    press = null;
    if (didSlide && !isByKey) return;
    if (isPlaying(face) && (isByKey || event.target.matches(".halt"))) stop();
    else if (!isByKey && (large || isPlaying(face))) seek(event);
    else play(item, face);
  }

  face.onpointerdown = ({ clientX, clientY, button: pressed }) => (press = pressed ? null : { clientX, clientY });
  face.onpointermove = (event) => {
    if (!press || !event.buttons) return;
    const [across, down] = [Math.abs(event.clientX - press.clientX), Math.abs(event.clientY - press.clientY)];
    if (Math.max(across, down) >= SLIDE_PIXELS) press.slides ??= large || across > down;
    if (!press.slides) return;
    face.setPointerCapture(event.pointerId);
    seek(event);
  };
  // The card is what the browser would drag, so it asks here.
  face.isScrubbed = () => Boolean(press?.slides);
  return face;
}

addEventListener("dragstart", (event) => event.target.querySelector?.(".face")?.isScrubbed?.() && event.preventDefault(), true);
