// The Listen button: streams the microphone to our own server, except while the page makes a sound.

import { byId } from "./dom.js";
import { clearProblem, notify, showProblem } from "./messages.js";
import { isAudible, stop as stopSound } from "./player.js";
import { isConnected, on, send, sendAudio } from "./server.js";
import { t } from "./texts.js";

const [button, meter, spoken, query] = ["listen", "meter", "spoken", "query"].map(byId);
// The recogniser does better on the voice as it is, and echo cancelling would colour the sounds that are played.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

let current = null;
let level = 0;

export const isListening = () => current !== null;

export function toggle() {
  if (current) stop();
  else start();
}

async function start() {
  const mine = (current = { context: new AudioContext(), isDeaf: false });
  clearProblem();
  stopSound();
  try {
    await mine.context.audioWorklet.addModule("js/capture.js");
    mine.stream = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
  } catch (error) {
    if (current !== mine) return;
    stop();
    showProblem(t(/NotAllowed|Security|NotSupported/.test(error.name) ? "microphoneDenied" : "microphoneMissing"));
    return;
  }
  if (current !== mine) return release(mine);
  mine.stream.getAudioTracks()[0].onended = () => {
    stop();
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
  send("listen", { rate: Math.round(current.context.sampleRate), language: spoken.value });
}

function pass(samples) {
  if (isAudible() !== current.isDeaf) {
    current.isDeaf = !current.isDeaf;
    if (current.isDeaf) send("interrupt");
    showState();
  }
  if (!current.isDeaf) sendAudio(samples);
  const peak = current.isDeaf ? 0 : samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  level = Math.max(Math.min(1, 1 + Math.log10(peak) / 2.5), level * 0.9);
  // Whole steps, so that silence repaints nothing.
  const shown = Math.round(level * 20) / 20;
  if (shown !== meter.value) button.style.setProperty("--level", (meter.value = shown));
}

function stop() {
  if (!current) return;
  if (current.stream && isConnected()) send("finish");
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

on("hello", (hello) => (spoken.value = sessionStorage.getItem("spoken") ?? hello.spoken));
on("closed", stop);
on("view", (view) => {
  showState();
  if (view.action === "quit") stop();
});
on("speech", ({ state, text }) => {
  if (state === "failed") {
    stop();
    showProblem(t("failed_listen"), [text]);
  } else if (state === "speech" || state === "partial") {
    query.placeholder = `${text}…`;
  } else {
    const isWaiting = state === "downloading" || state === "loading";
    if (current) current.waitsFor = isWaiting ? state : null;
    if (state === "ready") notify();
    else if (current || !isWaiting) notify(isWaiting ? t(state) : state);
    showState();
  }
});
