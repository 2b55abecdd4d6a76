// The WebSocket that carries this tab's dialogue. It connects again by itself after the server was stopped.

import { language } from "./texts.js";

const RETRY_MS = 2000;

const handlers = {};
const unanswered = new Map();
let socket = null;
let unsent = [];
let asked = 0;
let retry;

/** `type` is that of a server's message, or "connected", "closed", or "asking" when the user asks for something. */
export function on(type, handler) {
  (handlers[type] ??= []).push(handler);
}

export function emit(message) {
  for (const handler of handlers[message.type] ?? []) handler(message);
}

export function connect() {
  if (socket) return;
  clearTimeout(retry);
  socket = new WebSocket(`ws://${location.host}/dialogue?language=${language}`);
  socket.onopen = () => {
    emit({ type: "connected" });
    for (const text of unsent.splice(0)) socket.send(text);
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    emit(message);
    unanswered.get(message.number)?.(message.type === "answer" ? message : null);
    unanswered.delete(message.number);
  };
  socket.onclose = () => {
    [socket, unsent] = [null, []];
    for (const settle of unanswered.values()) settle(null);
    unanswered.clear();
    emit({ type: "closed" });
    retry = setTimeout(connect, RETRY_MS);
  };
}

export const isConnected = () => socket?.readyState === WebSocket.OPEN;

/** Resolves to `{ value }`, or to null after a failure, which the user has then been told of. */
export function askQuietly(type, fields = {}) {
  const text = JSON.stringify({ type, number: ++asked, ...fields });
  const answer = new Promise((settle) => unanswered.set(asked, settle));
  connect();
  if (isConnected()) socket.send(text);
  else unsent.push(text);
  return answer;
}

/** The same for what the user did, which takes down any earlier problem. */
export function ask(type, fields) {
  emit({ type: "asking" });
  return askQuietly(type, fields);
}

export function sendAudio(samples) {
  if (isConnected()) socket.send(samples);
}

export const take = (turn) => ask("take", { turn });
export const say = (text, anchor) => take({ do: "say", text, anchor });

/** What the server said of itself when this tab first reached it. */
export const greeting = new Promise((resolve) => {
  on("connected", async () => {
    const answer = await askQuietly("hello", { spoken: sessionStorage.getItem("spoken") });
    if (answer) resolve(answer.value);
  });
});
