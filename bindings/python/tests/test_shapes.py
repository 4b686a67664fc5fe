"""Constraints, and logic on other shapes."""

import io
import itertools
import json
import pickle

import numpy as np
import pytest
from common import PUZZLE

import libsudoku
from libsudoku import Board, Shape

THERMOMETER = {"type": "thermometer", "cells": ["r1c1", "r2c2", "r3c3"]}


def all_solutions(shape):
    found = []
    shape.each_solution([0] * shape.size**2, found.append)
    return found


def test_anti_knight():
    shape = Shape(3, 2, constraints=["anti-knight"])
    puzzle = shape.generate(seed=1)
    solution = shape.solve(puzzle)
    for one, other in itertools.combinations(np.ndindex(6, 6), 2):
        if abs((one[0] - other[0]) * (one[1] - other[1])) == 2:
            assert solution[one] != solution[other]
    assert (shape.count(puzzle), Shape(3, 2).count(puzzle)) == (1, 2)
    with pytest.raises(libsudoku.ConflictError, match="r1c3 and r2c5 .*anti-knight") as caught:
        shape.check([0, 0, 1] + [0] * 7 + [1] + [0] * 25)
    assert (caught.value.cells, caught.value.house) == (((0, 2), (1, 4)), None)


def test_a_thermometer_with_no_givens_keeps_the_grids_that_rise_along_it():
    shape = Shape(2, 2, constraints=[THERMOMETER])
    rising = {one.line for one in all_solutions(Shape(2, 2)) if one[0, 0] < one[1, 1] < one[2, 2]}
    assert {one.line for one in all_solutions(shape)} == rising
    assert shape.count([0] * 16, 1000) == len(rising) > 0


def test_constraints_are_part_of_a_shape():
    shape = Shape(2, 2, diagonals=True, constraints=[THERMOMETER])
    same = Shape(2, 2, constraints=["thermometer r1c1 r2c2 r3c3", "diagonals"])
    assert {shape, same, pickle.loads(pickle.dumps(shape)), eval(repr(shape))} == {shape}
    assert shape != Shape(2, 2, diagonals=True) and shape.constraints == (THERMOMETER,)
    assert Shape.jigsaw(shape.regions, diagonals=True, constraints=shape.constraints) == shape
    assert shape.to_dict() == {"box": "2x2", "diagonal": True, "constraints": [THERMOMETER]}


def test_a_board_is_read_back_from_its_dict():
    board = Shape(3, 2, constraints=["anti-knight"]).generate(seed=2)
    text = json.dumps(board.to_dict())
    assert [item.grid for item in libsudoku.read_boards(io.StringIO(text))] == [board]
    with pytest.raises(libsudoku.TextError, match="another shape"):
        Board(Shape(3, 2), text)
    assert libsudoku.Grid(PUZZLE).to_dict() == {"puzzle": PUZZLE.replace("0", ".")}


@pytest.mark.parametrize(
    "constraint, cause",
    [("anti-bishop", "anti-bishop"), ("thermometer r1c1 r5c5", "r5c5"), ({"cells": []}, "type")],
)
def test_a_bad_constraint_is_named(constraint, cause):
    with pytest.raises(ValueError, match=cause):
        Shape(2, 2, constraints=[constraint])


def test_hints_steps_and_a_rating_on_a_6x6():
    puzzle = Shape(3, 2).generate(seed=1)
    steps = libsudoku.steps(puzzle)
    assert libsudoku.rate(puzzle).er == max(step.rating for step in steps)
    assert steps[0].board == puzzle
    assert puzzle.rules.solve(steps[0].marks) == puzzle.solution
    assert libsudoku.hint(puzzle, marks=steps[0].marks).steps == (steps[0],)
    assert pickle.loads(pickle.dumps(steps[0])).format() == steps[0].format()

    entries = np.array(puzzle)
    while hint := libsudoku.hint(puzzle, entries).steps:
        [(cell, digit)] = hint[-1].placements
        entries[cell] = digit
    assert Board(puzzle.rules, entries) == puzzle.solution
    entries[cell] = digit % 6 + 1
    assert libsudoku.mistakes(puzzle, entries) == (("wrong entry", cell, digit % 6 + 1),)


def test_the_marks_of_another_shape_are_not_taken_for_plain_ones():
    step = libsudoku.hint(Shape(3, 3, diagonals=True).generate(seed=1)).steps[0]
    for call in (libsudoku.solve, libsudoku.solve_marks, libsudoku.count):
        with pytest.raises(TypeError, match="shape"):
            call(step.marks)
    with pytest.raises(TypeError, match="board"):
        _ = step.grid
