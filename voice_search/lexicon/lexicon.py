"""The shipped terms, subjects and phrases with the user's own on top, indexed by every spelling."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path

from voice_search import paths
from voice_search.cache import cached, digest, files_key
from voice_search.engine.distributions import HIGHEST, LOWEST
from voice_search.errors import InputError
from voice_search.formats.yaml_files import read_mapping
from voice_search.lexicon import mimetics
from voice_search.lexicon.attributes import Attribute, read_attributes
from voice_search.lexicon.axes import Axis, axes_with, names_of
from voice_search.lexicon.estimation import Estimator
from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.onomatopoeia import Onomatopoeia
from voice_search.lexicon.own_words import own_words_path, own_words_text, parse_own_words
from voice_search.lexicon.phrases import Phrases, read_phrases
from voice_search.lexicon.sound_kinds import SoundKinds, sound_kinds
from voice_search.lexicon.subjects import Subjects
from voice_search.lexicon.terms import Term, key_of, reading_for, stretched, term_from
from voice_search.lexicon.tokenizer import ADJECTIVE, VERB, Token, normalise, tokenize

_SLANG = re.compile("[ァ-ヶー]{2,}[いる]")
_INFLECTING = re.compile("(?:..+|[^ぁ-ー])[いるうくぐすつぶむ]")


@dataclass(eq=False)
class Lexicon:
    """`spellings`, `lemmas` and `forms` lead to names in `terms`. A mimetic word in kana is in `forms` alone.

    `new_words` leads there from adjectives and verbs that the analyser cannot inflect. `measures` has a term for each
    name of an attribute. `key` changes with every file that it was built from. In a collection's own lexicon,
    `displaced` gives by axis the term whose word now names that axis.
    """

    key: str
    attributes: dict[str, Attribute]
    axes: dict[str, Axis]
    phrases: Phrases
    onomatopoeia: Onomatopoeia
    sound_kinds: SoundKinds = field(default_factory=sound_kinds)
    subjects: Subjects = field(default_factory=Subjects)
    terms: dict[str, Term] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    lemmas: dict[str, str] = field(default_factory=dict)
    forms: mimetics.Forms = field(default_factory=dict)
    axis_words: dict[str, str] = field(default_factory=dict)
    measures: dict[str, Term] = field(default_factory=dict)
    new_words: dict[str, str] = field(default_factory=dict)
    own: set[str] = field(default_factory=set)
    own_subjects: set[str] = field(default_factory=set)
    displaced: dict[str, Term] = field(default_factory=dict)

    def spelled(self, key: str) -> Term | None:
        return self.terms.get(self.spellings.get(key, ""))

    def of_lemma(self, token: Token, prefix: str = "") -> Term | None:
        """The term that the dictionary counts as the same word: 固い and かたい for 硬い."""
        names = (self.lemmas.get(prefix + key) for key in _lemma_keys(token))
        return self.terms.get(next(filter(None, names), ""))

    def listed(self, word: str) -> Term | None:
        """The term that has this very spelling or reading, mimetic or not."""
        key = key_of(word)
        forms = mimetics.listed_at_start(key, self.forms)
        name = next((name for end, name, is_listed in forms if is_listed and end == len(key)), "")
        return self.spelled(key) or self.terms.get(name)

    def is_colour(self, term: Term) -> bool:
        return any(self.attributes[name].is_colour for name in term.attributes)

    @cached_property
    def estimator(self) -> Estimator:
        picture_axes = tuple(name for name, axis in self.axes.items() if "pictures" in axis.kinds)
        return Estimator((term for term in self.terms.values() if term.is_mimetic), picture_axes)

    def _add(self, term: Term, *, wins: bool) -> None:
        """Of two terms with one spelling or reading the first keeps it, unless the new one `wins`."""
        self.terms[term.name] = term
        if term.is_mimetic:
            self.spellings |= {key: term.name for key in map(key_of, term.also) if not is_kana(key)}
            return
        for spelling in (term.name, *term.also):
            self.spellings[key_of(spelling)] = term.name
            if term.language != "ja":
                continue
            *start, last = tokenize(normalise(spelling))
            if _SLANG.fullmatch(spelling) and (start or not last.is_known or last.part not in (ADJECTIVE, VERB)):
                self.new_words[key_of(spelling)] = term.name
            if last.is_known and last.base == last.folded:
                prefix = "".join(token.folded for token in start)
                # A reading given in the entry says that the dictionary took it for another word.
                if spelling != term.name or term.reading.endswith(last.reading):
                    for key in _lemma_keys(last):
                        self.lemmas.setdefault(prefix + key, term.name)
        if wins or key_of(term.reading) not in self.spellings:
            self.spellings[key_of(term.reading)] = term.name


def load_lexicon() -> Lexicon:
    """The lexicon as of now: a change to the user's file counts at once."""
    return _load(own_words_text())


