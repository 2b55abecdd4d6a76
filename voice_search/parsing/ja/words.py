"""Japanese text as words: mimetics first, then the longest listed word at each token."""

import itertools
import re

from voice_search.lexicon import mimetics
from voice_search.lexicon.kana import is_kana, without_marks
from voice_search.lexicon.lexicon import Lexicon
from voice_search.lexicon.roles import Role
from voice_search.lexicon.terms import Term
from voice_search.lexicon.tokenizer import ADJECTIVE, ADVERB, AUXILIARY, NOUN, PARTICLE, VERB, Token, tokenize
from voice_search.parsing.ja.inflected_spans import SOMEWHAT, Span, inflected_spans
from voice_search.parsing.ja.mimetic_spans import MimeticFinder
from voice_search.parsing.words import Word, listed_word
from voice_search.text import fold, hiragana

_LONGEST_SPAN = 6
# Stands in for a mimetic, so that the analyser reads what follows it rightly.
_STAND_IN = "ふわふわ"
_ADJECTIVE_FORM = re.compile("(..+?|[^ぁ-ゖ])ー*(い|く|かっ|けれ|さ|み|味|げ|気|め|目|そう|すぎ|っ|ー)[っー]*")
_VERB_ENDINGS = dict(zip("きぎしちびみりい", "くぐすつぶむるう", strict=True))
_NOT_AFTER_ADJECTIVE = ("し", "す", "が", "を", "は", "ま", "て", "た", "く")
# In casual speech the last two morae of an adjective run together: けー stands for かい or こい.
_SLURRED = {
    "え": "わよお", "け": "かこ", "せ": "さそ", "て": "たと", "ね": "な", "め": "まも", "れ": "らろ", "べ": "ば",
}  # fmt: skip
_AFTER_STEM = ("すぎる", "過ぎる", "すぎ", "過ぎ", "そう")
_GRAMMAR_AT_END = re.compile(
    "(?:と?(?:し(?:て|た|てる|ている)|する)|っぽい|みたいな?|です|(?<=[ッンー])て|[なのでにをがはもと])$"
)


def read_japanese(text: str, lexicon: Lexicon) -> list[Word]:
    """Spaces are a recogniser's, inside words, or a typist's, between them: the cut that leaves less unknown wins."""
    joined = _read(text.replace(" ", ""), lexicon)
    if " " not in text.strip() or not _unknown_length(joined):
        return joined
    return min(joined, [word for part in text.split() for word in _read(part, lexicon)], key=_unknown_length)


def _unknown_length(words: list[Word]) -> int:
    return sum(len(word.text) for word in words if word.role is Role.UNKNOWN)


def _read(text: str, lexicon: Lexicon) -> list[Word]:
    tokens = tokenize(text)
    words, at, stand_in = [], 0, ""
    for span in _spans(text, tokens, lexicon):
        words += [*_after(stand_in, text[at : span.start], lexicon), span.word]
        at, stand_in = span.end, span.stand_in
    return words + (_after(stand_in, text[at:], lexicon) if at else _words(tokens, lexicon, True))


def _spans(text: str, tokens: list[Token], lexicon: Lexicon) -> list[Span]:
    """The words that the analyser would cut up. Of two that overlap the longer wins, but an estimate never does."""
    spans = list(inflected_spans(text, tokens, lexicon))
    for start, end, term in MimeticFinder(text, tokens, lexicon).spans():
        key = hiragana(text[start:end])
        role, value = lexicon.phrases.roles.get(key, (Role.TERM, 1.0))
        word = Word(text[start:end], role, key, value, term, lexicon.subjects.find(key), (key, term.name))
        # Half of a blend is no word of its own.
        spans.append(Span(start, end, word._replace(is_in_dictionary=key * 2 != term.name), _STAND_IN))
    kept, is_free = [], [True] * len(text)
    for span in sorted(
        spans, key=lambda span: (not span.word.term or bool(span.word.term.taken_from), span.start - span.end)
    ):
        if all(is_free[span.start : span.end]):
            is_free[span.start : span.end] = [False] * (span.end - span.start)
            kept.append(span)
    return sorted(kept, key=lambda span: span.start)


def _after(stand_in: str, text: str, lexicon: Lexicon) -> list[Word]:
    if not text:
        return []
    tokens = [token for token in tokenize(stand_in + text) if token.end > len(stand_in)]
    return _words(tokens if tokens and tokens[0].start == len(stand_in) else tokenize(text), lexicon, not stand_in)


