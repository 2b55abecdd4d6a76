"""A dialogue and its items as the page draws them."""

from typing import Any

from voice_search.dialogue.reply import Reply, result_as_json
from voice_search.dialogue.session import Session
from voice_search.dialogue.trail import Trail
from voice_search.dialogue.wording import joined
from voice_search.lexicon.lexicon import Lexicon
from voice_search.library.collection import Collection
from voice_search.library.files.items import ItemFile, id_of, version_of
from voice_search.library.following.registry import Choice
from voice_search.library.result import Result
from voice_search.parsing.words import Word

View = dict[str, Any]


def view_of(trail: Trail, choice: Choice, language: str) -> View:
    session, reply, collection = trail.session, trail.reply, trail.session.collection
    return {
        "type": "view",
        "choice": choice._asdict(),
        "collection": {"counts": {each.kind: len(each) for _, each in collection.by_kind}, "axes": collection.axes},
        "axes": axes_view(collection, language),
        "action": reply.action,
        "heard": reply.heard,
        "marked": marked(reply),
        "did": joined(reply.did, language),
        "message": reply.message(language),
        "suggestions": reply.suggestions,
        "alternative": reply.alternative,
        "request": [clause.text(language) for clause in session.request],
        "levels": session.levels,
        "trail": [{"text": turn.text, "isFresh": turn.fresh} for turn in trail.turns],
        "at": trail.at,
        "resetPoint": trail.reset_point,
        "cards": [
            {"front": card.front, "items": [item_view(result, language) for result in card.results]}
            for card in session.cards
        ],
        "hasNext": session.has_next_page,
        "hasPrevious": session.has_previous_page,
        "playing": reply.playing and id_of(reply.playing.identity),
    }


def item_view(result: Result, language: str) -> View:
    shown = {name: value for name, value in result_as_json(result, language).items() if name != "attributes"}
    return shown | {"id": id_of(result.identity), "version": version_of(result.path)}


def example_view(session: Session, text: str, language: str) -> View:
    session.begin(session.collection)
    return {"text": text, "items": [item_view(result, language) for result in session.say(text).results]}


def details_view(file: ItemFile, searched: Collection, language: str) -> View:
    collection, row = file.row_in(searched)
    result, axes = collection.result(row, 0), axes_view(collection, language)
    return {
        "item": item_view(result, language),
        "axes": {axis: axes[axis] for axis in result.levels},
        "own": file.source.own_rating(file.name),
        "bytes": file.checked().stat().st_size,
        "size": [result.attributes.get(side) for side in ("width", "height")],
    }


def axes_view(collection: Collection, language: str) -> dict[str, View]:
    """Every axis, the collection's first. One that only a ratings sheet names cannot be taught."""
    declared = collection.declared_axes
    return {
        name: {"label": axis_label(name, collection.lexicon, language), "isTeachable": name in declared}
        for name in dict.fromkeys([*collection.axes, *collection.lexicon.axes])
    }


def axis_label(name: str, lexicon: Lexicon, language: str) -> str:
    return str(getattr(lexicon.axes[name], language)) if name in lexicon.axes else name


def marked(reply: Reply) -> list[View]:
    """The utterance in stretches, each with the `mark` that says how it was taken, if it was."""
    request, words = reply.parsed, list[tuple[Word, View]]()
    if request:
        words += [
            (wish.word, {"mark": "estimated" if wish.term.taken_from else "term", "from": wish.term.taken_from})
            for wish in request.wishes
        ]
        words += [(word, {"mark": "excluded"}) for word in request.excluded]
        words += [
            (word, {"mark": "unknown" if word.text in reply.unknown else "subject"})
            for word in (*request.subjects, *request.unknown)
        ]
    stretches, position = list[View](), 0
    for word, mark in sorted(words, key=lambda pair: pair[0].start):
        if word.start >= position:
            stretches += [
                {"text": reply.heard[position : word.start]},
                {"text": reply.heard[word.start : word.end], "word": word.text, **mark},
            ]
            position = word.end
    return [stretch for stretch in [*stretches, {"text": reply.heard[position:]}] if stretch["text"]]
