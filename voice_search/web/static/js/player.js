// Plays one sound at a time, at matched loudness, and knows when the microphone would hear it.

import { toast } from "./messages.js";
import { t } from "./texts.js";

// The room and the loudspeaker's buffer go on sounding for a moment.
const TAIL_MS = 350;

const audio = new Audio();
const otherTabs = new BroadcastChannel("playback");
const waveforms = new Map();
let context, amplifier;
let playing = null;
let audibleUntil = 0;

export const isAudible = () => playing !== null || performance.now() < audibleUntil;
export const isPlaying = (face) => playing?.face === face;

/** It changes with the file, so the browser may keep what it fetched. */
export const urlOf = (item, form) => `items/${item.id}/${form}?v=${item.version}`;

/** The item's peaks and length, or null if its file cannot be read. */
export function waveformOf(item) {
  const url = urlOf(item, "waveform");
  if (!waveforms.has(url)) {
    const failed = () => (waveforms.delete(url), null);
    waveforms.set(url, fetch(url).then((answer) => (answer.ok ? answer.json() : failed()), failed));
    setTimeout(() => waveforms.delete(url), 120_000);
  }
  return waveforms.get(url);
}

/** `face` is the element that shows the progress. */
export async function play(item, face, longest = Infinity) {
  stop();
  if (!context) {
    context = new AudioContext();
    amplifier = context.createGain();
    context.createMediaElementSource(audio).connect(amplifier).connect(context.destination);
  }
  context.resume();
  const mine = (playing = { item, face, longest, from: 0 });
  face.classList.add("playing");
  try {
    const [waveform, gain] = await Promise.all([waveformOf(item), fetch(urlOf(item, "gain")).then((answer) => answer.json())]);
    if (playing !== mine) return;
    [amplifier.gain.value, mine.seconds] = [gain, waveform.seconds];
    const { from } = mine;
    await start(urlOf(item, "file")).catch(async (error) => {
      if (error.name !== "NotSupportedError" || playing !== mine) throw error;
      const converted = await (await fetch(urlOf(item, "wav"))).blob();
      if (playing === mine) await start(URL.createObjectURL(converted));
    });
    if (playing !== mine) return;
    // It may have been scrubbed again while it loaded.
    if (mine.from !== from) audio.currentTime = mine.from * mine.seconds;
    drawProgress(mine);
  } catch {
    if (playing !== mine) return;
    stop();
    toast(t("cannotPlay", { name: item.name }));
  }
}

/** `share` is of the waveform's width. */
export function playFrom(item, face, share) {
  if (!isPlaying(face)) play(item, face);
  Object.assign(playing, { from: share, longest: Infinity });
  face.style.setProperty("--played", share);
  if (playing.hasStarted) audio.currentTime = share * playing.seconds;
}

/** After the cards were drawn anew. `faceOf` gives the one that shows an item now, on which its sound goes on. */
export function followCards(faceOf) {
  if (!playing || playing.face.isConnected) return;
  const face = faceOf(playing.item);
  if (face) (playing.face = face).classList.add("playing");
  else stop();
}

export function stop() {
  if (!playing) return;
  audio.pause();
  playing.face.classList.remove("playing");
  playing.face.style.removeProperty("--played");
  playing = null;
  audibleUntil = performance.now() + TAIL_MS + 1000 * (context.outputLatency || 0);
}

function start(url) {
  URL.revokeObjectURL(audio.src);
  audio.src = url;
  audio.currentTime = playing.from * playing.seconds;
  return audio.play();
}

function drawProgress(mine) {
  if (playing !== mine) return;
  mine.hasStarted = true;
  mine.face.style.setProperty("--played", Math.min(1, audio.currentTime / mine.seconds));
  requestAnimationFrame(() => drawProgress(mine));
}

// Paused by its end, a fault or a media key.
audio.onpause = audio.onended = audio.onerror = () => playing?.hasStarted && stop();
audio.onplay = audio.ontimeupdate = () => {
  otherTabs.postMessage("audible");
  if (playing?.hasStarted && audio.currentTime > playing.longest) stop();
};
// Another tab's sound reaches this tab's microphone too. It reports about four times a second.
otherTabs.onmessage = () => (audibleUntil = performance.now() + 250 + TAIL_MS);
