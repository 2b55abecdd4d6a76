"""Writes the vectors of all terms, glosses and subjects, so that a request made of them needs no model.

    python -m models.fitting.picture_words

Run it after a change to the lexicon. The first run takes a quarter of an hour; later ones encode only what is new.
"""

import numpy as np

from models.fitting.picture_vectors import text_vectors
from voice_search.analysis.picture.space import load_space
from voice_search.lexicon.lexicon import Lexicon, build_lexicon
from voice_search.lexicon.terms import Term, key_of, language_of
from voice_search.models.siglip import unit
from voice_search.ranking.evidence import picture_words
from voice_search.ranking.evidence.picture_english import group_of, look_up


def recipes(lexicon: Lexicon) -> dict[str, tuple[str, ...]]:
    """For each key that may be looked up, the text that stands for it, and for a subject also its group."""
    found = {key: _subject_texts(key, lexicon) for key in lexicon.subjects.groups}
    for term in lexicon.terms.values():
        if texts := _term_texts(term, lexicon):
            found.setdefault(key_of(term.gloss or term.name), texts)
    return found


def _subject_texts(key: str, lexicon: Lexicon) -> tuple[str, ...]:
    group = group_of(key, lexicon)
    own = lexicon.subjects.spellings[key] if language_of(key) == "en" else look_up(key) or group
    return (group,) if own == group else (own, group)


def _term_texts(term: Term, lexicon: Lexicon) -> tuple[str, ...]:
    if term.gloss or term.language == "en":
        return (term.gloss or term.name,)
    for name, sign in term.attributes.items():
        words = lexicon.attributes[name].more if sign > 0 else lexicon.attributes[name].less
        if english := [word for word in words if language_of(word) == "en"]:
            return (english[0],)
    if gloss := look_up(key_of(term.name)):
        return (gloss,)
    # The model would only look for the letters of a mimetic word.
    return () if term.is_mimetic else (term.name,)


def vector_of(texts: tuple[str, ...]) -> np.ndarray:
    """A word says more exactly than its group what is meant, unless it is taken in quite another sense."""
    own, group = unit(load_space().of_text(text_vectors(texts)))[[0, -1]]
    share = np.interp(own @ group, (0.1, 0.4), (0.5, 0.85))
    return unit(share * own + (1 - share) * group).astype(np.float32)


def main() -> None:
    found = recipes(build_lexicon(""))
    rows = {texts: row for row, texts in enumerate(sorted(set(found.values())))}
    vectors = np.array([vector_of(texts) for texts in rows])
    steps = np.abs(vectors).max(axis=0) / 127
    np.save(picture_words.STEPS, steps)
    np.save(picture_words.VECTORS, np.rint(vectors / steps).astype(np.int8))
    lines = "".join(f"{key}\t{rows[texts]}\n" for key, texts in sorted(found.items()))
    picture_words.ROWS.write_text(lines, encoding="utf-8", newline="\n")
    print(f"{len(found):,} words, {len(rows):,} vectors")


if __name__ == "__main__":
    main()
