"""`label` with `update` or `approximate`, and a folder of shards to a folder of shards."""

import json
import os
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import jiugong
from absent import optional
from support import HARD, WORTH_KEEPING, read_rows

datasets = optional("datasets")
pl = optional("polars")
# The first row's wrong distance shows that a finished row is not solved again.
EARLIER = {
    "board": ["1234567.8", "123456.78", "1234.5786", "21345678."],
    "distance": [77, -3, None, -1],
    "moves": ["kept", None, None, None],
    "note": list("abcd"),
}
UPDATED = EARLIER | {"distance": [77, 2, 2, -1], "moves": ["kept", "RR", "RD", None]}
KINDS = {
    "pandas": (pd.DataFrame, pa.table),
    "polars": (pl.DataFrame, pa.table),
    "lazy polars": (pl.LazyFrame, lambda table: pa.table(table.collect())),
    "arrow": (pa.table, pa.table),
    "dask": (
        lambda columns: dd.from_pandas(pd.DataFrame(columns), npartitions=4),
        lambda table: pa.Table.from_pandas(table.compute(scheduler="sync"), preserve_index=False),
    ),
    "datasets": (lambda columns: datasets.Dataset.from_dict(columns), lambda table: table.data.table),
    "columns": (dict, pa.table),
    "records": (lambda columns: pa.table(columns).to_pylist(), pa.Table.from_pylist),
}


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("kind", KINDS)
def test_update_fills_only_the_unfinished_rows(kind):
    make, as_arrow = KINDS[kind]
    updated = jiugong.label(table := make(EARLIER), update=True)
    assert type(updated) is type(table)
    assert list(as_arrow(updated).to_pydict().items()) == list(UPDATED.items())


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl", "a.parquet"])
def test_a_file_is_updated_in_place(name, label):
    frame = pd.DataFrame(EARLIER)
    frame.to_csv("a.csv", index=False)
    frame.to_json("a.jsonl", orient="records", lines=True)
    frame.to_parquet("a.parquet")
    assert "0 timed out" in label(name, "-o", name, "--update")
    found = {
        "a.csv": lambda: pd.read_csv(name, dtype={"board": str}),
        "a.jsonl": lambda: pd.read_json(name, lines=True, dtype={"board": str}),
        "a.parquet": lambda: pd.read_parquet(name),
    }[name]()
    assert pa.table(found).to_pydict() == UPDATED


def test_update_follows_a_run_that_timed_out(label):
    Path("in.csv").write_text(f"board,distance\n{HARD},mine\n1,mine\n")
    flags = ["--errors", "mark", "--timeout", 0]
    label("in.csv", "-o", "out.csv", "--moves", "--best-moves", *flags)
    before = read_rows("out.csv")
    Path("out.csv").write_text(Path("out.csv").read_text().replace(HARD, "1234567.8"))
    label("out.csv", "-o", "out.csv", "--update", *flags)
    solved = {"board": "1234567.8", "jiugong_distance": "1", "moves": "R", "best_moves": "R"}
    assert (before[0]["jiugong_distance"], read_rows("out.csv")) == ("-3", [before[0] | solved, before[1]])


def test_update_grades_again_too():
    graded = jiugong.label({"board": ["1234567.8", "123456.78"], "reply": ["R", "RR"]}, answer="reply")
    spoiled = graded | {"distance": [1, -3], "verdict": ["optimal", "x"], "correct": ["True", "False"]}
    assert jiugong.label(spoiled, answer="reply", update=True) == graded
    assert jiugong.label(spoiled | {"moves": ["a", "b"]}, update=True)["moves"] == ["a", "b"]


def test_what_update_refuses():
    boards = {"board": ["1234567.8", "1"]}
    with pytest.raises(ValueError, match="there is no 'distance'"):
        jiugong.label(boards, update=True)
    with pytest.raises(ValueError, match="there is no 'moves'"):
        jiugong.label(boards | {"distance": [1, -2]}, update=True, moves=True)
    for value in ("far", 2.5, 10**6):
        with pytest.raises(ValueError, match=r"distance, row 1: .* which no earlier run wrote"):
            jiugong.label(boards | {"distance": [1, value]}, update=True)
    with pytest.raises(jiugong.BoardError, match="start, row 1") as caught:
        jiugong.label(boards | {"distance": [1, -3]}, update=True)
    assert caught.value.row == 1


@pytest.mark.parametrize("options", [{"direction": "tile"}, {"goal": "blank-first"}])
def test_update_does_not_mix_directions_or_goals(options):
    earlier = jiugong.label({"board": ["1234.5786", "123456.78"]}, moves=True, **options)
    unfinished = earlier | {"distance": [earlier["distance"][0], -3]}
    with pytest.raises(ValueError, match=r"moves, row 0: .* same direction"):
        jiugong.label(unfinished, update=True)
    assert jiugong.label(unfinished, update=True, **options) == earlier


