"""What Japanese particles and endings say about the words around them."""

import re
from collections.abc import Container, Iterator

from voice_search.lexicon.kana import is_kana
from voice_search.lexicon.phrases import Phrases
from voice_search.lexicon.roles import Role
from voice_search.lexicon.tokenizer import ADJECTIVE, ADVERB, NOUN, VERB
from voice_search.parsing.words import CONTENT, HEADS, THINGS, Word, last_head_at, role_at, text_at, without_breaks

_REACH = 12
_COPULAS = ("じゃ", "で")
_ATTRIBUTIVE_ENDINGS = ("い", "な", "た", "る")
_TOPIC_MARKS = ("は", "を", "が", "も", "の", "だけ")
_OBJECTS = ("を", "感", "さ", "っぽさ", "は", "もっと", "少し", "もう少し")
_CHANGES = {"強く": Role.MORE_AFTER, "強め": Role.MORE_AFTER, "弱く": Role.LESS_AFTER, "弱め": Role.LESS_AFTER}
_COUNTERS = frozenset("つ個本枚匹頭羽人台時月日円階角色重輪")
_FUNCTION_PARTS = ("代名詞", "連体詞", ADVERB)
_AFTER_PURPOSE = ("用", "向け", "に", "で", "が", "から", "は")
_CONTINUING = {"て", "で", "な", "た", "の", "と", "が", "けど", "てる", "いる", "ある", "し"}
# 青いの, 青のやつで, 青いほうがいい, 青で, 青も, 青は？
_FRAGMENT_END = re.compile(
    "(?:.*(?:の|やつ|ほう|方)(?:で|がいい|が良い|は|も|とか|にして)?|で|も|は|にして)(?:です|お願い.*|かな|な)?"
)
_LEANING_END = re.compile(
    "(?:(?:.*(?<![もモ])の|.*やつ)(?:[がは]?(?:ほしい|欲しい|ある|ない).*)?|.*(?:[でにもはく]|とか|系|だけ|寄り|にして|させて|に近い.*|感[がを].*|感じ|が(?:いい|良い)))"
    "(?:です|お願い.*|かな|かも|なあ?|ね)*"
)
_COMPARING_END = re.compile(
    "(?:[^ぁ-ゖ].?め|りめ)(?:で|に|な?の(?:で|がいい)?|のやつ|がいい)(?:です|お願い.*|かな)?$|(?:ほう|方)が(?:いい|良い|好)"
)
# ちょっとうるさいな is a complaint.
_COMPLAINING = ("な", "なあ", "なぁ", "かな", "かも", "かもしれない", "ですね", "気がする")


def negations_settled(words: list[Word]) -> list[Word]:
    """The words, with only those ない and して left in their roles that change the word before."""
    settled, head_at = [], None
    for at, word in enumerate(words):
        if word.role in HEADS:
            head_at = at
        elif head_at is not None:
            head, between = words[head_at], words[head_at + 1 : min(at, head_at + _REACH)]
            if (word.role is Role.NOT_AFTER and not _negates(head, between)) or (
                word.role is Role.MAKE_AFTER and not _is_adverb(head, between)
            ):
                word = word._replace(role=Role.GLUE)
            elif word.text == "でも" and not between:
                word = word._replace(role=Role.ALSO_AFTER)
        settled.append(word)
    return settled


def in_context(words: list[Word]) -> list[Word]:
    words = _with_counters(words)
    return negations_settled([_settled(words, at) for at in range(len(words))])


def asides(words: list[Word], uses: Container[str]) -> Iterator[int]:
    """The 動画 of 動画に使う and 私の動画の, but not of 動画のアイコン."""
    listed = [at for at, word in enumerate(words) if word.role in CONTENT and any(key in uses for key in word.keys)]
    # So is a whole reason that speaks of one: 動画を作っているので.
    reasons = [at for at in range(len(words)) if _ends_reason(words, at)]
    if (
        listed
        and reasons
        and listed[0] < reasons[0]
        and not any(word.role is Role.GENERIC for word in words[: reasons[0]])
    ):
        yield from (at for at in range(reasons[0]) if words[at].role in THINGS)
    for at in listed:
        is_own = text_at(words, at - 1) == "の" and role_at(words, at - 2) is Role.PERSON
        is_used = text_at(words, at + 1) in _AFTER_PURPOSE or is_own
        # After another word, シーン is a scene and no silence.
        if is_used or (words[at].role is Role.TERM and at and text_at(words, at + 1) != "と"):
            yield at


