"""What whole sentences ask for, beyond their terms."""

import unicodedata
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.test_language import PIECES, cases
from voice_search import InputError, paths
from voice_search.lexicon.lexicon import build_lexicon
from voice_search.lexicon.phrases import read_phrases
from voice_search.lexicon.terms import key_of
from voice_search.lexicon.tokenizer import normalise
from voice_search.parsing.parser import parse
from voice_search.parsing.request import Names

LEXICON = build_lexicon("")
NAMES = Names({"koala"}, {key_of(name) for name in ("door_02", "door_02.ogg", "星", "2", "Big Hit", "扉その1")})


def request_of(text, **options):
    return parse(text, LEXICON, NAMES, **options)


def texts(words):
    return [word.text for word in words]


@pytest.mark.parametrize(
    ("text", "attribute", "limit"),
    [
        ("not more than 2 seconds", "seconds", (0, 2)),
        ("no longer than two seconds", "seconds", (0, 2)),
        ("nothing under a second", "seconds", (1, inf)),
        ("2秒以上じゃない", "seconds", (0, 2)),
        ("2秒以上はいらない", "seconds", (0, 2)),
        ("2秒以上はない？", "seconds", (2, inf)),
        ("under one point five seconds", "seconds", (0, 1.5)),
        ("under point two five seconds", "seconds", (0, 0.25)),
        ("under .5 sec", "seconds", (0, 0.5)),
        ("under two hundred and fifty milliseconds", "seconds", (0, 0.25)),
        ("零 点 五 秒 以下", "seconds", (0, 0.5)),
        ("一点五秒以上", "seconds", (1.5, inf)),
        ("between 1 and 2 seconds", "seconds", (1, 2)),
        ("1〜2秒", "seconds", (1, 2)),
        ("1秒以上3秒以下", "seconds", (1, 3)),
        ("at least 1,024 pixels", "pixels", (1024, inf)),
        ("64px以下", "pixels", (0, 64)),
        ("32x48", "height", (48, 48)),
        ("at least 32×32 px", "width", (32, inf)),
        ("幅512px以上", "width", (512, inf)),
        ("over 120 bpm", "tempo", (120, inf)),
    ],
)
def test_limits(text, attribute, limit):
    request = request_of(text)
    assert request.limits[attribute] == pytest.approx(limit)
    assert (request.action, request.unknown, request.phrase) == ("adjust", [], "")


@pytest.mark.parametrize(
    ("text", "stepped"),
    cases(
        {
            "soft": "明るさはそのままでもっと柔らかく|同じ明るさでもっと柔らかく|明るさは変えずに柔らかく|明るいままで柔らかくして|明るさはいいけどもっと柔らかく|"
            "softer but just as bright|same brightness but softer|keep it bright but softer|bright enough, but softer|softer but no brighter|"
            "softer, and leave the brightness the same|softer without making it brighter",
            "": "no brighter|not any brighter|don't make it brighter|no less bright|これ以上明るくしないで",
        }
    ),
)
def test_an_axis_is_held(text, stepped):
    request = request_of(text)
    assert request.action == "refine"
    assert [next(iter(wish.term.levels)) for wish in request.wishes if wish.is_held] == ["bright"]
    assert [next(iter(wish.term.levels)) for wish in request.wishes if wish.degree > 0] == stepped.split()


@pytest.mark.parametrize(
    ("text", "action"),
    cases(
        {
            "refine": "全然怖くないな|they don't feel expensive|そんな大げさじゃなくていい|寂しいから色を増やして|ちょっとうるさいな|that's a bit dark|not quite that gross|どろどろ感を強く|もっと動きがほしい|same weight, smoother|less detail|more punch|"
            "怖いより神秘的な感じで|ちょっと抑えめで|not so dark|not that dark|そんなに暗くないの|thinner|エモすぎる|the same but softer",
            "adjust": "ドクロは使いたくない|none with snow on|leave the stars out|that rings too much|トゲが多すぎる|線が細いやつ|half a second tops|"
            "花も足して|雷もほしい|骸骨は入れないで|ロケットとか乗り物はなし|角がないもの|nothing with corners|子どもっぽくならないように|"
            "no red|赤以外|暗くないの|8bitっぽいの|やっぱり青で|青いの|the red one|in red|with stars|blue instead|warm too|keep it simple|no more dark ones|"
            "I don't want anything bright",
            "search": "back button|戻るボタン|forget that, brighter stars|逆にふわっと軽いのは？|控えめな音|"
            "not bright|a door|雨のやつ|ふわふわしたやつ|明るくて軽いの|actually, a door sound|a round shape|a long bell|a search icon|"
            "a cute animal|雪が積もった冬の木|something for an ice spell|音程が上がる音|上昇音|quokka|two-thirty|the dog is in the garden",
            "reject": "三番以外|not number three|drop number four|get rid of the third|一番目は違うかな|最初のやつは除外|最後のは外して",
            "pick": "the second one's nice, more like that|like the third|more like five|anything similar to the top one|number 2 is close|一番目のがいいね、似たのある？|3番の方向で",
            "next": "ほかの候補も見たい|うーん、どれも違うなあ|show me the next few",
            "previous": "go back to the previous page|previous page|前のページ|まえのぺーじ",
            "play": "さいせいして|にばんをさいせい|can I hear the third one",
            "undo": "いや、前のに戻って|hmm no, back to what we had|もとに戻して|ひとつまえにもどって",
            "none": "no more|もっとじゃない|hello|今日は寒いですね|it was cold yesterday",
        }
    ),
)
def test_typed_actions(text, action):
    assert request_of(text).action == action


