"""`read`: files as people save them."""

import contextlib
import csv
import gzip
import io
import itertools
import json
import pickle
import random
import re
import warnings

import numpy as np
import openpyxl
import pandas as pd
import pytest

import jiugong
from jiugong import BoardError
from support import INPUTS

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
BOARDS = [[3, 0, 1, 2, 4, 5, 7, 8, 6], [2, 1, 3, 8, 5, 0, 6, 7, 4], [2, 1, 3, 4, 5, 6, 7, 8, 0]]
DISTANCES = [15, 21, -1]
A, B, C = ("".join(map(str, board)) for board in BOARDS)
GOAL = "123456780"


def distances(file, **options):
    dataset = jiugong.read(file, **options)
    return jiugong.solve_batch(dataset.starts, dataset.goals, errors="mark").tolist()


def written(folder, content, name="puzzles.dat"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def lines(template, cells=" "):
    return "".join(
        template.format(cells.join(map(str, board)), row=row) + "\n" for row, board in enumerate(BOARDS, 1)
    )


def grids(template, cells=" ", rows="\n"):
    return "".join(
        template.format(rows.join(cells.join(map(str, board[at : at + 3])) for at in (0, 3, 6)), row=row)
        for row, board in enumerate(BOARDS, 1)
    )


TEXTS = {
    "packed lines": lines("{}", ""),
    "titled lines": "My puzzles, week 3\n\n" + lines("{}  # one"),
    "counted lines": "3\n" + lines("{}"),
    "numbered with colons": lines("{row}: {}"),
    "numbered with a length": lines("{row} {} 20"),
    "numbered rows": grids("{row}. {}\n", rows="/"),
    "tuples": lines("({})", ", "),
    "comma cells": lines("{}", ","),
    "tab cells with an index": lines("{row}\t{}", "\t"),
    "semicolon rows": grids("{}\n", rows=";"),
    "grids with no gaps": grids("{}\n"),
    "grids under comments of numbers": grids("# 3 3\n{}\n#{row}0\n"),
    "grids with a stray gap": grids("{}\n\n").replace("5\n7", "5\n\n7"),
    "packed grids": grids("{}\n\n", ""),
    "comma grids": grids("{}\n\n", ","),
    "captioned grids": grids("Case {row}:\n{}\n"),
    "grids with their sizes": grids("3\n{}\n"),
    "rows and columns given": "3 3\n" + grids("{}\n\n"),
    "boxed grids": grids("+---+---+---+\n| {} |\n+---+---+---+\n\n", " | ", " |\n+---+---+---+\n| "),
    "numpy grids": grids("[[{}]]\n", rows="]\n ["),
    "spaces between pairs": lines("{} " + GOAL, ""),
    "start and goal cells": lines("{},1,2,3,4,5,6,7,8,0", ","),
    "pandas with an index": ",0,1,2,3,4,5,6,7,8\n" + lines("{row},{}", ","),
    "R row labels": "board,note\n" + lines('"{row}","{}",a'),
    "savetxt header": "# start,goal\n" + lines("{}," + GOAL, ""),
    "unknown names": "nr;stellung\n" + lines("{row};{}", ","),
    "goal first": "Target|Initial State\n" + lines(GOAL + "|{}"),
    "markdown": "| id | start |\n|---|---|\n" + lines("| {row} | {} |"),
    "separator hint": "sep=;\nid;start\n" + lines("{row};{}"),
    "titles and gaps": "Report\nmade 2026-01-05\n\nid,board\n" + lines("{row},{}\n,\n# so far, so good"),
    "hash ids": "id,board\n" + lines("#{row},{}"),
    "a length called target": "board,target\n" + lines("{},1"),
    "cells that span lines": 'id,"the\nboard"\n' + grids('{row},"{}"\n'),
    "one unquoted column": "start\n" + lines("[{}]", ", "),
    "space after commas": "id, board\n" + lines('{row}, "{}"', ", "),
    "trailing separator": "id,board,\n" + lines("{row},{},"),
    "a fenced table": "```csv\nid,start\n" + lines("{row},{}") + "```\n",
    "fenced lines": "```\n" + lines("{}") + "```\n",
    "fenced json": f"```json\n{json.dumps(BOARDS)}\n```\n",
    "a title with a time": "12:30:45 2026\n\nid,start\n" + lines("{row},{}"),
    "bar cells": lines("{}", "|"),
    "a target that is an answer": "input,target\n" + lines("{},right down"),
    "names in one word": "goalstate,startstate\n" + lines(GOAL + ",{}"),
    "markdown with packed boards": "| id | board |\n|---|---|\n" + lines("| {row} | {} |", ""),
    "tabs and bare quotes": "board\treply\n" + lines('{}\t"R" is it', ""),
    "labelled lines": lines("start: {}\ngoal: " + GOAL),
    "captioned pairs": grids("Start:\n{}\nGoal:\n1 2 3\n4 5 6\n7 8 0\n"),
    "captions with numbers": "Set 1\n" + grids("{}\nfound after 1234567 nodes, seed 123456\n"),
    "a prompt that quotes the board": "x,y\n" + lines("{0},Solve {0} now"),
    "a numbered header with spaces": "0, 1, 2, 3, 4, 5, 6, 7, 8, weight\n" + lines("{}, 0.5", ", "),
    "a numbered header of floats": ",".join(f"{cell}.0" for cell in range(9)) + ",w\n" + lines("{},0.5", ","),
    "a fenced column": "```csv\nstart\n" + lines("{}", "") + "```\n",
    "savetxt floats": "".join(" ".join(f"{tile:.18e}" for tile in board) + "\n" for board in BOARDS),
    "a reply in JSON": "board\treply\n" + lines('{0}\t{{"final_state": "{0}"}}'),
    "labels on their own lines": lines("Start:\n{}\nGoal:\n" + GOAL),
    "labels without colons": lines("from {}\nto " + GOAL),
    "labels in the first column": lines("start,{}\nend," + GOAL, ""),
    "one goal on top": "Goal:\n1 2 3\n4 5 6\n7 8 0\n\n" + grids("{}\n\n"),
    "each goal above its start": lines("target: " + GOAL + "\nscramble: {}"),
    "grids between start and end": grids("START\n{}\nEND\n"),
    "a comment that names no goal": "# solved\n" + lines("{}"),
    "a title that is a board's name": "Puzzles,\nnr,stellung\n" + lines("{row},{}"),
    "a title wider than the table": "Made by,Ada,2026\nname,stellung\n" + lines("p{row},{}"),
    "tab grids with an empty blank": grids("{}\n\n", "\t").replace("0", ""),
    "pandas with named rows": pd.DataFrame({"start": [A, B, C], "goal": GOAL}, index=list("abc")).to_json(),
    "pandas cells by row": pd.DataFrame(BOARDS).to_json(orient="index"),
    "a number a line": lines("{}", "\n"),
    "a number a line, counted": "3\n" + lines("{}\n", "\n"),
    "a number a line, sized": "3 3\n" + lines("{}", "\n"),
    "dashed grids": grids("{}\n\n", "-"),
    "dashed cells in a column": "id,board\n" + lines("{row},{}", "-"),
    "files joined end to end": "".join(f"\ufeffid,Board\n1,{board}\n" for board in (A, B, C)),
    "a count and a side": "3 3\n" + lines("{}", ""),
    "json lists": json.dumps(BOARDS),
    "json strings, indented": json.dumps([A, B, C], indent=2),
    "json grids": json.dumps(np.reshape(BOARDS, (3, 3, 3)).tolist()),
    "json pairs": json.dumps([[board, GOAL] for board in BOARDS]),
    "json wrapper": json.dumps({"name": "set", "data": [{"puzzle": board} for board in BOARDS]}, indent=1),
    "json columns": json.dumps({"starts": BOARDS, "goal": [1, 2, 3, 4, 5, 6, 7, 8, 0]}),
    "json by id": json.dumps({f"p{row}": {"board": board} for row, board in enumerate(BOARDS)}),
    "json boards by name": json.dumps({"easy": A, "hard": B, "broken": C}),
    "json rows": json.dumps([[row, board, "a note"] for row, board in enumerate(BOARDS)]),
    "json lines of rows": lines('["{}", {row}]'),
    "json objects in a row": "".join(json.dumps({"board": board}, indent=1) + "\n" for board in BOARDS),
    "json lines of lists": lines("[{}]", ","),
    "json lines, nested": lines('{{"task": {{"state": [{}]}}}}\n', ","),
    **{
        f"pandas {form}": pd.DataFrame({"start": [A, B, C]}).to_json(orient=form)
        for form in ["columns", "split", "table", "index"]
    },
}


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16-be", "\r"), ("utf-32", "\n")]
)
def test_other_files_of_the_same_kinds(name, encoding, line_end, tmp_path):
    text = ("\ufeff" if encoding == "utf-16-be" else "") + TEXTS[name].replace("\n", line_end)
    assert distances(written(tmp_path, text.encode(encoding))) == DISTANCES


