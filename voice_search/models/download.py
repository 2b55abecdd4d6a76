"""Fetching a model's files from Hugging Face. Its own client starts an interrupted file again, so we ask by range."""

import hashlib
from collections.abc import Callable, Iterator
from http import HTTPStatus
from pathlib import Path

from voice_search.errors import VoiceSearchError
from voice_search.models.catalogue import Model

_CONNECT_SECONDS = 5


class UnavailableError(VoiceSearchError):
    """The hub does not give us this model, though it may give another."""


class OfflineError(UnavailableError):
    """The hub does not answer at all."""


def download(model: Model, folder: Path, on_bytes: Callable[[int], None]) -> None:
    """Complete the model's files in `folder`. `on_bytes` is told how many there are so far, as they arrive."""
    earlier = 0
    for name in model.files:
        path = folder / name
        if not path.exists():
            part = path.with_name(f"{path.name}.part")
            for size in _complete(model, name, part):
                on_bytes(earlier + size)
            if name == model.files[-1] and _sha256(part) != model.sha256:
                part.unlink()
                raise UnavailableError(f"the download of {model.name} does not match its checksum")
            part.rename(path)
        earlier += path.stat().st_size


def _complete(model: Model, name: str, part: Path) -> Iterator[int]:
    """Yield the file's size as it grows. A dropped connection is opened again, for as long as that gains anything."""
    while True:
        before = _size(part)
        try:
            yield from _append(model, name, part)
            return
        except OfflineError:
            if _size(part) <= before:
                raise


def _append(model: Model, name: str, part: Path) -> Iterator[int]:
    for place, chunk in _chunks(model, name, _size(part)):
        part.parent.mkdir(parents=True, exist_ok=True)
        with part.open("ab" if place else "wb") as file:
            file.write(chunk)
        yield place + len(chunk)


def _chunks(model: Model, name: str, start: int) -> Iterator[tuple[int, bytes]]:
    """(place in the file, bytes) from `start` on, or from the beginning if the server takes no ranges."""
    import huggingface_hub as hub

    url = hub.hf_hub_url(model.repository, name, revision=model.revision)
    headers = {**hub.utils.build_hf_headers(), "Accept-Encoding": "identity", "Range": f"bytes={start}-"}
    timeout = (_CONNECT_SECONDS, hub.constants.HF_HUB_DOWNLOAD_TIMEOUT, None, None)
    try:
        with hub.get_session().stream("GET", url, headers=headers, timeout=timeout) as response:
            if response.is_success:
                place = start if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0
                for chunk in response.iter_bytes():
                    yield place, chunk
                    place += len(chunk)
                return
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it uses
        raise OfflineError(f"{model.name} cannot be downloaded: the hub cannot be reached") from error
    # A range that starts at the end is refused: the file is already whole.
    if not (start and response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE):
        raise UnavailableError(f"{model.name} cannot be downloaded: the hub answered {response.status_code}")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