def purposes(words: list[Word], phrases: Phrases) -> Iterator[int]:
    """What comes before に使う or the like, if the thing itself follows."""
    last = max((at for at, word in enumerate(words) if word.role in CONTENT), default=0)
    for at in range(last - 1, 0, -1):
        is_linked = words[at].part != VERB or words[at - 1].text in ("に", "で")
        if is_linked and phrases.after_purpose.intersection((words[at].text, *words[at].keys)):
            yield from range(at + 1)
            return


def leans_back(words: list[Word]) -> bool:
    """Whether it ends as the rest of an earlier request does: 激しいやつ, カラフルに, 鳥がいい, 高い音で."""
    last = last_head_at(words)
    ending = _text_of(words[last + 1 :])
    is_adverb = words[last].role is Role.TERM and words[last].text.endswith(("く", "め")) and not ending
    return is_adverb or _LEANING_END.fullmatch(ending) is not None


def compares(words: list[Word]) -> bool:
    """Whether a quality is asked for as against the results in hand: 低めで, 少しだけ低く, 長いほうがいい."""
    last = last_head_at(words)
    is_whole_thing = any(word.role in THINGS and text_at(words, at + 1) != "が" for at, word in enumerate(words))
    if is_whole_thing or words[last].role is not Role.TERM:
        return False
    said = _text_of(words[last:])
    is_measured = any(word.role in (Role.DEGREE, Role.GENERIC) for word in words[:last])
    return _COMPARING_END.search(said) is not None or (is_measured and said.endswith("く") and said == words[last].text)


def _text_of(words: list[Word]) -> str:
    """Without punctuation."""
    return "".join(word.text for word in without_breaks(words))


def _ends_reason(words: list[Word], at: int) -> bool:
    is_because = words[at].text == "から" and role_at(words, at - 1) not in THINGS
    return (
        is_because
        or words[at].text in ("けど", "だけど", "ので")
        or text_at(words, at - 1) + words[at].text in ("ので", "いて", "てて")
    )


def is_fragment(words: list[Word]) -> bool:
    """Whether the utterance leaves out the thing itself, which is then the one being looked for."""
    last = last_head_at(words)
    rest = without_breaks(words[last + 1 :])
    names_thing = any(word.role is Role.GENERIC and word.text != "やつ" for word in rest)
    ending, term = _text_of(rest), words[last].term
    # ふわふわしたやつ and 明るいのがいいです are whole requests, unless they only colour, liken or rule out.
    is_slight = not term or term.attributes or any(word.role in (Role.LIKE, Role.NOT_AFTER) for word in rest)
    is_slight = is_slight or text_at(words, last - 1) == "が"
    is_bare = ending in ("の", "なの", "で", "ので", "なので", "も", "は", "のは") or "ほう" in ending or "方" in ending
    return not names_thing and bool(is_slight or is_bare) and _FRAGMENT_END.fullmatch(ending) is not None


def is_remark(words: list[Word]) -> bool:
    """Whether the sentence reports what happened or seeks agreement, which a request does not."""
    ending = _text_of(words[-8:])
    return re.search("(?:[ただ](?:です)?よ?|ねー?|て(?:い?る|い?ます)よ?)$", ending) is not None


def is_unfinished(words: list[Word]) -> bool:
    """Whether the last word, a piece of grammar, leads on to another."""
    is_polite = role_at(words, len(words) - 2) in (Role.REQUEST, Role.FILLER, Role.MORE_AFTER, Role.LESS_AFTER)
    return words[-1].text in _CONTINUING and not (is_polite and words[-1].text == "て")


def _with_counters(words: list[Word]) -> list[Word]:
    """A number and its counter are one word: 4時 is no "when", and 2本の木 has no book."""
    joined: list[Word] = []
    for word in words:
        if word.text in _COUNTERS and joined and joined[-1].role is Role.UNKNOWN and joined[-1].text.isdecimal():
            text = joined[-1].text + word.text
            joined[-1] = joined[-1]._replace(text=text, keys=(text,), reading="", end=word.end)
        else:
            joined.append(word)
    return joined


