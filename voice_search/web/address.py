"""A dialogue as the part of the page's address after "#". The page only passes it on."""

import json
from typing import Annotated, Literal
from urllib.parse import parse_qsl, quote

import msgspec

from voice_search.dialogue.trail import AnyTurn, Trail
from voice_search.errors import InputError
from voice_search.library.following.registry import Choice


class Address(msgspec.Struct):
    """The dialogue stands after all its turns, unless `at` says how many."""

    sources: str = msgspec.field(default="", name="in")
    kind: Literal["sounds", "pictures"] | None = None
    at: Annotated[int, msgspec.Meta(ge=0)] | None = None
    turns: Annotated[list[AnyTurn], msgspec.Meta(max_length=1000)] = []

    @property
    def choice(self) -> Choice | None:
        return Choice(tuple(self.sources.split(",")), self.kind) if self.sources else None


def read_address(text: str) -> Address:
    fields = dict(parse_qsl(text.removeprefix("#")))
    try:
        return msgspec.convert(fields | {"turns": json.loads(fields.get("turns", "[]"))}, Address, strict=False)
    except (ValueError, RecursionError, msgspec.ValidationError):
        raise InputError("The address is cut short or damaged, so the page starts afresh.") from None


def address_of(choice: Choice, trail: Trail) -> str:
    turns = json.dumps(msgspec.to_builtins(trail.turns), ensure_ascii=False, separators=(",", ":"))
    fields = {
        "in": ",".join(choice.sources),
        "kind": choice.kind,
        "at": None if trail.at == len(trail.turns) else str(trail.at),
        "turns": turns if trail.turns else None,
    }
    return "#" + "&".join(f"{name}={quote(text, ',:', errors='replace')}" for name, text in fields.items() if text)
