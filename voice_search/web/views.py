"""A dialogue as the page draws it."""

from typing import Any

from voice_search.dialogue.reply import Reply, result_as_json
from voice_search.dialogue.session import Session
from voice_search.lexicon.axes import load_axes
from voice_search.lexicon.tokenizer import normalise
from voice_search.library.collection import Collection
from voice_search.library.registry import id_of, item_id
from voice_search.library.result import Result


def view_of(session: Session, reply: Reply, language: str) -> dict[str, Any]:
    collection, steps = session.collection, session.steps
    # After a step back, the words of the step that stands are shown again.
    said = steps[-1] if steps and reply.action == "undo" else reply
    searches = [at for at, step in enumerate(steps, 1) if step.action in ("search", "adjust") and _has_words(step)]
    return {
        "type": "view",
        "collection": {
            "id": id_of(collection),
            "kind": collection.kind,
            "count": len(collection),
            "axes": collection.axes,
        },
        "axes": _axes(collection, language),
        "action": reply.action,
        "heard": said.heard,
        "marked": marked(said),
        "notice": reply.notice,
        "levels": session.levels,
        "trail": [{"text": text, "action": step.action} for text, step in zip(session.trail, steps, strict=True)],
        "lastSearch": searches[-1] if searches else None,
        "cards": [
            {"front": card.front, "items": [item_of(collection, result, language) for result in card.results]}
            for card in session.cards
        ],
        "playing": reply.playing and item_id(collection, reply.playing.row),
    }


def item_of(collection: Collection, result: Result, language: str) -> dict[str, Any]:
    return result_as_json(result, language) | {"id": item_id(collection, result.row)}


def marked(reply: Reply) -> list[dict[str, Any]]:
    """The utterance in stretches, each with the `mark` that says how it was taken, if it was."""
    words: list[dict[str, Any]] = [
        {"text": term.text, "mark": "estimated" if term.source == "estimated" else "term", "from": term.taken_from}
        for term in reply.terms
    ]
    for mark, texts in (("subject", reply.subjects), ("excluded", reply.excluded), ("unknown", reply.unknown)):
        words += [{"text": text, "mark": mark} for text in texts]
    text = normalise(reply.heard)
    shown = reply.heard if reply.heard.lower() == text and len(reply.heard) == len(text) else text
    found = []
    # Longer words first, so that "light" is not found inside "delight".
    for word in sorted(words, key=lambda word: -len(word["text"])):
        if word["text"] and (start := text.find(word["text"])) >= 0:
            end = start + len(word["text"])
            text = text[:start] + "\0" * (end - start) + text[end:]
            found.append((start, end, word))
    stretches, position = [], 0
    for start, end, word in sorted(found, key=lambda place: place[0]):
        stretches += [{"text": shown[position:start]}, word | {"text": shown[start:end]}]
        position = end
    return [stretch for stretch in [*stretches, {"text": shown[position:]}] if stretch["text"]]


def _has_words(reply: Reply) -> bool:
    return bool(reply.terms or reply.subjects)


def _axes(collection: Collection, language: str) -> dict[str, dict[str, Any]]:
    """Every axis, the collection's first. One that only a ratings sheet names cannot be taught."""
    known = load_axes()
    return {
        name: {"label": getattr(known[name], language) if name in known else name, "isTeachable": name in known}
        for name in dict.fromkeys([*collection.axes, *known])
    }