def _settled(words: list[Word], at: int) -> Word:
    word = words[at]
    if word.text.isascii():
        return word
    if word.role is Role.NUMBER and word.value == 1 and word.text.endswith(("番", "ばん")):
        return word._replace(role=Role.DEGREE, value=1.4) if role_at(words, at + 1) is Role.TERM else word  # 一番明るい
    if word.role in (Role.MORE_AFTER, Role.LESS_AFTER, Role.DEGREE_AFTER) and not _follows_term(words, at):
        return word._replace(role=_role_without_term(words, at), value=1.0)
    if (change := _CHANGES.get(word.text)) and _follows_term(words, at) and words[at - 1].text in _OBJECTS:
        return word._replace(role=change)  # どろどろ感を強く
    if word.role is Role.DEGREE and word.value < 1 and _is_complaint(words[at + 1 :]):
        return word._replace(role=Role.TOO)
    if word.text == "より" and role_at(words, at - 1) in CONTENT and role_at(words, at + 1) is words[at - 1].role:
        is_term = words[at - 1].role is Role.TERM  # 怖いより神秘的, or else 布より革
        return word._replace(role=Role.LESS_AFTER if is_term else Role.WITHOUT_AFTER)
    if word.role is Role.LESS and [role_at(words, at + gap) for gap in (1, 2, 3)] == [Role.BREAK, Role.MORE, Role.TERM]:
        return word._replace(role=Role.FILLER)  # やりすぎ、もう少し普通の
    if word.text == "つき" and role_at(words, at - 1) in THINGS:
        return word._replace(role=Role.GLUE)  # 吹き出しつき has no moon
    if word.text == "まだ" and role_at(words, at + 1) is Role.TERM and _ends_plainly(words[at + 1 :]):
        return word._replace(role=Role.TOO)  # まだうるさい
    if word.text == "そんな" and role_at(words, at + 1) is Role.TERM:
        return word._replace(role=Role.AS_MUCH, value=1.2)
    if word.role is Role.NOT_AFTER and _finds_lacking(words, at):
        return word._replace(role=Role.MORE_AFTER)
    if word.role in (Role.GLUE, Role.ADD) and _ends_complaint(words, at):
        return word._replace(role=Role.TOO_AFTER)
    if word.role is Role.ALSO_AFTER and [one.role for one in words[at + 1 : at + 2]] == [Role.REQUEST]:
        return word._replace(role=Role.ADD_AFTER)  # 雷もほしい
    if word.text in ("と", "や", "とか") and role_at(words, at - 1) in CONTENT and role_at(words, at + 1) in CONTENT:
        is_noun = words[at - 1].part in (NOUN, "接尾辞")
        return word._replace(role=Role.OR) if is_noun else word  # 赤と青以外, but not ふわっと軽い
    if word.role is Role.HOLD and text_at(words, at - 1) in _TOPIC_MARKS and _follows_term(words, at):
        return word._replace(role=Role.HOLD_AFTER)  # 明るさは同じ, against 同じ明るさ
    if word.role is Role.HOLD_AFTER and not _follows_term(words, at):
        return word._replace(role=Role.ADD)  # そのまま柔らかく
    follows_noun = role_at(words, at - 1) in CONTENT and words[at - 1].part != ADJECTIVE
    if word.role is Role.GLUE and word.subject and word.part == NOUN and not follows_noun:
        return word._replace(role=Role.SUBJECT)  # 風の音, but レトロ風
    if word.role is Role.UNKNOWN and word.is_in_dictionary and _is_function_word(words, at):
        return word._replace(role=Role.CHAT)
    return word


def _role_without_term(words: list[Word], at: int) -> Role:
    """花も足して adds a thing and a closing 抑えて is a bare "less", but 控えめな音 describes."""
    word = words[at]
    is_last = not any(later.role in (*CONTENT, Role.GENERIC) or later.text == "な" for later in words[at + 1 :])
    follows_thing = any(earlier.role in THINGS for earlier in words[max(0, at - 4) : at])
    if "より" in word.text and role_at(words, at - 1) in THINGS:
        return Role.WITHOUT_AFTER  # 驚きというより困惑
    if is_last and word.role is Role.MORE_AFTER and follows_thing:
        return Role.ADD_AFTER
    if is_last and word.role is Role.LESS_AFTER and len(words) > 1 and not word.term:
        return Role.WITHOUT_AFTER if follows_thing and text_at(words, at - 1) in _TOPIC_MARKS else Role.LESS
    return Role.TERM if word.term else Role.SUBJECT if word.subject else Role.UNKNOWN