def test_cell_columns_go_by_their_numbers(tmp_path):
    tiles = [*range(1, 15), 0, 15]
    pd.DataFrame([tiles], columns=[f"s{cell}" for cell in range(16)]).sort_index(axis=1).to_csv(
        tmp_path / "a.csv"
    )
    assert distances(tmp_path / "a.csv") == [1]


def test_binary_files_by_content(tmp_path):
    boards, file = np.array(BOARDS), tmp_path / "puzzles.csv"
    frame = pd.DataFrame({"id": ["007", "8", "9"], "puzzle": [A, B, C]})
    savers = [
        lambda out: np.save(out, boards),
        lambda out: np.save(out, np.asfortranarray(boards.reshape(3, 3, 3), ">f4")),
        lambda out: np.save(out, np.array([A, B, C])),
        lambda out: np.save(out, np.stack([boards, np.tile(list(map(int, GOAL)), (3, 1))], axis=1)),
        lambda out: np.savez(out, boards),
        lambda out: np.savez_compressed(
            out, labels=DISTANCES, states=boards, goal=list(map(int, GOAL)), seed=4
        ),
        lambda out: np.savez(out, starts=boards, goal=[list(map(int, GOAL))]),
        frame.to_parquet,
        pd.DataFrame({"info": [{"grid": board} for board in BOARDS]}).to_parquet,
        lambda out: frame.to_excel(out, startrow=2, startcol=1),
        lambda out: pd.DataFrame(boards).to_excel(out),
    ]
    for save in savers:
        with open(file, "wb") as out:
            save(out)
        assert distances(file) == DISTANCES


