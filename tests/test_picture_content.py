import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from tests.conftest import link_or_copy
from tests.test_picture_analysis import CLEAR, drawn
from voice_search import Collection, Session, paths
from voice_search.analysis.picture import content, signal
from voice_search.analysis.picture.layout import find_layout
from voice_search.analysis.picture.shown import DARK, LIGHT, shown_pixels
from voice_search.analysis.picture.space import load_space
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.library.indexing.indexer import index_folder
from voice_search.models.siglip import unit
from voice_search.ranking.evidence.picture_content import _products
from voice_search.ranking.evidence.picture_english import in_english
from voice_search.ranking.evidence.picture_words import encoded_vector, shipped_vector

PATTERNS = paths.CORPUS / "patterns"
SHOWN = [
    "heart-1",
    "snowflake-1",
    "flame-2",
    "spiral-1",
    "gear-1",
    "gear-2",
    "leaf-1",
    "moon-1",
    "lightning-1",
    "web-1",
]


@pytest.fixture(scope="module")
def indexed(tmp_path_factory, picture_model):
    """A data folder, and an indexed folder of patterns whose names say nothing."""
    home, folder = tmp_path_factory.mktemp("山田"), tmp_path_factory.mktemp("絵")
    shutil.copytree(picture_model, home / "models" / picture_model.name, copy_function=link_or_copy)
    for number, name in enumerate(SHOWN):
        shutil.copyfile(PATTERNS / f"{name}.svg", folder / f"IMG_{number}.svg")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICE_SEARCH_HOME", str(home))
        index_folder(folder)
    return home, folder


@pytest.fixture
def session(indexed, monkeypatch):
    monkeypatch.setenv("VOICE_SEARCH_HOME", str(indexed[0]))
    return Session(Collection.open(indexed[1]), top=len(SHOWN))


def shown(reply):
    return [SHOWN[int(result.name[4:-4])].rpartition("-")[0] for result in reply.results]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("heart", "heart"),
        ("歯車", "gear"),
        ("ぐるぐる", "spiral"),
        ("something for an ice spell", "snowflake"),
        ("光合成をする部分", "leaf"),
        ("where an arachnid lives", "web"),
    ],
)
def test_a_picture_is_found_by_what_it_shows(session, text, first):
    reply = session.say(text)
    assert (shown(reply)[0], reply.unknown) == (first, [])


def test_a_result_says_that_it_shows_the_thing_and_a_missing_thing_is_named(session):
    reply = session.say("flame")
    assert (reply.notice, reply.results[0].reasons[0], reply.results[-1].reasons) == (None, "content", ())
    assert session.say("giraffe").not_found == ["giraffe"]


def test_of_several_things_only_the_missing_one_is_named(session):
    assert session.say("heart and giraffe").not_found == ["giraffe"]


def test_an_exclusion_goes_by_content(session):
    left = shown(session.say("complex, no gears"))
    assert "gear" not in left
    assert len(left) == len(SHOWN) - 2


def test_an_example_finds_its_like_in_other_colours(session):
    assert shown(session.like(PATTERNS / "heart-5.svg"))[0] == "heart"


def test_a_users_gloss_gives_a_word_a_look(session, indexed):
    words = indexed[0] / "words.yaml"
    words.write_text("ぎこらぎこら: {strong: 4, gloss: cogwheels of a machine}", encoding="utf-8")
    try:
        assert shown(session.say("ぎこらぎこら"))[0] == "gear"
    finally:
        words.unlink()


def test_listed_words_need_no_model_and_load_none():
    script = """import sys, voice_search
session = voice_search.Session(voice_search.Collection.open("patterns"))
assert all(each.name.startswith(("spiral", "vortex", "rays-2")) for each in session.say("ぐるぐる").results)
assert session.say("a hexagonal snowflake").results[0].name.startswith("snowflake")
assert session.say("arachnid").unknown == ["arachnid"]
assert not {"onnxruntime", "PIL", "sentencepiece"} & sys.modules.keys()"""
    subprocess.run([sys.executable, "-X", "utf8", "-"], input=script.encode(), check=True)


