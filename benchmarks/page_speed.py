"""Time the page in Chromium, and weigh its server.

    python -m benchmarks.page_speed [built-in] [large] [spoken] [--items 100000]

A turn is timed from Enter, or from the end of speech. `cards` is the frame that shows the new results, and `previews`
the frame in which every picture or waveform in the window is there too.

large   Five folders searched as one: three of the built-in sounds, and two of the patterns as 1024-pixel PNG files.
        `idle` is the share of a core that the server and its workers then use with the page open. `change` is the
        seconds until a new, and then a renamed, file is on its card.
spoken  Synthetic speech, through the installed recogniser. The server then sees as well: a free phrase, a dropped
        picture, and a new folder of pictures. `memory` is the peak meanwhile, each shared page counted once.
"""

import argparse
import json
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import numpy as np
import psutil
from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.browser import Server, launch, serving, write_microphone
from benchmarks.large_library import write_library
from benchmarks.stopwatch import STOPWATCH, laps_of, typed_laps
from corpus.generators.voices import japanese_voices
from voice_search import paths
from voice_search.speech.loading import model_folder
from voice_search.speech.recogniser import RATE

Figures = dict[str, dict[str, float]]

TYPED = [
    "ギザギザした強い形", "もっと明るく", "ふわふわ", "もっと暗く", "3番", "キラキラ", "次", "重い", "もっと軽く",
    "soft and warm", "less soft", "dark and heavy", "brighter", "number 2", "calm", "more complex", "next", "sharp",
]  # fmt: skip
SPOKEN = ["ギザギザした形", "もっと明るく", "ふわふわ", "もっと暗く", "キラキラ", "重い形", "もっと軽く", "暖かい形"]
IDLE_SECONDS, NEW_PICTURES = 30, 40

_PATIENCE_MS = 300_000

# Loads the recogniser, which the server does in the background.
_READY = """() => new Promise((done) => {
  const socket = new WebSocket(`ws://${location.host}/dialogue`);
  const messages = [{ type: "open" }, { type: "listen", rate: 16000, language: "ja" }];
  socket.onopen = () => messages.forEach((message) => socket.send(JSON.stringify(message)));
  socket.onmessage = ({ data }) => /^(ready|failed)$/.test(JSON.parse(data).state) && done(socket.close());
})"""


def on_built_in() -> Figures:
    figures = {}
    for collection in ("patterns", "sounds"):
        with fresh_home() as home, _page(home, collection) as (page, _):
            figures |= {f"{collection}, {stage}": times for stage, times in _figures(typed_laps(page, TYPED)).items()}
    return figures


