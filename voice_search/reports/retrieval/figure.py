"""The pattern paper's Figure 4: precision against recall as the threshold widens."""

from pathlib import Path

from voice_search.engine.measures import MEASURES
from voice_search.errors import InputError
from voice_search.ranking.order import COMBINED
from voice_search.reports.retrieval.experiment import Counts, RetrievalReport

FORMATS = (".png", ".svg", ".pdf")

_PANELS = {"(a) Primary answers": False, "(b) Primary and secondary answers": True}
# Okabe and Ito's colours. With the markers, they survive colour blindness and grey print.
_COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00", "#56B4E9", "#000000")
_STYLES = dict(zip([*MEASURES, COMBINED], zip(_COLOURS, "os^vDX*", strict=True), strict=True))


def draw_figure(report: RetrievalReport, path: Path) -> None:
    """Markers stand at the thresholds of the report's table. The suffix of `path` gives the format."""
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"Cannot draw {path}: the figure's name must end in {', '.join(FORMATS)}.")
    # Without pyplot no window system is looked for.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4.4), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    for panel, (title, with_secondary) in zip(panels, _PANELS.items(), strict=True):
        for result in report.measures:
            counts: list[Counts] = sorted({*result.curve, *result.table}, key=lambda row: row.threshold)
            points = [report.recall_and_precision(row, with_secondary=with_secondary) for row in counts]
            colour, marker = _STYLES[result.measure]
            marked = [counts.index(row) for row in result.table]
            panel.plot(*zip(*points, strict=True), color=colour, marker=marker, markevery=marked, label=result.measure)
        panel.set(title=title, xlabel="Recall", xlim=(0, 1))
        panel.grid(alpha=0.3)
    panels[0].set(ylabel="Precision", ylim=(0, None))
    panels[0].legend()
    figure.suptitle(f"{report.queries} queries, {report.items:,} items. Markers are the table's thresholds.", size=10)
    try:
        figure.savefig(path, dpi=130)
    except OSError as error:
        raise InputError(f"Cannot write the figure to {path}: {error.strerror}.") from error
