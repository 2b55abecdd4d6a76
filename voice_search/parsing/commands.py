"""Commands: whole utterances, give or take fillers and politeness."""

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Command, Role
from voice_search.lexicon.terms import key_of
from voice_search.parsing.request import Action, Request
from voice_search.parsing.utterance import read_plain
from voice_search.parsing.words import Word

_AFTER = {Role.FILLER, Role.REQUEST, Role.MAKE_AFTER, Role.GLUE, Role.BREAK, Role.INSTEAD}
_BEFORE = _AFTER - {Role.MAKE_AFTER} | {Role.ADD, Role.DEGREE, Role.AS_MUCH, Role.NOT, Role.WITHOUT}
_MOST_WORDS = 16


def command_in(words: list[Word], lexicon: Lexicon) -> Request | None:
    if len(words) > _MOST_WORDS:
        return None
    for start in range(len(words)):
        if command := _opening_command(words[start:], lexicon):
            if any(word.role is Role.NOT for word in words[:start]):
                return Request(Action.NONE, words)
            if command in (Command.LESS, Command.REVERSE):
                return Request(Action.REFINE, words, again=-1, reverses=command is Command.REVERSE)
            return Request(Action(command), words)
        if words[start].role not in _BEFORE:
            break
    return None


def _opening_command(words: list[Word], lexicon: Lexicon) -> Command | None:
    commands = lexicon.phrases.commands
    keys = ["" if word.role is Role.BREAK else key_of(word.text) for word in words]
    # By its reading, a command is found in any mix of kana and kanji.
    readings = [word.reading if is_kana(word.reading) else key for word, key in zip(words, keys, strict=True)]
    is_partly_kana = not any(word.role in (Role.TERM, Role.SUBJECT) and not is_kana(word.text) for word in words[:1])
    for end in range(len(words), 0, -1):
        by_reading = commands.get("".join(readings[:end])) if is_partly_kana and end > 1 else None
        if command := commands.get("".join(keys[:end])) or by_reading:
            return command
        if words[end - 1].role not in _AFTER:
            break
    # The analyser may cut kana anywhere, so that the command does not end with a word.
    text = "".join(keys)
    for end in range(len(text) - 1, 2, -1) if is_kana(text) else ():
        if text[:end] in commands and all(word.role in _AFTER for word in read_plain(text[end:], lexicon)):
            return commands[text[:end]]
    return None
