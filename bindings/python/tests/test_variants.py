"""Cages and other rules, boards without regions, and conflicts."""

import io
import json
import pickle

import pytest
from common import PUZZLE

import libsudoku
from libsudoku import Board, Shape

CAGE = {"type": "cage", "cells": ["r1c1", "r1c2", "r2c1"], "sum": 6}
KILLER = Shape(2, 2, constraints=[CAGE])


def test_a_broken_cage_is_named():
    with pytest.raises(libsudoku.ConflictError, match="break the cage rule") as caught:
        KILLER.check("12..4..4........")
    assert caught.value.cells == ((0, 0), (0, 1), (1, 0))
    cage, row = KILLER.conflicts("12..............", entries="....4..4........")
    assert (cage.cells, cage.house, cage.constraint) == (caught.value.cells, None, CAGE)
    assert (row.cells, row.house, row.constraint) == (((1, 0), (1, 3)), ("row", 1), None)
    assert libsudoku.conflicts(Board(KILLER, "12..4..4........")) == (cage, row)
    assert pickle.loads(pickle.dumps(cage)) == cage


def test_the_conflicts_of_a_game():
    assert libsudoku.conflicts(PUZZLE) == ()
    found = libsudoku.conflicts(PUZZLE, [4] + [0] * 79 + [9])
    assert list(map(str, found)) == [
        "r1c1 and r2c2 both hold 4 in box 1",
        "r7c9 and r9c9 both hold 9 in column 9",
    ]


def test_cells_may_be_in_no_region():
    boxless = Shape.boxless(4)
    one_box = Shape.jigsaw("aa??aa??????????")
    assert boxless.regions == (None,) * 16 and one_box.regions[:3] == (0, 0, None)
    for shape in (boxless, one_box):
        assert {pickle.loads(pickle.dumps(shape)), eval(repr(shape))} == {shape}
    assert not boxless.conflicts("1....1..........") and one_box.conflicts("1....1..........")
    with pytest.raises(ValueError, match="1 to 25"):
        Shape.boxless(10**9)


def test_a_cage_is_solved_counted_and_listed():
    empty = [0] * 16
    plain, caged = [], []
    Shape(2, 2).each_solution(empty, plain.append)
    KILLER.each_solution(empty, caged.append)
    expected = {one.line for one in plain if one[0, 0] + one[0, 1] + one[1, 0] == 6}
    assert {one.line for one in caged} == expected and KILLER.solve(empty).line in expected
    assert KILLER.count(empty, 1000) == len(expected)
    marks = KILLER.true_candidates(empty)
    assert (marks[0, 0], marks[1, 1]) == ({1, 2, 3}, {4})
    assert KILLER.count(marks, 1000) == len(expected)


def test_each_board_of_a_batch_has_its_own_rules():
    boards = [Board(KILLER, [0] * 16), Board(KILLER, "4" + "." * 15), libsudoku.Grid(PUZZLE)]
    assert list(libsudoku.count_boards(boards, 1000, check=False)) == [72, None, 1]
    with pytest.raises(libsudoku.ConflictError, match=r"puzzle 1: .*cage") as caught:
        libsudoku.solve_boards(boards, threads=2)
    solved = caught.value.partial
    assert solved[0] == KILLER.solve(boards[0]) and solved[1] is None
    assert solved[2].line == libsudoku.solve(PUZZLE).line
    assert solved.unique.tolist() == [False, False, True]
    with pytest.raises(TypeError, match="not str"):
        libsudoku.solve_boards([PUZZLE])


@pytest.mark.parametrize("stop", [{"timeout": 0.01}, {"progress": lambda done, total: False}])
def test_an_endless_batch_can_be_stopped(stop):
    endless = Board(Shape(3, 3, constraints=[CAGE]), [0] * 81)
    with pytest.raises(libsudoku.CancelledError):
        libsudoku.count_boards([endless] * 3, 2**63, **stop)


def test_a_game_on_any_shape_is_drawn_with_its_moves():
    board = Board(KILLER, "...4" + "." * 12)
    entries = "1" + "." * 15
    marks = [set(), {2, 3}] + [set()] * 14
    assert board.format("line", entries=entries, symbols="WXYZ") == "W..Z" + "." * 12
    assert board.format("line", entries=entries, marks=marks).startswith("1....23........4")
    assert "<title>Monday</title>" in board.format("svg", title="Monday")
    with pytest.raises(ValueError, match="16"):
        Board(Shape(5, 4), [0] * 400).format(marks=[{1}] * 400)


def test_a_saved_game_of_any_shape_keeps_its_moves():
    board = Board(KILLER, [0] * 16)
    moves = {"entries": [1] + [0] * 15, "marks": [[], [2, 3]] + [[]] * 14}
    [saved] = libsudoku.read_boards(io.StringIO(json.dumps(board.to_dict() | moves)))
    assert (saved.grid, saved.entries) == (board, Board(KILLER, moves["entries"]))
    assert (saved.marks[0, 1], saved.notes) == ({2, 3}, "full")
    moves["notes"] = "partial"
    [saved] = libsudoku.read_boards(io.StringIO(json.dumps(board.to_dict() | moves)))
    assert (saved.marks[0, 1], saved.notes) == ({2, 3}, "partial")


def test_a_board_is_read_with_its_symbols():
    [read] = libsudoku.read_boards(io.StringIO('{"puzzle": "W..............D", "symbols": "WORD"}'))
    assert read.grid.format("line", symbols=read.symbols) == "W..............D"
