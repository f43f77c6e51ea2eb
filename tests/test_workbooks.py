"""The values that are read from a sheet's cells."""

import datetime
import io
import random
import zipfile

import openpyxl
import pandas as pd
import pytest

import jiugong
from support import run_python

BOARD = "1234567.8"


def saved(rows, folder, change=lambda sheet: None):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    change(workbook.active)
    workbook.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def test_integers_keep_digits_that_a_float_lacks(tmp_path):
    ids = {"first": [1, 2, 3, 4], "second": [2**53 + 1, 2**53 + 2, -(10**18) - 1, 10**22 + 1]}
    workbook = openpyxl.Workbook()
    for title, offset in (("first", 10**18), ("second", 0)):
        sheet = workbook.create_sheet(title)
        sheet["AA1"], sheet["AB1"] = "board", "id"
        for line, number in enumerate(ids[title], 2):
            sheet[f"AA{line}"] = BOARD if title == "second" else "none"
            # openpyxl would round the number itself.
            sheet[f"AB{line}"] = str(number + offset)
            sheet[f"AB{line}"].data_type = "n"
    workbook.save(tmp_path / "a.xlsx")
    with pytest.warns(UserWarning, match="only the sheet 'second'"):
        assert jiugong.read(tmp_path / "a.xlsx").columns == {"id": ids["second"]}


def test_each_kind_of_value(tmp_path):
    values = [7, -1.5, 1e20, True, " a\nb ", "#N/A", "=1+1", None, datetime.time(6, 30)]
    values += [datetime.datetime(2026, 1, 5, 1, 2, 3, 456000), datetime.timedelta(days=1, seconds=5)]
    found = jiugong.read(saved([["board", "x"], *([BOARD, value] for value in values)], tmp_path))
    assert list(map(repr, found.columns["x"])) == list(map(repr, values))


def test_a_number_keeps_the_leading_zeros_that_the_sheet_shows(tmp_path):
    def pad(sheet):
        sheet["A2"].number_format, sheet["B2"].number_format = "000", "000000000"

    found = jiugong.read(saved([["id", "board"], [7, 12345678]], tmp_path, pad))
    assert (found.columns, found.starts.ravel().tolist()) == ({"id": ["007"]}, list(range(9)))


def test_a_merged_cell_stands_in_each_of_its_rows(tmp_path):
    goals = ["1 2 3/4 5 6/0 7 8"] * 3 + ["1 2 3/4 5 6/7 0 8"] * 2
    frame = pd.DataFrame({"goal": goals, "id": range(5), "board": BOARD})
    frame.set_index(["goal", "id"]).to_excel(tmp_path / "a.xlsx")
    found = jiugong.read(tmp_path / "a.xlsx")
    assert jiugong.solve_batch(found.starts, found.goals).tolist() == [1, 1, 1, 0, 0]


def test_reading_needs_no_extra(tmp_path):
    script = f"""
        import sys, jiugong
        sys.modules["openpyxl"] = None
        print(len(jiugong.read({str(saved([["board"], *[[BOARD]] * 9000], tmp_path))!r})))
    """
    assert run_python(script)[0] == "9000\n"


@pytest.mark.filterwarnings("ignore")
def test_a_damaged_workbook_is_a_bad_file(tmp_path, capfd):
    def decorate(sheet):
        sheet["A2"].number_format = "000"
        sheet.merge_cells("C2:C3")

    rows = [["id", "board", "at", "sum"], [7, BOARD, datetime.date(2026, 1, 5), "=A2"], [8, BOARD]]
    with zipfile.ZipFile(saved(rows, tmp_path, decorate)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    draw, refused = random.Random(0), 0
    for _ in range(300):
        name = draw.choice([name for name in members if name.startswith("xl/") and "theme" not in name])
        at = draw.randrange(len(members[name]))
        piece = draw.choice([b"", b"0", b"99999999999", b"ZZZZZZZ", b"<", b"-", b"\xff"])
        spoiled = members[name][:at] + piece + members[name][at + draw.randrange(3) :]
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for each, content in (members | {name: spoiled}).items():
                archive.writestr(each, content)
        file.seek(0)
        try:
            jiugong.read(file)
        except jiugong.BoardError:
            refused += 1
    assert (refused > 0, "panicked" in capfd.readouterr().err) == (True, False)
