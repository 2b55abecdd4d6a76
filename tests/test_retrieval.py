import numpy as np
import pytest
from library_files import index, tones
from PIL import Image

from tests.support import error_of, json_lines, run
from voice_search import Collection, Session
from voice_search.engine.measures import MEASURES
from voice_search.errors import InputError
from voice_search.reports.retrieval.answers import read_answers, shipped_queries
from voice_search.reports.retrieval.experiment import Counts, evaluate_retrieval, percentages
from voice_search.reports.retrieval.figure import draw_figure

# Whole levels of bright and soft, so that the counts can be worked by hand.
ITEMS = {"sun.png": (5, 1), "lamp.png": (4, 3), "sky/grey cloud.png": (2, 5), "night, late.png": (1, 2)}
QUERIES = "query,primary,secondary\nbright=5,sun.png,lamp.png\nsoft=5,lamp.png,sky/grey cloud.png\n"


@pytest.fixture
def items():
    return Collection.from_distributions(list(ITEMS), ["bright", "soft"], np.eye(5)[np.array(list(ITEMS.values())) - 1])


@pytest.fixture
def saved(tmp_path):
    def save(text, name="問い.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


def test_table_4_worked_by_hand(items, saved):
    report = evaluate_retrieval(items, saved(QUERIES), measures=["euclidean"], thresholds=[0, 200, 400])
    [result] = report.measures
    # Both best distances are 0, so the percentages are of the floor of 0.5: distances of 0, 1 and 2.
    assert result.table == [Counts(0, 2, 1, 1), Counts(200, 3, 1, 2), Counts(400, 4, 2, 2)]
    assert (result.precision_at_1_primary, result.precision_at_1_with_secondary) == (0.5, 1)
    assert report.recall_and_precision(result.table[1], with_secondary=False) == (1 / 2, 1 / 3)
    assert report.recall_and_precision(result.table[1], with_secondary=True) == (3 / 4, 1)
    soft = result.per_query[1]
    assert (soft.top, soft.grade, soft.primary_ranks) == ("sky/grey cloud.png", "secondary", {"lamp.png": 2})


def test_every_measure_agrees_with_search_and_its_curve_reaches_every_answer():
    sounds = Collection.open("sounds")
    report = evaluate_retrieval(sounds)
    assert [result.measure for result in report.measures] == [*MEASURES, "combined"]
    understood = report.queries - len(report.not_understood)
    for query in report.measures[-1].per_query:
        assert query.top == Session(sounds).say(query.query).results[0].name
    for result in report.measures[:-1]:
        assert [row.threshold for row in result.table] == list(MEASURES[result.measure].thresholds)
        assert result.curve[-1].retrieved == understood * len(sounds)
        assert result.curve[-1].primary == 3 * understood
    for query in (query for query in report.measures[0].per_query if query.levels):
        found = sounds.search(query.levels, threshold=25)
        assert (found[0].name, len(found)) == (query.top, query.table[1].retrieved)


def test_names_take_no_part_and_a_query_without_a_vector_is_a_named_miss(items, saved):
    queries = saved("query,primary\nbright=5,sun.png\nlamp,lamp.png\nqqqq,sun.png\nsoft=1,\n")
    report = evaluate_retrieval(items, queries, measures=["pdf"])
    assert (report.queries, report.unjudged, report.not_understood) == (3, 1, ["lamp", "qqqq"])
    assert report.measures[0].precision_at_1_primary == 1 / 3
    assert report.recall_and_precision(report.measures[0].curve[-1], with_secondary=False)[0] == 1 / 3


def test_measures_are_compared_query_by_query(items, saved):
    queries = saved(QUERIES + "lamp,lamp.png,\nsun,sun.png,\n")
    report = evaluate_retrieval(items, queries, measures=["combined", "euclidean"])
    combined, euclidean = (result.figures for result in report.measures)
    assert (combined.top_primary.value, combined.mrr.value, euclidean.mrr.value) == (0.75, 1, 0.5)
    assert (euclidean.top_with_secondary.low, euclidean.top_with_secondary.high) == pytest.approx(
        (0.15, 0.85), abs=1e-3
    )
    [lead] = report.comparisons
    assert (lead.other, lead.won, lead.lost, lead.p, lead.top_with_secondary.value) == ("euclidean", 2, 0, 0.5, 0.5)
    with pytest.raises(InputError, match="some axes"):
        evaluate_retrieval(items, queries, measures=["combined"], axes=["soft"])


def test_hidden_names_count_for_nothing_in_any_measure(tmp_path, saved):
    reports = []
    for names in (["zork.wav", "eerie.wav", "soft.wav"], ["0.wav", "1.wav", "2.wav"]):
        index(folder := tones(tmp_path / names[0][0], *names))
        rows = (f"{text},{name}\n" for text, name in zip(["zork", "eerie", "soft"], names, strict=True))
        queries = saved("query,primary\n" + "".join(rows))
        reports += [evaluate_retrieval(Collection.open(folder), queries, hide_names=each) for each in (False, True)]
    named, hidden, unnamed, _ = ([(each.curve, each.figures) for each in report.measures] for report in reports)
    assert hidden == unnamed != named
    assert reports[0].measures[-1].precision_at_1_primary == 1


def test_peoples_ratings_of_the_queries_replace_the_lexicon(items, saved):
    queries = saved("query,primary\nbright,sky/grey cloud.png\nｑｑｑ ｑ,sun.png\n")
    ratings = saved("rater,query,明るい,soft\n1,bright,1,5\n2,Bright,3,5\n1,qqqq,5,\n1,unused,3,3\n", "ratings.csv")
    report = evaluate_retrieval(items, queries, query_ratings=ratings, measures=["euclidean", "combined"])
    for result in report.measures:
        assert [query.levels for query in result.per_query] == [{"bright": 2, "soft": 5}, {"bright": 5}]
    assert (report.query_vectors, report.measures[0].precision_at_1_primary) == ("ratings", 1)
    with pytest.raises(InputError, match="1 of the judged queries: “ｑｑｑ ｑ”"):
        evaluate_retrieval(items, queries, query_ratings=ratings, axes=["soft"])


def test_a_subset_of_axes_leaves_the_items_too(saved):
    """On both axes the item that is unsure of its softness has the shorter vector, and so the higher cosine."""
    values = [[[0, 0, 0, 0, 1], [0, 0, 0, 0, 1]], [[0, 0, 0, 0.3, 0.7], [0.2] * 5]]
    collection = Collection.from_distributions(["sure", "unsure"], ["bright", "soft"], values)
    queries = saved("query,primary\nbright=5,sure\n")
    reports = [evaluate_retrieval(collection, queries, measures=["level-cosine"], axes=a) for a in ([], ["Brightness"])]
    assert [report.measures[0].per_query[0].top for report in reports] == ["unsure", "sure"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('query,primary1,primary2,secondary1,secondary2\n明るい,sun.png,lamp.png,"night, late.png",\n', "utf-8"),
        ('query,primary,secondary\n明るい,"sun.png, lamp.png","night, late.png"\n', "utf-8-sig"),
        ('query,primary,secondary\n明るい,sun.png lamp.png,"night, late.png"\n', "utf-8"),
        ('query,primary,secondary\n明るい,"sun.png\nlamp.png","night, late"\n', "utf-8"),
        ("評価用\r\n\r\nクエリ\t正解\t準正解\tメモ\r\n明るい\tSUN、lamp\tnight, late\t確認\r\n", "cp932"),
        ("ID;Query;Primary 1;Primary_2;S1;S2\n1;明るい;sun;lamp;night, late.png;-\n", "utf-16"),
    ],
)
def test_query_files_as_people_save_them(items, saved, text, encoding):
    [query] = read_answers(saved(text, encoding=encoding), items)
    assert (query.text, query.primary, query.secondary) == ("明るい", {0, 1}, {3})


