"""How often the right picture is found when names say nothing.

    python -m benchmarks.pictures NAMED [--groups even|odd] [--misses]

NAMED holds files/, under meaningless names, and names.csv with the columns file, en, ja and group. All its pictures
are searched; `--groups` chooses which are asked for, by the number of their group. It is indexed if need be.
"""

import argparse
import colorsys
import csv
from pathlib import Path

import numpy as np

from voice_search import Collection, Session
from voice_search.formats.pictures import load_picture
from voice_search.library.indexing.indexer import index_folder
from voice_search.reports.retrieval.answers import read_answers, shipped_queries

# The judge of colours shares nothing with the product's: plain bands of hue, over a quarter of the opaque pixels.
COLOURS = {
    ("red", "赤い"): lambda hue, tint, value: (hue < 15 or hue >= 340) and tint > 0.5 and value > 0.4,
    ("orange", "オレンジ色"): lambda hue, tint, value: 15 <= hue < 40 and tint > 0.5 and value > 0.75,
    ("yellow", "黄色い"): lambda hue, tint, value: 40 <= hue < 70 and tint > 0.35 and value > 0.7,
    ("green", "緑"): lambda hue, tint, value: 70 <= hue < 170 and tint > 0.2 and value > 0.2,
    ("blue", "青い"): lambda hue, tint, value: 190 <= hue < 250 and tint > 0.3 and value > 0.3,
    ("purple", "紫"): lambda hue, tint, value: 250 <= hue < 320 and tint > 0.2 and value > 0.2,
    ("pink", "ピンク"): lambda hue, tint, value: (hue >= 320 or hue < 5) and 0.15 < tint < 0.65 and value > 0.75,
    ("brown", "茶色い"): lambda hue, tint, value: 5 <= hue < 45 and tint > 0.25 and 0.2 < value < 0.8,
    ("white", "白い"): lambda hue, tint, value: tint < 0.12 and value > 0.85,
    ("grey", "灰色"): lambda hue, tint, value: tint < 0.2 and 0.3 < value < 0.88,
    ("black", "黒い"): lambda hue, tint, value: value < 0.28,
}
LEAST_SHARE = 0.25


def by_name(collection: Collection, rows: list[dict[str, str]], language: str, show_misses: bool) -> str:
    places, doubted = [], 0
    for row in rows:
        reply = Session(collection).say(row[language])
        names = [result.name for result in reply.results]
        places.append(names.index(row["file"]) if row["file"] in names else len(collection))
        doubted += places[-1] == 0 and bool(reply.not_found)
        if show_misses and places[-1] >= 5:
            print("  missed", row[language], reply.action, [term.term for term in reply.terms], reply.subjects)
    first, top = (np.mean(np.array(places) < count) for count in (1, 5))
    return f"top 5 {top:.1%}, first {first:.1%}; of those first, {doubted / max(places.count(0), 1):.0%} with a doubt"


def by_example(collection: Collection, rows: list[dict[str, str]], groups: dict[str, str], files: Path) -> float:
    hits = []
    for row in rows:
        results = Session(collection, top=6).like(files / row["file"]).results
        hits += [groups[each.name] == row["group"] for each in results if each.name != row["file"]][:5]
    return float(np.mean(hits))


def by_colour(collection: Collection, files: Path) -> float:
    hits = []
    for words, fits in COLOURS.items():
        for result in (result for word in words for result in Session(collection).say(word).results):
            pixels = np.asarray(load_picture(files / result.name, 48)).reshape(-1, 4) / 255
            colours = [colorsys.rgb_to_hsv(*pixel[:3]) for pixel in pixels if pixel[3] > 0.5]
            hits.append(np.mean([fits(360 * hue, tint, value) for hue, tint, value in colours]) >= LEAST_SHARE)
    return float(np.mean(hits))


def judged_patterns() -> np.ndarray:
    """For each judged query, whether the first result is a primary answer, and whether it is any answer."""
    patterns, verdicts = Collection.open("patterns"), []
    for query in (each for each in read_answers(shipped_queries(patterns), patterns) if each.primary):
        first = {result.row for result in Session(patterns, top=1).say(query.text).results}
        verdicts.append((bool(first & query.primary), bool(first & (query.primary | query.secondary))))
    return np.array(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("named", type=Path)
    parser.add_argument("--groups", choices=("even", "odd"))
    parser.add_argument("--misses", action="store_true", help="list the names that were not found")
    options = parser.parse_args()
    files = options.named / "files"
    with (options.named / "names.csv").open(encoding="utf-8", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    groups = {row["file"]: row["group"] for row in rows}
    if options.groups:
        rows = [row for row in rows if int(row["group"]) % 2 == (options.groups == "odd")]

    index_folder(files)
    collection = Collection.open(files)
    print(f"{len(rows)} of {len(collection)} pictures are asked for.")
    for language in ("en", "ja"):
        print(f"By name, {language}: {by_name(collection, rows, language, options.misses)}")
    print(f"Top 5 for a colour word that have the colour: {by_colour(collection, files):.1%}")
    print(f"Top 5 by example in the example's group: {by_example(collection, rows, groups, files):.1%}")
    primary, either = judged_patterns().mean(axis=0)
    print(
        f"The patterns' judged queries: the first result is an answer in {either:.2f}, a primary one in {primary:.2f}"
    )


if __name__ == "__main__":
    main()
