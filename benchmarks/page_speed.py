"""Time the page in Chromium: from Enter, or from the end of speech, until the results are painted.

    python -m benchmarks.page_speed [--items 100000] [--no-speech]

`cards` is the frame that shows the new results. `previews` is the frame in which every picture or waveform in
the window is there too. The large library is five folders searched as one: three of the built-in sounds and two of
the patterns as 1024-pixel PNG files, with content vectors. `idle` is the share of a core that the server and its
workers then use with the page open, and `change` the seconds until a renamed, and then a new, file is on its card.
The speech is synthetic, and uses the installed recogniser.
"""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
import psutil
from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.browser import Server, launch, serving, write_microphone
from benchmarks.large_library import write_library
from corpus.generators.voices import japanese_voices
from voice_search.speech.loading import model_folder
from voice_search.speech.recogniser import RATE

Figures = dict[str, dict[str, float]]

TYPED = [
    "ギザギザした強い形", "もっと明るく", "ふわふわ", "もっと暗く", "3番", "キラキラ", "次", "重い", "もっと軽く",
    "soft and warm", "less soft", "dark and heavy", "brighter", "number 2", "calm", "more complex", "next", "sharp",
]  # fmt: skip
SPOKEN = ["ギザギザした形", "もっと明るく", "ふわふわ", "もっと暗く", "キラキラ", "重い形", "もっと軽く", "暖かい形"]
IDLE_SECONDS = 60

_PATIENCE_MS = 600_000

# Loads the recogniser, which the server does in the background.
_READY = """() => new Promise((done) => {
  const socket = new WebSocket(`ws://${location.host}/dialogue`);
  const messages = [{ type: "open" }, { type: "listen", rate: 16000, language: "ja" }];
  socket.onopen = () => messages.forEach((message) => socket.send(JSON.stringify(message)));
  socket.onmessage = ({ data }) => /^(ready|failed)$/.test(JSON.parse(data).state) && done(socket.close());
})"""
# `since` is the last Enter, or the last block of audio above -40 dB that the page sent.
_STOPWATCH = """
window.laps = [];
let since;
addEventListener("keydown", (event) => event.key === "Enter" && (since = event.timeStamp), true);
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (data instanceof Float32Array && data.some((sample) => Math.abs(sample) > 0.01)) since = performance.now();
  send.call(this, data);
};
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const isDrawn = (preview) =>
  preview.getBoundingClientRect().top > innerHeight ||
  preview.querySelector("img")?.complete || preview.querySelector(".wave");
addEventListener("DOMContentLoaded", () => {
  const list = document.getElementById("results");
  new MutationObserver(async () => {
    if (!list.children.length) return;
    const start = since;
    await painted();
    const cards = performance.now() - start;
    for (let isLate = true; isLate; await painted()) isLate = ![...list.querySelectorAll(".preview")].every(isDrawn);
    laps.push({ cards, previews: performance.now() - start });
  }).observe(list, { childList: true });
});
"""


def typed_on_built_in(collection: str) -> Figures:
    with _fresh_home() as home, _page(home, collection) as (page, _):
        return _typed(page)


def on_large_library(items: int = 100_000) -> Figures:
    with _fresh_home() as home, tempfile.TemporaryDirectory() as files:
        for seed, built_in in enumerate(["sounds"] * 3 + ["patterns"] * 2):
            write_library(Path(files, f"library {seed}"), items // 5, built_in, seed, 1024 * (built_in == "patterns"))
        with _page(home, "all") as (page, server):
            return _typed(page) | {"idle": _idle(server), "change": _change(page)}


def spoken() -> Figures:
    [voice] = japanese_voices().values()
    with _fresh_home() as home:
        write_microphone(home / "speech.wav", [voice(text, 1, 0) for text in SPOKEN], RATE, pause=3)
        with _page(home, "patterns", home / "speech.wav") as (page, _):
            page.get_by_role("button", name="Listen").click()
            return _figures(_laps(page, len(SPOKEN)))


def _typed(page: Page) -> Figures:
    laps = []
    for text in TYPED:
        page.get_by_role("textbox", name="Query").fill(text)
        page.wait_for_timeout(500)
        page.evaluate("laps.length = 0")
        page.keyboard.press("Enter")
        laps += _laps(page, 1)
    return _figures(laps)


def _idle(server: Server) -> dict[str, float]:
    def used() -> float:
        process = psutil.Process(server.process.pid)
        return sum(sum(each.cpu_times()[:4]) for each in [process, *process.children(recursive=True)])

    time.sleep(5)
    before = used()
    time.sleep(IDLE_SECONDS)
    return {"percent": round(100 * (used() - before) / IDLE_SECONDS, 2)}


def _change(page: Page) -> dict[str, float]:
    def until_shown(path: Path) -> float:
        start = time.perf_counter()
        page.locator(f'.card[data-name$="{path.name}"]').wait_for(timeout=_PATIENCE_MS)
        return round(time.perf_counter() - start, 1)

    first = Path(page.locator(".card .title").first.get_attribute("title"))
    renamed = first.rename(first.with_stem("renamed"))
    seconds = {"renamed": until_shown(renamed)}
    page.get_by_role("textbox", name="Query").fill("koala")
    page.keyboard.press("Enter")
    (added := renamed.with_stem("koala")).write_bytes(renamed.read_bytes() + b"\0")
    return seconds | {"added": until_shown(added)}


def _laps(page: Page, count: int) -> list[dict[str, float]]:
    page.wait_for_function("count => laps.length >= count", arg=count, polling=250, timeout=90_000)
    return page.evaluate("laps")


def _figures(laps: list[dict[str, float]]) -> Figures:
    """Milliseconds."""
    times = {stage: [lap[stage] for lap in laps] for stage in ("cards", "previews")}
    return {
        stage: {"median": round(np.median(values)), "worst": round(max(values)), "turns": len(values)}
        for stage, values in times.items()
    }


@contextmanager
def _fresh_home() -> Iterator[Path]:
    """An empty data folder but for the user's speech models."""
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
        page.add_init_script(_STOPWATCH)
        page.goto(server.url)
        page.locator(".example").first.wait_for(timeout=_PATIENCE_MS)
        page.evaluate(_READY)
        expect(page.locator("#folder-list > :not([data-stage=ready])")).to_have_count(0, timeout=_PATIENCE_MS)
        yield page, server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--items", type=int, default=100_000)
    parser.add_argument("--no-speech", action="store_true")
    options = parser.parse_args()
    for collection in ("patterns", "sounds"):
        print(f"typed, {collection}:", json.dumps(typed_on_built_in(collection)), flush=True)
    print(f"typed, {options.items:,} items:", json.dumps(on_large_library(options.items)), flush=True)
    if not options.no_speech:
        print("spoken, patterns:", json.dumps(spoken()))


if __name__ == "__main__":
    main()
