"""`evaluate speech`."""

from dataclasses import asdict
from pathlib import Path

import click

from voice_search.cli import options
from voice_search.cli.output import print_json, print_table


@click.command()
@click.argument("indexes", metavar="INDEX...", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.model
@options.language
@click.option("--mistakes", is_flag=True, help="Also list the recordings that were misunderstood.")
@options.as_one_json
def speech(indexes: tuple[Path, ...], model: str | None, language: str | None, mistakes: bool, as_json: bool) -> None:
    """Measure how often recordings are understood as their typed text is.

    INDEX is a sheet with the columns file, text and optionally kind, or a folder with an index.tsv.
    """
    from voice_search.dialogue.listener import Listener
    from voice_search.reports.speech import read_recordings, run_trials, summarise
    from voice_search.speech.loading import load_recogniser

    recordings = [recording for index in indexes for recording in read_recordings(index)]
    recogniser = load_recogniser(model, language)
    trials = list(run_trials(recordings, Listener(recogniser)))
    summaries = summarise(trials)
    wrong = [
        {"file": str(trial.recording.path), "text": trial.recording.text, "heard": trial.heard.text}
        for trial in trials
        if trial.is_mistake
    ]
    if as_json:
        print_json({"recogniser": recogniser.name, "kinds": [asdict(one) for one in summaries], "mistakes": wrong})
        return
    headings = ["Known when typed", "Understood", "Turned into a term", "Unsure", "Wrong in silence"]
    rows = [[recogniser.name, "Recordings", *headings, "Median time"]]
    for one in summaries:
        parts = one.known, one.understood, one.false_terms, one.unsure, one.silent_mistakes
        wholes = one.recordings, one.known, one.recordings - one.known, one.recordings, one.recordings
        shares = zip(parts, wholes, strict=True)
        cells = [f"{part} of {whole} ({part / whole:.1%})" if whole else "" for part, whole in shares]
        rows.append([one.kind, str(one.recordings), *cells, f"{one.median_seconds:.2f} s"])
    print_table(rows)
    if mistakes and wrong:
        click.echo()
        print_table([["File", "Text", "Heard"], *(list(mistake.values()) for mistake in wrong)])
