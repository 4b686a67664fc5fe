"""Grading answers, and traces."""

import numpy as np
import pytest
from common import PUZZLE

import libsudoku
from libsudoku import Board, Shape, Status

SOLUTION = libsudoku.solve(PUZZLE).line


def test_malformed_answers_fail_alone() -> None:
    answers = [SOLUTION, PUZZLE, "2" + SOLUTION[1:], SOLUTION[::-1], f"Answer: '{SOLUTION}"]
    malformed = [SOLUTION[1:], "I give up", "", None, float("nan"), SOLUTION * 2, "\ud800"]
    graded = libsudoku.grade_batch([PUZZLE] * 12, [*answers, *malformed])
    assert list(graded) == [*libsudoku.GRADES, "right"] + [None] * 7
    assert graded.right.sum() == 2 and set(graded.statuses[5:]) == {Status.BAD_TEXT}
    with pytest.raises(libsudoku.TextError, match=r"puzzle 1: .*80 cells"):
        libsudoku.grade_batch([PUZZLE] * 2, [SOLUTION, PUZZLE[1:]], check=True)
    with pytest.raises(ValueError, match="2 puzzles, but 1 answers"):
        libsudoku.grade_batch([PUZZLE] * 2, [SOLUTION])


def test_arrays_are_graded_and_left_as_they_are() -> None:
    puzzles = np.tile(np.array(libsudoku.Grid(PUZZLE)), (20_000, 1, 1))
    solved = libsudoku.solve_batch(puzzles)
    assert libsudoku.grade_batch(puzzles, solved, threads=1).right.all()
    answers = solved.grids.reshape(-1, 81).astype(np.int64)
    answers[[0, 9000, -1], 0] = 0, 256 + 5, -1
    puzzles[1, 0, 0] = 10
    graded = libsudoku.grade_batch(puzzles, answers, threads=1)
    assert list(np.flatnonzero(~graded.right)) == [0, 1, 9000, 19_999]
    assert graded[0] == "incomplete" and graded.statuses[9000] == Status.BAD_CELL
    assert answers[9000, 0] == 261


def test_any_shapes() -> None:
    full = "1234341221434321"
    small = Shape(2, 2)
    cells = np.array([[int(digit) for digit in full]])
    assert libsudoku.grade_batch(np.zeros((1, 4, 4), int), cells, shape=small).right.all()
    puzzles = [Board(Shape(2, 2, diagonals=True), [0] * 16), PUZZLE, Board(small, [0] * 16)] * 2
    graded = libsudoku.grade_batch(puzzles, [full, SOLUTION, full, SOLUTION, full, full])
    assert list(graded) == ["breaks a rule", "right", "right", None, None, "right"]
    made = libsudoku.generate_batch(2, shape=Shape(3, 2), variants=["killer"], seed=1)
    killers = list(filter(None, made))
    assert libsudoku.grade_batch(killers, [killer.solution for killer in killers]).right.all()


def test_a_trace_has_each_step() -> None:
    steps = libsudoku.steps(PUZZLE, strategy="explainer")
    trace = libsudoku.trace(PUZZLE, strategy="explainer").split("; ")
    assert [step.split(": ")[0] for step in trace] == [step.technique for step in steps]
    [(cell, digit)] = steps[0].placements
    assert trace[0].endswith(f": {cell}={digit}")
