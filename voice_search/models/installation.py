"""Installing a model. It is built beside its download and renamed last, so an interruption installs nothing."""

import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from voice_search import paths
from voice_search.errors import VoiceSearchError
from voice_search.models.catalogue import Model, model_places
from voice_search.models.download import OfflineError, UnavailableError, download

# Called with the bytes that have arrived and the bytes in all.
OnProgress = Callable[[int, int], None]

_log = logging.getLogger(__name__)


def install(model: Model, on_progress: OnProgress | None = None) -> Path:
    """The model's folder, after fetching it if need be. Without `on_progress`, a terminal shows a bar."""
    try:
        return install_first([model], on_progress)
    except UnavailableError as error:
        raise UnavailableError(
            f"A model for {model.engine.purpose} is needed ({model.megabytes:,} MB, once), and {error}. "
            f"Connect to the internet and try again, or run `voice-search models get {model.name}`."
        ) from error


def install_first(models: list[Model], on_progress: OnProgress | None = None) -> Path:
    """The folder of the first that is installed or, if none is, of the first that the hub gives."""
    if folder := next(filter(None, (model.folder for model in models)), None):
        return folder
    refusals: list[UnavailableError] = []
    for model in models:
        try:
            return _install(model, on_progress, f", because {'; '.join(map(str, refusals))}" if refusals else "")
        except OfflineError:
            raise
        except UnavailableError as error:
            refusals.append(error)
    raise refusals[0]


def lock_of(name: str) -> AbstractContextManager[object]:
    """Held by whichever process is changing the model of that name."""
    from filelock import FileLock

    folder = paths.home() / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / f"{name}.lock")


def _install(model: Model, on_progress: OnProgress | None, reason: str) -> Path:
    target, work = model_places()[0] / model.name, model.download_folder
    # First, so that a library which does not load is found before the download.
    builder = model.engine.load_builder()
    source, built = work / model.revision, work / "built"
    try:
        with lock_of(model.name):
            if model.folder:
                return model.folder
            _remove_leftovers(target)
            with _reporting(model, on_progress, reason) as on_bytes:
                download(model, source, on_bytes)
            _log.warning("Preparing %s for this machine.", model.name)
            shutil.rmtree(built, ignore_errors=True)
            builder.build(model, source, built)
            shutil.rmtree(target, ignore_errors=True)
            built.rename(target)
            shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise VoiceSearchError(
            f"Cannot install {model.name} in {target.parent}: {error.strerror or error}. "
            f"It needs about {model.megabytes * 2:,} MB there for a while; VOICE_SEARCH_HOME moves the folder."
        ) from error
    finally:
        if not any(path.is_file() for path in work.rglob("*")):
            shutil.rmtree(work, ignore_errors=True)
    return target


def _remove_leftovers(target: Path) -> None:
    """Version 0.1.0 hid its lock and its unfinished downloads, which cannot be resumed."""
    shutil.rmtree(target.with_name(f".{target.name}.partial"), ignore_errors=True)
    target.with_name(f".{target.name}.lock").unlink(missing_ok=True)


@contextmanager
def _reporting(model: Model, on_progress: OnProgress | None, reason: str) -> Iterator[Callable[[int], None]]:
    """The size is said as the first bytes arrive, and so never for a model that the hub refuses."""
    total, report = model.megabytes * 10**6, None
    verb = "Resuming the download of" if model.download_folder.exists() else "Getting"

    def on_bytes(count: int) -> None:
        nonlocal report
        if report is None:
            purpose, size = model.engine.purpose, f"{model.megabytes:,} MB"
            _log.warning("%s the model %s for %s (%s, once)%s.", verb, model.name, purpose, size, reason)
            report = on_progress or stack.enter_context(_terminal_bar(model.name))
        report(min(count, total), total)

    with ExitStack() as stack:
        yield on_bytes
        if report:
            report(total, total)


@contextmanager
def _terminal_bar(name: str) -> Iterator[OnProgress]:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

    console = Console(stderr=True)
    is_hidden = not console.is_terminal
    columns = (name, BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=is_hidden) as bar:
        task = bar.add_task(name)
        yield lambda count, total: bar.update(task, completed=count, total=total)
