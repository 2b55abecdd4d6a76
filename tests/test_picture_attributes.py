import pytest
from PIL import Image, ImageDraw

from tests.test_picture_analysis import CLEAR, drawn
from voice_search import Collection, Session
from voice_search.analysis.picture.colours import NAMED
from voice_search.analysis.picture.signal import analyse
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.library.indexing.indexer import index_folder

INKS = {
    "red": ("#e02020", "赤い"),
    "orange": ("#ff8c10", "オレンジ色"),
    "yellow": ("#fff020", "黄色"),
    "green": ("#20a040", "緑"),
    "teal": ("#109c98", "青緑"),
    "light_blue": ("#98dcf8", "水色"),
    "blue": ("#1050f0", "青い"),
    "navy": ("#101c60", "紺色"),
    "purple": ("#8020b0", "紫"),
    "pink": ("#ff9cc0", "ピンク"),
    "brown": ("#80501c", "茶色い"),
    "beige": ("#ecdcb8", "ベージュ"),
    "grey": ("#787878", "灰色"),
    "black": ("#080808", "黒い"),
    "white": ("#ffffff", "白い"),
}


@pytest.fixture
def features(tmp_path):
    def measure(image):
        image.save(tmp_path / "a.png")
        return analyse(tmp_path / "a.png").features

    return measure


@pytest.fixture
def ask(tmp_path):
    """ask(pictures by name) is a function from the turns of a dialogue to the names of its last results."""

    def index(pictures):
        folder = tmp_path / "絵"
        folder.mkdir()
        for number, image in enumerate(pictures.values()):
            image.save(folder / f"{number}.png")
        index_folder(folder, quick=True)

        def say(*turns):
            session = Session(Collection.open(folder), top=len(pictures))
            reply = [session.say(turn) for turn in turns][-1]
            return [list(pictures)[int(result.name[:-4])] for result in reply.results]

        return say

    return index


def oval(width, height, ink="red", outline=False):
    image = Image.new("RGBA", (160, 160))
    box = (80 - width / 2, 80 - height / 2, 80 + width / 2, 80 + height / 2)
    ImageDraw.Draw(image).ellipse(box, None if outline else ink, ink, 4)
    return image


def test_every_attribute_with_words_is_measured(features):
    listed = {name for name, attribute in load_lexicon().attributes.items() if attribute.kind == "pictures"}
    assert set(NAMED) < listed <= features(drawn("star")).keys()


def test_each_colour_is_found_by_its_name_in_both_languages(ask):
    say = ask({name: drawn("disc", ink, CLEAR) for name, (ink, _) in INKS.items()})
    for name, (_, japanese) in INKS.items():
        assert say(name.replace("_", " "))[0] == say(japanese)[0] == name


@pytest.mark.parametrize("ground", ["white", "black", "grey", CLEAR])
def test_colour_is_that_of_the_figure_however_small(features, ground):
    measured = features(drawn("star", "#20a040", ground, size=256, fill=0.2))
    assert measured["green"] > 0.9
    assert max(measured[name] for name in ("white", "black", "grey", "red")) < 0.25


def test_a_coloured_ground_counts_for_less_than_its_figure(features):
    measured = features(drawn("star", "#fff020", "#101c60"))
    assert measured["yellow"] > 1.5 * measured["navy"] > 0.4
    assert measured["monochrome"] < 0.1 < 0.9 < features(drawn("star"))["monochrome"]


def test_colours_and_forms_work_in_a_query_a_step_and_an_exclusion(ask):
    rainbow = Image.merge("HSV", [Image.linear_gradient("L"), *[Image.new("L", (256, 256), 255)] * 2]).convert("RGB")
    say = ask(
        {
            "tall": oval(40, 150, "green"),
            "wide": oval(150, 40, "blue"),
            "red": oval(120, 120),
            "ring": oval(120, 120, "black", outline=True),
            "pastel": oval(120, 120, "#b8f0d0"),
            "rainbow": rainbow,
            "tiny": drawn("disc", "purple", CLEAR, size=24),
        }
    )
    firsts = {
        "縦長": "tall",
        "wide": "wide",
        "outline": "ring",
        "白黒": "ring",
        "black and white": "ring",
        "パステル": "pastel",
        "colourful": "rainbow",
        "不透明": "rainbow",
        "高解像度": "rainbow",
        "small": "tiny",
        "32ピクセル以下": "tiny",
    }
    assert {word: say(word)[0] for word in firsts} == firsts
    assert say("filled")[-1] == "ring"
    assert say("transparent")[-1] == "rainbow"
    assert say("青い", "もっと赤く")[0] == "red"
    assert say("pastel", "taller")[0] == "tall"
    assert {"red", "rainbow", "wide"} & set(say("round, no red")) == {"wide"}


def test_big_and_small_go_by_the_figure_and_not_its_margin(ask):
    say = ask({"small": oval(30, 30), "big": oval(150, 150), "middle": oval(80, 80)})
    assert (say("big")[0], say("小さい")[0]) == ("big", "small")
    assert "small" not in say("小さい", "もっと大きく")


def test_size_is_the_files_own(features):
    measured = features(Image.linear_gradient("L").resize((900, 1200)))
    assert (measured["width"], measured["height"], measured["pixels"]) == (900, 1200, 1200)
    assert measured["tallness"] == pytest.approx(4 / 3, abs=0.02)


@pytest.mark.parametrize(("fill", "blank"), [(CLEAR, 1), ("white", 1), ("black", 1), ("red", 0), ("grey", 0)])
def test_only_a_picture_that_shows_nothing_is_blank(features, fill, blank):
    assert features(Image.new("RGBA", (40, 30), fill))["blank"] == blank


@pytest.mark.parametrize("ink", ["white", "black"])
def test_a_white_or_black_cut_out_is_not_blank(features, ink):
    assert features(drawn("disc", ink, CLEAR))["blank"] == 0


@pytest.mark.parametrize("size", [(1, 1), (64, 64), (300, 20)])
def test_a_swatch_is_simple_has_no_shape_and_feels_like_its_colour(tmp_path, size):
    def levels(colour):
        Image.new("RGB", size, colour).save(tmp_path / "a.png")
        return {axis: mean for axis, (mean, _) in analyse(tmp_path / "a.png").levels.items()}

    orange, navy = levels("orange"), levels("navy")
    assert orange["warm"] > 4 > 2 > navy["warm"]
    assert orange["bright"] > 3.5 > 2.5 > navy["bright"]
    for swatch in (orange, navy):
        assert swatch["complex"] < 1.5
        assert all(2 < swatch[axis] < 4 for axis in ("soft", "light", "strong", "vague")), swatch
