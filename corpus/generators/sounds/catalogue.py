"""The list of sounds. Each group module adds its recipes with `@sound`."""

from collections.abc import Callable
from dataclasses import dataclass

from .signals import Signal

Recipe = Callable[[], Signal]


@dataclass(frozen=True)
class Sound:
    name: str
    ja: str
    en: str
    recipe: Recipe


SOUNDS: dict[str, Sound] = {}


def sound(ja: str, en: str) -> Callable[[Recipe], Recipe]:
    """Register a recipe under its function's name: `bell_03` makes `bell-03.ogg`."""

    def register(recipe: Recipe) -> Recipe:
        name = recipe.__name__.replace("_", "-")
        if name in SOUNDS:
            raise ValueError(f"Two recipes are named {name}.")
        SOUNDS[name] = Sound(name, ja, en, recipe)
        return recipe

    return register
