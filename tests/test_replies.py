"""Finding and reading the answer in what models write."""

import json
import random
import re
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import jiugong
import oracle
import replies
from replies import NESTED, START, WAY
from support import INPUTS


def graded(texts, **options):
    """Each text's verdict, moves and reason, so that a failure shows all that went wrong."""
    grades = jiugong.grade_batch(START, texts, details=True, **options)
    return list(zip(texts, grades["verdict"], grades["moves"], grades["reason"], strict=True))


def not_optimal(texts, **options):
    return [row for row in graded(texts, **options) if row[1] != "optimal"]


def test_the_examples_of_each_kind():
    for case in map(json.loads, (INPUTS / "replies.jsonl").read_text("utf-8").splitlines()):
        grade = jiugong.grade(case["start"], case["reply"], **case.get("arguments", {}))
        assert grade.verdict == case["verdict"], case["kind"]


def test_replies_that_invite_a_false_credit():
    for case in map(json.loads, (INPUTS / "hard_replies.jsonl").read_text("utf-8").splitlines()):
        options = {"rules": jiugong.Rules(**case.get("rules", {})), "form": case.get("form", "auto")}
        grade = jiugong.grade(case["start"], case["reply"], case.get("goal"), **options)
        assert grade.verdict in case["verdicts"], case["kind"]


@pytest.mark.parametrize(
    "kind",
    [
        "LABELS",
        "CLOSING_REMARKS",
        "LAST_MARKS",
        "THINKING",
        "FENCES",
        "JSON",
        "LISTS",
        "LATEX",
        "TILES",
        "BOARDS",
    ],
)
def test_right_answers(kind):
    assert not_optimal(getattr(replies, kind)) == []


def test_thinking_before_a_reply_changes_nothing():
    texts = [*replies.OPTIMAL, *replies.SIDE_BY_SIDE, *replies.UNREADABLE, *replies.REFUSALS]
    thought = "<think>\nAnswer: U\n```\n\\boxed{D\n</think>\n"
    assert [row[1:] for row in graded([thought + text for text in texts])] == [
        row[1:] for row in graded(texts)
    ]


@pytest.mark.parametrize("style", replies.THINKING_STYLES, ids=ascii)
def test_thinking_of_every_family_is_set_aside(style):
    thought = "Try this.\nAnswer: U\nNo, that is wrong."
    answers = ["R D R", "Answer: RDR", "\\boxed{RDR}", "4 5 8", " ".join(WAY)]
    assert not_optimal([style.format(thought, answer) for answer in answers]) == []
    cut_off = style.partition("{}")[0] + "Try this.\nAnswer: RDR\nLet me see"
    assert "cut off while thinking" in jiugong.grade(START, cut_off).reason
    assert jiugong.grade(START, style.format("Answer: RDR\n", "It is hard.")).verdict == "unreadable"


@pytest.mark.parametrize("retraction", replies.RETRACTIONS, ids=ascii)
def test_an_answer_that_is_taken_back_never_counts(retraction):
    for start, texts, options in [
        (START, replies.OPTIMAL, {}),
        (START, replies.CELLS, {"form": "cells"}),
        (START, replies.LENGTHS, {"form": "length"}),
        (START, ["PLAN >> RDR", "RDR"], {"marker": "PLAN >>"}),
        ("21345678.", replies.REFUSALS, {}),
    ]:
        texts = [text + gap + retraction for text in texts for gap in ("\n", ". ", "\n\nSome prose.\n\n")]
        verdicts = jiugong.grade_batch(start, texts, **options)["verdict"]
        assert [text for text, verdict in zip(texts, verdicts, strict=True) if verdict != "unreadable"] == []


def test_a_harmless_remark_takes_nothing_back():
    answers = ["Answer: R D R", "\\boxed{RDR}", "**Final answer:** right, down, right", '{"moves": "RDR"}']
    assert not_optimal([f"{text}\n\n{remark}" for text in answers for remark in replies.HARMLESS]) == []
    for remark in replies.HARMLESS_AFTER_A_REFUSAL:
        assert jiugong.grade("21345678.", f"Answer: unsolvable\n\n{remark}").correct, remark


def test_only_the_last_mark_and_the_listed_words_count():
    texts = ["It would be wrong to say \\boxed{RDR}", "Answer: RDR\nBut that leaves the 8 misplaced."]
    assert not_optimal(texts) == []
    assert jiugong.grade("21345678.", "Answer: unsolvable\nBut it is solvable after all").correct
    assert jiugong.grade(START, "Answer: RDR\nMy first attempt was wrong").verdict == "unreadable"


def test_a_thousand_labels_before_prose_are_passed_over_and_no_more():
    texts = ["Answer: RDR\n" + "Solution: we look at the blank.\n" * count for count in (1000, 1001)]
    assert [row[1] for row in graded(texts)] == ["optimal", "unreadable"]


