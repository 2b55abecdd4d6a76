// The WebSocket that carries this tab's dialogue.

import { language } from "./texts.js";

const handlers = {};
let socket = null;
let unsent = [];

/** `type` is that of a server's message, or "closed". */
export function on(type, handler) {
  (handlers[type] ??= []).push(handler);
}

function emit(message) {
  for (const handler of handlers[message.type] ?? []) handler(message);
}

export function connect() {
  if (socket) return;
  const wishes = new URLSearchParams({ language, collection: sessionStorage.getItem("collection") ?? "" });
  socket = new WebSocket(`ws://${location.host}/dialogue?${wishes}`);
  socket.onopen = () => unsent.splice(0).forEach((text) => socket.send(text));
  socket.onmessage = (event) => emit(JSON.parse(event.data));
  socket.onclose = () => {
    [socket, unsent] = [null, []];
    emit({ type: "closed" });
  };
}

export const isConnected = () => socket?.readyState === WebSocket.OPEN;

export function send(type, fields = {}) {
  const text = JSON.stringify({ type, ...fields });
  connect();
  if (isConnected()) socket.send(text);
  else unsent.push(text);
}

export function sendAudio(samples) {
  if (isConnected()) socket.send(samples);
}

export const say = (text) => send("say", { text });