def test_a_workbook_with_numbers_for_boards_on_a_later_sheet(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Read me"])
    sheet = workbook.create_sheet("data")
    for row in [["初态", "终态"], [12345678, 123.46758], [], [0.12345678, 1.2345678]]:
        sheet.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert distances(tmp_path / "a.xlsx") == [3, 1]


def test_a_dataset(tmp_path):
    dataset = jiugong.read(io.StringIO(f"id,start,note,note\n007,{A},é,x\n"))
    assert (len(dataset), dataset.shape, dataset.goals, dataset.starts.shape) == (1, (3, 3), None, (1, 3, 3))
    assert dataset.columns == {"id": ["007"], "note": ["é"], "note_2": ["x"]}
    assert jiugong.read(written(tmp_path, f"note,start\nGröße,{A}\n".encode("cp1252"))).columns == {
        "note": ["Größe"]
    }
    mixed = jiugong.read(INPUTS / "pitfalls.csv")
    assert (mixed.shape, mixed.starts[11].shape, mixed.goals[4]) == (None, (3, 2), jiugong.Board(GOAL))
    assert len(jiugong.read(written(tmp_path, "start,goal\n"))) == 0
    with pytest.warns(UserWarning, match="the file is empty"):
        assert len(jiugong.read(written(tmp_path, ""))) == 0


@pytest.mark.parametrize(
    "other", [{"path": [A, B, GOAL]}, {"messages": [{"role": "user"}, {"role": "model"}]}]
)
def test_a_lone_record_is_one_puzzle_whatever_lists_it_has(other, tmp_path):
    dataset = jiugong.read(written(tmp_path, json.dumps({"board": A} | other)))
    assert dataset.columns == {name: [value] for name, value in other.items()}
    assert distances(written(tmp_path, json.dumps({"board": A, "goals": [A, GOAL]}))) == [0, 15]


def test_what_stands_round_a_record_is_kept(tmp_path):
    wrapped = {"name": "set", "data": [{"name": "first", "board": A}]}
    keyed = {"a": {"key": 1, "board": A}, "b": {"key": 2, "board": B}}
    assert [jiugong.read(written(tmp_path, json.dumps(each))).columns for each in (wrapped, keyed)] == [
        {"name": ["first"], "jiugong_name": ["set"]},
        {"jiugong_key": ["a", "b"], "key": [1, 2]},
    ]


def test_options_choose_the_columns(tmp_path):
    file = written(tmp_path, f"a,b,c\n{A},{B},{GOAL}\n")
    with pytest.raises(BoardError, match="'a' or 'b' or 'c'; say which with start"):
        jiugong.read(file)
    assert distances(file, start="b", goal="c") == distances(file, start="B", goal="blank-last") == [21]
    with pytest.raises(BoardError, match="'a' or 'c' may be the goal of 'b'"):
        jiugong.read(file, start="b")
    with pytest.raises(BoardError, match="no column 'd'; the columns are 'a', 'b', 'c'"):
        jiugong.read(file, start="d")
    with pytest.raises(BoardError, match="'next_state' may be the goal"):
        jiugong.read(written(tmp_path, f"state,next_state\n{A},{B}\n"))
    assert distances(written(tmp_path, "a,b,c,d\n3,0,2,1\n"), start=["d", "c", "b", "a"]) == [1]
    assert distances(INPUTS / "bad_header_or_board.csv", header=True, goal="blank-first") == [1]
    assert distances(INPUTS / "bad_flat_rectangle.txt", shape=(2, 3)) == [1]
    assert distances(written(tmp_path, f"Stellung\n{A}\n"), start="Stellung") == [15]
    assert distances(INPUTS / "counted_pairs.txt") == [20, 18]


@pytest.mark.parametrize(
    ("first_rows", "last_row", "expected"),
    [
        ("board,goal_state\n" + f"{A},\n" * 30_000, f"{A},{A}", 0),
        ("a,goal\n" + f",{GOAL}\n" * 70, f"{A},{A}", 0),
        ("start,end\n" + f"{A},\n" * 70, f"{A},{A}", 0),
        ("board,target\n" + f"{A},\n" * 70, f"{A},RD", 15),
        (f'{{"i": {{"board": "{A}"}}}}\n' * 70, json.dumps({"i": {"board": A, "goal": A}}), 0),
    ],
    ids=range(5),
)
def test_a_field_that_fills_late_is_judged_by_its_values(first_rows, last_row, expected, tmp_path):
    assert distances(written(tmp_path, first_rows + last_row), errors="mark")[-1] == expected


def test_columns_may_give_the_shape(tmp_path):
    oblong = "1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8"
    file = written(tmp_path, f"rows,cols,board\n2,8,{oblong}\n3,2,1 2 3 0 5 4\n3,3,{A}\n30,2,{A}\n")
    assert distances(file, errors="mark") == [1, 1, 15, -2]
    starts, goals = [[1, 2, 3, 0, 5, 4], BOARDS[0][:6]], [[1, 2, 3, 4, 5, 0]] * 2
    np.savez(tmp_path / "a.npz", start=starts, goal=goals, rows=[3, 2], cols=[2, 2])
    assert distances(tmp_path / "a.npz", errors="mark") == [1, -2]


def test_a_board_far_down_the_file_decides_what_was_lost(tmp_path):
    file = written(tmp_path, "start\n" + "12345678\n" * 70_000 + "102345678\n")
    assert sum(distances(file, goal="blank-first")) == 1


@pytest.mark.parametrize(
    ("content", "place", "expected"),
    [
        (f"112345678\n{A}\n", "line 1: tile 1 appears twice", [-2, 15]),
        ("\n".join(A + B).replace("2\n1\n3", "2\n2\n3"), "line 10: tile 2 appears twice", [15, -2]),
        (f"{A}\n1234O5786\n{B}\n", "line 2", [15, -2, 21]),
        (f"start,goal\nwho,knows\n{A},{GOAL}\n", "line 2", [-2, 15]),
        (f"id,start\n1,{A}\n\n2,\n", "line 4: the board is empty", [15, -2]),
        (f"id,start\n1,{A},extra\n2\n3,{B}\n", "line 2: the row has 3 fields", [-2, -2, 21]),
        (f"board,n\n{A},1\n#N/A,2\n", "line 3", [15, -2]),
        (f"{A}\n#REF!\n", "line 2", [15, -2]),
        (f"1,NA,x\n2,{A},y\n", "line 1", [-2, 15]),
        (f"board,reply\n{A},R,D\n", "line 2: the row has 3 fields", [-2]),
        (f"start,goal\n{A},foo\n", "line 2", [-2]),
        (f"{A},1234?5678\n", "line 1", [-2]),
        (f"start,target\n{A},1234c5678\n", "line 2", [-2]),
        (f"board1,1234O5786\nboard2,{A}\n", "line 1", [-2, 15]),
        (f"puzzle 1,lost\npuzzle 2,{A}\n", "line 1", [-2, 15]),
        (f"112345678 {A}\n", "line 1", [-2]),
        (f"1 2 3 4 blank 5 6 7 8\n{A}\n", "line 1", [-2, 15]),
        (f"a,1 2 3 4 blank 5 6 7 8\nb,{A}\n", "line 1", [-2, 15]),
        ("[[5,NaN,1],[3,2,0]]\n[[1,2,3],[4,0,5]]\n", "line 1", [-2, 1]),
        ("id,board\n0,\n1,\n2,\n3,\n", "line 2: the board is empty", [-2] * 4),
        ("1 2 3 4 # 5 6 7 8\n", "line 1", [-2]),
        (f'start\n{A}\n""\n\n{B}\n', "line 3: the board is empty", [15, -2, 21]),
        (f"{A}\n1234#5678\n#12345678\n#{B}\n", "line 2", [15, -2, -2]),
        (f"start,n\n{A},1\n#12345678,2\n#{B},3\n", "line 3", [15, -2]),
        (f'reply,board\nR,{A}\n# Plan,112345678\n"# Plan\nR",\n', "line 3", [15, -2, -2]),
        (f",x\na,lost\nb,{A}\n", "line 2", [-2, 15]),
        (f"start: {A}\nstart: {B}\ngoal: {GOAL}\n", "line 1: this start has no goal", [-2, 21]),
        (f"start: {A}\ngoal: {GOAL}\ngoal: {GOAL}\n", "line 3: this goal has no start", [15, -2]),
        (f"goal: {GOAL}\nstart: {A}\ngoal: {GOAL}\n", "line 3: this goal has no start", [15, -2]),
        ("1 2 3\n4 5 6\n7 0 8\n\n" * 2 + f"hard one: {A}\n", "line 9", [1, 1, -2]),
        ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 14 0\n", "line 1: tile 14 appears twice", [-2]),
        *[
            (grid, 'line 1: "#" is not a tile', [-2])
            for grid in [
                "1 2 3\n4 5 6\n7 # 8\n",
                "1 2 3\n4 5 6\n# 7 8\n",
                "1 2 3\n# 7 8\n4 5 6\n",
                "# 7 8\n1 2 3\n4 5 6\n",
                "1,2,3\n4,5,6\n#,7,8\n",
                "1\t2\t3\n4\t5\t6\n#\t7\t8\n",
                "1 2 3 4\n5 6 7 8\n9 10 11 12\n# 13 14 15\n",
            ]
        ],
        ("1 2 3\n4 5 6\n# 7 8\n\n1 2 3\n4 5 6\n7 0 8\n", "line 1", [-2, 1]),
        ("1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n# 7 8\n", "line 4", [1, -2]),
        ("Start:\n1 2 3\n4 5 6\n# 7 8\nGoal:\n1 2 3\n4 5 6\n7 8 0\n", "line 2", [-2]),
        ("301\n245\n786\n\n123\n456\n#78\n", "line 5", [15, -2]),
        ("|1|2|3|\n---\n|4|5|6|\n---\n|7|0|8|\n\n|1|2|3|\n---\n|4|5|6|\n---\n|#|7|8|\n", "line 7", [1, -2]),
        (f'note,start\n"a\nb",{A}\nc,1\n', "line 4", [15, -2]),
        (f"start,goal\n{A},{GOAL}\n{A},11\n", r"line 3: .*\(in the goal, 'goal'\)", [15, -2]),
        ("1 2 3\n4 5 0\n1 2 3\n4 5 6\n7 0 8\n", "line 1: the board has 2 rows, not 3", [-2, 1]),
        ("|1|2|3|\n|4|5|6|\n|7|0|8|\n\n|1|2|3|\n", "line 5: the board has 1 row, not 3", [1, -2]),
        (f"\t{GOAL}\n{A}\t{GOAL}\n{B}\t{GOAL}\n", "line 1: the board is empty", [-2, 15, 21]),
        ("1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n", "line 4: the board has 2 rows, not 3", [1, -2]),
        (
            f'{{"start": "{A}"}}\n{{"start": \n{{"start": "{B}"}}\n',
            "line 2: this is not valid JSON",
            [15, -2, 21],
        ),
        (f'[{{"start": "{A}"}}, {{"id": 1}}]', "record 2", [15, -2]),
    ],
)
def test_a_bad_row_is_placed_or_marked_and_never_dropped(content, place, expected, tmp_path):
    file = written(tmp_path, content)
    with pytest.raises(BoardError, match=f"puzzles.dat, {place}"):
        jiugong.read(file)
    assert distances(file, errors="mark") == expected
    assert [reason is not None for reason in jiugong.read(file, errors="mark").columns["error"]] == [
        d == -2 for d in expected
    ]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (json.dumps([{"i": {"board": A, "goal": B}}]), {"goal": "i.gaol"}, "nothing at 'i.gaol'"),
        (json.dumps({"train": [A, B], "test": [B, C]}), {}, "the start may be 'train' or 'test'"),
        (f"id,board\n1,{A}\n2,{B}\n", {"pairs": True}, "pairs is for"),
        ("0,1,2,3,4,5,6,7,8,NA\n1,0,2,3,4,5,6,7,8,1\n", {}, "or a board"),
        (f"a,b\n{A},1234?5678\n", {}, "the start may be 'a' or 'b'.*--goal"),
        (f"start,goal_text\n{A},1234c5678\n", {}, "'goal_text' may be the goal"),
        ("hello\nworld\n", {}, "it has no boards; line 1 is 'hello'"),
        (f"goal\n{A}\n{B}\n", {}, "named as a goal"),
        (f"{A}\n{B}\n", {"pairs": True, "goal": "snail"}, "either pairs or goal"),
        (f"0 0\n{A[1:]}x1\n", {}, "line"),
    ],
)
def test_what_is_in_doubt_is_not_guessed(content, options, cause, tmp_path):
    with pytest.raises(BoardError, match=cause):
        jiugong.read(written(tmp_path, content), **options)


