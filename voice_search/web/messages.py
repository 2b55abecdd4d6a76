"""What the page may ask. Each message's fields are checked on arrival, and `answer` returns what the page gets back."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Union

import msgspec
from msgspec import Meta, Struct

from voice_search.dialogue import teaching
from voice_search.dialogue.session import Session
from voice_search.dialogue.trail import AnyTurn, ItemId
from voice_search.errors import InputError
from voice_search.library.files import picks
from voice_search.library.files.given import MOST_BYTES
from voice_search.library.files.items import file_of, identity_of
from voice_search.library.following.browsing import folder_from, subfolders
from voice_search.library.following.registry import Choice, source_id
from voice_search.parsing.utterance import MAX_QUERY_LENGTH
from voice_search.web import library_views, views
from voice_search.web.address import Address, read_address
from voice_search.web.connection import Connection

Language = Literal["ja", "en"]


def answer(text: str, connection: Connection) -> None:
    """A fault is reported to the page, and the dialogue goes on."""
    number = None
    try:
        try:
            fields = json.loads(text)  # msgspec's own decoder refuses the names of files that are not Unicode
            number = msgspec.convert(fields, _Numbered).number
            message = msgspec.convert(fields, _AnyMessage)
        except (ValueError, RecursionError, msgspec.ValidationError):
            raise InputError("The server does not know that message. Reload the page.") from None
        with connection.lock:
            connection.send({"type": "answer", "number": number, "value": message.answer(connection)})
    except Exception as error:
        connection.send(connection.problem(error) | {"number": number})


class _Numbered(Struct):
    number: int | None = None


class Message(Struct, tag=lambda name: name[0].lower() + name[1:]):
    def answer(self, connection: Connection) -> Any:
        raise NotImplementedError


class Hello(Message):
    """`spoken` is the language that the user chose in this tab, or empty for both."""

    spoken: Language | Literal[""] | None = None

    def answer(self, connection: Connection) -> Any:
        spoken = connection.workspace.spoken if self.spoken is None else self.spoken or None
        connection.workspace.prepare_recogniser(spoken, connection.language)
        return {"spoken": spoken or "", "mostCharacters": MAX_QUERY_LENGTH, "mostBytes": MOST_BYTES}


class Open(Message):
    address: str = ""

    def answer(self, connection: Connection) -> None:
        try:
            address = read_address(self.address)
        except InputError:
            connection.open(Address())
            raise
        connection.open(address)


class Choose(Message):
    sources: tuple[str, ...]
    kind: Literal["sounds", "pictures"] | None = None

    def answer(self, connection: Connection) -> None:
        connection.choose(Choice(self.sources, self.kind))


class Take(Message):
    turn: AnyTurn

    def answer(self, connection: Connection) -> Any:
        connection.take(self.turn)
        return {"isRefused": connection.trail.is_refused}


class Go(Message):
    """To after that many turns or, with none given, one back."""

    at: int | None = None

    def answer(self, connection: Connection) -> None:
        if self.at is None:
            connection.trail.undo()
        else:
            connection.trail.go(self.at)
        connection.show()


class Front(Message):
    item: ItemId

    def answer(self, connection: Connection) -> None:
        connection.trail.session.bring_forward(identity_of(self.item))


class Examples(Message):
    texts: Annotated[list[str], Meta(max_length=8)]

    def answer(self, connection: Connection) -> Any:
        session = Session(connection.trail.collection, 3, latest=lambda same: same)
        return [views.example_view(session, text, connection.language) for text in self.texts]


class Details(Message):
    item: ItemId

    def answer(self, connection: Connection) -> Any:
        return views.details_view(file_of(identity_of(self.item)), connection.trail.collection, connection.language)


class Reveal(Message):
    item: ItemId

    def answer(self, connection: Connection) -> None:
        file_of(identity_of(self.item)).show_in_folder()


class Rate(Message):
    item: ItemId
    levels: dict[str, float | None]

    def answer(self, connection: Connection) -> None:
        collection, row = file_of(identity_of(self.item)).row_in(connection.trail.collection)
        collection.rate(row, self.levels)
        connection.redraw()


class Own(Message):
    def answer(self, connection: Connection) -> Any:
        return library_views.own_view(connection.language)


class Meaning(Message):
    word: str

    def answer(self, connection: Connection) -> Any:
        return library_views.meaning_view(self.word)


class Teach(Message):
    word: str
    levels: dict[str, float]
    gloss: str | None = None

    def answer(self, connection: Connection) -> None:
        teaching.teach(self.word, self.levels, self.gloss)
        connection.follow_collection()


class Forget(Message):
    word: str

    def answer(self, connection: Connection) -> None:
        teaching.forget(self.word)
        connection.follow_collection()


class Browse(Message):
    path: str = ""

    def answer(self, connection: Connection) -> Any:
        return subfolders(self.path)


class AddFolder(Message):
    """It may be the new place of the folder that it `replaces`."""

    path: str
    replaces: str | None = None

    def answer(self, connection: Connection) -> str:
        folder, watcher, registry = folder_from(self.path), connection.workspace.watcher, connection.workspace.registry
        key = watcher.locate(registry.key_of(self.replaces), folder) if self.replaces else watcher.add(folder)
        connection.show_library()
        return source_id(key)


class ChangeFolder(Message):
    folder: str
    change: Literal["stop", "resume", "remove"]

    def answer(self, connection: Connection) -> None:
        watcher = connection.workspace.watcher
        change = {"stop": watcher.stop, "resume": watcher.resume, "remove": watcher.remove}[self.change]
        change(connection.workspace.registry.key_of(self.folder))
        connection.show_library()


class GetModel(Message):
    name: str

    def answer(self, connection: Connection) -> None:
        connection.workspace.models.fetch(self.name)


class UseModel(Message):
    name: str

    def answer(self, connection: Connection) -> None:
        connection.workspace.models.switch_to(self.name)


class Picks(Message):
    """With no field, it only asks for them. `adopt` are the paths of those that a browser kept."""

    add: ItemId | None = None
    remove: tuple[ItemId, ...] = ()
    restore: bool = False
    adopt: Annotated[tuple[str, ...], Meta(max_length=picks.MOST_PICKS)] = ()

    def answer(self, connection: Connection) -> None:
        if self.add:
            picks.add_pick(identity_of(self.add))
        if self.remove:
            picks.remove_picks(map(identity_of, self.remove))
        if self.restore:
            picks.restore_picks()
        if self.adopt:
            picks.adopt_picks(map(Path, self.adopt))
        connection.workspace.tell_picks()


class Listen(Message):
    rate: int
    language: Language | None = None

    def answer(self, connection: Connection) -> None:
        connection.listen(self.rate, self.language)


class Interrupt(Message):
    def answer(self, connection: Connection) -> None:
        if connection.microphone:
            connection.microphone.interrupt()


class Finish(Message):
    def answer(self, connection: Connection) -> None:
        if connection.microphone:
            connection.microphone.finish()


_AnyMessage: Any = Union[tuple(Message.__subclasses__())]  # noqa: UP007 (of a list of types)
