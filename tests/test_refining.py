"""A step keeps the request, says what it did, and goes on while the files change."""

import pytest
from library_files import index, square, tone, tones

from tests.test_dialogue import is_star, names, talk, top
from voice_search import Collection, InputError, Session
from voice_search.engine.distributions import around


def request_of(reply):
    return reply.as_json()["request"]


def made(axes, **levels):
    return Session(Collection.from_distributions(list(levels), axes, around(list(levels.values()))))


def test_a_word_asks_for_a_direction_and_a_hedge_or_a_number_for_a_level():
    session = made(["soft"], most=[5], usual=[4.8], some=[3.9], even=[3], hard=[1])
    firsts = [names(session.say(text))[0] for text in ("soft", "slightly soft", "soft=3", "not soft")]
    assert firsts == ["most", "some", "even", "hard"]


def test_rating_a_result_higher_never_lowers_its_place():
    session = Session(Collection.open(), 20)
    fifth = session.say("soft").results[4]
    session.collection.rate(fifth.name, {"soft": 5})
    assert names(session.say("soft")).index(fifth.name) <= 4


def test_of_two_words_neither_is_given_up():
    assert names(made(["soft", "bright"], one=[5, 3], both=[4, 4], other=[3, 5]).say("soft and bright"))[0] == "both"


def test_a_bare_less_lowers_every_word_of_the_query():
    first, less = talk("something soft and eerie", "less", collection="sounds")
    assert all(result.levels[axis] < top(first, axis) for result in less.results for axis in ("soft", "eerie"))
    assert len(less.results) == 5
    assert less.as_json()["did"] == "less soft, less eerie"


def test_steps_from_levels_set_by_hand_neither_leap_nor_go_back():
    session = Session(Collection.open())
    before = session.set_levels({"soft": 5, "bright": 1.5})
    for axis, is_less in (("warm", False), ("warm", False), ("soft", True)):
        before, after = session.results[0].levels[axis], session.step(axis, is_less=is_less).results[0].levels[axis]
        assert 0.3 < (before - after if is_less else after - before) < 2
    session.set_levels({"vague": 5})
    session.step("vague")
    assert session.levels["vague"] == 5


def test_more_knows_the_level_that_was_set():
    session = made(["soft", "warm"], a=[4, 3], b=[4.8, 3], c=[4, 2], d=[4, 1.2])
    session.set_levels({"soft": 4})
    assert names(session.say("more"))[0] == "b"
    session.set_levels({"soft": 4})
    session.set_levels({"soft": 4, "warm": 2})
    assert names(session.say("more"))[0] == "d"


@pytest.mark.parametrize(
    ("text", "did"),
    [
        ("明るさはそのままでもっと柔らかく", "明るさはそのまま、もっと柔らかく"),
        ("softer but just as bright", "softer, just as bright"),
    ],
)
def test_a_held_axis_stays(text, did):
    first, held = talk("ギザギザ", text)
    assert top(held, "soft") > top(first, "soft") + 0.3
    assert top(held, "bright") == pytest.approx(top(first, "bright"), abs=0.35)
    assert held.as_json()["did"] == did


def test_a_subject_is_no_dead_end(tmp_path):
    folder = tmp_path / "SE"
    for name, hertz in {"coin1": 300, "coin2": 200, "beep": 1500, "whistle": 5000}.items():
        tone(folder / f"{name}.wav", hertz)
    index(folder)
    session = Session(Collection.open(folder))
    assert set(names(session.say("a bright coin"))[:2]) == {"coin1.wav", "coin2.wav"}
    brighter = session.say("brighter")
    assert (names(brighter)[0], brighter.notice) == ("beep.wav", "beyond_subject")


def test_each_part_of_the_request_can_be_dropped_and_that_undone():
    session = Session(Collection.open())
    session.say("a jagged star")
    reply = session.say("darker")
    assert request_of(reply) == ["jagged", "star", "darker"]
    dropped = session.drop(1)
    assert request_of(dropped) == ["jagged", "darker"]
    assert not all(map(is_star, dropped.results))
    assert names(session.say("undo")) == names(reply)
    with pytest.raises(InputError):
        session.drop(3)
    assert [session.drop(0) for _ in range(3)][-1].action == "reset"


@pytest.mark.parametrize(
    ("first", "second", "action", "request_"),
    [
        ("ぐるぐる", "カラフルに", "adjust", ["ぐるぐる", "カラフル"]),
        ("a star", "red", "adjust", ["star", "red"]),
        ("キラキラ", "暗いやつ", "adjust", ["キラキラ", "暗い"]),
        ("暗い星", "明るいやつ", "adjust", ["星", "明るい"]),
        ("赤い星", "ハートがいい", "adjust", ["赤い", "ハート"]),
        ("a red star", "a heart instead", "adjust", ["red", "heart"]),
        ("green", "red", "search", ["red"]),
        ("ギザギザ", "ふわふわしたやつ", "search", ["ふわふわ"]),
        ("星", "ハートのやつ", "search", ["ハート"]),
    ],
)
def test_a_fragment_keeps_what_suits_it(first, second, action, request_):
    _, reply = talk(first, second)
    assert (reply.action, request_of(reply)) == (action, request_)