def test_a_formula_that_was_never_worked_out_is_a_bad_row(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["start", "goal"], [A, GOAL], ["=A2", GOAL], [A, "=B2"]]:
        workbook.active.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert distances(tmp_path / "a.xlsx", errors="mark") == [15, -2, -2]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rows", [lines("{}"), lines("{} " + GOAL, ""), "id,board\n" + lines("{row},{}")])
def test_a_wrong_count_is_a_warning(rows, tmp_path):
    for count in (5, 100_000):
        with pytest.warns(UserWarning, match=f"line 1 announces {count} puzzles, but the file has 3"):
            jiugong.read(written(tmp_path, f"{count}\n{rows}"))
    for count_or_size in (0, 3, 8):
        assert distances(written(tmp_path, f"{count_or_size}\n{rows}")) == DISTANCES


def test_labels_say_which_board_is_the_goal(tmp_path):
    file = written(tmp_path, "Goal: 123804765\nStart: 283104765\nStart: 123084765\n")
    assert (distances(file), len(jiugong.read(file, pairs=False, goal="snail"))) == ([4, 1], 3)


@pytest.mark.parametrize("content", [f"# goal: 123804765\n{A}\n", f"Goal: 123804765\nid,start\n1,{A}\n"])
def test_a_goal_in_a_title_or_a_comment_is_used(content, tmp_path):
    assert distances(written(tmp_path, content)) == [jiugong.solve(A, "123804765")]


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (f"Week 3\nid,board\n1,{A}\n", "line 1 was taken as a title"),
        (
            f"{A}\n# {B}\n// {C}\n",
            r"line 2 looks like a puzzle, but is a comment and was skipped \(likewise line 3\)",
        ),
        (f"board,n\n#{B},1\n{A},2\n", "line 2 looks like a puzzle"),
        (f'{{"board": "{A}"}}\n# {{"board": "{B}"}}\n{{"board": "{A}"}}', "line 2 looks like a record"),
        (f"id,board\n1,{A}\nID,BOARD\n", "line 3 repeats the header"),
        (f'n,note,board\n1,"a,{A}\n2,b",{A}\n3,c,{A}\n', "line 2 opens a quotation mark that swallows"),
        (f"note,board\nGröße,{A}\n".encode("cp1252"), "not UTF-8, and was read as cp1252"),
        (f"名字,start\n小明,{A}\n".encode() + f"红,{A}\n".encode()[1:], "not UTF-8"),
        (f"1\n{A}\n{GOAL}\n", "line 1 counts 1 puzzle of two boards"),
    ],
)
def test_what_is_skipped_or_assumed_is_a_warning(content, warning, tmp_path):
    with pytest.warns(UserWarning, match=f"puzzles.dat: .*{warning}"):
        assert set(distances(written(tmp_path, content))) == {15}