def _words(tokens: list[Token], lexicon: Lexicon, is_start: bool) -> list[Word]:
    words, at = [], 0
    while at < len(tokens):
        for end in range(min(at + _LONGEST_SPAN, len(tokens)), at, -1):
            word = _stem_before_too(tokens, at, end, lexicon) or _known(tokens[at:end], lexicon)
            if word and not _is_homophone(word, tokens[end : end + 1]):
                break
        else:
            word = _other(tokens[at], lexicon)
        reading = "".join(token.reading for token in tokens[at:end])
        if word.role is Role.TERM and word.term and word.term.name == word.text:
            reading = word.term.reading
        word = word._replace(reading=reading, part=tokens[end - 1].part)
        # A 強 or おそ with no ending is more often a piece of another word than a stem. し is just a short しい.
        has_ending = word.text.endswith("し") or any(token.base in _AFTER_STEM for token in tokens[end : end + 1])
        is_bare_stem = (
            word.role is Role.TERM and tokens[end - 1].base == tokens[end - 1].folded + "い" and not has_ending
        )
        words.append(word._replace(is_in_dictionary=False) if is_bare_stem else word)
        at = end
    return _with_fragments_joined(words, lexicon, is_start)


def _known(span: list[Token], lexicon: Lexicon) -> Word | None:
    first, last = span[0], span[-1]
    prefix = "".join(token.folded for token in span[:-1])
    text, key = "".join(token.text for token in span), prefix + last.folded
    is_grammar = first.part in (PARTICLE, AUXILIARY)
    if is_grammar and len(span) == 1 and text != key:
        return None  # the ズ of ズゴゴゴ is no negation
    opens_text = is_grammar and not first.start and len(key) > 2
    if opens_text and (word := listed_word(text, [key], lexicon)) and word.role is Role.TERM:
        return word  # no particle comes first, so the くらい of くらい音 is 暗い
    if is_grammar and len(span) == 1:
        role, value = lexicon.phrases.roles.get(key) or lexicon.phrases.roles.get(last.lemma) or (Role.GLUE, 1.0)
        # ん is "not" in ありません, and nothing in 明るいんです; the dictionary knows which.
        if last.lemma == "ず" or last.base == "ない":
            role = Role.NOT_AFTER
        return Word(
            text, Role.GLUE if role in (Role.FILLER, Role.ADD) and first.part == AUXILIARY else role, value=value
        )
    if is_grammar:
        # Grammar runs together by chance: きた+から is no treasure.
        word = listed_word(text, [key], lexicon)
        is_chance = (
            word and word.role in (Role.TERM, Role.SUBJECT) and first.start and last.part in (PARTICLE, AUXILIARY)
        )
        return None if is_chance else word
    keys = list(dict.fromkeys((key, prefix + last.base)))
    word = listed_word(text, keys, lexicon)
    if word and word.role is not Role.SUBJECT:
        return word
    if term := lexicon.of_lemma(last, prefix) if not word and last.is_known else None:
        return Word(text, Role.TERM, term=term, keys=(*keys, fold(term.name)))
    word = word or _adjective_form(text, key, lexicon, is_one_token=len(span) == 1) or _by_lemma(text, span, lexicon)
    # The 曲が of 曲がほしい is no 曲がる.
    return word or (None if last.part in (PARTICLE, AUXILIARY) else _verbal_noun(text, lexicon))


def _stem_before_too(tokens: list[Token], start: int, end: int, lexicon: Lexicon) -> Word | None:
    """The 丸 of 丸すぎる is 丸い, whatever else it could be."""
    if end == len(tokens) or not tokens[end].folded.startswith(("すぎ", "過ぎ")):
        return None
    key = "".join(token.folded for token in tokens[start:end])
    term = lexicon.spelled(key + "い")
    return term and Word("".join(token.text for token in tokens[start:end]), Role.TERM, term=term, keys=(key,))


def _is_homophone(word: Word, after: list[Token]) -> bool:
    """かんせい is 閑静 in かんせいな音, but another word in かんせいしました."""
    term = word.term
    if not (after and term and word.role is Role.TERM) or is_kana(term.name[-1]):
        return False
    is_by_reading = word.keys[:1] == (term.reading,) and not is_kana(fold(term.name))
    return (
        is_by_reading and after[0].base not in ("すぎる", "すぎ") and after[0].folded.startswith(_NOT_AFTER_ADJECTIVE)
    )


def _verbal_noun(text: str, lexicon: Lexicon) -> Word | None:
    """安らぎ from 安らぐ, and 恐れ from 恐れる."""
    if len(text) < 2 or is_kana(fold(text)):
        return None
    verb = text[:-1] + _VERB_ENDINGS[text[-1]] if text[-1] in _VERB_ENDINGS else text + "る"
    term = lexicon.spelled(verb)
    return term and Word(text, Role.TERM, term=term, keys=(text, verb))


