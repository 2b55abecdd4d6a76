import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.library_files import tone
from voice_search import Collection, Session, explain, index_folder, teach
from voice_search.dialogue.trail import Say, Trail
from voice_search.hearing.choice import Hearing
from voice_search.hearing.heard import Heard
from voice_search.lexicon.lexicon import load_lexicon
from voice_search.lexicon.sound_alikes import SoundAlikes, _codes, _cost_tables
from voice_search.lexicon.terms import language_of
from voice_search.parsing.request import Names


def unlikely(texts):
    return [-30] * len(texts)


def hearing(*hypotheses, score=None, language="ja", named=()):
    return Hearing(hypotheses, language, load_lexicon(), Names(named, (), lambda: named), score).heard()


def heard(*hypotheses, **options):
    return [term.term for term in explain(hearing(*hypotheses, **options).text).terms]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("ギザ ギザ し た", "ぎざぎざ"),
        ("うちゃ うちゃ", "うじゃうじゃ"),
        ("2個2個", "にこにこ"),
        ("チックチック", "ちくちく"),
        ("もっと山らかく", "柔らかい"),
        ("パット", "ぱっと"),
        ("くらい", "暗い"),
        ("不和 不和 し た 音", "ふわふわ"),
    ],
)
def test_a_word_that_the_recogniser_lacks_is_found_by_sound(text, term):
    assert heard((text, 0.0)) == [term]


@pytest.mark.parametrize(
    "text", ["東京", "病院", "明日 の 会議", "ご視聴ありがとうございました", "電車", "会議", "図書館", "届ける"]
)
def test_everyday_words_are_left_alone(text):
    assert heard((text, 0.0)) == []


def test_a_sentence_about_something_else_is_not_repaired_into_a_query():
    assert heard(("雨が降ってきたから洗濯物を取り込んで", -0.7), score=lambda texts: [-1.5] * len(texts)) == []


@pytest.mark.parametrize("text", ["霧がかかった森", "鍵がかかっている箱"])
def test_a_verb_in_the_shape_of_a_mimetic_is_no_impression(text):
    assert heard((text, 0.0)) == []


def test_a_close_second_hypothesis_wins_if_only_it_makes_sense():
    assert heard(("失敗談", -0.9), ("酸っぱい", -1.2)) == ["酸っぱい"]
    assert heard(("失敗談", -0.01), ("酸っぱい", -9)) == []


def test_a_bare_stem_loses_to_a_whole_word():
    assert heard(("明るいおそ", -1.7), ("明るい音", -2.5)) == ["明るい"]


def test_spellings_of_one_word_add_up():
    assert heard(("ほろほろ", -1.4), ("コロコロ", -1.9), ("ころころ", -2.0), score=unlikely) == ["ころころ"]


@pytest.mark.parametrize("said", ["ころころ", "ごろごろ"])
def test_the_audio_decides_between_two_repairs(said):
    assert heard(("ごろころ", -1.0), score=lambda texts: [-1 if text == said else -12 for text in texts]) == [said]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("思い", "重い"),
        ("もっと 思い", "もっと重い"),
        ("思い 音", "重い音"),
        ("修了", "終了"),
        ("河合", "かわいい"),
        ("警戒 な 曲", "軽快な曲"),
        ("もっと恋", "もっと濃い"),
        ("静かでくらい音", "静かで暗い音"),
        ("不気味なくらい森", "不気味な暗い森"),
        ("もっと位", "もっと暗い"),
        ("二 版 を 再生", "にばんを再生"),
        ("十 秒 委譲 の 音", "十秒いじょうの音"),
        ("blew", "blue"),
        ("a week sound", "a weak sound"),
        ("more plane", "more plain"),
    ],
)
@pytest.mark.parametrize("score", [None, unlikely], ids=["vosk", "whisper"])
def test_a_homophone_is_read_as_its_context_asks(written, meant, score):
    assert hearing((written, 0.0), score=score, language=language_of(written)).text == meant


@pytest.mark.parametrize(
    "text", ["三秒くらいの音", "これくらい", "怖いくらい静かな音", "思いを伝える手紙", "警戒の音", "恋", "a red plane"]
)
def test_a_homophone_that_fits_its_sentence_stays(text):
    assert hearing((text, 0.0), language=language_of(text)).text == text


def test_a_lone_noun_gives_way_to_its_term_unless_whisper_is_sure_of_the_spelling():
    assert hearing(("警戒", 0)) == hearing(("警戒", -1), score=unlikely) == Heard("軽快", "ja", "警戒", is_unsure=True)
    assert hearing(("兄弟", -0.05), score=unlikely).text == "兄弟"


def test_a_trailing_command_does_not_beat_a_real_word():
    assert hearing(("少量", 0), ("終了", -2.2)) == Heard("少量", "ja")
    assert hearing(("少量", 0), ("終了", -0.1)) == Heard("少量", "ja", "終了", is_unsure=True)
    assert hearing(("釘", 0), ("次", -1)).text == "釘"
    assert hearing(("終了", 0), ("少量", -0.1)).text == "終了"