def test_the_encoding_may_show_late_or_be_given(tmp_path):
    rows = "note,board\n" + f"a,{A}\n" * 30_000
    for encoding in ("utf-8", "gbk", "utf-16"):
        file = written(tmp_path, f"{rows}这是最难的一个棋盘,{A}\n".encode(encoding))
        assert jiugong.read(file).columns["note"][-1] == "这是最难的一个棋盘"
    file = written(tmp_path, f"\ufeff{rows}".encode() + f"é,{A}".encode("cp1252"))
    for encoding in (None, "utf-8"):
        with pytest.raises(BoardError, match=r"line 30002: the text is not valid utf-8.*--encoding"):
            jiugong.read(file, encoding=encoding)
    assert jiugong.read(written(tmp_path, f"\ufeffid,x\n1,{A}"), encoding="utf-8").columns == {"id": ["1"]}
    assert distances(written(tmp_path, f"{A}\r\n\x1a")) == [15]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("gbk", name) for name in ["编号", "棋盘号", "学号", "难", "这是最难的一个棋盘" * 9]),
        *(("cp1252", name) for name in ["Größe", "Müller", "numéro", "configuração", "3×3"]),
        ("cp950", "編號與備註"),
        ("cp1251", "очень трудная задача"),
    ],
)
def test_a_few_characters_in_an_old_encoding(encoding, name, tmp_path):
    file = written(tmp_path, f"{name},board\n1,{A}\n".encode(encoding))
    assert jiugong.read(file).columns == {name: ["1"]}


