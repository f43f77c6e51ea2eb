"""What `label` writes keeps all that it read, runs no formula, and opens in other programs."""

import csv
import datetime
import decimal
import io
import json
import os
import random
import subprocess
import sys

import dask.dataframe as dd
import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.feather
import pyarrow.parquet as pq
import pytest

import jiugong
from absent import optional
from support import PATIENCE, posix_only, read_rows, run_cli

datasets = optional("datasets")
duckdb = optional("duckdb")
pl = optional("polars")
BOARD = "1234567.8"


FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(1)", "- item", "\t=1", "-1+1", '=HYPERLINK("a,b")', "'=x", "-2\0"]
HARMLESS = ["-1", "+1.5e-3", "-1,5", "-5%", "-", "a=b", "'quoted'", "'-1", "-12345678", "- 1 2/3 4 5", ""]


@pytest.mark.parametrize(("name", "separator"), [("out.csv", ","), ("out.tsv", "\t")])
def test_text_that_a_spreadsheet_would_run_gets_an_apostrophe(name, separator, label, tmp_path):
    notes = [note for note in FORMULAS + HARMLESS if "\0" not in note or sys.version_info >= (3, 11)]
    (tmp_path / "in.json").write_text(json.dumps([{"board": BOARD, "=note": note} for note in notes]))
    count = len(notes) - len(HARMLESS) + 1
    assert f"{count} cells that a spreadsheet would run" in label("in.json", "-o", name)
    with open(name, newline="") as file:
        written = [row[1] for row in csv.reader(file, delimiter=separator)]
    assert written == ["'=note", *(f"'{note}" if note in FORMULAS else note for note in notes)]
    assert jiugong.read(name).columns["=note"] == notes


def test_any_text_is_read_back_as_it_was(label, tmp_path):
    draw = random.Random(0)
    for letters in ("'=+-@1.e a", "'=-1\t\n\r\0\","):
        notes = ["".join(draw.choices(letters, k=draw.randrange(5))) for _ in range(3000)]
        notes = [note for note in notes if not note.startswith(" ")]
        (tmp_path / "in.json").write_text(json.dumps([{"board": BOARD, "note": note} for note in notes]))
        label("in.json", "-o", "out.csv")
        assert jiugong.read("out.csv").columns["note"] == notes


def test_verbatim_cells_go_out_as_they_came(label, tmp_path):
    (tmp_path / "in.csv").write_text(f"board,'=note\n{BOARD},=1+1\n{BOARD},'=2\n")
    assert "apostrophe" not in label("in.csv", "-o", "out.csv", "--verbatim")
    assert (tmp_path / "out.csv").read_text() == f"board,'=note,distance\n{BOARD},=1+1,1\n{BOARD},'=2,1\n"