@pytest.mark.parametrize(("written", "command"), [("重量", "終了"), ("財政", "再生")])
def test_a_slip_of_voicing_does_not_hide_a_command(written, command):
    assert hearing((written, -0.6), (command, -2.8), score=unlikely).text == command
    assert hearing((written, -0.01), (command, -6), score=unlikely).text == written
    assert hearing((written, 0), (command, -1)).text == written


def test_a_close_reading_is_offered_and_a_distant_one_is_not():
    assert hearing(("ころころ", 0), ("ごろごろ", -0.4)) == Heard("ころころ", "ja", "ごろごろ", is_unsure=True)
    assert hearing(("ころころ", 0), ("ごろごろ", -2)) == Heard("ころころ", "ja")
    assert hearing(("ころころした音", 0), ("コロコロの音", -0.1)).alternative is None
    assert hearing(("暑い", 0)).alternative in ("熱い", "厚い")


def test_the_librarys_names_and_the_users_words_are_favoured():
    assert hearing(("方向 の 音", 0)).text == "方向の音"
    assert hearing(("方向 の 音", 0), named=("咆哮",)).text == "咆哮の音"
    audio = {"named": ("ごぶりん",), "score": lambda texts: [-1.2 if "ゴブ" in text else -9 for text in texts]}
    assert hearing(("コブリン", -1), **audio).text == "ゴブリン"
    assert heard(("もふもふ", 0), ("もにゅるん", -0.4)) == ["もふもふ"]
    teach("もにゅるん", {"soft": 5})
    assert heard(("もふもふ", 0), ("もにゅるん", -0.4)) == ["もにゅるん"]
    teach("ころごろ", {"soft": 5})
    assert heard(("ころころ", -1), score=lambda texts: [-1.2] * len(texts)) == ["ころごろ"]


def test_a_folder_gives_the_words_of_its_names(tmp_path):
    for name in ("咆哮_01.wav", "咆哮_02.wav", "boss/zorgath.wav"):
        tone(tmp_path / "effects" / name, 440)
    index_folder(tmp_path / "effects", quick=True)
    words = Collection.open(tmp_path / "effects").name_index.commonest()
    assert {"咆哮", "zorgath", "boss"} <= set(words)
    assert words.index("咆哮") < words.index("zorgath")


DOUBTED = Heard("もっと明るく", "ja", "もっと軽く", is_unsure=True)


@pytest.mark.parametrize("words", ["違う", "いや、違います", "no, the other one"])
def test_the_alternative_takes_the_place_of_the_turn(words):
    session, direct = Session(Collection.open()), Session(Collection.open())
    for one in (session, direct):
        one.say("ギザギザ")
    first = session.say_heard(DOUBTED)
    assert (first.action, first.notice, first.as_json()["alternative"]) == ("refine", "unsure", "もっと軽く")
    assert "もっと軽く" in first.message("ja")
    assert session.say_heard(Heard(words)).results == direct.say("もっと軽く").results
    assert session.trail == direct.trail
    assert session.say(words).results == first.results


def test_an_alternative_lapses_when_the_dialogue_moves_on():
    session = Session(Collection.open())
    session.say_heard(DOUBTED)
    results = session.say("ふわふわ").results
    reply = session.say("違う")
    assert (reply.action, reply.notice, session.results) == ("none", "no_alternative", results)


@pytest.mark.parametrize("first", ["もっと明るく", "戻って", "リセット", "税金"])
def test_a_trail_keeps_only_the_reading_that_was_taken(first):
    trail = Trail(Collection.open(), 5)
    trail.take(Say(text="ギザギザ"))
    trail.take(Say(text=first, spoken=True), DOUBTED._replace(text=first))
    assert trail.reply.alternative == "もっと軽く"
    trail.take(Say(text="違う", spoken=True), Heard("違う", "ja"))
    assert [turn.text for turn in trail.turns] == ["ギザギザ", "もっと軽く"]
    assert trail.at == 2


def plain_distance(first, second, swaps, gaps):
    row = [sum(gaps[code] for code in second[:end]) for end in range(len(second) + 1)]
    for code in first:
        previous, row = row, [row[0] + gaps[code]]
        for at, other in enumerate(second):
            row.append(min(previous[at] + swaps[code, other], previous[at + 1] + gaps[code], row[at] + gaps[other]))
    return row[-1]


KANA = st.text("かがしじつふぱんっーゃあ", min_size=1, max_size=6)


@given(KANA, st.lists(KANA, min_size=1, max_size=6))
def test_the_distance_is_the_plain_weighted_edit_distance(word, others):
    found = dict(SoundAlikes(others, "hearing").nearest(word, len(others), within=99))
    for at, other in enumerate(others):
        assert found[at] == pytest.approx(
            plain_distance(_codes(word), _codes(other), *_cost_tables("hearing")), abs=2e-3
        )