def test_a_name_with_a_comma_may_share_a_cell(items, saved):
    [query] = read_answers(saved('query,primary\n暗い,"night, late.png; sky\\grey cloud.png"\n'), items)
    assert query.primary == {2, 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("query,primary\n暗い,sun.png\n明るい,lamp.png; moon.png\n", "line 3: for the query “明るい”, “moon.png”"),
        ("query,primary,secondary\n暗い,sun,sun.png\n", "line 2: sun.png is both"),
        ("query,primary,secondary\n暗い,,sun.png\n", "line 2: .* no primary"),
        ("query,primary,secundary\n暗い,sun.png,lamp.png\n", "line 2: lamp.png stands under “secundary”"),
        ("query,answer\n暗い,sun.png\n", "no column headed “primary”"),
        ("query,primary\n暗い,\n", "no query with an answer"),
        ("", "no column headed"),
    ],
)
def test_a_bad_query_file_is_an_error_that_names_the_cause(items, saved, text, message):
    with pytest.raises(InputError, match=message):
        read_answers(saved(text), items)


def test_thresholds_as_typed():
    assert percentages(["25%", "２０", "0.5", "20"]) == [0.5, 20, 25]
    for text in ("-1", "many", "1e999"):
        with pytest.raises(InputError, match="percentage"):
            percentages([text])


@pytest.mark.parametrize(("name", "total", "judged"), [("patterns", 150, 58), ("sounds", 40, 40)])
def test_the_shipped_queries_are_judged_as_the_papers_were(name, total, judged):
    collection = Collection.open(name)
    queries = read_answers(shipped_queries(collection), collection)
    assert len({query.text for query in queries}) == total
    assert sum(bool(query.primary) for query in queries) >= judged
    assert all(len(query.primary) in (0, 3) and len(query.secondary) <= 5 for query in queries)


def test_the_figure_refuses_a_bad_name(items, saved, tmp_path):
    report = evaluate_retrieval(items, queries := saved(QUERIES))
    for path in (queries, tmp_path / "missing" / "figure.svg"):
        with pytest.raises(InputError, match="Cannot"):
            draw_figure(report, path)
    assert queries.read_text("utf-8") == QUERIES


def test_the_command_prints_table_4_and_draws_only_where_asked(tmp_path):
    (folder := tmp_path / "結果").mkdir()
    done = run("evaluate", "retrieval", "--per-query", "--figure", folder / "図.png")
    assert done.returncode == 0, done.stderr
    assert all(word in done.stdout for word in (*MEASURES, "Threshold", "Retrieved", "ギザギザした強い形"))
    assert "model-labelled" in done.stderr
    assert [path.name for path in folder.iterdir()] == ["図.png"]
    with Image.open(folder / "図.png") as picture:
        assert picture.width > 2 * picture.height


def test_the_command_takes_its_options_and_prints_json(saved):
    queries = saved("query,primary\n不気味,drone-01.ogg\nqqqq,bell-05\n")
    options = ["--in", "sounds", "--axes", "eerie,明るい", "--measure", "kl", "--thresholds", "10,5%"]
    [report] = json_lines("evaluate", "retrieval", queries, *options)
    assert (report["axes"], report["not_understood"]) == (["eerie", "bright"], ["qqqq"])
    [result] = report["measures"]
    assert [row["threshold"] for row in result["table"]] == [5, 10]
    assert "per_query" not in result
    done = run("evaluate", "retrieval", queries, *options)
    assert "counted as misses (1):\n  qqqq" in done.stdout
    assert "--figure" in done.stderr
    assert "line 2" in error_of("evaluate", "retrieval", queries)