def test_every_subject_gloss_and_english_term_has_a_shipped_vector():
    """If this fails, run `python -m models.fitting.picture_words`."""
    lexicon = load_lexicon()
    terms = [term.gloss or term.name for term in lexicon.terms.values() if term.gloss or term.language == "en"]
    assert [word for word in (*lexicon.subjects.members, *terms) if shipped_vector(word) is None] == []


def test_shipped_vectors_are_what_the_model_gives(session, picture_model):
    assert unit(shipped_vector("a swirling spiral")) @ unit(encoded_vector("a swirling spiral", picture_model)) > 0.99
    patterns = Collection.open("patterns")
    row, path = patterns.names.index("flame-2"), PATTERNS / "flame-2.svg"
    assert unit(patterns.content[row]) @ unit(content.analyse(path).vector) > 0.97
    assert patterns.attributes["red"][row] == pytest.approx(signal.measure(path)["red"], abs=0.02)


@pytest.mark.parametrize(
    ("japanese", "english"),
    [("盲導犬", "guide dog"), ("ヒバリ", "skylark"), ("雪が積もった冬の木", "snow pile up winter tree"), ("", "")],
)
def test_japanese_is_put_into_english_word_by_word(japanese, english):
    assert in_english(japanese, load_lexicon()).startswith(english)


@given(st.text(max_size=30))
def test_any_text_can_be_put_into_english(text):
    assert "\t" not in in_english(text, load_lexicon())


@pytest.mark.parametrize(("ink", "ground"), [("white", DARK), ("#f0f0e0", DARK), ("black", LIGHT), ("yellow", LIGHT)])
def test_a_cut_out_is_shown_large_on_a_ground_that_sets_it_off(ink, ground):
    pixels = shown_pixels(find_layout(drawn("disc", ink, CLEAR, size=256, fill=0.3)), 144)
    assert tuple(pixels[0, 0]) == ground
    assert (np.abs(pixels[72] - np.array(ground)).max(axis=1) > 100).mean() > 0.85


def test_a_line_drawing_with_more_lines_is_more_complex(session, tmp_path):
    levels = []
    for count in (1, 4, 12):
        image = Image.new("L", (300, 300), 255)
        for box in np.sort(np.random.default_rng(0).integers(20, 280, (count, 2, 2)), axis=1):
            ImageDraw.Draw(image).ellipse(box.ravel().tolist(), outline=0, width=2)
        image.save(path := tmp_path / "drawing.png")
        measured = signal.analyse(path)
        means = {axis: np.array([mean]) for axis, (mean, _) in measured.levels.items()}
        features = {name: np.array([value]) for name, value in measured.features.items()}
        assert measured.features["line_art"] > 0.9
        levels += content.levels_with(content.analyse(path).vector[None], means, features)["complex"].tolist()
    assert levels[0] + 0.3 < levels[1] < levels[2] - 0.3


def test_content_moves_levels_the_way_of_its_meaning_but_not_those_of_a_blank():
    measured = signal.analyse(PATTERNS / "circle-2.svg")
    vectors = 0.25 * np.array([shipped_vector(word) for word in ("fire", "ice", "fire", "fire")])
    features = {name: np.full(4, value) for name, value in measured.features.items()}
    features["blank"][2] = 1
    for name in features:
        features[name][3] = np.nan
    fire, ice, *others = content.levels_with(vectors, {"warm": np.full(4, 3.0)}, features)["warm"]
    assert fire > 3.2 > 2.8 > ice
    assert others == [3, 3]
    assert content.levels_with(vectors, {"warm": np.full(4, 3.0)}, {}) == {}


@given(pictures=st.sampled_from([0, 1, 255, 256, 700]), texts=st.integers(1, 3))
def test_products_in_blocks_are_the_plain_products(pictures, texts):
    random, width = np.random.default_rng(0), load_space().axes.shape[1]
    content, vectors = random.normal(size=(pictures, width)), random.normal(size=(texts, width))
    np.testing.assert_allclose(_products(content, vectors), vectors @ content.T, atol=1e-9)