@lru_cache(maxsize=2)
def _load(own_text: str) -> Lexicon:
    return cached("own lexicon", _key(own_text), lambda: build_lexicon(own_text)) if own_text else _shipped()


def _key(own_text: str) -> str:
    return digest(_shipped_files() + own_text)


def shipped_key() -> str:
    """The `key` of the lexicon without the user's own words."""
    return _key("")


@cache
def _shipped_files() -> str:
    return files_key(sorted(paths.LEXICON.rglob("*.yaml")))


def _shipped() -> Lexicon:
    """A new copy at each call."""
    return cached("lexicon", shipped_key(), _build_shipped)


def _build_shipped() -> Lexicon:
    attributes, phrases = read_attributes(paths.LEXICON / "attributes"), read_phrases(paths.LEXICON / "phrases")
    onomatopoeia = Onomatopoeia(paths.LEXICON / "onomatopoeia.yaml", attributes)
    lexicon = Lexicon(shipped_key(), attributes, axes_with(""), phrases, onomatopoeia)
    axis_names = names_of(lexicon.axes)
    for path in sorted((paths.LEXICON / "terms").glob("*.yaml")):
        for name, entry in read_mapping(path).items():
            term = term_from(name, entry, axis_names, path)
            levels = {axis: stretched(level) for axis, level in term.levels.items()}
            lexicon._add(term._replace(levels=levels, is_mimetic=path.stem.endswith("mimetic")), wins=False)
    lexicon.forms = mimetics.forms_of(term for term in lexicon.terms.values() if term.is_mimetic)
    _add_attribute_words(lexicon)
    _add_glosses(lexicon, paths.LEXICON / "glosses.yaml")
    _note_axis_words(lexicon)
    lexicon.subjects.add(read_mapping(paths.LEXICON / "subjects.yaml"), paths.LEXICON / "subjects.yaml")
    return lexicon


def build_lexicon(own_text: str) -> Lexicon:
    own, lexicon = parse_own_words(own_text), _shipped()
    lexicon.key, lexicon.axes = _key(own_text), axes_with(own_text)
    own_entries = {
        word: {axis.name: level}
        for axis in lexicon.axes.values()
        for words, level in ((axis.names, HIGHEST), (axis.less, LOWEST))
        for word in words
        if not axis.kinds
    }
    for word, levels in own_entries.items():
        # A shipped word keeps its other axes, for collections that lack the new one.
        levels |= shipped.levels if (shipped := lexicon.listed(word)) else {}
    axis_names = names_of(lexicon.axes)
    for name, entry in (own_entries | own.terms).items():
        add_own(lexicon, term_from(name, entry, axis_names, own_words_path()))
    lexicon.forms = with_own_forms(lexicon)
    _note_axis_words(lexicon)
    shipped_subjects = {*lexicon.subjects.groups, *lexicon.subjects.readings}
    lexicon.subjects.add(own.subjects, own_words_path())
    lexicon.own_subjects = {*lexicon.subjects.groups, *lexicon.subjects.readings} - shipped_subjects
    return lexicon