def test_a_board_of_letters_may_start_with_a_sign(label, tmp_path):
    (tmp_path / "in.csv").write_text("start,goal,note\n-A/BC,A-/BC,-A/BC\n")
    label("in.csv", "-o", "out.csv", "--tiles", "any", "--blank=-")
    assert (tmp_path / "out.csv").read_text().splitlines()[1] == "-A/BC,A-/BC,'-A/BC,1"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"Week 3\nid,board\n1,{BOARD}\n"),
        ("a.csv", f"id,board\n1,{BOARD}\n# the hard ones\n2,{BOARD}\n"),
        ("a.csv", f"note,board\nGröße,{BOARD}\n".encode("cp1252")),
        ("a.csv", f"id,board\n1,{BOARD}\n".encode("utf-16")),
        ("a.csv", f"编号,棋盘\n1,{BOARD}\n".encode("gbk")),
        ("a.csv", f"번호,board\n1,{BOARD}\n".encode("cp949")),
        ("a.txt", f"{BOARD}  # easy\n"),
        ("a.txt", f"{BOARD}  % easy\n"),
        ("a.txt", f"# made in May\n{BOARD}\n"),
        ("a.jsonl", f'{{"board": "{BOARD}"}}\n// why\n{{"board": "{BOARD}"}}\n'),
        ("a.json", json.dumps({"week 3": [{"board": BOARD}, {"board": BOARD}]})),
        ("a.json", f'// why\n[{{"board": "{BOARD}"}}]'),
        ("a.parquet", f"board\n{BOARD}\n"),
        ("a.xlsx", None),
    ],
)
def test_a_file_that_has_more_than_its_table_is_not_written_over(name, content, label, tmp_path):
    if content is None:
        pd.DataFrame({"board": [BOARD], "sum": ["=1+1"]}).to_excel(name, sheet_name="Week 3", index=False)
    else:
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    before = (tmp_path / name).read_bytes()
    assert f"{name} is not written over, since" in label(name, "-o", name, status=2)
    assert ((tmp_path / name).read_bytes(), os.listdir()) == (before, [name])


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.csv", f"\ufeffid;board\n\né,1;{BOARD}\n", f"\ufeffid;board;distance\né,1;{BOARD};1\n"),
        ("a.csv", f',board\n"a\nb",{BOARD}\n', f',board,distance\n"a\nb",{BOARD},1\n'),
        ("a.txt", f"{BOARD}\n", "start\tdistance\n1 2 3/4 5 6/7 0 8\t1\n"),
        ("a.jsonl", f'{{"board": "{BOARD}"}}\n', f'{{"board": "{BOARD}", "distance": 1}}\n'),
        ("a.json", f'[{{"board": "{BOARD}"}}]', f'[\n{{"board": "{BOARD}", "distance": 1}}\n]\n'),
    ],
)
def test_a_plain_table_is_labelled_in_place(name, before, after, label, tmp_path):
    (tmp_path / name).write_bytes(before.encode())
    label(name, "-o", name)
    assert (tmp_path / name).read_bytes().decode() == after


def test_text_that_only_looks_like_utf8_keeps_its_bytes_in_place(label, tmp_path):
    (tmp_path / "a.csv").write_bytes(f"id,状态\n1,{BOARD}\n".encode("gbk"))
    label("a.csv", "-o", "a.csv")
    assert (tmp_path / "a.csv").read_bytes().decode("gbk") == f"id,状态,distance\n1,{BOARD},1\n"


@pytest.mark.parametrize("output", ["goal=blank-first/a.csv", "goal=blank-first/"])
def test_a_lone_file_of_a_partition_is_labelled_in_place(output, label, tmp_path):
    (file := tmp_path / "goal=blank-first" / "a.csv").parent.mkdir()
    file.write_text("board\n1.2345678\n")
    label(file, "-o", output)
    assert file.read_text() == "board,distance\n1.2345678,1\n"


def test_long_decimals_keep_their_digits(label, tmp_path):
    long = "0.12345678901234567890123"
    rows = [f'"a": {long}, "b": {{"c": [1e400, 9007199254740993.0, 0.5]}}', '"a": 0.1, "b": null']
    (tmp_path / "in.jsonl").write_text("".join(f'{{"board": "{BOARD}", {row}}}\n' for row in rows))
    for name in ("out.jsonl", "out.csv", "out.parquet", "out.npz", "out.xlsx"):
        label("in.jsonl", "-o", name)
        assert str(jiugong.read(name).columns["a"][0]) == long
    assert (tmp_path / "out.jsonl").read_text() == "".join(
        f'{{"board": "{BOARD}", {row}, "distance": 1}}\n' for row in rows
    )
    assert read_rows("out.csv")[0]["b"] == '{"c": [1e400, 9007199254740993.0, 0.5]}'


def test_numbers_keep_their_values_and_types_in_numpy(label, tmp_path):
    ids = [1, 2**63 + 1]
    columns = {
        "id": pa.array(ids, pa.uint64()),
        "x": pa.array([0.1, 2], pa.float32()),
        "n": [None, 2**60 + 1],
    }
    pq.write_table(pa.table({"board": [BOARD] * 2, **columns}), "in.parquet")
    (tmp_path / "in.json").write_text(json.dumps([{"board": BOARD, "id": id_, "ids": ids} for id_ in ids]))
    for name in ("out.npy", "out.npz"):
        label("in.parquet", "-o", name)
        found = np.load(name)
        assert (found["id"].tolist(), found["x"].dtype, found["n"][1]) == (ids, np.float32, str(2**60 + 1))
        label("in.json", "-o", name)
        assert (np.load(name)["id"].tolist(), np.load(name)["ids"].tolist()) == (ids, [ids, ids])


