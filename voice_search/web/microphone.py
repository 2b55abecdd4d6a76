"""A tab's microphone: its audio goes to a listener in a thread of its own, so that typing never waits for it."""

import logging
import queue
import threading
from collections.abc import Callable, Iterator

import numpy as np

from voice_search.dialogue.listener import PATIENT_SECONDS, Listener
from voice_search.dialogue.session import Session
from voice_search.errors import InputError, VoiceSearchError
from voice_search.formats.samples import Block, resampled
from voice_search.hearing.heard import Heard
from voice_search.speech.preparation import Preparation
from voice_search.speech.recogniser import RATE

# Audio that is not yet decoded is refused past this length.
MOST_WAITING_SECONDS = 60

_log = logging.getLogger(__name__)
_RATES = range(8000, 384_001)
_INTERRUPT, _FINISH = "interrupt", "finish"


class MicrophoneStream:
    """`tell` takes each state with its text, and `on_heard` each utterance. Both are called in its own thread."""

    def __init__(
        self,
        session: Session,
        preparation: Preparation,
        rate: int,
        tell: Callable[[str, str], None],
        on_heard: Callable[[Heard], None],
    ) -> None:
        if rate not in _RATES:
            raise InputError(f"The microphone's sample rate, {rate} Hz, is not supported.")
        self._session, self._preparation, self._tell, self._on_heard = session, preparation, tell, on_heard
        self._rate = rate
        self._waiting: queue.SimpleQueue[np.ndarray | str] = queue.SimpleQueue()
        self._received = self._taken = 0
        self._command = ""
        self._is_closed = self._is_downloading = False
        threading.Thread(target=self._run, daemon=True).start()

    def feed(self, audio: bytes) -> None:
        """Take mono little-endian float32 at the browser's own rate."""
        if self._is_closed or self._is_downloading:
            return
        if self._received - self._taken > MOST_WAITING_SECONDS * self._rate:
            self.close()
            self._tell("failed", f"More than {MOST_WAITING_SECONDS} seconds of audio were waiting, and were refused.")
            return
        self._received += len(audio) // 4
        self._waiting.put(np.nan_to_num(np.frombuffer(audio, "<f4", len(audio) // 4)).clip(-1, 1))

    def interrupt(self) -> None:
        self._waiting.put(_INTERRUPT)

    def finish(self) -> None:
        """Stop, but answer what was being said."""
        self._waiting.put(_FINISH)
        self._is_closed = self._is_closed or self._is_downloading

    def close(self) -> None:
        self._is_closed = True
        self._waiting.put(_FINISH)

    def _run(self) -> None:
        try:
            if self._wait_for_model():
                listener = self._session.listener()
                self._tell("ready", " ".join(listener.languages))
                self._listen(listener)
        except Exception as error:
            if not isinstance(error, VoiceSearchError):
                _log.exception("Listening failed.")
            self._is_closed = True
            self._tell("failed", str(error))

    def _wait_for_model(self) -> bool:
        """What is said while the model loads is kept. What is said during a download would be stale."""
        told = ""
        while not self._preparation.is_over.wait(0.3):
            if self._is_closed:
                return False
            self._is_downloading = not self._preparation.is_installed.is_set()
            if (state := "downloading" if self._is_downloading else "loading") != told:
                self._tell(told := state, "")
        self._is_downloading = False
        if self._preparation.problem:
            raise VoiceSearchError(self._preparation.problem)
        return not self._is_closed

    def _listen(self, listener: Listener) -> None:
        while not self._is_closed:
            for samples in resampled(self._blocks_until_a_command(), RATE):
                self._push(listener, samples)
            if self._command == _INTERRUPT:
                listener.interrupt()
            else:
                self._push(listener, np.zeros(round(PATIENT_SECONDS * 1.5 * RATE), np.float32))
                self._is_closed = True

    def _blocks_until_a_command(self) -> Iterator[Block]:
        self._command = ""
        while not self._is_closed:
            block = self._waiting.get()
            if isinstance(block, str):
                self._command = block
                return
            self._taken += len(block)
            yield block, self._rate

    def _push(self, listener: Listener, samples: np.ndarray) -> None:
        if self._is_closed or self._command == _INTERRUPT:
            return
        for event in listener.push(samples):
            if self._is_closed:
                return
            if event.kind == "heard":
                self._on_heard(event.heard)
            else:
                self._tell(event.kind, event.text)
