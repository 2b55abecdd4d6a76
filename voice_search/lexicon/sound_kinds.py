"""The kinds of sound that the content model knows, and the subjects that ask for each."""

from dataclasses import dataclass
from functools import cache

from voice_search import paths
from voice_search.formats.yaml_files import read_mapping


@dataclass(frozen=True)
class SoundKinds:
    """`of_group` leads from a group of subjects to its kinds, `of_term` from an impression word, and `broader` from a
    kind to what it also is. A kind's `main_group` is the first that it lists.
    """

    of_group: dict[str, list[str]]
    of_term: dict[str, list[str]]
    broader: dict[str, list[str]]
    main_group: dict[str, str]

    @property
    def names(self) -> list[str]:
        return list(self.broader)

    def with_broader(self, kind: str) -> set[str]:
        return {kind}.union(*map(self.with_broader, self.broader[kind]))


@cache
def sound_kinds() -> SoundKinds:
    kinds = SoundKinds({}, {}, {}, {})
    for name, entry in read_mapping(paths.LEXICON / "sound_kinds.yaml").items():
        parts = entry if isinstance(entry, dict) else {"groups": entry}
        kinds.broader[name], kinds.main_group[name] = parts.get("is", []), parts["groups"][0]
        for group in parts["groups"]:
            kinds.of_group.setdefault(group, []).append(name)
        for term in parts.get("terms", []):
            kinds.of_term.setdefault(term, []).append(name)
    return kinds