@pytest.mark.parametrize(("encoding", "name"), [("cp932", "盤面"), ("cp932", "メモ"), ("cp949", "번호")])
def test_a_wrong_guess_of_the_encoding_is_shown_and_loses_nothing(encoding, name, tmp_path):
    file = written(tmp_path, f"{name},board\n1,{A}\n".encode(encoding))
    with pytest.warns(UserWarning, match="--encoding") as caught:
        (found,) = jiugong.read(file).columns
    guess, shown = re.search("read as (.*), which gives '(.*)'", str(caught[0].message)).groups()
    assert shown[0] in found
    assert found.encode(guess).decode(encoding) == name
    assert jiugong.read(file, encoding=encoding).columns == {name: ["1"]}


def test_a_folder_of_grids_notices_a_lost_row(tmp_path):
    for name, grid in {"a": "1 2 3\n4 5 6\n7 0 8", "b": "1 2 3\n4 0 5", "c": "1 2 3\n4 5 6\n0 7 8"}.items():
        (tmp_path / f"{name}.txt").write_text(grid)
    with pytest.raises(BoardError, match=r"b\.txt, line 1: the board has 2 rows, not 3"):
        jiugong.read(tmp_path)
    assert distances(tmp_path, errors="mark") == [1, jiugong.INVALID, 2]
    for meant in ("1 2 3/4 0 5", "2x3\n1 2 3\n4 0 5", "1 2\n0 3"):
        (tmp_path / "b.txt").write_text(meant)
        assert distances(tmp_path) == [1, 1, 2]


