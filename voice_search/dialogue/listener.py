"""From a stream of audio to utterances. Decoding starts at a pause, while the silence is still being confirmed."""

import os
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_search.dialogue.notices import Notice
from voice_search.dialogue.understanding import heard_in
from voice_search.errors import InputError
from voice_search.hearing.choice import prepare
from voice_search.hearing.heard import Heard
from voice_search.lexicon.lexicon import Lexicon, load_lexicon
from voice_search.parsing.parser import parse, seems_unfinished
from voice_search.parsing.request import Action, Names
from voice_search.speech.detection import FRAME_SECONDS, PAUSE_FRAMES, Frame, SpeechDetector, speech_in
from voice_search.speech.loading import load_recogniser
from voice_search.speech.nearest import FAR_DECIBELS, Speech
from voice_search.speech.recogniser import RATE, Recogniser, Transcription
from voice_search.speech.recording import read_recording

MAX_SPEECH_SECONDS = 25
# The silence that ends an utterance, and the longer one allowed after words that need more to follow.
CLOSING_SECONDS, PATIENT_SECONDS = 0.48, 1.2
# Nothing but zeros for this long from the start is a muted input.
MUTED_SECONDS = 4
# After a request that someone else talked over, talk as quiet as theirs is passed over for this long.
FAR_TALK_SECONDS = 15

# Longer talk is decoded only once it seems to be over, or decoding it at every breath would fall behind.
_EAGER_SECONDS = 5


class Event(NamedTuple):
    """`kind` is "speech" as it starts, "partial" with the words so far, "heard" with what was, or a `Notice`."""

    kind: str
    text: str = ""
    heard: Heard = Heard()


# Gives the lexicon and the library's names as they are now.
Vocabulary = Callable[[], tuple[Lexicon, Names]]


def _without_library() -> tuple[Lexicon, Names]:
    return load_lexicon(), Names()


class Listener:
    def __init__(self, recogniser: Recogniser, vocabulary: Vocabulary = _without_library) -> None:
        self._recogniser, self._vocabulary = recogniser, vocabulary
        self._transcription: Transcription | None = None
        self._speech, self._heard, self._shown = Speech(), Heard(), ""
        self._closing, self._is_too_long = 0.0, False
        self._far_level, self._far_seconds = 0.0, 0.0
        self._zeros: int | None = 0

    @property
    def languages(self) -> tuple[str, ...]:
        return self._recogniser.languages

    @cached_property
    def _detector(self) -> SpeechDetector:
        return SpeechDetector()

    def warm_up(self) -> None:
        """Do the slow first decoding now, so that the first query is as quick as the rest."""
        recognition = self._begun(np.zeros(RATE // 2, np.float32)).result()
        for one in (recognition, *([recognition.in_other_language()] if recognition.in_other_language else [])):
            prepare(one.language, *self._vocabulary())

    def push(self, samples: np.ndarray) -> Iterator[Event]:
        """Take mono float32 audio at 16 kHz, in blocks of any size."""
        if self._zeros is not None:
            self._zeros = None if samples.any() else self._zeros + len(samples)
            if self._zeros and self._zeros > MUTED_SECONDS * RATE:
                self._zeros = None
                yield Event(Notice.MUTED)
        self._far_seconds -= len(samples) / RATE
        for frame in self._detector.frames(samples):
            yield from self._take(frame)

    def interrupt(self) -> None:
        """Drop the utterance in progress, if there is one."""
        self._transcription, self._speech, self._is_too_long = None, Speech(), False
        self._detector.end_utterance()

    def hear(self, recording: Path) -> Heard:
        """All that the nearest speaker says in a recording, as one utterance."""
        speech = Speech()
        for block in speech_in(read_recording(recording)):
            speech.add(block)
        if not speech.seconds:
            return Heard()
        if len(samples := speech.nearest()) > MAX_SPEECH_SECONDS * RATE:
            raise InputError(
                f"{recording} has more than {MAX_SPEECH_SECONDS} seconds of speech. Cut it down to the query."
            )
        return self._heard_in(self._begun(samples))

    def _take(self, frame: Frame) -> Iterator[Event]:
        speech = self._speech
        self._is_too_long |= speech.seconds > MAX_SPEECH_SECONDS
        if len(frame.samples) and not self._is_too_long:
            speech.add(frame.samples)
        if not speech.seconds:
            return
        if self._transcription is None and self._far_seconds > 0 and speech.level < self._far_level:
            if frame.silent_frames * FRAME_SECONDS >= CLOSING_SECONDS or speech.seconds > _EAGER_SECONDS:
                self.interrupt()
            return
        if speech.drop_far_start() or self._transcription is None:
            self._transcription, self._shown = self._begun(speech.nearest()), ""
            yield Event("speech")
        elif len(frame.samples) and not self._is_too_long:
            yield from self._show(self._transcription.feed(frame.samples))
        yield from self._end_if_over(self._transcription, frame.silent_frames)

    def _end_if_over(self, transcription: Transcription, silent_frames: int) -> Iterator[Event]:
        speech = self._speech
        decoding_frame = PAUSE_FRAMES if speech.seconds <= _EAGER_SECONDS else int(CLOSING_SECONDS / FRAME_SECONDS)
        has_far_end = speech.has_far_end and not self._is_too_long
        if has_far_end or silent_frames == decoding_frame:
            is_talked_over = has_far_end or speech.is_talked_over
            transcription = self._begun(speech.nearest()) if is_talked_over else transcription
            self._heard = Heard() if self._is_too_long else self._heard_in(transcription)
            yield from self._show(self._heard.text, is_whole=True)
            request = parse(self._heard.text, *self._vocabulary(), is_spoken=True)
            self._closing = PATIENT_SECONDS if seems_unfinished(request) else CLOSING_SECONDS
            if (is_talked_over or speech.had_far_start) and request.action is not Action.NONE:
                self._far_level, self._far_seconds = speech.level - FAR_DECIBELS, FAR_TALK_SECONDS
        if has_far_end or (silent_frames > decoding_frame and silent_frames * FRAME_SECONDS >= self._closing):
            event = Event(Notice.TOO_LONG) if self._is_too_long else Event("heard", self._heard.text, self._heard)
            self.interrupt()
            yield event

    def _show(self, text: str, *, is_whole: bool = False) -> Iterator[Event]:
        if text != self._shown and (text or is_whole):
            self._shown = text
            yield Event("partial", text)

    def _begun(self, samples: np.ndarray) -> Transcription:
        transcription = self._recogniser.begin()
        transcription.feed(samples)
        return transcription

    def _heard_in(self, transcription: Transcription) -> Heard:
        heard = heard_in(transcription.result(), *self._vocabulary())
        # People mostly keep to one language, and trying the right one first saves a decoding.
        self._recogniser.languages = tuple(sorted(self.languages, key=lambda one: one != heard.language))
        return heard


def open_listener(
    model: str | os.PathLike[str] | None,
    language: str | None = None,
    vocabulary: Vocabulary = _without_library,
    likely: str | None = None,
) -> Listener:
    return Listener(load_recogniser(os.fspath(model) if model else None, language, likely), vocabulary)
