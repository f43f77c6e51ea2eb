import copy
import pickle
from collections.abc import Sequence

import numpy as np
import pytest

import jiugong
import oracle
from jiugong import Board


@pytest.mark.parametrize(
    "shape", [(3, 3), (2, 2), (1, 4), (1, 9), (9, 1), (12, 1), (2, 3), (4, 4), (16, 16), (256, 1)]
)
def test_a_board_survives_text_arrays_and_pickles(shape):
    board = Board(oracle.any_board(shape, 1), shape)
    assert (board.shape, board.tiles) == (shape, oracle.any_board(shape, 1))
    array = np.asarray(board)
    assert (array.shape, array.dtype) == (shape, np.uint8)
    twins = [
        Board(str(board)),
        Board(array),
        eval(repr(board)),
        pickle.loads(pickle.dumps(board)),
        copy.deepcopy(board),
    ]
    assert {board, *twins} == {board}


def test_boards_are_immutable_values():
    board = Board("1 2 3/4 0 5")
    assert str(board) == "1 2 3/4 . 5"
    assert board != Board(board.tiles, (3, 2))
    with pytest.raises(AttributeError):
        board.tiles = ()
    np.asarray(board)[0, 0] = 9
    assert board.tiles[0] == 1


def test_apply():
    board = Board("12345678.")
    assert board.apply("LUL") == board.apply("r d r", direction="tile") == Board("123.46758")
    with pytest.raises(jiugong.BoardError, match=r"move 2 \(L\)"):
        board.apply("LLL")
    with pytest.raises(ValueError, match='move 1 is "Q"'):
        board.apply("LQ")
    with pytest.raises(ValueError, match="direction"):
        board.apply("L", "sideways")


def test_a_path_is_a_sequence_of_boards():
    found = jiugong.path("12345678.", "123.46758")
    assert (found.moves, found.tile_moves, found.tiles) == ("LUL", "RDR", (8, 5, 4))
    assert (found.lower_bound, found.optimal, len(found)) == (3, True, 4)
    boards = [Board(text) for text in ["12345678.", "1234567.8", "1234.6758", "123.46758"]]
    assert isinstance(found, Sequence)
    assert list(found) == [found[index] for index in range(-4, 0)] == list(reversed(found))[::-1] == boards
    assert list(found[1:3]) == boards[1:3]
    assert found.index(boards[2]) == 2
    assert np.array_equal(np.asarray(found), np.array(boards))
    assert jiugong.solve_batch(found, boards[-1]).tolist() == [3, 2, 1, 0]
    with pytest.raises(IndexError):
        found[4]
    with pytest.raises(AttributeError):
        found.moves = ""
    assert {found, pickle.loads(pickle.dumps(found))} == {found}


def test_a_path_cannot_be_made_wrong():
    board = Board("1234567.8")
    for error, arguments in [
        (TypeError, ("1234567.8", "R", 1)),
        (jiugong.BoardError, (board, "RR", 1)),
        (ValueError, (board, "L R", 1)),
        (ValueError, (board, "R", 2)),
    ]:
        with pytest.raises(error):
            jiugong.Path(*arguments)


def test_pickles_of_the_first_release_still_load():
    stored = b"cjiugong\nPath\n(cjiugong\nBoard\n(V12345678.\ntRVLUL\nI3\ntR."
    assert pickle.loads(stored) == jiugong.path("12345678.", "123.46758")