def test_a_sheet_keeps_every_digit(label):
    time = datetime.datetime(2026, 1, 5, 1, 2, 3, 456789)
    columns = {"x": [0.1 + 0.2], "id": [2**60 + 1], "price": [decimal.Decimal("1.10")], "at": [time]}
    pq.write_table(pa.table({"board": [BOARD], **columns}), "in.parquet")
    label("in.parquet", "-o", "out.xlsx")
    row = [cell.value for cell in openpyxl.load_workbook("out.xlsx").active[2]]
    assert row == [BOARD, 0.1 + 0.2, str(2**60 + 1), "1.10", str(time), 1]


@pytest.mark.parametrize("names", [range(9), pd.MultiIndex.from_product([["a"], range(9)])])
def test_pandas_opens_a_table_whose_names_were_not_text(names, label):
    boards = jiugong.sample(5, seed=0)
    frame = pd.DataFrame(boards, index=pd.Index(list("abcde"), name="key"), columns=names)
    frame.to_parquet("in.parquet")
    label("in.parquet", "-o", "out.parquet")
    in_memory = jiugong.label(pq.read_table("in.parquet")).to_pandas()
    for found in (pd.read_parquet("out.parquet"), dd.read_parquet("out.parquet").compute(), in_memory):
        assert found["distance"].to_dict() == dict(zip("abcde", jiugong.solve_batch(boards), strict=True))


def test_polars_keeps_its_types(label):
    frame = pl.DataFrame(
        {
            "board": [BOARD] * 2,
            "kind": pl.Series(["a", None], dtype=pl.Categorical),
            "level": pl.Series(["hard", "easy"], dtype=pl.Enum(["easy", "hard"])),
            "tags": pl.Series([["a"], ["b", "a"]], dtype=pl.List(pl.Categorical)),
            "words": [["a"], None],
            "price": [decimal.Decimal("1.10"), None],
        }
    ).with_columns(record=pl.struct("kind", "words"))
    frame.write_ipc("in.arrow")
    frame.write_parquet("in.parquet")
    for source in ("in.arrow", "in.parquet"):
        for name, read in (("out.arrow", pl.read_ipc), ("out.parquet", pl.read_parquet)):
            label(source, "-o", name)
            found = read(name).drop("distance")
            assert (found.schema, found.to_dicts()) == (frame.schema, frame.to_dicts())


def test_duckdbs_types_are_kept_or_refused(label):
    def write(values):
        duckdb.sql(f"copy (select '{BOARD}' as board, {values}) to 'in.parquet'")

    write(
        "'12:00:00+00'::timetz as t, uuid() as u, '{}'::json as j, 1.5::decimal(30, 9) as d, map{'a': 1} as m"
    )
    label("in.parquet", "-o", "out.parquet")
    before, after = (
        duckdb.sql(f"select board, t, u, j, d, m from '{name}.parquet'") for name in ("in", "out")
    )
    assert (after.types, after.except_(before).fetchall()) == (before.types, [])
    for values, name in [
        ("interval 1 day as x", "out.parquet"),
        ("interval 1 day as x", "out.csv"),
        ("'12:00:00+00'::timetz as t, time '1:00' as x", "out.parquet"),
    ]:
        write(values)
        assert "cannot keep the type of 'x'" in label("in.parquet", "-o", name, status=2)


