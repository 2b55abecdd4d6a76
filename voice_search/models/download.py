"""Fetching a model. It is built in a hidden folder and renamed last, so an interruption installs nothing."""

import hashlib
import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path

from voice_search import paths
from voice_search.errors import VoiceSearchError
from voice_search.models.catalogue import Model, engine_of, model_places


class UnavailableError(VoiceSearchError):
    """The hub does not give us this model, though it may give another."""


def install(model: Model, announce: Callable[[], None] = lambda: None) -> Path:
    """`announce` is called once the hub has agreed, before the long part."""
    from filelock import FileLock

    target = model_places()[0] / model.name
    work = target.with_name(f".{model.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f".{model.name}.lock")):
            if engine_of(target):
                return target
            # What was downloaded before an interruption is kept and resumed; what was half built is not.
            built = work / "built"
            shutil.rmtree(built, ignore_errors=True)
            (_build_vosk if model.engine == "vosk" else _build_whisper)(model, work, built, announce)
            shutil.rmtree(target, ignore_errors=True)
            built.rename(target)
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise VoiceSearchError(
            f"Cannot install {model.name} in {target.parent}: {error.strerror or error}. "
            f"It needs about {model.megabytes * 2} MB there for a while; VOICE_SEARCH_HOME moves the folder."
        ) from error
    return target


def _build_vosk(model: Model, work: Path, built: Path, announce: Callable[[], None]) -> None:
    [archive] = _fetch(model, [model.file], work, announce)
    with archive.open("rb") as file:
        is_genuine = hashlib.file_digest(file, "sha256").hexdigest() == model.sha256
    if not is_genuine:
        shutil.rmtree(work)
        raise UnavailableError(f"the download of {model.name} does not match its checksum")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(work / "unpacked")
    (work / "unpacked" / model.name).rename(built)


def _build_whisper(model: Model, work: Path, built: Path, announce: Callable[[], None]) -> None:
    from voice_search.models.whisper_conversion import SOURCE_FILES, convert

    source = _fetch(model, list(SOURCE_FILES), work, announce)[0].parent
    for language in model.languages:
        adapter = paths.MODELS / "adapters" / f"{model.name}-{language}.npz"
        convert(source, built / language, language, adapter if adapter.exists() else None)


def _fetch(model: Model, files: list[str], work: Path, announce: Callable[[], None]) -> list[Path]:
    import huggingface_hub as hub

    hub.logging.set_verbosity_error()
    try:
        hub.get_hf_file_metadata(hub.hf_hub_url(model.repository, files[-1]))
        announce()
        return [Path(hub.hf_hub_download(model.repository, file, local_dir=work / "source")) for file in files]
    except Exception as error:  # the hub passes on the errors of whichever HTTP client it uses
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
            raise
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"the hub answered {status}" if status else "the hub cannot be reached"
        raise UnavailableError(f"{model.name} cannot be downloaded: {cause}") from error
