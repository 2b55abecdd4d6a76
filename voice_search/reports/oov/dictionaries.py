"""A recogniser's dictionary: a Vosk model, a word list, or a Julius dictionary."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from voice_search.errors import InputError
from voice_search.formats.text_files import read_text
from voice_search.models.engines import VOSK, WHISPER, engine_of
from voice_search.models.recognisers import choices, installed_folder, named_folder, spoken_languages

# Kaldi's and Julius's own symbols (<eps>, #0, !SIL, [unk]), and comments.
_SYMBOL_STARTS = tuple("<#![")
# A Julius entry gives what the recogniser prints in brackets.
_PRINTED = re.compile(r"\s\[([^\[\]\s]+)\]")
# An English entry may be a phrase; a Japanese one ends at a space, or at Julius's + or :.
_ENTRY = re.compile(r"""["']?([a-z][a-z'. -]*(?=$|[\t,;"]| \d+$)|[^\s,;"]+?(?=$|[\s,;"]|[+:][^\x00-\x7f]))""")
_WORD = re.compile(r"(?=[\d_'.&~・〜-]*[^\W\d_])[\w'.&~・〜-]{1,40}(?: [\w'.-]{1,40}){0,2}")
_JAPANESE = re.compile("[ぁ-ヶ一-鿿]")
# Models of other languages know "the" and "and" too, from titles and names.
_EVERYDAY_WORDS = {"ja": ("の", "は", "から"), "en": ("although", "perhaps", "whether", "during", "usually", "several")}
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@dataclass(frozen=True)
class Dictionary:
    """`has` takes a spelling in NFKC and lower case. `words` is empty for a model that can only be asked.

    `language` is ja, en, other, or None if there is no telling.
    """

    path: Path
    language: str | None
    has: Callable[[str], bool]
    words: Collection[str] = ()


def read_dictionary(path: Path) -> Dictionary:
    if not path.is_dir():
        return _from_list(path)
    # Unpacking a zip often leaves the model one folder down.
    for folder in (path, path / path.name):
        for word_list in (folder / "graph" / "words.txt", folder / "words.txt"):
            if word_list.exists():
                return _from_list(word_list)
        if engine_of(folder) is VOSK:
            return _from_model(folder)
        if engine_of(folder) is WHISPER:
            raise _no_dictionary(f"{folder.name} is a Whisper model, which spells freely and has no word list")
    raise InputError(f"{path} is not a Vosk model: it has neither graph/words.txt nor am/final.mdl.")


def installed_dictionary(model: str | None, language: str | None) -> Dictionary:
    """That of the recogniser that a search would use. Nothing is downloaded."""
    languages = spoken_languages(language)
    folder, language = named_folder(model) if model else installed_folder(*languages), languages[0]
    if model and not folder:
        named = choices(model, *languages)
        folder = next((one.folder for one in named if one.folder), None)
        if not folder and named[0].engine is WHISPER:
            raise _no_dictionary("Whisper spells freely and has no word list", language)
    if not folder:
        raise _no_dictionary(f"{model} is not installed" if model else "No recogniser is installed", language)
    if engine_of(folder) is WHISPER:
        raise _no_dictionary(f"The recogniser is Whisper ({folder.name}), which has no word list", language)
    return read_dictionary(folder)


def _no_dictionary(cause: str, language: str = "ja") -> InputError:
    return InputError(
        f"{cause}. To get a dictionary, run `voice-search models get vosk --language {language}`, or give "
        "--dictionary a model unpacked from https://alphacephei.com/vosk/models, a word list or a Julius dictionary."
    )


def _from_list(path: Path) -> Dictionary:
    lines = map(str.strip, unicodedata.normalize("NFKC", read_text(path)).lower().split("\n"))
    entries = {_entry(line) for line in lines if line and not line.startswith(_SYMBOL_STARTS)} - {""}
    words = set(filter(_WORD.fullmatch, entries))
    if not entries:
        raise InputError(f"{path} holds no words. A dictionary has one word a line.")
    if len(words) * 2 <= len(entries):
        raise InputError(f"{path} is not a dictionary: most of its lines are not words. Give one word a line.")
    return Dictionary(path, _language_of(words), words.__contains__, words)


def _entry(line: str) -> str:
    printed = _PRINTED.search(line) if "[" in line else None
    entry = _ENTRY.match(printed[1] if printed else line)
    if not entry:
        return line.strip(',;" \t')
    # Left whole, a line of English prose, code or phonemes does not pass for its first word.
    is_prose = not printed and line.isascii() and re.match(" +[^ 0-9]", line[entry.end() :])
    return line if is_prose else entry[1].strip()


def _language_of(words: set[str]) -> str:
    """A Japanese dictionary has many words in Latin letters, and an English one hardly any Japanese."""
    not_ascii = [word for word in words if not word.isascii()]
    japanese = sum(1 for _ in filter(_JAPANESE.search, not_ascii))
    if japanese * 10 >= len(words):
        return "ja"
    return "en" if len(not_ascii) * 2 < len(words) else "other"


def _from_model(folder: Path) -> Dictionary:
    from voice_search.speech.vosk import Vosk

    model = Vosk(folder.absolute(), "")

    def has(word: str) -> bool:
        cases = (word, word.upper(), word.title())
        return any(map(model.knows, {*cases, *(case.translate(_FULL_WIDTH) for case in cases)}))

    language = next((language for language, words in _EVERYDAY_WORDS.items() if all(map(has, words))), None)
    return Dictionary(folder, language, has)
