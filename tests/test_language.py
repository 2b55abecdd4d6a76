import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_search import InputError, explain
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.parsing.parser import parse, seems_unfinished
from voice_search.parsing.utterance import MAX_QUERY_LENGTH


def terms(text):
    """The terms, with "-" before one whose opposite is meant."""
    return " ".join("-" * (term.degree < 0) + term.term for term in explain(text).terms)


def cases(table):
    return [(text, expected) for expected, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(
    ("text", "expected"),
    cases(
        {
            "ぎざぎざ": "ぎざぎざ|ギザギザ|ｷﾞｻﾞｷﾞｻﾞ|gizagiza|ギザっと|ギッザギザ|ぎざーっとした|ぎざ〜っと|ギザギザギザ|ギザ ギザ し た 形|"
            + unicodedata.normalize("NFD", "ギザギザ"),
            "もやもや": "もやっとした|少しもやっと",
            "ふわふわ きらきら": "ふわふわきらきら|ふわきら|ふわっふわでキラッとした",
            "ふわふわ 明るい": "ふわふわあかるいおと|えーと、ふわふわで明るいのをお願いします",
            "ぽかぽか 暖かい": "ぽかぽかあったかい",
            "長い しっとり": "長めのしっとりした音",
            "明るい": "二番をもっと明るく|二番はもっと明るく|明るく|明るめ|明るさ|明るかった|アカルイ|明る く て|明るい音はない？|明るいのないかな",
            "丸い": "丸み|丸みのある形|まるーい|まるい",
            "楽しい": "楽しげ|楽しそう",
            "硬い": "固い|かたい",
            "重い": "重っ",
            "安らぐ": "安らぎ",
            "切ない": "切ない|切なく|せつない",
            "キュート": "キュート",
            "-明るい": "明るくない|明る く ない|明るくありません|あまり明るくない|明るすぎない",
            "-丸い 強い": "丸くなくて強い",
            "丸い -強い": "丸くて強くない",
            "-丸い -明るい": "丸くも明るくもない",
            "-ぎざぎざ": "ギザギザしていない|ギザギザしてない形|ギザギザじゃない",
            "-静か": "静かではありません",
            "-迫力": "迫力のない音",
            "-怖い": "怖いのはやめて|怖いのは苦手|怖いのは好きじゃない|怖くならないように",
            "きらきら": "kira-kira|KIRA KIRA|キラキラキラキラキラ",
            "ごごご": "ゴゴゴゴ",
            "柔らかい": "やわらけー|柔らかいんじゃない？",
            "-soft": "far from soft|the opposite of soft|avoid soft",
            "soft -hard": "soft instead of hard|soft rather than hard",
            "-bright -loud -harsh": "not bright, loud or harsh",
            "soft": "why not something soft|soft|SOFT|softly|softness|softest|softish|um, something kind of soft please",
            "happy": "happier|happiest|happily",
            "-bright": "not bright|not too bright|I don't want anything bright|not bright at all",
            "-bright -warm": "less bright and warm|neither bright nor warm|not bright or warm",
            "-bright warm": "not bright but warm|not bright and warm",
            "high-pitched": "high-pitched|high pitched",
            "": "いろいろ|なかなか|もしもし|カット|ボタン|プリン|ロンドン|ライブラリー|かたちがちがう|ピアノを弾く|公開|かんせいしました|きょうだいがいます|number|finish",
        }
    ),
)
def test_terms(text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize(
    ("text", "action"),
    cases(
        {
            "search": "ギザギザした強い形|星|正解の音|風の音|星を探して|ドアを開ける音|次へのアイコン|再生ボタン|一番明るい形|bright=5|a star|next arrow",
            "refine": "もっと明るく|もう少し暗く|明るすぎる|もっと|明るくして|明るさを抑えて|「明るい」を減らして|迫力が足りない|三番みたいでもっと単純に|"
            "more|less|softer|less complex|too bright|not bright enough|like number three but simpler",
            "adjust": "あと暖かく|and also warm|2秒以内|no circles|less rain|もっと星っぽく|not too bright",
            "widen": "もっと探して|search more",
            "next": "次|つぎ|次をお願いします|next, please",
            "pick": "三番|最後の|3番目|３|like number three|the second one|more like this",
            "undo": "戻して|元に戻してください|go back",
            "reset": "リセット|start over",
            "play": "再生して|三番を再生|play number two",
            "quit": "終了|quit",
            "none": "|。|ありがとう|今日は雨が降っています|猫が好きです|ドアを閉めてください|昨日は寒かったので家にいました|ご視聴ありがとうございました|"
            "don't quit|wait a second|戻らないで|ごめんごめん|三番線から発車します|I saw a dog yesterday|the dog is in the garden",
        }
    ),
)
def test_actions(text, action):
    assert explain(text, is_spoken=True).action == action


@pytest.mark.parametrize(
    "order",
    [
        "全然明るくない 明るくない あまり明るくない ちょっと明るい 明るめ 明るい とても明るい",
        "not_bright_at_all not_bright not_too_bright slightly_bright bright very_bright",
    ],
)
def test_degree_and_negation_order_the_levels(order):
    levels = [explain(text.replace("_", " ")).levels["bright"] for text in order.split()]
    assert levels == sorted(set(levels))
    assert levels[2] < 3 < levels[3]


def test_a_query_averages_only_the_terms_that_speak_on_an_axis():
    assert explain("明るくて重い").levels == pytest.approx(explain("明るい").levels | explain("重い").levels)
    assert explain("明るくて暗い").levels == pytest.approx({"bright": 3})


@pytest.mark.parametrize("word", ["もにょもにょ", "ぽにょん", "ズシャッ", "ぎょいーん", "ぷにょっと"])
def test_an_unlisted_mimetic_is_estimated_from_named_words(word):
    reply = explain(f"{word}した音")
    [term] = reply.terms
    assert (term.text, term.source, reply.unknown) == (word, "estimated", [])
    assert [load_lexicon().terms[name].is_mimetic for name in term.taken_from] == [True] * 5


def test_estimates_follow_the_sound():
    assert explain("ぷにょっと").levels["soft"] > 3.5
    assert explain("ドゴォ").levels["strong"] > 3.5


def test_words_that_were_not_understood_are_shown():
    assert explain("ふわふわでヌポリカデスな形").unknown == ["ヌポリカデス"]
    assert explain("soft and xyzzy").unknown == ["xyzzy"]
    assert explain("うちゃうちゃ").terms[0].term != "うじゃうじゃ", "typed text is never corrected"


@pytest.mark.parametrize(
    ("text", "number", "seconds"),
    [
        ("二十四番", 24, None),
        ("number twenty-one", 21, None),
        ("２秒以内の音", None, (0, 2)),
        ("500ミリ秒以下", None, (0, 0.5)),
        ("longer than half a second", None, (0.5, float("inf"))),
        ("soft and eerie, like a star", None, None),
        ("左右に分かれた形", None, None),
    ],
)
def test_quantities(text, number, seconds):
    request = parse(text, load_lexicon())
    assert (request.number, request.limits.get("seconds")) == (number, seconds)


@pytest.mark.parametrize(
    ("text", "is_unfinished"),
    cases(
        {
            True: "ギザギザした|明るくて|もっと|えーと|静かな|something soft and",
            False: "もっと明るく|明るい音|戻して|星を探して|softer",
        }
    ),
)
def test_a_pause_is_told_from_an_end(text, is_unfinished):
    assert seems_unfinished(parse(text, load_lexicon(), is_spoken=True)) == is_unfinished


def test_limits():
    assert terms(("ふわふわで" * MAX_QUERY_LENGTH)[:MAX_QUERY_LENGTH]).startswith("ふわふわ")
    with pytest.raises(InputError, match="limit"):
        explain("あ" * (MAX_QUERY_LENGTH + 1))
    with pytest.raises(InputError, match="1 to 5"):
        explain("bright=7")


PIECES = "ふわ ギザ っ ー と ん り ない もっと すぎる も の 明るく 星 三 番 秒 以内 して 音 not or less too soft er a 1 . = bright , 、 \x00 \ufffd ゛ ｶﾞ 𠮷 同じ まま same keep my for point pitch like".split()  # noqa: SIM905


@settings(max_examples=1500)
@given(st.lists(st.sampled_from([*PIECES, " "]) | st.text(max_size=3), max_size=9).map("".join))
def test_any_text_gives_levels_in_range_or_our_own_error(text):
    try:
        levels = explain(text).levels
    except InputError as error:
        assert "a level is a number from 1 to 5" in str(error)
    else:
        assert all(1 - 1e-9 <= level <= 5 + 1e-9 for level in levels.values())
        assert seems_unfinished(parse(text, load_lexicon(), is_spoken=True)) in (True, False)