def test_a_reply_that_closes_with_other_moves_has_two_answers():
    endings = ["Better: DRU", "On reflection, D R U is the one.", "Maybe D, R, U?", "应该是 DRU。"]
    rows = graded([f"{text}\n{end}" for text in ("Answer: RDR", "<answer>RDR</answer>") for end in endings])
    assert {reason for *_, reason in rows} == {"the reply offers more than one answer"}
    assert jiugong.grade(START, "PLAN >> RDR\nBetter: DRU", marker="PLAN >>").verdict == "unreadable"
    assert jiugong.grade("21345678.", "Answer: unsolvable\nIt can be done: R D R.").verdict == "unreadable"
    assert jiugong.grade(START, "Answer: R\nI will go on with D R.").moves == "R"


def test_a_refusal_takes_moves_back():
    for words in ["The puzzle is unsolvable.", "There is no solution.", "It cannot be solved.", "此题无解。"]:
        assert "takes its answer back" in jiugong.grade(START, f"Answer: RDR\n\n{words}").reason


def test_one_move_of_a_game():
    texts = [
        "<action>R</action>",
        "<think>Up?</think>I go right.\n<action>right</action>",
        "<move>R</move>",
        '{"move": "R"}',
        '{"thought": "U is wrong", "action": "right"}',
        '{"tile": 4, "direction": "left"}',
        "Action: R",
        "Answer: R\n\nR moves the blank right.",
    ]
    assert [row[1:3] for row in graded(texts)] == [("incomplete", "R")] * len(texts)


@pytest.mark.parametrize(
    ("rules", "spelling"),
    [
        (jiugong.Rules(tiles="any"), str.maketrans("12345678", "MNOPQSTV")),
        (jiugong.Rules(tiles="any"), {}),
        (jiugong.Rules(blank="z"), str.maketrans("0.", "zz")),
    ],
    ids=["letters", "numbers", "a mark for the blank"],
)
def test_rules_that_change_only_a_spelling_change_no_grade(rules, spelling):
    texts = [
        *(
            f"Answer: {answer}"
            for answer in ["4 5 8", "[4, 5, 8]", "4 → 5 → 8", "4 8", "4 5", "4 5 8 or 1 2 3"]
        ),
        "Answer: move 4 left, move tile 5 up, slide 8 left",
        "Answer: move 4 right",
        "Answer: swap 0 with 4, swap 0 with 5, swap 0 with 8",
        "Answer: move 0 right, move 0 down, move 0 right",
        "Moves:\n- 4\n- 5\n- 8",
        '{"moves": ["4", "5", "8"]}',
        "Answer: R D R\n" + replies.FENCED[3].replace("0", "_"),
        "Answer: " + " -> ".join(WAY),
        "Answer: " + " ".join(WAY[::2]),
        "Answer:\n" + "\n\n".join(replies.GRIDS),
        "Answer:\n" + "\n\n".join(map(replies.table, replies.GRIDS)),
        f"Answer: {NESTED}",
    ]
    start, goal, *spelled = (text.translate(spelling) for text in [START, WAY[-1], *texts])
    grades = jiugong.grade_batch(start, spelled, goal, rules=rules, details=True)
    assert list(zip(texts, grades["verdict"], grades["moves"], strict=True)) == [
        row[:3] for row in graded(texts)
    ]


def test_labels_that_are_words_or_directions():
    def verdict(start, goal, answer, **options):
        return jiugong.grade(start, answer, goal, rules=jiugong.Rules(tiles="any"), **options).verdict

    letters = "ABC.DFGEH", "ABCDEFGH."
    assert {verdict(*letters, answer) for answer in ["Answer: D, E, H", "Answer: R D R"]} == {"optimal"}
    assert verdict(*letters, "Answer: DEH", form="tiles") == "optimal"
    assert verdict("A.D/BCE", "AD./BCE", "Answer: D", form="tiles") == "optimal"
    assert verdict("A.D/BCE", "AD./BCE", "Answer: D") == "incomplete"
    assert verdict(". cat/dog 曹操", "cat 曹操/dog .", "The answer is cat, 曹操.") == "optimal"
    assert verdict("A#/.A", "A#/A.", "Answer: A#/.A -> A#/A.") == "optimal"
    assert verdict("A./.B", ".A/.B", "Answer: A./.B -> .A/.B") == "unreadable"


def test_boards_a_multi_tile_move_apart():
    grade = jiugong.grade("123456.78", "123456.78 12345678.", rules=jiugong.Rules(metric="multi"))
    assert (grade.verdict, grade.moves, grade.length) == ("optimal", "RR", 1)