def _is_complaint(rest: list[Word]) -> bool:
    is_adjective = role_at(rest, 0) is Role.TERM and rest[0].part == ADJECTIVE and rest[0].text.endswith("い")
    return is_adjective and _text_of(rest[1:]) in _COMPLAINING


def _ends_plainly(rest: list[Word]) -> bool:
    return rest[0].text.endswith("い") and _text_of(rest[1:]) in ("", "です", *_COMPLAINING)


def _finds_lacking(words: list[Word], at: int) -> bool:
    """全然怖くないな asks for more of that."""
    ending = _text_of(words[at + 1 :])
    return (
        role_at(words, at - 1) is Role.TERM
        and words[at].text == "ない"
        and ending in ("な", "なあ", "なぁ", "じゃん", "ぞ")
    )


def _ends_complaint(words: list[Word], at: int) -> bool:
    """A quality given as the reason for a request is unwanted: 寂しいから色を増やして. Not so ホラーだから暗く."""
    is_reason = words[at].text in ("から", "ので", "なあ", "なぁ") or text_at(words, at - 1) + words[at].text == "ので"
    before = [word for word in words[max(0, at - 4) : at] if word.role is not Role.GLUE]
    if not (is_reason and before and before[-1].role is Role.TERM and before[-1].part != NOUN):
        return False
    is_pronoun = words[at].text == "で" and not any(word.role is Role.TERM for word in words[at + 1 :])  # 赤いので
    return not is_pronoun and any(word.role in CONTENT for word in words[at + 1 :])


def _is_function_word(words: list[Word], at: int) -> bool:
    """A pronoun, an everyday adverb, or a helping verb as in 近づいてくる."""
    word = words[at]
    is_helping = word.part == VERB and is_kana(word.text) and text_at(words, at - 1) == "て" and len(word.text) <= 3
    return is_helping or word.part in _FUNCTION_PARTS


def _follows_term(words: list[Word], at: int) -> bool:
    """As in 明るさを少し抑えて, and not in 明るくて控えめ."""
    before = [word for word in words[max(0, at - 5) : at] if word.role not in (Role.DEGREE, Role.MORE)]
    links = (Role.GLUE, Role.GENERIC, Role.ALSO_AFTER, Role.ADD_AFTER)
    while before and before[-1].role in links and before[-1].text not in ("て", "で", "な", "た"):
        before.pop()
    return bool(before) and before[-1].role is Role.TERM


def _is_adverb(head: Word, between: list[Word]) -> bool:
    """して asks for a change in 明るくして and 静かにして, and not in ふわふわして."""
    said = "".join(word.text for word in (head, *between)).removesuffix("は")
    return said.endswith(("く", "に")) and not said.endswith("のに") and (head.part == ADJECTIVE or bool(between))


def _negates(head: Word, between: list[Word]) -> bool:
    """ない negates in 明るくない and 迫力のない, but asks whether there is one in 明るい音はない？"""
    if any(word.role in (Role.FILLER, Role.REQUEST, Role.BREAK) or word.text.startswith("でき") for word in between):
        return False
    texts = [word.text for word in between]
    if "ん" in texts:  # 明るいんじゃない？
        return False
    if any(text.startswith(_COPULAS) for text in texts[-2:]):
        return True
    if between and between[0].role is Role.LIKE and between[0].text.endswith("く"):  # 子どもっぽくない
        return True
    if head.role is not Role.TERM:
        return (
            texts[-1:] in (["の"], ["が"])
            or "なっ" in texts
            or (not texts and (head.role is Role.UNKNOWN or head.part == VERB))
        )
    befores = [head.text, *texts]
    is_nominalised = any(
        text == "の" and before.endswith(_ATTRIBUTIVE_ENDINGS) and (before != head.text or head.part == ADJECTIVE)
        for before, text in zip(befores, texts, strict=False)
    )
    return not is_nominalised and all(word.role is not Role.GENERIC for word in between)
