// The text box, what was heard with its words marked, what the reply did, and the standing request.

import { button, byId, h, icon, onSubmit } from "./dom.js";
import { notify, showProblem } from "./messages.js";
import { greeting, on, say, take } from "./server.js";
import { openTeaching } from "./teaching.js";
import { t } from "./texts.js";

const query = byId("query");
let mostCharacters = Infinity;

function showHeard({ marked, action }) {
  const stretches = action === "reset" ? [] : marked;
  const meaning = ({ mark, from }) => (from?.length ? t("estimatedFrom", { words: from.join(", ") }) : t(`mark_${mark}`));
  byId("heard").replaceChildren(...stretches.map((part) => (part.mark ? h("mark", { class: part.mark, title: meaning(part) }, part.text) : part.text)));

  const marks = [...new Set(stretches.map((part) => part.mark).filter(Boolean))];
  const wordsOf = (...kinds) => [...new Set(stretches.filter((part) => kinds.includes(part.mark)).map((part) => part.word))];
  byId("legend").replaceChildren(
    ...marks.map((mark) => h("span", { class: mark }, t(`mark_${mark}`), h("span", { class: "unseen" }, `: ${wordsOf(mark).join(", ")}. `))),
    ...wordsOf("unknown", "estimated").slice(0, 4).map((word) => button("plain", t("teachThis", { word }), () => openTeaching(word))),
  );
}

function showRequest({ request, did, action, heard }) {
  const part = (text, at) => {
    const drop = async () => {
      await take({ do: "drop", part: at, text: t("dropped", { text }) });
      (byId("request").querySelector("button") ?? query).focus({ preventScroll: true });
    };
    return h("li", {}, button("part", [h("span", {}, text), icon("cross")], drop, { "aria-label": t("drop", { text }), title: t("drop", { text }) }));
  };
  byId("request").replaceChildren(...request.map(part));
  // A new search did just what its request says.
  byId("did").textContent = action === "search" || did === heard ? "" : did;
}

function showMessage({ message, suggestions, alternative, marked }) {
  const corrected = marked.map((part) => (Object.hasOwn(suggestions, part.word) ? suggestions[part.word] : part.text)).join("");
  const accept = () => {
    query.value = "";
    query.focus();
    say(corrected);
  };
  notify(
    message,
    alternative && button("plain", t("searchFor", { text: alternative }), () => say("the other one")),
    Object.keys(suggestions).length && button("plain", t("searchFor", { text: corrected }), accept),
  );
}

on("view", (view) => {
  showHeard(view);
  showRequest(view);
  showMessage(view);
});
greeting.then((server) => ({ mostCharacters } = server));

onSubmit(byId("ask"), () => {
  const text = query.value.trim();
  const count = [...text].length;
  if (count > mostCharacters) showProblem(t("tooLong", { count, most: mostCharacters }));
  else if (text) {
    query.value = "";
    say(text).then((answer) => {
      if (!answer || answer.value.isRefused) query.value ||= text;
    });
  }
});
