// The text box, what was heard with its words marked, and the trail.

import { byId, h, iconButton, onSubmit } from "./dom.js";
import { notify } from "./messages.js";
import { on, say, send } from "./server.js";
import { openTeaching } from "./teaching.js";
import { t } from "./texts.js";

const query = byId("query");
let unanswered = "";

function showHeard({ marked, trail, action }) {
  const isStart = action === "reset" || (action === "undo" && !trail.at(-1)?.text);
  const stretches = isStart ? [] : marked;
  const meaning = ({ mark, from }) => (from?.length ? t("estimatedFrom", { words: from.join(", ") }) : t(`mark_${mark}`));
  byId("heard").replaceChildren(...stretches.map((part) => (part.mark ? h("mark", { class: part.mark, title: meaning(part) }, part.text) : part.text)));

  const marks = [...new Set(stretches.map((part) => part.mark).filter(Boolean))];
  const wordsOf = (...kinds) => [...new Set(stretches.filter((part) => kinds.includes(part.mark)).map((part) => part.text))];
  byId("legend").replaceChildren(
    ...marks.map((mark) => h("span", { class: mark }, t(`mark_${mark}`), h("span", { class: "unseen" }, `: ${wordsOf(mark).join(", ")}. `))),
    ...wordsOf("unknown", "estimated").slice(0, 4).map((word) => h("button", { type: "button", class: "plain", onclick: () => openTeaching(word) }, t("teachThis", { word }))),
  );
}

function showTrail({ trail }) {
  const nav = byId("trail");
  const hadFocus = nav.contains(document.activeElement);
  const steps = [{ text: "" }, ...trail].map(({ text, action }, step) =>
    h(
      "button",
      { type: "button", class: action === "search" || !text ? "step fresh" : "step", "aria-current": step === trail.length && "step", onclick: () => send("back", { step }) },
      text || t("start"),
    ),
  );
  const undo = iconButton("undo", t("undo"), () => send("back", { step: trail.length - 1 }));
  nav.replaceChildren(...(trail.length ? [undo, h("div", {}, steps)] : []));
  nav.lastChild?.scrollTo(nav.lastChild.scrollWidth, 0);
  if (hadFocus) (trail.length ? undo : query).focus({ preventScroll: true });
}

on("view", (view) => {
  unanswered = "";
  showHeard(view);
  showTrail(view);
  notify(view.notice ?? "");
});
on("closed", () => (query.value ||= unanswered));

onSubmit(byId("ask"), () => {
  if (!query.value.trim()) return;
  say((unanswered = query.value.trim()));
  query.value = "";
});