@pytest.mark.parametrize("shape", [(30, 9, 9), (30, 81), (30, 3, 3, 9), (30, 9, 3, 3)])
def test_one_hot_boards_are_named_as_such(shape, tmp_path):
    np.save(tmp_path / "a.npy", np.eye(9, dtype=np.float32)[jiugong.sample(30, seed=1)].reshape(shape))
    with pytest.raises(BoardError, match=r"look one-hot.*argmax$"):
        jiugong.read(tmp_path / "a.npy")


@pytest.mark.parametrize("shape", [(2, 3, 9), (2, 30, 9), (2, 30, 3, 3)])
def test_starts_stacked_on_goals_are_told_the_order_of_axes(shape, tmp_path):
    boards = jiugong.sample(2 * shape[1], seed=1).reshape(shape)
    np.save(tmp_path / "a.npy", boards)
    with pytest.raises(BoardError, match=rf"holds {shape[1]} boards.*\(N, 2, cells\)$"):
        jiugong.read(tmp_path / "a.npy")
    np.save(tmp_path / "a.npy", boards.swapaxes(0, 1))
    assert (jiugong.read(tmp_path / "a.npy").goals.ravel() == boards[1].ravel()).all()


@pytest.mark.parametrize("shape", [(1025, 3), (1100, 2), (2000, 8)])
def test_a_grid_of_too_many_rows_names_the_limit(shape, tmp_path):
    rows = [" ".join(map(str, row)) for row in np.asarray(jiugong.Board.goal(shape))]
    for stated in (None, shape):
        with pytest.raises(BoardError, match="line 1: the grid that starts here has more than 1,024 rows"):
            jiugong.read(written(tmp_path, "\n".join(rows)), shape=stated)
    assert jiugong.read(written(tmp_path, "/".join(rows))).shape == shape


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("count", [2, 3, 120, 300])
def test_one_spoiled_packed_grid_is_marked_alone(count, gap, tmp_path):
    boards = jiugong.format_batch(jiugong.sample(count, seed=count), style="packed", blank="0")
    for spoiled, counted in itertools.product({0, 1, count - 1}, ["", f"{count}\n"]):
        for cell in range(9 if count < 9 else 1):
            texts = boards.copy()
            texts[spoiled] = texts[spoiled][:cell] + texts[spoiled][cell - 1] + texts[spoiled][cell + 1 :]
            content = counted + "".join(f"{text[:3]}\n{text[3:6]}\n{text[6:]}\n{gap}" for text in texts)
            expected = jiugong.solve_batch(texts, errors="mark").tolist()
            assert distances(written(tmp_path, content), errors="mark") == expected, content[:40]


def test_cells_beside_a_sheets_table(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["id", "board"], *([number, A] for number in range(300))]:
        workbook.active.append(row)
    workbook.active["ZZ2"].number_format = "0.00"
    workbook.active["E290"] = "a remark"
    workbook.save(tmp_path / "a.xlsx")
    data = jiugong.read(tmp_path / "a.xlsx")
    assert data.columns["id"] == list(range(300))
    assert [values.index("a remark") for values in data.columns.values() if "a remark" in values] == [288]
    workbook.active["XFD2"] = "far"
    workbook.save(tmp_path / "a.xlsx")
    assert [values[0] for values in jiugong.read(tmp_path / "a.xlsx").columns.values()] == [
        0,
        *[None] * 3,
        "far",
    ]


@pytest.mark.parametrize(
    "content",
    [
        "(define (problem eight)\n (:domain sliding-tile)\n (:objects t1 t2 t3 p1 p2 p3)\n (:init\n"
        + "".join(f"  (at t{tile} p{tile % 3} p{tile // 3}) (inc p1 p2)\n" for tile in range(999)),
        "".join(
            f"[t={n}.5s, {n * 99} KB] f = {n}, {n * 7} evaluated, {n * 3} expanded\n" for n in range(999)
        ),
        ",".join(f"a rather long name for column number {n} of many" for n in range(400)) + "\n" + "a," * 400,
        "word " * 5000,
    ],
    ids=["planner", "log", "table", "line"],
)
def test_a_file_of_something_else_gets_a_short_refusal(content, tmp_path):
    with pytest.raises(BoardError, match="jiugong reads boards as") as caught:
        jiugong.read(written(tmp_path, content))
    assert len(str(caught.value)) < 520 + len(str(tmp_path))


