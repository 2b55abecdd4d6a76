// The Listen button: streams the microphone to our own server, except while the page makes a sound.

import { byId } from "./dom.js";
import { clearProblem, notify, showProblem, showStopped } from "./messages.js";
import { isAudible, stop as stopSound } from "./player.js";
import { askQuietly, greeting, isConnected, on, sendAudio } from "./server.js";
import { t } from "./texts.js";

const [button, meter, spoken, query] = ["listen", "meter", "spoken", "query"].map(byId);
// The recogniser does better on the voice as it is, and echo cancelling would colour the sounds that are played.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

let current = null;
let level = 0;

export const isListening = () => current !== null;

export function toggle() {
  if (current) stopListening();
  else start();
}

/** The microphone's stream, or null after saying why there is none. */
export async function openMicrophone() {
  if (!isConnected()) {
    showStopped();
    return null;
  }
  clearProblem();
  return navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED }).catch((error) => {
    showProblem(t(/NotAllowed|Security|NotSupported/.test(error.name) ? "microphoneDenied" : "microphoneMissing"));
    return null;
  });
}

async function start() {
  const mine = (current = { context: new AudioContext(), isDeaf: false });
  stopSound();
  // The microphone opens last, so that nothing it hears is lost.
  const isLoaded = await mine.context.audioWorklet.addModule("js/capture.js").then(() => true, () => current === mine && showStopped());
  mine.stream = isLoaded ? await openMicrophone() : null;
  if (current !== mine) return release(mine);
  if (!mine.stream) return stopListening();
  mine.stream.getAudioTracks()[0].onended = () => {
    stopListening();
    showProblem(t("microphoneMissing"));
  };
  const capture = new AudioWorkletNode(mine.context, "capture", { numberOfOutputs: 0 });
  capture.port.onmessage = ({ data }) => current === mine && pass(data);
  announceStream();
  mine.context.createMediaStreamSource(mine.stream).connect(capture);
  showState();
}

function announceStream() {
  // The browser chooses the rate, whatever is asked for.
  askQuietly("listen", { rate: Math.round(current.context.sampleRate), language: spoken.value || null });
}

function pass(samples) {
  if (isAudible() !== current.isDeaf) {
    current.isDeaf = !current.isDeaf;
    if (current.isDeaf) askQuietly("interrupt");
    showState();
  }
  if (!current.isDeaf) sendAudio(samples);
  const peak = current.isDeaf ? 0 : samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  level = Math.max(Math.min(1, 1 + Math.log10(peak) / 2.5), level * 0.9);
  // Whole steps, so that silence repaints nothing.
  const shown = Math.round(level * 20) / 20;
  if (shown !== meter.value) button.style.setProperty("--level", (meter.value = shown));
}

export function stopListening() {
  if (!current) return;
  if (current.stream && isConnected()) askQuietly("finish");
  release(current);
  current = null;
  notify();
  showState();
}

function release({ stream, context }) {
  stream?.getTracks().forEach((track) => track.stop());
  if (context.state !== "closed") context.close().catch(() => {});
}

function showState() {
  button.setAttribute("aria-pressed", isListening());
  button.classList.toggle("deaf", Boolean(current?.isDeaf));
  meter.hidden = !current;
  query.placeholder = t(!current ? "placeholder" : (current.waitsFor ?? (current.isDeaf ? "deaf" : "listening")));
}

button.onclick = toggle;
spoken.onchange = () => {
  sessionStorage.setItem("spoken", spoken.value);
  if (current?.stream) announceStream();
};
showState();

greeting.then((server) => (spoken.value = server.spoken));
on("closed", stopListening);
on("view", (view) => {
  showState();
  if (view.action === "quit" && view.cause !== "change") stopListening();
});
on("speech", ({ state, text }) => {
  if (state === "failed") {
    stopListening();
    showProblem(`${t("cannotListen")} ${text}`);
  } else if (state === "speech" || state === "partial") {
    query.placeholder = `${text}…`;
  } else {
    // A recogniser that hears only one language says which.
    if (state === "ready" && !text.includes(" ")) spoken.value = text;
    const isWaiting = state === "downloading" || state === "loading";
    if (current) current.waitsFor = isWaiting ? state : null;
    if (current || !isWaiting) notify(isWaiting ? t(state) : state !== "ready" && text);
    showState();
  }
});
