"""One tab's connection: its own dialogue, and what it is shown. These methods block."""

import logging
import threading
from typing import Any

from voice_search.dialogue.notices import Notice
from voice_search.dialogue.trail import AnyTurn, Say, Trail
from voice_search.errors import InputError, VoiceSearchError
from voice_search.hearing.heard import Heard
from voice_search.library.following.registry import Choice
from voice_search.web import library_views
from voice_search.web.address import Address, address_of
from voice_search.web.microphone import MicrophoneStream
from voice_search.web.translation import translated
from voice_search.web.views import view_of
from voice_search.web.workspace import Send, Workspace

CARDS = 24

_log = logging.getLogger(__name__)


class Connection:
    """`language` is the page's. `send` may be called from any thread.

    Typed turns, heard turns and the folders' changes come from different threads, and each holds the `lock`.
    """

    def __init__(self, workspace: Workspace, language: str, send: Send) -> None:
        self.workspace, self.language, self.send = workspace, language, send
        self.lock, self.choice = threading.RLock(), Choice()
        self.microphone: MicrophoneStream | None = None
        self._trail: Trail | None = None
        self._listing = threading.Lock()

    @property
    def trail(self) -> Trail:
        if self._trail is None:
            raise InputError("The page has no dialogue yet. Reload it.")
        return self._trail

    def open(self, address: Address) -> None:
        registry = self.workspace.registry
        self.workspace.watcher.look()
        self._use(address.choice or registry.last_choice)
        self.trail.restore(address.turns, len(address.turns) if address.at is None else address.at)
        self.show("address")
        if self not in self.workspace.followers:
            self.workspace.followers.add(self)
            self.show_library()
            self.show_picks()

    def choose(self, choice: Choice) -> None:
        self._use(choice)
        self.workspace.registry.remember(self.choice)
        self.trail.restore(self.trail.turns, self.trail.at)
        self.show()

    def take(self, turn: AnyTurn, heard: Heard | None = None) -> None:
        with self.lock:
            self.trail.collection = self.workspace.registry.at_hand(self.choice)
            self.trail.take(turn, heard)
            self.show("speech" if isinstance(turn, Say) and turn.spoken else "user")

    def redraw(self) -> None:
        """Show the same results with their new levels. Ranking them again would take one from under the pointer."""
        self.trail.session.collection = self.trail.collection = self.workspace.registry.open(self.choice)
        self.show("change")

    def follow_collection(self) -> None:
        registry, choice = self.workspace.registry, self.choice
        collection = registry.open(known := registry.known(choice))  # slow, so turns go on meanwhile
        with self.lock:
            if choice == self.choice and (known != choice or collection is not self.trail.session.collection):
                self.choice, self.trail.collection = known, collection
                self.trail.repeat()
                self.show("change")

    def show(self, cause: str = "user") -> None:
        address = address_of(self.choice, self.trail)
        self.send(view_of(self.trail, self.choice, self.language) | {"address": address, "cause": cause})

    def show_library(self) -> None:
        with self._listing:  # or an older list could be sent after a newer one
            self.send(library_views.library_view(self.workspace.watcher, self.workspace.models, self.language))

    def show_picks(self) -> None:
        try:
            with self._listing:
                self.send(library_views.picks_view(self.language))
        except VoiceSearchError as error:  # the built-in collections do without the store
            _log.debug("%s", error)

    def listen(self, rate: int, language: str | None) -> None:
        self.stop_listening()
        session = self.trail.session
        session.language, session.likely_language = language, self.language
        session.model = self.workspace.models.recogniser(language or self.language)
        preparation = self.workspace.prepare_recogniser(language, self.language)
        self.microphone = MicrophoneStream(session, preparation, rate, self._tell_speech, self._take_heard)

    def stop_listening(self) -> None:
        if self.microphone:
            self.microphone.close()

    def close(self) -> None:
        self.workspace.followers.discard(self)
        self.stop_listening()

    def problem(self, error: Exception) -> dict[str, Any]:
        if not isinstance(error, VoiceSearchError):
            _log.error("The page's request failed.", exc_info=error)
        return {"type": "error", "text": translated(str(error), self.language)}

    def _use(self, choice: Choice) -> None:
        choice = self.workspace.registry.known(choice)
        collection = self.workspace.registry.open(choice)
        self._trail = self._trail or Trail(collection, CARDS)
        self.choice, self.trail.collection = choice, collection

    def _take_heard(self, heard: Heard) -> None:
        if heard.text:
            self.take(Say(text=heard.text, spoken=True), heard)
        else:
            self._tell_speech(Notice.NO_SPEECH, "")

    def _tell_speech(self, state: str, text: str) -> None:
        if isinstance(state, Notice):
            text = state.sentence(self.language)
        elif state == "failed":
            text = translated(text, self.language)
        self.send({"type": "speech", "state": state, "text": text})