@pytest.mark.parametrize(
    ("text", "phrase", "kind"),
    [
        ("soft and warm for my website", "soft and warm", None),
        ("My client wants it bold and energetic", "bold and energetic", None),
        ("今日はふわふわしたのがいいです", "ふわふわ", None),
        ("えーと、動画に使う明るい音を探しています", "明るい音", "sounds"),
        ("Um, show me a Cute animal without rain, under 2 seconds please", "Cute animal", None),
        ("something for an ice spell", "ice spell", None),
        ("So I'm making a video and I need something upbeat", "upbeat", None),
        ("Cool, now something warm I guess", "warm", None),
        ("cool, calm and blue", "cool calm and blue", None),
        ("いいね、でももっと静かに", "静か", None),
        ("動画を作っているので、切ない音ありますか", "切ない音", "sounds"),
        ("和風で上品な柄を探して", "和風で上品な柄", "pictures"),
        ("暗くない星", "星", None),
        ("音のアイコン", "", None),
        ("an icon of a bell sound", "bell sound", "pictures"),
        ("足音", "足音", "sounds"),
    ],
)
def test_the_phrase_and_kind_hold_only_what_is_wanted(text, phrase, kind):
    request = request_of(text)
    assert (request.phrase, request.kind, request.unknown) == (phrase, kind, [])


@pytest.mark.parametrize(
    ("text", "example", "action"),
    [
        ("like door_02 but softer", "door02", "refine"),
        ("something similar to DOOR 02.ogg", "door02.ogg", "pick"),
        ("door_02みたいでもっと柔らかく", "door02", "refine"),
        ("えーと「扉その1」のような音", "扉その1", "pick"),
        ("darker than big hit", "bighit", "refine"),
        ("星みたいな形", None, "search"),
        ("like 2", None, "pick"),
        ("like door_021", None, "search"),
    ],
)
def test_a_named_file_is_an_example(text, example, action):
    request = request_of(text)
    assert (request.example, request.action) == (example, action)


@pytest.mark.parametrize(
    ("text", "attribute", "sign"),
    [
        ("もっと低く", "pitch", -1),
        ("音程を下げて", "pitch", -1),
        ("the pitch is too high", "pitch", -1),
        ("higher pitched", "pitch", 1),
        ("余韻をもっと短く", "tail", -1),
        ("a longer tail", "tail", 1),
        ("more reverb", "tail", 1),
        ("turn down the volume", "volume", -1),
        ("shorter", "seconds", -1),
        ("もっと赤く", "red", 1),
        ("too red", "red", -1),
        ("taller", "tallness", 1),
    ],
)
def test_a_step_on_an_attribute(text, attribute, sign):
    [wish] = request_of(text).wishes
    assert wish.is_relative
    assert wish.term.attributes[attribute] * wish.degree * sign > 0


def test_every_word_of_an_attribute_asks_for_it_and_can_be_ruled_out():
    for attribute in LEXICON.attributes.values():
        for word, sign in [*((word, 1) for word in attribute.more), *((word, -1) for word in attribute.less)]:
            [wish] = request_of(word).wishes
            assert wish.term.attributes[attribute.name] == sign, word
            assert wish.degree > 0, word
            [wish] = request_of(f"no {word}" if word.isascii() else f"{word}以外").wishes
            assert wish.is_without, word


