"""The part of Whisper's vocabulary that one language needs. Japanese needs 7%, which speeds up every step."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokenizers import Tokenizer

FULL_STOPS = {"ja": "。", "en": "."}
# The model of this language holds the encoder, which serves both.
ENCODING_LANGUAGE = "ja"
# CTranslate2 reports this token's probability at the step where Whisper names the language, at no cost. So in each
# language's vocabulary the other language's token goes by this name.
OTHER_LANGUAGE = "<|nospeech|>"

# U+FFFD stands for a token that is part of a character.
_SCRIPTS = {
    "ja": re.compile(r" ?[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef\ufffd0-9]+"),
    "en": re.compile(r" ?[A-Za-z0-9',.?!-]+"),
}
_BYTES = 256


def token_ids_for(tokenizer: "Tokenizer", language: str) -> list[int]:
    """Single bytes, the language's own tokens, and the special tokens up to the timestamps."""
    ids = tokenizer.get_vocab()
    first_special = ids["<|endoftext|>"]
    texts = tokenizer.decode_batch([[token] for token in range(first_special)])
    own = [token for token, text in enumerate(texts) if token < _BYTES or _SCRIPTS[language].fullmatch(text)]
    return [*own, *range(first_special, ids["<|notimestamps|>"] + 1)]


def opening_tokens(language: str) -> list[str]:
    return ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]


def as_transcript(text: str, language: str) -> str:
    """Text as Whisper writes a whole utterance, so that its probability includes ending there."""
    if language == "en":
        text = f" {text[:1].upper()}{text[1:]}"
    return text if text.endswith(("?", "!", *FULL_STOPS.values())) else text + FULL_STOPS[language]