def test_shards_with_different_columns_keep_their_types(label):
    os.mkdir("in")
    typed = {"n": pa.array([1], pa.int8()), "at": pa.array([1], pa.timestamp("ns"))}
    pq.write_table(pa.table({"board": [BOARD]}), "in/a.parquet")
    pq.write_table(pa.table({"board": [BOARD], **typed}), "in/b.parquet")
    label("in", "-o", "out.parquet")
    assert pq.read_table("out.parquet", columns=list(typed))[1:].equals(pa.table(typed))


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "json", "parquet", "arrow"])
def test_other_programs_open_what_is_written(suffix, label, tmp_path):
    features = datasets.Features(
        {"board": datasets.Value("string"), "kind": datasets.ClassLabel(names=["easy", "hard"])}
    )
    columns = {"board": ["1 2 3/4 5 6/7 0 8", "2 1 3/4 5 6/7 8 0"], "kind": [0, 1]}
    datasets.Dataset.from_dict(columns, features).to_parquet("in.parquet")
    label("in.parquet", "-o", name := f"out.{suffix}", "--moves")
    readers = {
        "csv": [pd.read_csv, pl.read_csv, duckdb.read_csv],
        "jsonl": [lambda name: pd.read_json(name, lines=True), pl.read_ndjson, duckdb.read_json],
        "json": [pd.read_json, pl.read_json, duckdb.read_json],
        "parquet": [pd.read_parquet, pl.read_parquet, duckdb.read_parquet],
        "arrow": [pd.read_feather, pl.read_ipc],
    }[suffix]
    dataset = datasets.load_dataset(suffix.removesuffix("l"), data_files=name, cache_dir="cache")["train"]
    for table in [*(pa.table(read(name)) for read in readers), dataset.data.table]:
        assert table.to_pydict() == columns | {"distance": [1, -1], "moves": ["R", None]}
    if suffix in ("parquet", "arrow"):
        assert dataset.features["kind"] == features["kind"]


@pytest.mark.parametrize("is_repeated", [True, False])
def test_parquet_rows_of_uneven_size_are_read_a_few_at_a_time(is_repeated, tmp_path):
    from jiugong._io.formats import parquet

    long = ["x" * 100_000 + ("" if is_repeated else str(row)) for row in range(1000)]
    notes = pa.array(["a"] * 20_000 + long)
    pq.write_table(pa.table({"board": [BOARD] * len(notes), "note": notes}), tmp_path / "a.parquet")
    chunks = [
        (len(each), each.columns[1].get_total_buffer_size())
        for each in parquet.read(tmp_path / "a.parquet").chunks()
    ]
    assert sum(rows for rows, _ in chunks) == len(notes)
    assert max(size for _, size in chunks) < 64 << 20


@posix_only
@pytest.mark.parametrize("joins_errors", [False, True])
@pytest.mark.parametrize(("last", "status"), [(1, 0), (5, 1)])
def test_a_check_gives_its_status_though_the_pipe_closes(last, status, joins_errors, tmp_path):
    (tmp_path / "a.csv").write_text("board,steps\n" + f"{BOARD},1\n" * 50_000 + f"{BOARD},{last}\n")
    assert status_with_closed_pipe(["label", tmp_path / "a.csv", "--check", "steps"], joins_errors) == status


@posix_only
def test_so_does_stress():
    assert status_with_closed_pipe(["stress", "--judge", "poj", "--", "echo", "no"], False) == 1


def status_with_closed_pipe(arguments, joins_errors):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        errors = pipe if joins_errors else subprocess.DEVNULL
        command = [sys.executable, "-m", "jiugong", *arguments]
        return subprocess.run(command, stdout=pipe, stderr=errors, timeout=PATIENCE).returncode


def test_check_does_not_compare_our_own_codes(label, tmp_path):
    (tmp_path / "in.csv").write_text(f"board,distance\n{BOARD},-3\n{BOARD},-2\n{BOARD},1\n")
    assert "0 of 1 rows differ" in label("in.csv", "-o", "out.csv", "--check", "distance")


def test_grading_with_known_distances_adds_no_second_column_of_them(tmp_path, capfd):
    table = jiugong.label({"board": [BOARD], "reply": ["R"]})
    once = jiugong.label(table, answer="reply", distance="distance")
    with pytest.warns(UserWarning, match="already"):
        twice = jiugong.label(once, answer="reply", distance="distance")
    pd.DataFrame(table).to_csv(tmp_path / "a.csv", index=False)
    output = run_cli(capfd, "grade", tmp_path / "a.csv", "--answer", "reply", "--distance", "distance")[1]
    for names in (once, twice, next(csv.reader(io.StringIO(output)))):
        assert [name for name in names if "distance" in name] == ["distance"]


