"""How an utterance is understood, with no collection to search."""

import os
from pathlib import Path

from voice_search.dialogue.asking import steps_of
from voice_search.dialogue.reply import Reply
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.parsing.meaning import query_of
from voice_search.parsing.parser import parse
from voice_search.parsing.request import Action


def explain(text: str, *, is_spoken: bool = False) -> Reply:
    """How the utterance would be understood in the middle of a dialogue, on every axis that it speaks on."""
    lexicon = load_lexicon()
    request = parse(text, lexicon, is_spoken=is_spoken, is_follow_up=True)
    reply = Reply.to(text, request)
    if request.action is Action.REFINE:
        steps = steps_of(request.wishes, tuple(lexicon.axes), lexicon, {})
        reply.levels = {axis: level for step in steps for axis, level in step.end.items()}
    else:
        reply.levels = query_of(request.wishes, lexicon.axes, lexicon).levels
    return reply


def explain_recording(
    recording: str | os.PathLike[str], model: str | os.PathLike[str] | None = None, language: str | None = None
) -> Reply:
    from voice_search.dialogue.listener import open_listener

    heard = open_listener(model, language).hear(Path(recording))
    return explain(heard.text, is_spoken=True).as_heard(heard) if heard.text else Reply.to_silence()
