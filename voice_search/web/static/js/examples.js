// Searching by example: a file that is dropped, pasted or chosen, or an imitation that is recorded.

import { byId } from "./dom.js";
import { library } from "./folders.js";
import { notify, showProblem, showStopped, toast } from "./messages.js";
import { openMicrophone, stopListening } from "./microphone.js";
import { stop as stopSound } from "./player.js";
import { greeting, on, take } from "./server.js";
import { language, t } from "./texts.js";

const LONGEST_IMITATION_MS = 10_000;
const RECORDED_SUFFIXES = { "audio/webm": "webm", "audio/ogg": "ogg", "audio/mp4": "m4a" };

const [record, chosen, veil] = ["record", "example-file", "drop-veil"].map(byId);
let recorder = null;

async function searchBy(file) {
  const { mostBytes } = await greeting;
  if (file.size > mostBytes) return showProblem(t("exampleTooLarge", { megabytes: mostBytes / 1e6 }));
  // A folder is dropped as a file that cannot be read.
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) return showProblem(t("exampleUnreadable", file));
  notify(t("analysingExample", file));
  const answer = await fetch(`examples?${new URLSearchParams({ name: file.name, language })}`, { method: "POST", body }).catch(showStopped);
  if (answer && !answer.ok) showProblem(await answer.text());
  if (!answer?.ok || !(await take({ do: "like", text: file.name, file: await answer.text() }))) return notify();
  const model = library.models.find(({ isInstalled, analyses }) => !isInstalled && analyses.includes(document.querySelector(".card")?.dataset.kind));
  if (model) toast(t("needsModel", model));
}

async function startRecording() {
  stopListening();
  stopSound();
  record.disabled = true;
  const stream = await openMicrophone();
  record.disabled = false;
  if (!stream) return;
  const mine = (recorder = new MediaRecorder(stream));
  mine.ondataavailable = ({ data }) => {
    for (const track of stream.getTracks()) track.stop();
    recorder = null;
    record.setAttribute("aria-pressed", false);
    searchBy(new File([data], `${t("imitation")}.${RECORDED_SUFFIXES[data.type.split(";")[0]] ?? "webm"}`));
  };
  mine.start();
  setTimeout(() => mine.stop(), LONGEST_IMITATION_MS);
  record.setAttribute("aria-pressed", true);
  record.focus();
  notify(t("recording"));
}

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

addEventListener("dragleave", (event) => (veil.hidden ||= !event.relatedTarget));
addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  veil.hidden = false;
});
addEventListener("drop", (event) => {
  veil.hidden = true;
  if (!holdsFiles(event)) return;
  event.preventDefault();
  if (event.dataTransfer.files.length) searchBy(event.dataTransfer.files[0]);
});
addEventListener("paste", (event) => {
  // Text that is copied from a document often comes with a picture of itself.
  const { files, types } = event.clipboardData;
  if (!files.length || (types.includes("text/plain") && types.includes("text/html")) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  searchBy(files[0]);
});

byId("choose-example").onclick = () => chosen.click();
chosen.onchange = () => chosen.files.length && searchBy(chosen.files[0]).then(() => (chosen.value = ""));
record.onclick = () => (recorder ? recorder.stop() : startRecording());
on("view", ({ collection }) => (record.hidden = !collection.counts.sounds && !recorder));
