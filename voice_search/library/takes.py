"""Numbered takes of one name, such as hit_01 and hit_02, which are shown as one."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from voice_search.library.collection import Collection
from voice_search.text import fold

# A longer run of numbers is a catalogue of different things, not takes of one. So is a run of more than a few
# that makes up most of its collection.
MOST_TAKES, FEW_TAKES = 32, 8

_NUMBERED = re.compile(r"(?P<lead>.*\D)(?P<number>\d{1,3})[)）\]]?", re.DOTALL)
_SEPARATORS = " \u3000_＿-.#(（["
# A name that says nothing of the content: no letter at all, or what a device or a catalogue counts with.
_COUNTER = re.compile(
    r"[\W\d_]*(?:(?:se|sfx|fx|bgm|snd|sound|audio|track|sample|rec|zoom|img|image|dsc|pic|picture|photo|icon|tile"
    r"|sprite|pattern|file|untitled|no|効果音|音|画像|写真|素材|無題|名称未設定|とらっく|あいこん)[\W\d_]*)?"
)


def fold_takes(collection: Collection, rows: Iterable[int]) -> list[list[int]]:
    """The rows in groups, each where its first member stood. Only the files of one folder are ever grouped."""
    groups: dict[object, list[int]] = {}
    for row in rows:
        (part, at), source = collection.place_of(row), collection.source_of(row)
        family = source.has_own_names and family_of(part.names[at], part.names)
        groups.setdefault((source.key, part.kind, family) if family else row, []).append(row)
    return list(groups.values())


def family_of(name: str, names: list[str]) -> str | None:
    """What the takes of this name share, or None if it stands alone. `names` is the whole collection, sorted."""
    stem = name.rpartition(".")[0]
    numbered = _NUMBERED.fullmatch(stem)
    family = numbered["lead"].rstrip(_SEPARATORS) if numbered else stem
    if _COUNTER.fullmatch(fold(family.rpartition("/")[2])):
        return None
    return None if numbered and _is_catalogue(numbered["lead"], numbered["number"][0], names) else family


def _is_catalogue(lead: str, digit: str, names: list[str]) -> bool:
    zero = ord(digit) - int(digit)  # full-width digits sort elsewhere
    first, end = (bisect_left(names, lead + chr(code)) for code in (zero, zero + 10))
    # Each take may be there in a few formats.
    takes = len({name.rpartition(".")[0] for name in names[first : min(end, first + 4 * MOST_TAKES)]})
    return takes > (FEW_TAKES if 2 * (end - first) > len(names) else MOST_TAKES)