def test_apply_takes_the_spellings_of_replies():
    board = jiugong.Board.goal((4, 4), "blank-first")
    spellings = [
        "D2 R3",
        "down twice, then right x3",
        "↓↓→→→",
        "下下右右右",
        "['D2', 'R3']",
        ["D2", "right 3 times"],
    ]
    assert {board.apply(moves) for moves in spellings} == {board.apply("DDRRR")}
    assert board.apply("U2", "tile") == board.apply("move the blank down twice", "tile") == board.apply("DD")
    for text in ["down, jump", "D or R", "unsolvable", "4 5"]:
        with pytest.raises(ValueError, match="moves must be text such as"):
            board.apply(text)


def test_a_long_reply_obeys_the_timeout():
    reply = "Answer: " + "move the blank up, move the blank down, " * 200_000
    assert jiugong.grade(START, reply, timeout=0).reason == "the reply was not read in time; see timeout="


def test_a_mark_is_found_at_every_offset():
    marks = [
        "Answer: RDR",
        "答案：RDR",
        "\\boxed{RDR}",
        "```RDR```",
        "#### RDR",
        "Moves: RDR",
        "Solution: RDR",
    ]
    assert (
        not_optimal(
            [f"{'x' * a}.\n{mark}\n{'y' * b}" for mark in marks for a in range(35) for b in range(2, 37)]
        )
        == []
    )


def test_two_answers_are_never_joined():
    rows = graded(replies.SIDE_BY_SIDE)
    assert [
        row for row in rows if row[1:] != ("unreadable", "", "the reply offers more than one answer")
    ] == []


def test_what_is_not_plainly_an_answer_is_unreadable():
    assert [row for row in graded(replies.UNREADABLE) if row[1] != "unreadable"] == []


def test_refusals():
    assert set(jiugong.grade_batch("21345678.", replies.REFUSALS)["verdict"]) == {"right_refusal"}


def test_wrong_answers_are_read_as_they_are_meant():
    rows = graded([text for text, _, _ in replies.WRONG])
    assert [(text, moves, verdict) for text, verdict, moves, _ in rows] == replies.WRONG


def test_each_form_reads_its_own_answers_and_no_others():
    assert not_optimal(replies.CELLS, form="cells") == []
    assert not_optimal(replies.LENGTHS, form="length") == []
    assert not_optimal(replies.BOARDS, form="boards") == []
    assert not_optimal(["458", "4L 5U 8L", "Answer: 4 5 8"], form="tiles", actions="UDLR") == []
    assert (
        not_optimal(["Answer: 313", "(313)", "RDR", "Answer: 3, 1, 3."], form="moves", actions="UDLR") == []
    )
    assert {row[1] for row in graded(replies.NO_LENGTHS, form="length")} == {"unreadable"}
    answers = {
        "moves": "RDR",
        "tiles": "4 5 8",
        "boards": " ".join(WAY),
        "cells": "(1, 1) (2, 1) (2, 2)",
        "length": "3",
    }
    for form in answers:
        assert [row[1] == "optimal" for row in graded(list(answers.values()), form=form)] == [
            name == form for name in answers
        ]
    assert jiugong.grade(START, "(0, 0)", form="cells-from-1").verdict == "illegal"


def test_a_named_mover_counts_under_either_direction():
    texts = [
        "move the blank right, down, right",
        "Answer: 4 left, 5 up, 8 left",
        " ".join(WAY),
        jiugong.path(START),
    ]
    assert [row[1:3] for row in graded(texts, direction="tile")] == [("optimal", "LUL")] * 4


