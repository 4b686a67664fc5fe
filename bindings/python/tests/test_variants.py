"""Cages and other rules, boards without regions, and conflicts."""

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