def on_large_library(items: int) -> Figures:
    with fresh_home() as home, tempfile.TemporaryDirectory() as files:
        for seed, built_in in enumerate(["sounds"] * 3 + ["patterns"] * 2):
            write_library(Path(files, f"library {seed}"), items // 5, built_in, seed, 1024 * (built_in == "patterns"))
        with _page(home, "all") as (page, server):
            figures = _figures(typed_laps(page, TYPED)) | {"idle": _idle(server)}
            with _weighing(server) as memory:
                return figures | {"change": _change(page), "memory": memory}


def spoken() -> Figures:
    [voice] = japanese_voices().values()
    with fresh_home() as home:
        write_microphone(home / "speech.wav", [voice(text, 1, 0) for text in SPOKEN], RATE, pause=3)
        with _page(home, "patterns", home / "speech.wav") as (page, server):
            page.get_by_role("button", name="Listen").click()
            figures = _figures(laps_of(page, len(SPOKEN)))
            with _weighing(server) as memory:
                _see(page, home / "pictures")
            return figures | {"memory": memory}


def _see(page: Page, folder: Path) -> None:
    folder.mkdir()
    patterns = sorted((paths.CORPUS / "patterns").glob("*.svg"))
    example, *_ = [shutil.copy(path, folder) for path in patterns[:NEW_PICTURES]]
    _submit(page, "something for an ice spell")
    expect(page.locator(".card .why").first).to_contain_text("what it shows", timeout=_PATIENCE_MS)
    page.locator("#example-file").set_input_files(example)
    expect(page.locator("#heard")).to_have_text(Path(example).name, timeout=_PATIENCE_MS)
    page.get_by_role("button", name="Add a folder").click()
    page.get_by_role("textbox", name="Folder path").fill(str(folder))
    page.keyboard.press("Enter")
    expect(page.locator("#folder-list > [data-stage=ready]")).to_have_count(1, timeout=_PATIENCE_MS)


def _submit(page: Page, text: str) -> None:
    page.get_by_role("textbox", name="Query").fill(text)
    page.keyboard.press("Enter")


def _processes(server: Server) -> list[psutil.Process]:
    process = psutil.Process(server.process.pid)
    return [process, *process.children(recursive=True)]


@contextmanager
def _weighing(server: Server) -> Iterator[dict[str, float]]:
    """The peaks in MB, of samples taken every second. Only Linux tells a process's share of the pages."""
    peaks, is_over = {"server": 0.0, "with workers": 0.0}, threading.Event()

    def weigh() -> None:
        while not is_over.wait(1):
            with suppress(psutil.NoSuchProcess):
                sizes = [each.memory_full_info().pss // 10**6 for each in _processes(server)]
                peaks["server"] = max(peaks["server"], sizes[0])
                peaks["with workers"] = max(peaks["with workers"], sum(sizes))

    threading.Thread(target=weigh, daemon=True).start()
    yield peaks
    is_over.set()


def _idle(server: Server) -> dict[str, float]:
    def used() -> float:
        return sum(sum(each.cpu_times()[:4]) for each in _processes(server))

    time.sleep(5)
    before = used()
    time.sleep(IDLE_SECONDS)
    return {"percent": round(100 * (used() - before) / IDLE_SECONDS, 2)}


def _change(page: Page) -> dict[str, float]:
    def until_shown(path: Path) -> float:
        start = time.perf_counter()
        page.locator(f'.card[data-name$="{path.name}"]').wait_for(timeout=_PATIENCE_MS)
        return round(time.perf_counter() - start, 1)

    shown = Path(page.locator(".card .title").first.get_attribute("title"))
    _submit(page, "koala")
    expect(page.locator("#heard")).to_have_text("koala", timeout=_PATIENCE_MS)
    (added := shown.with_stem("koala")).write_bytes(shown.read_bytes() + b"\0")
    return {"added": until_shown(added), "renamed": until_shown(added.rename(added.with_stem("big koala")))}


def _figures(laps: list[dict[str, float]]) -> Figures:
    """Milliseconds."""
    times = {stage: [lap[stage] for lap in laps] for stage in ("cards", "previews")}
    return {
        stage: {"median": round(np.median(values)), "worst": round(max(values)), "turns": len(values)}
        for stage, values in times.items()
    }


@contextmanager
def fresh_home() -> Iterator[Path]:
    """An empty data folder but for the user's models."""
    models = model_folder().parent
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, VOICE_SEARCH_HOME=home):
        Path(home, "models").symlink_to(models, target_is_directory=True)
        yield Path(home)


@contextmanager
def _page(home: Path, collection: str, microphone: Path | None = None) -> Iterator[tuple[Page, Server]]:
    """The page once the server has settled: at the start it loads the recogniser and looks through the folders."""
    with serving(home, "--in", collection, "--language", "ja") as server, sync_playwright() as playwright:
        window = {"width": 1440, "height": 900}
        page = launch(playwright, microphone).new_page(locale="en", viewport=window, permissions=["microphone"])
        page.add_init_script(STOPWATCH)
        page.goto(server.url)
        page.locator(".example").first.wait_for(timeout=_PATIENCE_MS)
        page.evaluate(_READY)
        expect(page.locator("#folder-list > :not([data-stage=ready])")).to_have_count(0, timeout=_PATIENCE_MS)
        yield page, server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="By default all three.")
    parser.add_argument("--items", type=int, default=100_000)
    options = parser.parse_args()
    parts = {"built-in": on_built_in, "large": lambda: on_large_library(options.items), "spoken": spoken}
    for part in options.parts or parts:
        for name, figures in parts[part]().items():
            print(f"{part}: {name}", json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