@pytest.mark.parametrize(
    ("text", "suggestions"),
    [
        ("brigth", {"brigth": "bright"}),
        ("a bit sofetr", {"sofetr": "softer"}),
        ("explsion", {"explsion": "explosion"}),
        ("ふわふあ", {"ふわふあ": "ふわふわ"}),
        ("もにょもにょ", {}),
        ("quokka", {}),
    ],
)
def test_a_slip_gets_a_suggestion_and_is_not_changed(text, suggestions):
    request = request_of(text)
    assert request.suggestions == suggestions
    assert texts(request.unknown) == list(suggestions) or not suggestions


@pytest.mark.parametrize(
    ("text", "plain"), [("ドパくて明るい", "ドパい"), ("もっといなたく", "いなたい"), ("積もった雪", "積もる")]
)
def test_an_unknown_word_is_given_in_its_plain_form(text, plain):
    assert texts(request_of(text).unknown) == [plain]


@pytest.mark.parametrize("text", ["no red or blue", "赤と青以外", "赤や青はなしで"])
def test_an_exclusion_covers_a_list(text):
    assert [(*wish.term.attributes, wish.is_without) for wish in request_of(text).wishes] == [
        ("red", True),
        ("blue", True),
    ]


@pytest.mark.parametrize(
    ("text", "may_steer"),
    cases(
        {
            True: "red|ピンクとか|カラフルに|激しいやつ|雪をかぶってるの|鳥がいい|高い音で|右向き|on a dark background|just the outline|an hourglass maybe",
            False: "ふわふわ|soft and warm|something red|赤い星|猫|ふわふわした形|今度は赤いの|a glow for a summoning spell",
        }
    ),
)
def test_only_a_fragment_may_steer(text, may_steer):
    assert request_of(text).may_steer == may_steer


@pytest.mark.parametrize(
    ("text", "main"),
    [("a trail for a sword", "trail"), ("森に置く草", "草"), ("戻るボタン", "戻る"), ("for a sword", "sword")],
)
def test_what_a_thing_is_for_counts_for_less_than_the_thing(text, main):
    assert texts(word for word in request_of(text).subjects if word.value == 1) == [main]


@pytest.mark.parametrize(("text", "terms"), [("ビュンッて横切る音", ["ビュンッ"]), ("戦闘のシーン", [])])
def test_a_mimetic_ends_before_its_particle_and_starts_after_one(text, terms):
    assert texts(wish.word for wish in request_of(text).wishes) == terms


def test_a_number_keeps_its_counter():
    assert (request_of("4時").phrase, texts(request_of("2本の木").subjects)) == ("4時", ["木"])


def test_a_word_in_the_librarys_names_is_a_subject():
    request = request_of("koala quokka")
    assert (texts(request.subjects), texts(request.unknown)) == (["koala"], ["quokka"])


def test_words_know_their_place_in_the_text_as_given():
    jagged = unicodedata.normalize("NFD", "ギザ ギザ")
    text = f"　{jagged}で ｷﾗｷﾗ〜、Delight  light"
    assert [text[wish.word.start : wish.word.end] for wish in request_of(text).wishes] == [
        jagged, "ｷﾗｷﾗ〜", "Delight", "light",
    ]  # fmt: skip


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*(piece for piece in PIECES if piece != "="), " ", "Ａ", "-"]), max_size=9).map("".join)
)
def test_places_are_in_order_and_hold_their_words(text):
    end = 0
    for word in request_of(text).words:
        assert end <= word.start <= word.end <= len(text)
        end = word.end
        if word.text.isascii() and word.text.isalpha() and "゛" not in text:
            assert normalise(text[word.start : word.end]).replace(" ", "") == word.text


@pytest.mark.parametrize(
    ("right", "wrong"), [("\nfiller:", "\nfiler:"), ("  undo:", "  udno:"), ("  at_most:", "  at_mots:")]
)
def test_a_misspelt_section_of_the_phrases_is_an_error(tmp_path, right, wrong):
    for path in (paths.LEXICON / "phrases").iterdir():
        (tmp_path / path.name).write_text(path.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(InputError, match=wrong.strip("\n :")):
        read_phrases(tmp_path)


@pytest.mark.parametrize(
    ("text", "is_request"),
    cases(
        {
            True: "soft and warm for my website|My client wants it bold and energetic|今日はふわふわしたのがいいです|that's too hard|okay, cooler|cool|暑い|"
            "show me a picture of a quokka|I need an explosion|ふわふわした|2秒以内",
            False: "Okay, cool|That's hard|Turn off the light|暑いね|電気を消して|東京|quokka",
        }
    ),
)
def test_spoken_requests_are_told_from_other_talk(text, is_request):
    request = request_of(text, is_spoken=True)
    assert (request.action != "none") == is_request
    assert not any(word.term for word in request.unknown)
