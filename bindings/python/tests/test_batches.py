"""Batches with gaps, as sequences, and one after another."""

import ctypes
import pickle

import numpy as np
import pytest
from common import AMBIGUOUS, CLASH, PUZZLE, SOLUTION, UNSOLVABLE, digits

import libsudoku
from libsudoku import Grid, Status

CALLS = [
    libsudoku.solve_batch,
    libsudoku.count_batch,
    libsudoku.rate_batch,
    libsudoku.minimize_batch,
    libsudoku.is_minimal_batch,
    libsudoku.shuffle_batch,
    libsudoku.canonical_batch,
]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("gap", [None, float("nan"), 7, libsudoku.Shape(2, 2).generate(seed=1)])
def test_an_item_that_is_no_puzzle_fails_alone(call, gap):
    column = np.array([PUZZLE, None, PUZZLE], object)
    column[1] = gap
    for puzzles in (column, list(column)):
        assert list(call(puzzles, check=False).statuses) == [0, Status.BAD_TEXT, 0]
        with pytest.raises(libsudoku.PuzzleError, match="puzzle 1: ") as caught:
            call(puzzles)
        assert list(caught.value.partial.ok) == [True, False, True]


@pytest.mark.parametrize("call", CALLS)
def test_a_bad_cell_fails_alone(call):
    puzzles = np.array([digits(PUZZLE), [10] * 81, digits(CLASH)])
    assert list(call(puzzles, check=False).statuses) == [0, Status.BAD_CELL, Status.CONFLICT]
    assert list(call([[None] * 81], check=False).statuses) == [Status.BAD_CELL]


def test_the_items_of_a_batch_are_those_of_single_calls():
    for call, single in [
        (libsudoku.solve_batch, libsudoku.solve),
        (libsudoku.count_batch, libsudoku.count),
        (libsudoku.rate_batch, libsudoku.rate),
        (libsudoku.is_minimal_batch, libsudoku.is_minimal),
        (libsudoku.canonical_batch, libsudoku.canonical),
    ]:
        batch = pickle.loads(pickle.dumps(call([PUZZLE, CLASH, SOLUTION], check=False)))
        assert list(batch) == [single(PUZZLE), None, single(SOLUTION)]
        assert len(batch) == 3 and batch[-1] == single(SOLUTION)


@pytest.mark.parametrize("call", CALLS)
def test_a_batch_takes_another_and_keeps_its_failures(call):
    solved = libsudoku.solve_batch([AMBIGUOUS, UNSOLVABLE, None], check=False)
    assert list(call(solved, check=False).statuses) == [0, Status.NO_SOLUTION, Status.BAD_TEXT]
    with pytest.raises(libsudoku.NoSolutionError, match="puzzle 1"):
        call(solved)
    assert call(libsudoku.generate_batch(3, seed=1)).ok.all()


def test_a_grid_that_was_never_made_is_not_solved():
    unmade = libsudoku.generate_batch(2, givens=17, attempts=1, seed=1, check=False)
    solved = libsudoku.solve_batch(unmade, check=False)
    assert list(solved.statuses) == [Status.LIMIT] * 2 and not solved.grids.any()


def test_a_batch_takes_any_buffer():
    cells = digits(PUZZLE) * 2
    table = (ctypes.c_int * 81 * 2).from_buffer_copy(np.array(cells, np.intc))
    for puzzles in (table, memoryview(bytes(cells)).cast("B", (2, 9, 9))):
        assert list(libsudoku.solve_batch(puzzles)) == [Grid(SOLUTION)] * 2


def test_a_long_batch_has_one_numbering_and_one_progress():
    count = 80_000
    puzzles = np.tile(np.array(digits(PUZZLE), np.uint8), (count, 1))
    reports = []
    shuffled = libsudoku.shuffle_batch(
        puzzles, seed=1, threads=2, progress=lambda *report: reports.append(report)
    )
    assert shuffled[-1] == libsudoku.shuffle(PUZZLE, seed=1, index=count - 1)
    assert reports == sorted(reports) and reports[-1] == (count, count)
    with pytest.raises(libsudoku.CancelledError) as caught:
        libsudoku.shuffle_batch(puzzles, threads=1, progress=lambda done, _: done < 60_000)
    statuses = caught.value.partial.statuses
    assert not statuses[:60_000].any() and (statuses[70_000:] == Status.CANCELLED).all()
