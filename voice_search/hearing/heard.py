"""What a listener made of one utterance."""

from typing import NamedTuple

from voice_search.lexicon.terms import language_of


class Heard(NamedTuple):
    """`text` is empty if there was no speech. An `alternative` is another reading that is nearly as likely.

    `is_unsure` says that the text may well be wrong, whether or not there is an alternative.
    """

    text: str = ""
    language: str | None = None
    alternative: str | None = None
    is_unsure: bool = False

    def swapped(self) -> "Heard":
        """With the alternative taken, and the first reading on offer in its place."""
        text = self.alternative or ""
        return Heard(text, language_of(text), self.text)