def test_a_sample_keeps_its_goal(tmp_path, capfd):
    def sample(name, goal):
        return run_cli(capfd, "sample", 3, "--goal", goal, "--distance", 6, "-o", tmp_path / name)

    for name, goal in (("a.txt", "blank-first"), ("a.npz", "blank-first"), ("a.npy", "12345678.")):
        assert sample(name, goal)[0] == 0
        found = jiugong.read(tmp_path / name)
        assert jiugong.solve_batch(found.starts, found.goals).tolist() == [6] * 3
    status, _, errors = sample("b.npy", "blank-first")
    assert (status, "write .npz" in errors, (tmp_path / "b.npy").exists()) == (2, True, False)


def test_any_decimal_goes_from_json_to_json_exactly(label, tmp_path):
    draw = random.Random(0)
    texts = [
        f"{draw.randrange(-(10**digits), 10**digits)}.{draw.randrange(10**3)}e{draw.randrange(-340, 320)}"
        for digits in list(range(20)) * 200
    ]
    texts += [repr(draw.random()) for _ in range(500)] + ["0.0", "-0.0", "5e-324", "99999999999999.99"]
    (tmp_path / "in.json").write_text(f'[{{"board": "{BOARD}", "x": [{", ".join(texts)}]}}]')
    label("in.json", "-o", "out.json")
    (record,) = json.loads((tmp_path / "out.json").read_text(), parse_float=decimal.Decimal)
    assert record["x"] == list(map(decimal.Decimal, texts))


def test_a_long_decimal_within_a_record_is_not_rounded(label, tmp_path):
    (tmp_path / "in.json").write_text(f'[{{"board": "{BOARD}", "x": {{"y": 0.12345678901234567890123}}}}]')
    label("in.json", "-o", "out.parquet")
    assert pq.read_table("out.parquet")["x"].to_pylist() == ['{"y": 0.12345678901234567890123}']


def test_nested_categories_that_change_between_row_groups(label):
    groups = [pa.ListArray.from_arrays([0, 1], pa.array([each]).dictionary_encode()) for each in "aba"]
    records = [pa.StructArray.from_arrays([group], ["tags"]) for group in groups]
    table = pa.table({"board": [BOARD] * 3, "x": pa.chunked_array(groups), "y": pa.chunked_array(records)})
    with pa.ipc.new_stream("in.arrow", table.schema) as writer:
        writer.write_table(table)
    label("in.arrow", "-o", "out.arrow")
    assert pa.ipc.open_file("out.arrow").read_all().drop("distance").to_pylist() == table.to_pylist()


def test_int96_times_that_no_arrow_type_holds(label, tmp_path):
    times = pa.array([datetime.datetime(1500, 1, 1), datetime.datetime(2026, 1, 1, 0, 0, 0, 123456)])
    options = {"use_deprecated_int96_timestamps": True, "compression": "none", "store_schema": False}
    pq.write_table(pa.table({"board": [BOARD] * 2, "at": times}), "in.parquet", **options)
    label("in.parquet", "-o", "out.parquet")
    whole, finer = (nanos.to_bytes(8, "little") for nanos in (123_456_000, 123_456_789))
    (tmp_path / "in.parquet").write_bytes((tmp_path / "in.parquet").read_bytes().replace(whole, finer))
    assert "have nanoseconds and also years" in label("in.parquet", "-o", "out.parquet", status=2)


def test_a_saved_hugging_face_data_set_is_labelled_into_another_folder(label):
    datasets.Dataset.from_dict({"board": [BOARD]}).save_to_disk("saved")
    assert "state.json beside it" in label("saved", "-o", "saved", status=2)
    label("saved", "-o", "out/")
    (shard,) = os.listdir("out")
    assert datasets.Dataset.from_file(f"out/{shard}")["distance"] == [1]
    assert datasets.load_dataset("out", cache_dir="cache")["train"]["distance"] == [1]
