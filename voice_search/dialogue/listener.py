"""From a stream of audio to utterances. Decoding starts at a pause, while the silence is still being confirmed."""

import os
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_search.dialogue.notices import Notice
from voice_search.errors import InputError
from voice_search.hearing.choice import hearing_for
from voice_search.lexicon.lexicon import Lexicon, load_lexicon
from voice_search.parsing.parser import parse, seems_unfinished
from voice_search.parsing.request import Names
from voice_search.speech.detection import FRAME_SECONDS, PAUSE_FRAMES, SpeechDetector, speech_in
from voice_search.speech.loading import load_recogniser
from voice_search.speech.recogniser import RATE, Recogniser, Transcription
from voice_search.speech.recording import read_recording

MAX_SPEECH_SECONDS = 25
# The silence that ends an utterance, and the longer one allowed after words that need more to follow.
CLOSING_SECONDS, PATIENT_SECONDS = 0.48, 1.2
# Nothing but zeros for this long from the start is a muted input.
MUTED_SECONDS = 4

# Longer talk is decoded only once it seems to be over, or decoding it at every breath would fall behind.
_EAGER_SECONDS = 5


class Event(NamedTuple):
    """`kind` is "speech" as it starts, "partial" with the words so far, "heard", or a `Notice`."""

    kind: str
    text: str = ""


# Gives the lexicon and the library's names as they are now.
Vocabulary = Callable[[], tuple[Lexicon, Names]]


def _without_library() -> tuple[Lexicon, Names]:
    return load_lexicon(), Names()


class Listener:
    def __init__(self, recogniser: Recogniser, vocabulary: Vocabulary = _without_library) -> None:
        self._recogniser, self._vocabulary = recogniser, vocabulary
        self._transcription: Transcription | None = None
        self._seconds = self._closing = 0.0
        self._text = ""
        self._zeros: int | None = 0

    @cached_property
    def _detector(self) -> SpeechDetector:
        return SpeechDetector()

    def warm_up(self) -> None:
        """Do the slow first decoding now, so that the first query is as quick as the rest."""
        transcription = self._recogniser.begin()
        transcription.feed(np.zeros(RATE // 2, np.float32))
        self._text_of(transcription)

    def push(self, samples: np.ndarray) -> Iterator[Event]:
        """Take mono float32 audio at 16 kHz, in blocks of any size."""
        if self._zeros is not None:
            self._zeros = None if samples.any() else self._zeros + len(samples)
            if self._zeros and self._zeros > MUTED_SECONDS * RATE:
                self._zeros = None
                yield Event(Notice.MUTED)
        for frame in self._detector.frames(samples):
            if self._transcription is None:
                self._transcription, self._seconds, self._text = self._recogniser.begin(), 0, ""
                yield Event("speech")
            self._seconds += len(frame.samples) / RATE
            is_too_long = self._seconds > MAX_SPEECH_SECONDS
            if len(frame.samples) and not is_too_long:
                yield from self._show(self._transcription.feed(frame.samples))
            decoding_frame = PAUSE_FRAMES if self._seconds <= _EAGER_SECONDS else int(CLOSING_SECONDS / FRAME_SECONDS)
            if frame.silent_frames == decoding_frame:
                yield from self._show("" if is_too_long else self._text_of(self._transcription), is_whole=True)
                is_unfinished = seems_unfinished(parse(self._text, *self._vocabulary(), is_spoken=True))
                self._closing = PATIENT_SECONDS if is_unfinished else CLOSING_SECONDS
            elif frame.silent_frames > decoding_frame and frame.silent_frames * FRAME_SECONDS >= self._closing:
                self.interrupt()
                yield Event(Notice.TOO_LONG) if is_too_long else Event("heard", self._text)

    def interrupt(self) -> None:
        """Drop the utterance in progress, if there is one."""
        self._transcription = None
        self._detector.end_utterance()

    def transcribe(self, recording: Path) -> str:
        """All the speech in a recording as one utterance; empty if there is none."""
        speech = speech_in(read_recording(recording))
        if not speech:
            return ""
        if sum(map(len, speech)) > MAX_SPEECH_SECONDS * RATE:
            raise InputError(
                f"{recording} has more than {MAX_SPEECH_SECONDS} seconds of speech. Cut it down to the query."
            )
        transcription = self._recogniser.begin()
        for block in speech:
            transcription.feed(block)
        return self._text_of(transcription)

    def _show(self, text: str, *, is_whole: bool = False) -> Iterator[Event]:
        if text != self._text and (text or is_whole):
            self._text = text
            yield Event("partial", text)

    def _text_of(self, transcription: Transcription) -> str:
        recognition = transcription.result()
        lexicon, names = self._vocabulary()
        hearing = hearing_for(lexicon, self._recogniser.language)
        if recognition.again and not hearing.is_sure(recognition.hypotheses):
            recognition = recognition.again()
        return hearing.choose(recognition.hypotheses, recognition.score, names)


def open_listener(
    model: str | os.PathLike[str] | None, language: str, vocabulary: Vocabulary = _without_library
) -> Listener:
    return Listener(load_recogniser(os.fspath(model) if model else None, language), vocabulary)