def test_approximate_from_python():
    found = jiugong.label(pd.DataFrame({"board": [HARD, "1234567.8", "21345678."]}), approximate=0.01)
    assert list(found) == ["board", "length", "lower_bound", "moves"]
    assert found["length"].tolist() == [len(found["moves"][0]), 1, -1]
    assert jiugong.Board(HARD).apply(found["moves"][0]) == jiugong.Board([*range(1, 25), 0])
    for options in ({"timeout": 1}, {"best_moves": True}, {"update": True}, {"answer": "moves"}):
        with pytest.raises(ValueError, match="is for exact distances"):
            jiugong.label(found, approximate=1, **options)
    for seconds, error in ((True, TypeError), ("1", TypeError), (-1, ValueError)):
        with pytest.raises(error, match="approximate"):
            jiugong.label(found, approximate=seconds)


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in Path(folder).rglob("*.*")}


def test_a_folder_of_shards_gives_a_folder_of_shards(label):
    schema = pa.schema([("id", pa.int8()), ("board", pa.string())], {"made": "here"})
    shards = {"goal=blank-first/a.parquet": ["1.2345678"], "goal=blank-last/a.parquet": ["123456.78"]}
    for name, boards in (shards | {"goal=blank-last/empty.parquet": []}).items():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        pq.write_table(pa.table([[7] * len(boards), boards], schema), Path("in", name))
    label("in", "-o", "new/out/", "--moves")
    assert files_in("new/out").keys() == files_in("in").keys()
    assert os.listdir("new") == ["out"]
    longer = schema.append(pa.field("distance", pa.int16())).append(pa.field("moves", pa.string()))
    for name in files_in("in"):
        assert pq.read_schema(Path("new/out", name)).equals(longer, check_metadata=True)
    assert pq.read_table("new/out").select(["goal", "moves"]).to_pydict() == {
        "goal": ["blank-first", "blank-last"],
        "moves": ["L", "RR"],
    }


def test_each_file_keeps_its_own_format_and_columns(label):
    os.mkdir("in")
    Path("in/a.csv").write_text("ID,Board\n007,1234567.8\n")
    Path("in/b.jsonl").write_text('{"board": "123456.78", "note": 1}\n' * 2)
    label("in", "-o", "out/")
    assert files_in("out") == {
        "a.csv": b"ID,Board,distance\n007,1234567.8,1\n",
        "b.jsonl": b'{"board": "123456.78", "note": 1, "distance": 2}\n' * 2,
    }
    Path("out/b.jsonl").write_text(json.dumps({"board": "1234.5786"}) + "\n")
    label("out", "-o", "out", "--update")
    assert files_in("out")["b.jsonl"] == b'{"board": "1234.5786", "distance": 2}\n'


def test_files_of_bare_boards_in_a_folder(label):
    os.mkdir("in")
    for name in "ab":
        Path(f"in/{name}.txt").write_text("1234567.8\n")
    label("in/a.txt", "in/b.txt", "-o", "out/")
    assert files_in("out") == dict.fromkeys(["a.txt", "b.txt"], b"start\tdistance\n1 2 3/4 5 6/7 0 8\t1\n")


def test_a_folder_gets_all_its_files_or_none(label):
    os.mkdir("in")
    Path("in/a.csv").write_text("board\n1234567.8\n")
    Path("in/b.csv").write_text("board\n1234567.8\n1\n")
    before = files_in("in")
    for output in ("out/", "in/"):
        assert "b.csv, line 3" in label("in", "-o", output, status=2)
    assert (files_in("out"), files_in("in")) == ({}, before)
    assert "would be read with it" in label("in", "-o", "in/out/", status=2)


def test_a_folder_is_written_on_resuming(label, monkeypatch):
    os.mkdir("in")
    Path("in/a.csv").write_text("board\n" + "1234567.8\n" * 99)
    Path("in/b.csv").write_text("board\n1\n")
    monkeypatch.setattr(WORTH_KEEPING, 0)
    assert "99 finished rows are kept" in label("in", "-o", "out/", status=2)
    # A kept row is not solved again, so a changed result shows through.
    Path("out.partial").write_text(Path("out.partial").read_text().replace("[1,", "[77,"))
    Path("in/b.csv").write_text("board\n123456.78\n")
    label("in", "-o", "out/", "--resume")
    assert [read_rows(f"out/{name}.csv")[0]["distance"] for name in "ab"] == ["77", "2"]
    assert sorted(os.listdir()) == ["in", "out"]
