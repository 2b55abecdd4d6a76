"""A hands-free dialogue through this machine's microphone and loudspeaker."""

from collections.abc import Iterator

from voice_search.dialogue.listener import Event, Listener
from voice_search.dialogue.notices import Notice
from voice_search.dialogue.reply import Reply
from voice_search.dialogue.session import Session
from voice_search.errors import VoiceSearchError
from voice_search.library.following.watcher import Watcher
from voice_search.models.recognisers import LANGUAGES
from voice_search.parsing.request import Action
from voice_search.speech.devices import Microphone, play

# Nothing is heard during playback, so the best match plays only briefly unless it is asked for.
PREVIEW_SECONDS, PLAY_SECONDS = 3, 30

_EXAMPLES = {"ja": "「ふわふわ」, then 「もっと明るく」", "en": '"something soft", then "brighter"'}


class Conversation:
    def __init__(self, session: Session, device: str | None = None) -> None:
        # The microphone is found first, so that a missing one is reported before a model is downloaded.
        self._session, self._microphone = session, Microphone(device)

    def events(self) -> Iterator[Reply | Event]:
        """Replies, the listener's "speech" and "partial", and any "message" for the user, until they say to quit."""
        listener = self._session.listener()
        listener.warm_up()
        with Watcher(only=[source.key for source in self._session.collection.sources]), self._microphone:
            names, example = map(LANGUAGES.__getitem__, listener.languages), _EXAMPLES[listener.languages[0]]
            yield Event("message", f"Listening on {self._microphone.name} for {' and '.join(names)}. Try {example}.")
            for block in self._microphone.blocks():
                for event in listener.push(block):
                    if event.kind == "heard":
                        reply = self._session.say_heard(event.heard)
                        yield reply
                        if reply.action is Action.QUIT:
                            return
                        yield from self._play(reply, listener)
                    else:
                        yield (Event("message", event.kind.sentence("en")) if isinstance(event.kind, Notice) else event)

    def _play(self, reply: Reply, listener: Listener) -> Iterator[Event]:
        is_new = reply.results and reply.notice is not Notice.NOTHING_FURTHER
        result = reply.playing or (reply.results[0] if is_new else None)
        if result and result.path and result.kind == "sounds":
            try:
                with self._microphone.deaf():
                    play(result.path, PLAY_SECONDS if reply.playing else PREVIEW_SECONDS)
            except VoiceSearchError as error:
                yield Event("message", str(error))
            listener.interrupt()