def _note_axis_words(lexicon: Lexicon) -> None:
    lexicon.axis_words = {}
    for axis in lexicon.axes.values():
        terms = map(lexicon.listed, (axis.name, axis.ja, axis.en, *axis.less, *axis.also))
        lexicon.axis_words |= {term.name: axis.name for term in terms if term and axis.name in term.levels}


def _add_attribute_words(lexicon: Lexicon) -> None:
    for attribute in lexicon.attributes.values():
        for name in (attribute.ja, attribute.en, *attribute.also):
            lexicon.measures[key_of(name)] = Term(name, reading_for(name), {}, attributes={attribute.name: 1})
        for words, sign in ((attribute.more, 1), (attribute.less, -1)):
            for word in words:
                term = lexicon.listed(word)
                if not term:
                    term = Term(word, reading_for(word), {})
                    # A short reading is more often grammar, or another word: the き of 黄.
                    lexicon._add(term if len(term.reading) > 2 else term._replace(reading=key_of(word)), wins=False)
                lexicon.terms[term.name] = term._replace(attributes=term.attributes | {attribute.name: sign})


def _add_glosses(lexicon: Lexicon, path: Path) -> None:
    for word, gloss in read_mapping(path).items():
        if not (term := lexicon.listed(word)):
            raise InputError(f"{path}: {word} is not a term.")
        lexicon.terms[term.name] = term._replace(gloss=gloss)


def add_own(lexicon: Lexicon, term: Term) -> str:
    """Any spelling of a shipped word overrides that word, in all its forms. Returns the name that it is listed by."""
    first, *rest = tokenize(normalise(term.name))
    shipped = lexicon.listed(term.name) or (None if rest or first.base != first.folded else lexicon.of_lemma(first))
    if shipped:
        also = tuple(key_of(word) for word in (*shipped.also, *term.also))
        term = shipped._replace(
            levels=term.levels or shipped.levels,
            also=also,
            attributes=shipped.attributes | term.attributes,
            gloss=term.gloss or shipped.gloss,
        )
    elif is_kana(key := key_of(term.name)) and _may_be_mimetic(key, is_cut_up=bool(rest)):
        term = term._replace(is_mimetic=True, also=tuple(map(key_of, term.also)))
    lexicon._add(term, wins=not shipped)
    lexicon.own.add(term.name)
    for word in map(normalise, () if shipped else (term.name, *term.also)):
        *start, last = tokenize(word)
        is_in_dictionary = last.is_known and (not start or (len(last.text) > 2 and last.base == last.folded))
        if _INFLECTING.fullmatch(word) and not is_in_dictionary and not mimetics.REPEATED.fullmatch(key_of(word)):
            lexicon.new_words[key_of(word)] = term.name
    for key in map(key_of, (term.name, *term.also)):
        lexicon.phrases.not_mimetic.discard(key)
        lexicon.phrases.roles.pop(key, None)
    return term.name


def _may_be_mimetic(kana: str, *, is_cut_up: bool) -> bool:
    """A word that the analyser cuts up must be found as mimetics are, before it runs."""
    has_shape = mimetics.REPEATED.fullmatch(kana) or mimetics.MARKED.fullmatch(kana)
    return bool(has_shape) or (is_cut_up and not kana.endswith("い"))


def with_own_forms(lexicon: Lexicon) -> mimetics.Forms:
    own = (term for name, term in lexicon.terms.items() if name in lexicon.own and term.is_mimetic)
    return lexicon.forms | mimetics.forms_of(own, lexicon.forms)


def _lemma_keys(token: Token) -> list[str]:
    """Verbs that share a lemma differ (弾く, 弾ける); adjectives that do are one word (暖かい, あったかい)."""
    with_reading = f"{token.lemma}/{token.base_reading}"
    return [with_reading, token.lemma] if token.part == ADJECTIVE else [with_reading]
