import contextlib
import csv
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from library_files import sheet

from voice_search.errors import InputError
from voice_search.formats.sheets import read_number, read_sheet, write_sheet
from voice_search.formats.text_files import read_text

CLEAN = "name,明るい\nキラキラ.wav,5\n重い爆発.wav,1\n"


def table(path):
    read = read_sheet(path, ["name"])
    return read.columns, [(row.key, row.cells) for row in read.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    assert read_text(sheet(tmp_path, CLEAN.replace("\n", line_end), encoding)) == CLEAN


@pytest.mark.parametrize("text", ["rater,file,notes\nJosé,a.wav,it’s fine\n", "file\ncafé.wav\n", "Müller “ok”\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_english_excels_encoding_is_read(tmp_path, text, encoding):
    assert read_text(sheet(tmp_path, text, encoding)) == text


@pytest.mark.parametrize("word", ["星", "ドア", "槌", "山田", "爆発", "ヘッドホン", "あ"])
@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_one_japanese_word_among_english_is_not_taken_for_western_text(tmp_path, word, encoding):
    text = "file,bright,notes\n" + "metal.wav,3,a little too loud\n" * 30 + f"{word}.wav,4,\n"
    assert read_text(sheet(tmp_path, text, encoding)) == text


def workbook(folder, hidden=(), **tabs):
    book = openpyxl.Workbook()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            tab.append(row)
    book.save(folder / "評価.xlsx")
    return folder / "評価.xlsx"


ROWS = [[], [None, "効果音の評価"], [None, "Name", "明るい"], [None, "キラキラ.wav", 5], [], [None, 12, 0.1 + 0.2]]


def test_a_workbook_reads_as_its_csv_would(tmp_path):
    path = workbook(tmp_path, hidden=["old"], notes=[["Rated in May"]], old=ROWS, ratings=ROWS)
    assert table(path) == (["", "明るい"], [("キラキラ.wav", ["", "5"]), ("12", ["", "0.3"])])
    assert [row.line for row in read_sheet(path, ["name"]).rows] == [4, 6]


def test_a_tab_of_files_is_preferred_to_one_of_names(tmp_path):
    path = workbook(tmp_path, raters=[["name", "age"], ["Aoi", 30]], ratings=[["file", "x"], ["a.wav", 1]])
    assert [row.key for row in read_sheet(path, ["file", "name"]).rows] == ["a.wav"]


def test_a_workbook_with_two_tables_is_not_half_read(tmp_path):
    with pytest.raises(InputError, match="“Aoi” and “Ren”"):
        table(workbook(tmp_path, Aoi=ROWS, Ren=ROWS))


def test_a_cut_workbook_is_refused(tmp_path):
    path = workbook(tmp_path, ratings=ROWS)
    for data in (path.read_bytes()[:900], b"\xd0\xcf\x11\xe0" + bytes(600)):
        path.write_bytes(data)
        with pytest.raises(InputError, match="Cannot read the workbook"):
            table(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\x03\x04rest", "workbook"), (b"a\0b\0c\0", "not text"), (b"x" * 101, "limit")],
)
def test_what_is_not_text_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "file", max_bytes=100)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "missing.csv", tmp_path):
        with pytest.raises(InputError, match=path.name):
            read_text(path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("name", "ＮＡＭＥ"),
        '効果音の評価, 第2回\nName\n"The" panel\n,\n' + CLEAN.replace("\n", "\n\n,\n"),
        'name,明るい\n"キラキラ.wav", "5",,\nname,明るい\n重い爆発.wav,1',
        "明るい,name\n5,キラキラ.wav\n1,重い爆発.wav\n",
    ],
)
def test_an_untidy_sheet_reads_as_the_clean_one(tmp_path, text):
    assert table(sheet(tmp_path, text)) == (["明るい"], [("キラキラ.wav", ["5"]), ("重い爆発.wav", ["1"])])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no column headed “name”"),
        ("a.wav,3\n", "no column headed “name”"),
        ("name,x,name\n", "line 1: two columns"),
        ('title\n\nname,x\n"two\nlines",1\n,2\n', "line 6: the “name” cell is blank"),
        ("name,x\na,3,5\n", "line 2: more cells"),
        ('name,x\na,1\n"b,2\nc,3\n', "line 3: a quotation mark"),
    ],
)
def test_a_fault_is_named_by_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        table(sheet(tmp_path, text))


def test_numbers_as_people_type_them():
    assert [read_number(cell) for cell in ["3", "３．５", "3,5", "+4", "'2", "4.", "3e0"]] == [
        3,
        3.5,
        3.5,
        4,
        2,
        4,
        3,
    ]
    assert {read_number(cell) for cell in ["", "nan", "inf", "1_0", "3-4", "1.2.3"]} == {None}


def test_a_written_sheet_has_a_bom_and_no_formula():
    names = ["=cmd|' /C calc'!A0.wav", "+1.wav", "-1.wav", "@a.wav", "＝1.wav", "\t=1.wav", "a;=1.wav"]
    data = write_sheet([[name, 2.5, None] for name in names])
    assert data.startswith(b"\xef\xbb\xbf")
    assert b'"a;=1.wav",2.5,\r\n' in data
    cells = [row[0] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    assert cells == ["'" + name for name in names[:-1]] + names[-1:]


@given(st.lists(st.text("'=+-@＝ \t\n\",;aキ。", min_size=1), min_size=1))
def test_a_written_sheet_reads_back(tmp_path, names):
    path = tmp_path / "written.csv"
    path.write_bytes(write_sheet([["name", "x"], *([name, 1] for name in names)]))
    assert [key for key, _ in table(path)[1]] == names


@given(
    st.binary() | st.lists(st.sampled_from([b"name", b",", b";", b'"', b"\n", b"\r", b"\x82\xa0", b"3"])).map(b"".join)
)
def test_any_bytes_give_rows_or_our_own_error(tmp_path, data):
    (tmp_path / "any.csv").write_bytes(data)
    with contextlib.suppress(InputError):
        columns, rows = table(tmp_path / "any.csv")
        assert all(key and len(cells) == len(columns) for key, cells in rows)
