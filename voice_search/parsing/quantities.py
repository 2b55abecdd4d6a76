"""Numbers in an utterance: that of a result, and limits on attributes."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.phrases import Phrases, alternatives
from voice_search.lexicon.roles import Quantity, Role
from voice_search.lexicon.terms import language_of
from voice_search.parsing.words import Limit, Word


def find_quantities(text: str, phrases: Phrases) -> list[tuple[int, int, Word]]:
    """(start, end, word), in order. Of two that overlap, the earlier pattern wins."""
    has_unit = re.search(r"\d ?[x×*] ?\d", text) or _has_word(text, phrases.units)
    if not (has_unit or re.search(r"\d", text) or _has_word(text, phrases.numerals.keys() - {"a"})):
        return []
    found: list[tuple[int, int, Word]] = []
    is_free = [True] * len(text)
    languages = {"ja" if language_of(text) == "ja" else "en", *(["en"] if re.search("[a-z#]", text) else [])}
    for quantity, language, pattern in phrases.quantities:
        # Patterns are slow to compile, so only those that could match are tried.
        if language not in languages or not (has_unit or quantity is Quantity.NUMBER):
            continue
        for match in re.finditer(pattern, text):
            if all(is_free[match.start() : match.end()]) and (word := _word(quantity, match, phrases)):
                found.append((match.start(), match.end(), word))
                is_free[match.start() : match.end()] = [False] * len(match[0])
    return sorted(found, key=lambda place: place[0])


def opposite(limit: Limit) -> Limit | None:
    """What "not" makes of a limit. What lies outside a range is no range."""
    if limit.high == math.inf:
        return Limit(limit.attribute, 0, limit.low)
    return None if limit.low else Limit(limit.attribute, limit.high, math.inf)


def _word(quantity: Quantity, match: re.Match[str], phrases: Phrases) -> Word | None:
    parts = match.groupdict()
    if parts.get("width"):
        limits = tuple(_limit(quantity, side, float(parts[side]), leeway=1) for side in ("width", "height"))
        return Word(match[0], Role.LIMIT, limits=limits)
    # 十分 is "enough", the に of 左右に分かれた is no two, and the "a" of "like a star" no one.
    is_particle = is_kana(parts["n"]) and not is_kana(match[0])
    is_article = quantity is Quantity.NUMBER and "a" in parts["n"].split()
    if is_particle or is_article or phrases.roles.get(match[0], (None,))[0] is Role.DEGREE:
        return None
    value = _value(parts["n"], phrases)
    if math.isnan(value):
        return None
    if quantity is Quantity.NUMBER:
        return Word(match[0], Role.NUMBER, value=value)
    attribute, size, leeway = phrases.units[parts["unit"]]
    if quantity is Quantity.BETWEEN:
        low, high = sorted((_value(parts["from"], phrases) * size, value * size))
        return Word(match[0], Role.LIMIT, limits=(Limit(attribute, low, high),)) if low <= high else None
    return Word(match[0], Role.LIMIT, limits=(_limit(quantity, attribute, value * size, leeway),))


def _limit(quantity: Quantity, attribute: str, amount: float, leeway: float) -> Limit:
    if quantity is Quantity.AT_MOST:
        return Limit(attribute, 0, amount)
    if quantity is Quantity.AT_LEAST:
        return Limit(attribute, amount, math.inf)
    return Limit(attribute, amount / leeway, amount * leeway)


def _value(number: str, phrases: Phrases) -> float:
    whole, *fraction = (
        [phrases.numerals[one] if one in phrases.numerals else float(one) for one in _numeral(phrases).findall(part)]
        for part in re.split("|".join(phrases.points), number.replace(",", ""), maxsplit=1)
    )
    total = pending = 0.0
    for part in whole:
        if part in (10, 100, 1000) and pending:
            total, pending = total + pending * part, 0
        elif pending or (part >= 10 and total % 100):
            return math.nan  # "two-thirty" is two numbers
        elif part >= 10:
            total += part
        else:
            pending += part
    digits = "".join(str(int(digit)) for part in fraction for digit in part)
    return total + pending + float(f"0.{digits}")


@lru_cache(maxsize=2)
def _numeral(phrases: Phrases) -> re.Pattern[str]:
    return re.compile(rf"\d*\.?\d+|{alternatives(phrases.numerals)}")


def _has_word(text: str, words: Iterable[str]) -> bool:
    """One pattern for all the words would take longer to compile than a search takes."""
    return any(re.search(f"{re.escape(word)}(?![a-z])", text) for word in words if word in text)