def test_a_first_record_may_be_very_long(tmp_path):
    frame = pd.DataFrame({"reply": 'Hmm, "left"?\n' * 6000, "x": [A, B, C]})
    for content in (frame.to_csv(index=False), frame.to_json(orient="records", lines=True)):
        assert distances(written(tmp_path, content)) == DISTANCES


def test_a_stray_nul_does_not_make_text_binary(tmp_path):
    assert distances(written(tmp_path, lines("{} # padded\0"))) == DISTANCES


def test_spaces_stay_beside_a_quoted_list(tmp_path):
    file = written(tmp_path, f'board,note,reply\n{A},  x,"[""L"", ""U""]"\n')
    assert jiugong.read(file).columns == {"note": ["  x"], "reply": ['["L", "U"]']}


def saved(save, *arguments, **options):
    save(buffer := io.BytesIO(), *arguments, **options)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pickle.dumps(BOARDS), "pickle"),
        (saved(np.save, np.array([None, 1])), "pickle"),
        (saved(np.savez, a=np.array([None, 1])), "pickle"),
        (saved(np.save, np.array(BOARDS))[:-9], "cut short"),
        (gzip.compress(lines("{}").encode())[:-9], "cut short"),
        (saved(np.save, np.array([A, B]))[:-4] + b"\xff" * 4, "not Unicode"),
        (saved(np.save, np.array([(1, A)], "i1,>U9"))[:-4] + b"\x26" * 4, "not Unicode"),
        (b"1 2 3 \x1c4 5 6 7 8 8 \n", "tile 8 appears twice|not a tile"),
        (b"PAR1 and nothing more", "cut short"),
        (b"PK\x03\x04 and nothing more", "cut short"),
        (bytes(range(256)), "no text"),
        (b"1" * (17 << 20), "line 1: the line is longer than 16 MiB"),
        (b"[" * 100_000, "nested more than 100"),
        (b'[{"start": "123456780"},\n{"start" 1}]', "line 2: this is not valid JSON"),
        (b'id,start\n1,123456780\n2,"123456780\n3,123456780\n', "line 3: a quotation mark"),
        (b"name,age\nAda,36\n", "no column holds boards|not a tile"),
    ],
    ids=range(16),
)
def test_files_that_are_refused(content, cause, tmp_path):
    with pytest.raises(BoardError, match=f"puzzles.dat.*({cause})"):
        jiugong.read(written(tmp_path, content))


def mutations(count, seed):
    """The sample files, each damaged in a few random places."""
    rng = random.Random(seed)
    originals = [file.read_bytes() for file in sorted(INPUTS.glob("*.*"))] + [
        text.encode() for text in TEXTS.values()
    ]
    frame = pd.DataFrame({"start": [A, B]})
    originals += [
        saved(np.save, BOARDS),
        saved(np.savez, a=BOARDS, b=[1]),
        saved(frame.to_parquet),
        saved(frame.to_excel),
        saved(frame.to_feather),
    ] * 2
    pieces = [bytes([byte]) for byte in b'\0\n\r\t ,;|"#[]{}:0129.x-\xff'] + [
        b"null",
        b"[]",
        b"{}",
        b"1e999",
        b"\n\n",
    ]
    for _ in range(count):
        data = bytearray(rng.choice(originals))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 0, 1, 1, 9, 999])] = rng.choice(
                [*pieces, b"", b"", bytes(data[:at])]
            )
        yield (
            bytes(data),
            rng.choice(
                [
                    {},
                    {},
                    {"errors": "mark"},
                    {"pairs": True},
                    {"header": True},
                    {"header": False},
                    {"shape": (3, 3)},
                    {"rules": jiugong.Rules("any")},
                    {"rules": jiugong.Rules("any", blank="0"), "goal": GOAL, "errors": "mark"},
                    {"layout": "moves", "shape": (3, 3)},
                ]
            ),
        )


def test_damaged_files_are_read_or_refused(tmp_path):
    read = 0
    for content, options in mutations(1500, seed=0):
        with contextlib.suppress(BoardError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            dataset = jiugong.read(written(tmp_path, content), **options)
            assert all(len(column) == len(dataset) for column in dataset.columns.values())
            read += 1
    assert read > 100


@pytest.mark.parametrize("note", ["", "x", " x ", "a,b", 'say "x"', "two\nlines", '","', "#1"])
def test_a_file_that_quotes_every_field(note):
    text = io.StringIO()
    rows = [("board", "note"), (A, "first"), (B, note), (C, "last")]
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    dataset = jiugong.read(io.StringIO(text.getvalue()))
    assert dataset.starts.reshape(3, 9).tolist() == BOARDS
    assert dataset.columns == {"note": ["first", note, "last"]}
