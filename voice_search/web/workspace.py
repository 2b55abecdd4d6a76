"""What all the tabs of the page share, and the news of it that each is sent."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from voice_search.dialogue.listener import Listener
from voice_search.dialogue.session import Session
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.library.collection import Collection
from voice_search.library.following.folder import Stage
from voice_search.library.following.model_choices import ModelChoices
from voice_search.library.following.registry import Choice, Registry
from voice_search.library.following.watcher import Watcher
from voice_search.speech.preparation import Preparation, Recognisers

Send = Callable[[dict[str, Any]], None]


class Follower(Protocol):
    def follow_collection(self) -> None: ...
    def show_library(self) -> None: ...
    def show_picks(self) -> None: ...


class Workspace:
    """`spoken` is the language that the command named. Without one, a page is heard in both or in its own."""

    def __init__(self, first: Choice | None, model: str | None, spoken: str | None) -> None:
        self.spoken, self.followers = spoken, set[Follower]()
        self.watcher = Watcher(self._tell_changes)
        self.registry = Registry(self.watcher, _warm_up, first)
        self.models = ModelChoices(model, self._note_models, self.watcher.catch_up)
        self._recognisers = cache(lambda name: Recognisers(name, lambda recogniser: Listener(recogniser).warm_up()))
        self._models_changed = threading.Event()
        self._statuses: object = None
        self._contents: object = None
        if spoken:
            self.prepare_recogniser(spoken, spoken)

    def prepare_recogniser(self, language: str | None, likely: str) -> Preparation:
        """It loads in the background."""
        return self._recognisers(self.models.recogniser(language or likely)).prepare(language, likely)

    def tell_picks(self) -> None:
        for follower in self.followers.copy():
            follower.show_picks()

    def _note_models(self) -> None:
        self._models_changed.set()
        self.watcher.stir()

    def _tell_changes(self) -> None:
        """This runs every second, so it does next to nothing while nothing changes."""
        if not (followers := self.followers.copy()):
            return
        statuses = self.watcher.statuses
        reachable = [key for key, status in statuses.items() if status.stage is not Stage.MISSING]
        if (statuses, self.watcher.revisions) != self._statuses or self._models_changed.is_set():
            self._statuses = statuses, self.watcher.revisions
            self._models_changed.clear()
            for follower in followers:
                follower.show_library()
        if (contents := (self.watcher.revisions, list(statuses), reachable, load_lexicon())) != self._contents:
            self._contents = contents
            for follower in followers:
                follower.follow_collection()
            self.tell_picks()


def _warm_up(collection: Collection) -> None:
    session = Session(collection, latest=lambda same: same)
    for text in ("soft star", "brighter", "number 1"):
        session.say(text)