def _adjective_form(text: str, key: str, lexicon: Lexicon, *, is_one_token: bool) -> Word | None:
    """明るめ, 丸み, 楽しげ, まるーい and 重っ, also of adjectives that the dictionary lacks."""
    if len(key) > 2 and key[-1] in "ーえぇ" and key[-2] in _SLURRED:
        # やわらけー, こえー
        slurred = (lexicon.spelled(key[:-2] + mora + "い") for mora in _SLURRED[key[-2]])
        if term := next(filter(None, slurred), None):
            return Word(text, Role.TERM, term=term, keys=(key,))
    form = _ADJECTIVE_FORM.fullmatch(key)
    # The dictionary has 軽そう as one noun.
    if not form or form[2] == "すぎ" or (form[2] == "そう" and not is_one_token):
        return None
    stem = form[1].replace("ー", "")
    term = lexicon.spelled(stem + "い") or _by_adjective_lemma(stem + "い", lexicon)
    if not term and form[2] in ("ー", "っ", "め"):
        term = lexicon.spelled(stem)
    elif term and not term.reading.endswith("い"):
        return None
    return term and Word(
        text, Role.TERM, value=SOMEWHAT if form[2] in ("め", "目") else 1.0, term=term, keys=(key, stem + "い")
    )


def _by_adjective_lemma(adjective: str, lexicon: Lexicon) -> Term | None:
    if is_kana(adjective) or len(adjective) > 5:
        return None
    first, *rest = tokenize(adjective)
    return lexicon.of_lemma(first) if not rest and first.part == ADJECTIVE else None


def _by_lemma(text: str, span: list[Token], lexicon: Lexicon) -> Word | None:
    """ねこ for 猫, and すっげー for すごい."""
    if len(span) > 1 or not span[0].is_known or len(text) < 2:
        return None
    word = listed_word(text, [span[0].lemma], lexicon)
    return word._replace(keys=(span[0].folded, span[0].lemma)) if word and word.role is not Role.TERM else None


def _other(token: Token, lexicon: Lexicon) -> Word:
    if not any(character.isalnum() for character in token.text):
        return Word(token.text, Role.GLUE if token.subpart.startswith("括弧") else Role.BREAK)
    if token.part == "接続詞" or token.subpart == "フィラー":
        return Word(token.text, Role.FILLER)
    if (token.part == "接頭辞" and token.reading in ("お", "ご")) or not without_marks(token.folded):
        return Word(token.text, Role.GLUE)
    if _is_mimetic_adverb(token, lexicon):
        return Word(token.text, Role.TERM, term=lexicon.estimator.estimate(token.folded), keys=(token.folded,))
    keys = tuple(dict.fromkeys((token.folded, token.base)))
    # The base is folded, and ググる is not ぐぐる.
    stem = token.text[: len(token.base) - 1]
    base = stem + token.base[-1] if token.part in (VERB, ADJECTIVE) and fold(stem) == token.base[:-1] else ""
    return Word(token.text, Role.UNKNOWN, keys=keys, is_in_dictionary=token.is_known, base=base)


def _is_mimetic_adverb(token: Token, lexicon: Lexicon) -> bool:
    """The dictionary gives everyday adverbs a lemma in kanji (色々, 矢張り), and mimetics one in kana."""
    is_everyday = {token.folded, token.lemma} & lexicon.phrases.not_mimetic
    return token.part == ADVERB and len(token.text) > 2 and is_kana(token.lemma + token.folded) and not is_everyday


def _with_fragments_joined(words: list[Word], lexicon: Lexicon, is_start: bool) -> list[Word]:
    """The analyser cuts an unknown kana word into scraps and particles. Make it one word again."""
    joined: list[Word] = []
    for is_scrap, group in itertools.groupby(words, _is_scrap):
        scraps = list(group)
        is_first = is_start and not joined
        if not is_scrap or not (any(word.role is Role.UNKNOWN for word in scraps) or is_first):
            joined += scraps
            continue
        while not is_first and len(scraps) > 1 and scraps[0].role is not Role.UNKNOWN:
            joined.append(scraps.pop(0))
        joined += _one_word(scraps, lexicon)
    return joined


def _is_scrap(word: Word) -> bool:
    if not is_kana(hiragana(word.text)):
        return False
    if word.role is Role.UNKNOWN:
        return len(word.text) <= 2 or not word.is_in_dictionary
    return len(word.text) <= 2 and (
        word.role in (Role.GLUE, Role.ALSO_AFTER) or (word.role is Role.FILLER and len(word.text) == 1)
    )


def _one_word(scraps: list[Word], lexicon: Lexicon) -> list[Word]:
    text = "".join(word.text for word in scraps)
    name = _GRAMMAR_AT_END.sub("", text) if len(scraps) > 1 else text
    key = hiragana(name)
    if len(name) < 3 or key in lexicon.phrases.not_mimetic:
        return scraps
    is_one_token = name == scraps[0].text
    if mimetics.PLAUSIBLE.fullmatch(key) and not (is_one_token and scraps[0].is_in_dictionary):
        word = Word(name, Role.TERM, key, term=lexicon.estimator.estimate(key), keys=(key,), is_in_dictionary=False)
    elif is_one_token:
        return scraps
    else:
        word = Word(name, Role.UNKNOWN, key, keys=(key,), part=NOUN, is_in_dictionary=False)
    return [word, Word(text[len(name) :], Role.GLUE, hiragana(text[len(name) :]))] if name != text else [word]