def test_an_added_colour_is_had_and_the_rest_is_kept():
    _, red = talk("spiky and aggressive", "in red")
    assert red.results[0].attributes["red"] > 0.25
    assert top(red, "soft") < 2


def test_what_is_added_after_a_step_does_not_undo_it():
    first, _, narrowed = talk("a calm background", "warmer", "no circles")
    assert top(narrowed, "warm") > top(first, "warm")


def test_an_exclusion_after_a_step_keeps_the_order_of_the_rest():
    _, stepped, narrowed = talk("キラキラ", "もっと暗く", "no hearts")
    assert names(narrowed)[0] == names(stepped)[0]
    assert request_of(narrowed) == ["キラキラ", "no hearts", "more 暗い"]


def test_a_colour_after_a_comparative_is_no_step_of_its_own():
    assert talk("waves", "darker blue")[1].as_json()["did"] == "darker, blue"


def test_a_refused_result_stays_away():
    first, _, refused, *later = talk("a star", "brighter", "not number 2", "softer", "number 1")
    gone = talk("a star", "brighter")[1].results[1].name
    assert refused.action == "adjust"
    assert all(reply.results and gone not in names(reply) for reply in (refused, *later))
    assert names(talk("a star", "not the first one")[1])[:4] == names(first)[1:]


def test_an_exclusion_by_a_synonym_leaves_something_of_the_subject(tmp_path):
    session = Session(Collection.open(index(tones(tmp_path / "SE", "ドア.wav", "扉.wav", "bell.wav")).folder))
    session.say("ドア")
    assert names(session.say("扉以外"))[0] == "ドア.wav"


def test_the_previous_page_returns():
    first, _, back, start = talk("soft", "next", "previous page", "previous page")
    assert (names(back), start.notice) == (names(first), "no_more_results")


def test_a_named_file_is_an_example(tmp_path):
    folder = tmp_path / "SE"
    for name, hertz in {"door_01": 3000, "door_02": 800, "near": 780, "low": 150}.items():
        tone(folder / f"{name}.wav", hertz)
    index(folder)
    session = Session(Collection.open(folder))
    liked = session.say("like door_02")
    assert (liked.action, names(liked)[:2]) == ("pick", ["door_02.wav", "near.wav"])
    assert names(session.say("like door_02 but darker"))[0] == "low.wav"
    assert names(session.like(folder / "near.wav"))[:2] == ["near.wav", "door_02.wav"]


def test_in_a_folder_of_both_kinds_the_words_choose(tmp_path):
    folder = tones(tmp_path / "mixed", "door.wav")
    square(folder / "a.png", 250)
    square(folder / "b.png", 90)
    index(folder)
    session = Session(Collection.open(folder))
    assert names(session.say("door"))[0] == "door.wav"
    assert names(session.say("明るい音")) == ["door.wav"]
    assert names(session.say("a bright icon")) == ["a.png", "b.png"]
    assert names(session.say("bright")) == ["door.wav", "a.png", "b.png"]
    # Both pictures are darker than the sound, but a step keeps to its kind.
    assert session.say("darker").notice == "nothing_further"


def test_a_dialogue_and_its_undo_go_on_while_files_come_change_and_go(tmp_path):
    folder = tmp_path / "SE"
    for hertz in (100, 200, 400, 800, 1600):
        tone(folder / f"{hertz}.wav", hertz)
    index(folder)
    session = Session(Collection.open(folder))
    dark = names(session.say("dark"))
    brighter = names(session.say("brighter"))

    (folder / brighter[0]).unlink()  # the very item that the next step sets out from
    (folder / dark[0]).rename(folder / "renamed.wav")
    tone(folder / "new.wav", 6000)
    index(folder)

    assert session.say("キリン").notice == "subject_not_found"
    assert brighter[0] not in [result.name for result in session.results]
    assert "new.wav" in names(session.say("more"))
    assert names(session.say("undo")) == brighter[1:]
    assert names(session.say("undo")) == ["renamed.wav", *(name for name in dark[1:] if name != brighter[0])]
    assert all(result.path.exists() for result in session.results)


def test_a_number_means_the_card_that_was_seen(tmp_path):
    folder = tones(tmp_path / "SE", "a.wav", "b.wav", "c.wav")
    index(folder)
    session = Session(Collection.open(folder))
    first, second, _ = names(session.say("dark"))
    (folder / first).unlink()
    index(folder)
    assert names(session.say("number 2"))[0] == second
