"""Other programs' formats, in and out."""

import io
import json
from typing import Literal

import pytest

import libsudoku
from libsudoku import Board

KILLER = ".Shape~4x4.Cage~3~R1C1~R1C2.~R2C1_3"


@pytest.mark.parametrize("format", ["json", "fpuzzles", "link"])
def test_rules_come_back_from_each_format(format: Literal["json", "fpuzzles", "link"]) -> None:
    board = Board.parse(KILLER)
    assert board.rules.constraints == ({"type": "cage", "cells": ["r1c1", "r1c2"], "sum": 3},)
    [puzzle] = libsudoku.read_boards(io.StringIO(board.export(format, title="Monday")))
    assert (puzzle.grid, puzzle.title) == (board, "Monday")


def test_a_grid_is_exported_with_its_solution() -> None:
    grid = libsudoku.generate(seed=1)
    solution = libsudoku.solve(grid)
    assert json.loads(grid.export("fpuzzles", solution=solution))["solution"] == [*bytes(solution)]
    assert libsudoku.Grid(grid.export("link")) == grid


def test_a_rule_is_never_lost() -> None:
    with pytest.raises(ValueError, match='cannot hold the rule "sum"'):
        Board.parse(".Sum~4~R1C1~R2C4").export("link")
    with pytest.raises(libsudoku.TextError, match="cage"):
        libsudoku.solve(".Cage~3~R1C1~R1C2")
    board = Board.parse(json.dumps({"grid": [[{}] * 4] * 4, "ruleset": "Guess."}))
    with pytest.raises(libsudoku.MultipleSolutionsError, match="prose or drawings"):
        board.rules.solve(board)