@pytest.mark.parametrize("shape", [(1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (2, 5), (4, 4), (5, 5)])
def test_boards_tiles_and_cells_of_every_shape(shape):
    goal = oracle.goal_with_blank_on(0, shape)
    for seed in range(10):
        path = jiugong.path(oracle.shuffled(goal, shape, 6, seed), goal, shape=shape)
        boards = np.asarray(path)
        cells = [divmod(board.tiles.index(0), shape[1]) for board in path[1:]]
        drawn = ["\n".join(" ".join(f"{tile:2}" for tile in row) for row in board) for board in boards]
        for form, answers in {
            "boards": [
                list(path),
                boards,
                boards.tolist(),
                boards.reshape(len(path), -1),
                "Answer:\n" + "\n\n".join(drawn),
            ],
            "auto": [boards.tolist(), f"Answer: {list(path.tiles)}\n```\n{drawn[-1]}\n```", path],
            "cells": [cells, f"Answer: {cells}", np.array(cells)],
        }.items():
            grades = jiugong.grade_batch(path[0], answers, goal, shape=shape, form=form, details=True)
            assert [*zip(grades["verdict"], grades["moves"], strict=True)] == [("optimal", path.moves)] * len(
                answers
            ), answers


def test_chats_objects_and_nested_lists():
    question, answer = (
        {"role": "user", "content": "Answer: U"},
        {"role": "assistant", "content": "Answer: RDR"},
    )
    parts = [{"type": "thinking", "thinking": "Answer: U"}, {"type": "text", "text": "Answer: RDR"}]
    answers = [
        [answer],
        answer,
        [
            question,
            {"role": "assistant", "content": "U"},
            question,
            answer,
            {"role": "tool", "content": "Answer: U"},
        ],
        [{"role": "assistant", "content": parts}],
        [{"from": "human", "value": "Answer: U"}, {"from": "gpt", "value": "Answer: RDR"}],
        SimpleNamespace(**answer),
        np.array([question, answer]),
        json.dumps([answer, question]),
        {"moves": ["R", "D", "R"]},
        {"answer": "RDR", "moves": 3},
        [{"direction": "left", "tile": 4}, {"direction": "up", "tile": 5}, {"direction": "left", "tile": 8}],
        ["move 4 left", "move 5 up", "move 8 left"],
        [[[tile or None for tile in row] for row in board] for board in NESTED],
        "Answer: RDR\n\ud83d",
    ]
    assert not_optimal(answers) == []
    assert set(jiugong.grade_batch(START, pd.Series([[question, answer]] * 2))["verdict"]) == {"optimal"}
    loop = []
    loop.append(loop)
    silent = [[question], [answer, {"role": "assistant", "content": None}], loop, [[[0] * 200] * 200] * 10**5]
    assert set(jiugong.grade_batch(START, silent)["verdict"]) == {"unreadable"}


@pytest.mark.parametrize("marker", ["PLAN >>", re.compile(r"(?i)plan +>+")])
def test_a_marker_replaces_the_built_in_marks(marker):
    good = [
        "PLAN >> U\nPLAN >> R D R. Done.\nAnswer: U",
        "PLAN >> \\boxed{RDR}",
        "<plan>PLAN >>RDR</plan> U",
        "RDR",
    ]
    assert not_optimal(good, marker=marker) == []
    bad = ["Answer: RDR", "<think>PLAN >> RDR</think> Hm.", "<think>PLAN >> RDR", "PLAN >>", "x\0RDR"]
    assert {row[1] for row in graded(bad, marker=marker)} == {"unreadable"}


@pytest.mark.parametrize(
    "piece",
    [
        *[
            "\\boxed{",
            "<answer>",
            "</answer>",
            "<think>",
            "```",
            "```py\n",
            "Answer: ",
            "Moves: a. ",
            "#### ",
            '{"moves": [',
        ],
        *[
            "答案",
            "(",
            "the ",
            "1. R ",
            "R (",
            "or R ",
            "R. ",
            "\\begin{",
            "<",
            "第",
            "1 2 3\n",
            "R x ",
            "\n",
            "|",
            "'moves' ",
            "#",
            "```R```",
            '{"a": ',
            "an answer: R ",
            "no ",
            "-",
            "Move up to go on. ",
        ],
    ],
)
def test_a_long_run_of_any_piece_is_read_in_linear_time(piece):
    """Quadratic time would take minutes. The benchmark measures it."""
    text = piece * (2**18 // len(piece.encode()))
    texts = [text, f"Answer: {text}", f"Answer:\n1. R: {text}", f"Answer: RDR is {text}"]
    assert jiugong.grade_batch(START, texts)["distance"].tolist() == [3] * 4


def test_ten_megabytes_of_opening_marks():
    marks = ["\\boxed{", "<answer>", "<think>", "Answer:", '{"answer":']
    texts = [mark * (10**7 // len(mark)) for mark in marks]
    assert set(jiugong.grade_batch(START, texts)["verdict"]) == {"unreadable"}
    assert jiugong.grade(START, texts[0] + "\nAnswer: RDR").verdict == "optimal"


@pytest.mark.parametrize("form", ["auto", "boards", "cells", "length"])
def test_spliced_replies_get_a_consistent_grade(form):
    rng = random.Random(0)
    texts = [*replies.OPTIMAL, *replies.SIDE_BY_SIDE, *replies.UNREADABLE, *replies.CELLS, *replies.LENGTHS]

    def piece():
        text = rng.choice(texts)
        return text[rng.choice([0, rng.randrange(len(text))]) : rng.randrange(2 * len(text)) + 1]

    for text, verdict, moves, reason in graded(
        ["".join(piece() for _ in range(rng.randint(1, 3))) for _ in range(4000)], form=form
    ):
        assert bool(reason) == (verdict != "optimal"), text
        if form != "length" and verdict in ("optimal", "suboptimal", "incomplete"):
            assert (jiugong.Board(START).apply(moves) == jiugong.Board(WAY[-1])) == (
                verdict != "incomplete"
            ), text
