"""Statistics against SciPy and published numbers, and `evaluate agreement`."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from library_files import index, sheet, square
from scipy import stats

from tests.support import error_of, json_lines, run
from voice_search import Collection
from voice_search.reports import agreement, statistics


@given(st.integers(0, 60), st.integers(1, 60))
def test_shares_and_sign_tests_are_scipys(hits, misses):
    test, found = stats.binomtest(hits, hits + misses), statistics.share(hits, hits + misses)
    assert (found.low, found.high) == pytest.approx(tuple(test.proportion_ci(method="wilson")), abs=1e-6)
    assert statistics.sign_test(hits, misses) == pytest.approx(test.pvalue)


@given(st.lists(st.tuples(st.integers(1, 5), st.floats(1, 5, width=16))))
def test_spearman_with_ties_is_scipys(pairs):
    columns = np.array([(1, 2), (2, 1), *pairs], float).T
    assert statistics.spearman(*columns) == pytest.approx(stats.spearmanr(*columns).statistic, abs=1e-9)


def test_holms_correction_and_the_bootstrap():
    assert statistics.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])
    values = np.random.default_rng(0).normal(size=400)
    found, half = statistics.bootstrap(np.mean, values), 1.96 * stats.sem(values)
    assert (found.low, found.high) == pytest.approx((values.mean() - half, values.mean() + half), abs=0.01)


def panels_of(units):
    return [{rater: float(level) for rater, level in zip("ABCD", unit, strict=True) if level != "."} for unit in units]


def test_alpha_of_krippendorffs_example_with_missing_values():
    units = ["11.1", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", ".555", "..11"]
    assert agreement.alpha(panels_of(units)) == pytest.approx(0.849, abs=5e-4)


def test_reliability_of_shrout_and_fleiss_example():
    rows = [(9, 2, 5, 8), (6, 1, 3, 2), (8, 4, 6, 8), (7, 1, 2, 6), (10, 5, 6, 9), (6, 2, 4, 7)]
    assert agreement.reliability(panels_of(rows)) == pytest.approx(0.44, abs=5e-3)


@pytest.fixture
def folder(tmp_path):
    """Six greys, whose darkest is named "bright". Three raters see them alike, but two disagree on `cute`."""
    names = ["bright glowing", "b", "c", "d", "e", "f"]
    for at, name in enumerate(names):
        square(tmp_path / "greys" / f"{name}.png", 90 + 30 * at)
    rows = [
        f"{rater},{name},{4 - at / 2 + bias},{cute}\n"
        for at, name in enumerate(names)
        for rater, bias, cute in (("A", 0, 1 + at / 2), ("B", 0.5, 5 - at / 2), ("C", 1, ""))
    ]
    index(tmp_path / "greys", sheet(tmp_path, "rater,file,bright,cute\n" + "".join(rows)))
    return tmp_path / "greys"


def test_estimates_are_judged_without_the_ratings_and_may_do_without_names(folder):
    bright, cute = agreement.evaluate_agreement(Collection.open(folder), hide_names=True)
    assert (bright.axis, bright.items, bright.raters, bright.one_rater) == ("bright", 6, 3, 1)
    # These raters call the darker pictures brighter, so an estimate that had seen their ratings would agree.
    assert bright.estimate.value == -1
    assert (cute.raters, cute.one_rater, cute.estimate) == (2, -1, None)
    assert agreement.evaluate_agreement(Collection.open(folder))[0].estimate.value > -1


def test_the_command(folder, tmp_path):
    index(folder, sheet(tmp_path, "file,soft\nb,3\n"))
    [report] = json_lines("evaluate", "agreement", "--in", folder)
    assert [(each["axis"], each["alpha"] is None) for each in report["axes"]] == [
        ("bright", False), ("soft", True), ("cute", False),
    ]  # fmt: skip
    assert "-1.00 (-1.00 to -1.00)" in run("evaluate", "agreement", "--in", folder, "--hide-names").stdout
    assert "Nobody has rated" in error_of("evaluate", "agreement")
