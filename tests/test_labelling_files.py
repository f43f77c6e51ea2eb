"""`jiugong label`."""

import csv
import io
import json
import os
import signal
import subprocess
import sys

import numpy as np
import openpyxl
import pandas as pd
import pytest

import jiugong
from support import HARD, PATIENCE, WORTH_KEEPING, cli, posix_only, read_rows, wait_until

TRICKY = ["007", "=1+1", ' a, "b"\nc\rd ', "", "九宫", "1.50", "NA", "_x000D_", '# say "a']


def write_csv(file, rows):
    with open(file, "w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows(rows)
    return file


def column(text, name):
    return [row[name] for row in csv.DictReader(io.StringIO(text))]


@pytest.mark.parametrize(
    "suffix", ["csv", "tsv.gz", "json", "jsonl", "parquet", "arrow", "xlsx", "npy", "npz"]
)
def test_other_columns_come_out_as_they_went_in(suffix, tmp_path):
    source = write_csv(tmp_path / "in.csv", [["note", "start"], *([note, "012345678"] for note in TRICKY)])
    assert cli("label", source, "--moves", "-o", tmp_path / f"out.{suffix}").returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["in.csv", f"out.{suffix}"]
    columns = jiugong.read(tmp_path / f"out.{suffix}").columns
    assert [note or "" for note in columns["note"]] == TRICKY
    assert list(map(int, columns["distance"])) == list(map(len, columns["moves"])) == [22] * len(TRICKY)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_boards_within_records_are_found_again_in_a_flat_output(suffix, tmp_path):
    record = {"id": 1, "info": {"grid": [[1, 2, 3], [4, 0, 6], [7, 5, 8]], "goal": "123456708"}}
    cli("label", "-", "-o", tmp_path / f"out.{suffix}", stdin=json.dumps(record))
    for options in ({}, {"start": "info.grid", "goal": "info.goal"}):
        dataset = jiugong.read(tmp_path / f"out.{suffix}", **options)
        assert jiugong.solve_batch(dataset.starts, dataset.goals).tolist() == [1]


@pytest.mark.parametrize("suffix", ["json", "jsonl"])
def test_json_output_keeps_nan_and_infinity(suffix, tmp_path):
    cells = '{"start": [1, 2, 3, 4, 5, 6, 7, NaN, 8], "a": NaN, "b": Infinity, "c": [-Infinity, "NaN", 0.1]'
    (file := tmp_path / f"out.{suffix}").write_text(f"[{cells}}}]" if suffix == "json" else f"{cells}}}")
    assert cli("label", file, "-o", file).returncode == 0
    assert file.read_text().strip("[]\n") == cells + ', "distance": 1}'

    np.savez(tmp_path / "in.npz", start=["1234567.8"] * 2, cost=[[np.inf, -np.inf], [np.nan, 0.5]])
    assert cli("label", tmp_path / "in.npz", "-o", file).returncode == 0
    costs = pd.read_json(file, lines=suffix == "jsonl")["cost"].tolist()
    assert costs == [["Infinity", "-Infinity"], ["NaN", 0.5]]


@pytest.mark.parametrize("suffix", ["parquet", "npz"])
def test_infinity_from_json_stays_a_number(suffix, tmp_path):
    records = "".join(f'{{"start": "1234567.8", "cost": {cost}}}\n' for cost in ("0.5", "-Infinity"))
    assert cli("label", "-", "-o", file := tmp_path / f"out.{suffix}", stdin=records).returncode == 0
    assert jiugong.read(file).columns["cost"] == [0.5, -np.inf]


def test_text_in_a_workbook_stays_text(tmp_path):
    cli(
        "label",
        write_csv(tmp_path / "in.csv", [["=A1", "start"], ["=1+1\x07", "12345678."]]),
        "-o",
        tmp_path / "out.xlsx",
    )
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [[cell.data_type for cell in row] for row in sheet] == [["s", "s", "s"], ["s", "s", "n"]]


def test_typed_files_keep_their_types(tmp_path):
    records = [
        {"start": [1, 2, 0, 3], "id": 10**20, "tags": {"a": [1.5, None]}},
        {"start": "1234567.8", "late": True},
    ]
    (tmp_path / "in.json").write_text(json.dumps(records))
    cli("label", tmp_path / "in.json", "-o", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text()) == [record | {"distance": 1} for record in records]
    assert cli("label", tmp_path / "in.json", "-o", tmp_path / "mixed.parquet").returncode == 0
    table = pd.DataFrame(
        {"start": ["1234567.8"], "when": pd.to_datetime(["2026-01-05"])}, index=pd.Index([7], name="key")
    )
    table.to_parquet(tmp_path / "in.parquet")
    cli("label", tmp_path / "in.parquet", "-o", tmp_path / "out.parquet")
    pd.testing.assert_frame_equal(
        pd.read_parquet(tmp_path / "out.parquet"), table.assign(distance=np.int16(1))
    )


def test_many_chunks_keep_their_order_and_line_numbers(tmp_path):
    boards = jiugong.sample(60_000, seed=0)
    rows = [
        ["two\nlines" if row % 25_000 == 7 else row, "".join(map(str, board))]
        for row, board in enumerate(boards.tolist())
    ]
    result = cli("label", write_csv(tmp_path / "in.csv", [["id", "start"], *rows, *rows[:10]]))
    assert list(map(int, column(result.stdout, "distance")))[:-10] == jiugong.solve_batch(boards).tolist()
    assert "60010 read, 0 invalid, 0 unsolvable, 10 duplicate" in result.stderr
    assert (
        "line 60005:" in cli("label", write_csv(tmp_path / "in.csv", [["id", "start"], *rows, [0, 0]])).stderr
    )


@pytest.mark.parametrize("command", [["label"], ["grade", "--answer", "reply"]])
def test_only_a_bad_row_suggests_marking_it(command):
    text = "board,reply\n1234567.8,R\n1234.5788,R\n"
    result = cli(*command, "-", stdin=text)
    assert result.returncode == 2
    assert result.stderr.endswith("tile 6 is missing\nTo mark bad rows and go on, add --errors mark\n")
    assert cli(*command, "-", "--errors", "mark", stdin=text).returncode == 0
    assert "--errors" not in cli(*command, "-", "--start", "absent", stdin=text).stderr


def test_the_audit_and_marked_rows():
    text = f"start\n1234567.8\n1 2 3 4 5 6 7 0 8\n21345678.\n11345678.\n{HARD}\n"
    result = cli("label", "-", "--errors", "mark", "--timeout", 0.05, stdin=text)
    assert column(result.stdout, "distance") == ["1", "1", "-1", "-2", "-3"]
    assert column(result.stdout, "error") == [
        "",
        "",
        "",
        "start: tile 1 appears twice and tile 2 is missing",
        "",
    ]
    assert "goal: blank-last (assumed" in result.stderr
    assert "5 read, 1 invalid, 1 unsolvable, 1 duplicate, 1 timed out" in result.stderr


def test_the_audit_tells_of_empty_goals():
    assert (
        "blank-last assumed where it is empty" in cli("label", "-", stdin="start,goal\n1234567.8,\n").stderr
    )


def test_check_lists_what_differs_and_suggests_a_goal(tmp_path):
    boards = jiugong.sample(9, goal="blank-first", seed=0)
    rows = zip(map(jiugong.Board, boards), jiugong.solve_batch(boards, "blank-first"), strict=True)
    file = write_csv(tmp_path / "in.csv", [["board", "distance"], *rows])
    wrong, right = (
        cli("label", file, "--check", "distance"),
        cli("label", file, "--check", "distance", "--goal", "blank-first"),
    )
    assert (wrong.returncode, right.returncode) == (1, 0)
    assert "line 10: the file says" in wrong.stderr
    assert "the goal blank-first would explain 9 of the 9" in wrong.stderr
    assert column(right.stdout, "distance") == column(right.stdout, "jiugong_distance")


def test_check_passes_over_missing_lengths_and_takes_infinity_for_unsolvable():
    result = cli("label", "-", "--check", "n", stdin="board,n\n1234567.8,-\n1234567.8,NA\n21345678.,inf\n")
    assert result.returncode == 0
    assert "0 of 1 rows differ from column 'n'; 2 could not be compared" in result.stderr


def test_the_input_may_be_the_output_and_survives_an_error(tmp_path):
    file = write_csv(tmp_path / "a.csv", [["start"], *[["1234567.8"]] * 50_000, ["1"]])
    before = file.read_bytes()
    assert cli("label", file, "-o", file, lifting=WORTH_KEEPING).returncode == 2
    assert (file.read_bytes(), os.listdir(tmp_path)) == (before, ["a.csv"])
    assert cli("label", file, "-o", file, "--errors", "mark").returncode == 0
    assert len(read_rows(file)) == 50_001


@posix_only
def test_a_full_disk_leaves_the_old_output(tmp_path):
    import resource

    source, out = (
        write_csv(tmp_path / "in.csv", [["start", "note"], *[["1234567.8", "x" * 99]] * 5000]),
        tmp_path / "out.csv",
    )
    out.write_text("old")
    result = cli(
        "label",
        source,
        "-o",
        out,
        lifting=WORTH_KEEPING,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000,) * 2),
    )
    assert (result.returncode, out.read_text(), sorted(os.listdir(tmp_path))) == (
        1,
        "old",
        ["in.csv", "out.csv"],
    )
    assert "out.csv" in result.stderr


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_resumes(name, tmp_path):
    # No search solves these rows, so each takes its whole timeout. Together they outlast the test's patience.
    interruption, endless = signal.Signals[name], jiugong.Board(jiugong.sample(1, (10, 10), seed=0)[0])
    source, out = (
        write_csv(tmp_path / "in.csv", [["start"], ["1234567.8"], *[[endless]] * PATIENCE, ["123456.78"]]),
        tmp_path / "out.csv",
    )
    command = ["label", str(source), "-o", str(out), "--threads", "1"]
    partial = tmp_path / "out.csv.partial"
    with subprocess.Popen([sys.executable, "-m", "jiugong", *command, "--timeout", "1.5"]) as process:
        wait_until(lambda: partial.exists() and partial.read_text().count("\n") >= 2)
        process.send_signal(interruption)
    assert process.returncode == (130 if interruption == signal.SIGINT else -interruption)
    assert not out.exists()

    assert "other options" in cli(*command, "--resume", "--moves").stderr
    source.write_text(source.read_text().replace("1234567.8", "12345678."))
    assert "has changed" in cli(*command, "--resume").stderr
    source.write_text(source.read_text().replace("12345678.", "1234567.8"))
    # A kept row is not computed again, so a changed result shows through.
    partial.write_text(
        partial.read_text().replace('"distance": [1,', '"distance": [77,') + '{"keys": "cut sh'
    )
    assert cli(*command, "--resume", "--timeout", 0).returncode == 0
    assert [int(row["distance"]) for row in read_rows(out)] == [77, *[-3] * PATIENCE, 2]
    assert sorted(os.listdir(tmp_path)) == ["in.csv", "out.csv"]


def test_kept_rows_of_format_version_1_still_resume(tmp_path):
    source, out = write_csv(tmp_path / "in.csv", [["start"], [HARD], ["1234567.8"]]), tmp_path / "out.csv"
    (tmp_path / "out.csv.partial").write_text(
        '{"jiugong": "partial", "version": 1, '
        '"options": {"moves": false, "best_moves": false, "direction": "blank", "approximate": null}}\n'
        '{"keys": "EqC24hc87mg=", "distance": [140]}\n'
    )
    assert cli("label", source, "-o", out, "--resume", "--timeout", 0).returncode == 0
    assert [row["distance"] for row in read_rows(out)] == ["140", "1"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.csv"], "missing.csv: No such file"),
        (["-", "-o", "out.pdf"], "must end in"),
        (["-", "--resume"], "-o OUT"),
    ],
)
def test_bad_arguments(arguments, message):
    result = cli("label", *arguments, stdin="1234567.8")
    assert result.returncode == 2
    assert message in result.stderr
