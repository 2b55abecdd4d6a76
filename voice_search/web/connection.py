"""One tab of the page: its own dialogue, and what each of its messages does. These methods block."""

import json
import logging
import threading
from collections.abc import Callable
from typing import Any

from voice_search.dialogue.explanation import explain
from voice_search.dialogue.notices import Notice
from voice_search.dialogue.reply import Reply
from voice_search.dialogue.session import Session
from voice_search.dialogue.teaching import teach
from voice_search.errors import InputError, VoiceSearchError
from voice_search.library.registry import Registry
from voice_search.parsing.request import Action
from voice_search.speech.preparation import Recognisers
from voice_search.speech.recogniser import LANGUAGES
from voice_search.web.folders import Indexing, folder_from, subfolders
from voice_search.web.microphone import Ear
from voice_search.web.views import item_of, view_of

CARDS = 24
MOST_CHARACTERS = 4096

_log = logging.getLogger(__name__)
_PLAIN = (str, int, float, type(None))
# Each message's fields. `_on_<type>` answers it.
_MESSAGES: dict[str, dict[str, type]] = {
    "say": {"text": str},
    "levels": {"levels": dict, "label": str},
    "step": {"axis": str, "less": bool, "label": str},
    "back": {"step": int},
    "front": {"name": str},
    "examples": {"texts": list},
    "collections": {},
    "open": {"collection": str},
    "rating": {"item": str},
    "rate": {"item": str, "levels": dict},
    "meaning": {"word": str},
    "teach": {"word": str, "levels": dict},
    "folders": {"path": str},
    "index": {"path": str},
    "cancel": {},
    "listen": {"rate": int, "language": str},
    "interrupt": {},
    "finish": {},
}


class Tab:
    """`language` is the page's. `send` may be called from any thread."""

    def __init__(
        self, registry: Registry, recognisers: Recognisers, language: str, send: Callable[[dict[str, Any]], None]
    ) -> None:
        self._registry, self._recognisers, self._send = registry, recognisers, send
        self._language = language if language in LANGUAGES else "en"
        # Typed and heard turns come from different threads.
        self._turn = threading.Lock()
        self._ear: Ear | None = None
        self._indexing: Indexing | None = None

    def start(self, collection: str, spoken: str) -> None:
        self._session = Session(self._registry.open_first(collection), CARDS, model=self._recognisers.model, folds=True)
        sentences = {notice: notice.sentence(self._language) for notice in Notice}
        self._send({"type": "hello", "spoken": spoken, "notices": sentences})
        self._on_collections()
        self._show(Reply("", Action.RESET))

    def take(self, text: str) -> None:
        """Answer a message. A fault is reported to the page, and the dialogue goes on."""
        kind = ""
        try:
            kind, fields = _read(text)
            with self._turn:
                getattr(self, f"_on_{kind}")(**fields)
        except Exception as error:
            self.complain(error, kind)

    def take_audio(self, audio: bytes) -> None:
        """This one does not block."""
        try:
            if self._ear:
                self._ear.feed(audio)
        except InputError as error:
            self.complain(error, "listen")

    def complain(self, error: Exception, about: str) -> None:
        if not isinstance(error, VoiceSearchError):
            _log.error("The page's request failed.", exc_info=error)
        self._send({"type": "error", "about": about, "text": str(error)})

    def close(self) -> None:
        if self._ear:
            self._ear.close()

    def _show(self, reply: Reply, *, is_spoken: bool = False) -> None:
        self._registry.keep(self._session.collection)
        self._send(view_of(self._session, reply, self._language) | {"isSpoken": is_spoken})

    def _heard(self, text: str) -> None:
        with self._turn:
            self._show(self._session.say_heard(text), is_spoken=True)

    def _on_say(self, text: str) -> None:
        self._show(self._session.say(text))

    def _on_levels(self, levels: dict[str, float], label: str) -> None:
        self._show(self._session.set_levels(levels, label))

    def _on_step(self, axis: str, less: bool, label: str) -> None:
        self._show(self._session.step(axis, is_less=less, heard=label))

    def _on_back(self, step: int) -> None:
        self._show(self._session.go_back(step))

    def _on_front(self, name: str) -> None:
        for result in self._session.results:
            if result.name == name:
                self._session.bring_forward(result.identity)

    def _on_examples(self, texts: list[str]) -> None:
        collection = self._session.collection
        examples = [
            {"text": text, "items": [item_of(collection, result, self._language) for result in results]}
            for text in map(str, texts[:8])
            if (results := Session(collection, 3).say(text).results)
        ]
        self._send({"type": "examples", "examples": examples})

    def _on_collections(self) -> None:
        self._send({"type": "collections", "collections": self._registry.listing()})

    def _on_open(self, collection: str) -> None:
        self._session.begin(self._registry.choose(collection))
        self._show(Reply("", Action.RESET))

    def _on_rating(self, item: str) -> None:
        collection, row = self._registry.find(item)
        self._send(
            {"type": "rating", "item": item, "levels": collection.source_of(row).own_rating(collection.names[row])}
        )

    def _on_rate(self, item: str, levels: dict[str, float | None]) -> None:
        collection, row = self._registry.find(item)
        collection.rate(row, levels)
        self._send({"type": "rated", "item": item})

    def _on_meaning(self, word: str) -> None:
        self._send({"type": "meaning", "word": word, "levels": explain(word).levels})

    def _on_teach(self, word: str, levels: dict[str, float]) -> None:
        teach(word, levels)
        self._send({"type": "taught", "word": word})

    def _on_folders(self, path: str) -> None:
        self._send({"type": "folders", **subfolders(path)})

    def _on_index(self, path: str) -> None:
        if self._indexing and self._indexing.is_running:
            raise InputError("Another folder is being indexed. Wait for it, or stop it.")
        self._indexing = Indexing(folder_from(path), self._send)

    def _on_cancel(self) -> None:
        if self._indexing:
            self._indexing.is_cancelled = True

    def _on_listen(self, rate: int, language: str) -> None:
        if language not in LANGUAGES:
            raise InputError(f"The spoken language is one of {', '.join(LANGUAGES)}.")
        self.close()
        self._session.language = language
        self._ear = Ear(self._session, self._recognisers.prepare(language), rate, self._send, self._heard)

    def _on_interrupt(self) -> None:
        if self._ear:
            self._ear.interrupt()

    def _on_finish(self) -> None:
        if self._ear:
            self._ear.finish()


def _read(text: str) -> tuple[str, dict[str, Any]]:
    foreign = InputError("The server does not know that message. Reload the page.")
    try:
        message = json.loads(text)
        types = _MESSAGES[message["type"]]
        fields = {name: message[name] for name in types}
    except (ValueError, KeyError, TypeError, RecursionError):
        raise foreign from None
    for name, value in fields.items():
        parts = [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else [value]
        if not isinstance(value, types[name]) or not all(isinstance(part, _PLAIN) for part in parts):
            raise foreign
        if any(len(str(part)) > MOST_CHARACTERS for part in parts):
            raise InputError(f"That is longer than {MOST_CHARACTERS:,} characters. Use a few words.")
    return message["type"], fields
