"""The command line. Commands import what they need when they run, so that each starts quickly."""

import errno
import gc
import io
import os
import sys

import click

from voice_search.cli import evaluate, evaluate_speech, library, listen, models, oov, search, serve, words
from voice_search.cli.output import tell
from voice_search.errors import VoiceSearchError
from voice_search.native import load_failure

_INTERRUPTED = 130


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="voice-search")
def commands() -> None:
    """Search sounds and pictures by how they feel, by voice or by typing, offline."""


for command in (
    listen.listen,
    serve.serve,
    search.search,
    search.explain,
    library.index,
    library.export,
    library.collections,
    words.words,
    evaluate.evaluate,
    models.models,
    oov.oov,
):
    commands.add_command(command)
evaluate.evaluate.add_command(evaluate_speech.speech)


def main() -> None:
    # Start-up makes many objects and next to no garbage.
    gc.set_threshold(50_000)
    # NumPy's products are small here, and starting its threads takes longer than they would save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # On Windows a pipe would otherwise get the local code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = commands.main(prog_name="voice-search", standalone_mode=False, windows_expand_args=False)
    except click.ClickException as error:
        error.show()
        status = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        status = _INTERRUPTED
    except VoiceSearchError as error:
        tell(f"Error: {error}")
        status = 1
    except ImportError as error:
        tell(f"Error: {load_failure(error.name or 'that it needs', error)}")
        status = 1
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if not (sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename):
            tell(f"Error: {error.strerror or error}{f': {error.filename}' if error.filename else ''}.")
        # Output that could not be written would fail again, noisily, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    gc.freeze()  # spares the last collection, which would only delay the exit
    sys.exit(status)
