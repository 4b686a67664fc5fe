import os
import signal
import threading

import numpy as np
import pytest
from common import AMBIGUOUS, CLASH, EMPTY, PUZZLE, SOLUTION, UNSOLVABLE, digits, table

import libsudoku
from libsudoku import Grid, Status

ENDLESS = 2**63


def copies(count, dtype=np.uint8):
    return np.tile(np.array(digits(PUZZLE), dtype), (count, 1))


def test_solutions_and_retries_are_those_of_the_plain_walk():
    for puzzle, solution, retries in table("retries.tsv"):
        if int(retries) < 10**6:
            assert libsudoku.retries(puzzle) == int(retries)
        if solution != "none":
            assert libsudoku.solve(puzzle).line == solution
    with pytest.raises(libsudoku.LimitError):
        libsudoku.retries(PUZZLE, 257)
    assert libsudoku.solve_any(PUZZLE).line == SOLUTION


@pytest.mark.parametrize("limit", [1023, 1024, 1025, 3000])
def test_a_long_listing_stops_at_its_limit(limit):
    found = libsudoku.solutions(EMPTY, limit)
    assert len(np.unique(found, axis=0)) == len(found) == limit and found.all()


def test_many_solutions():
    assert [libsudoku.count(grid) for grid in (UNSOLVABLE, PUZZLE, AMBIGUOUS)] == [0, 1, 2]
    seen = []
    libsudoku.each_solution(AMBIGUOUS, seen.append)
    assert len(set(seen)) == libsudoku.count(AMBIGUOUS, 100) == 5
    assert set(map(Grid, libsudoku.solutions(AMBIGUOUS, ENDLESS))) == set(seen)
    assert libsudoku.solutions(AMBIGUOUS, 3).shape == (3, 81)
    assert libsudoku.solutions(UNSOLVABLE, 3).shape == (0, 81)
    marks = libsudoku.true_candidates(AMBIGUOUS)
    assert all(marks[at] == {grid[at] for grid in seen} for at in np.ndindex(9, 9))
    assert libsudoku.count(marks, 100) == 5
    assert libsudoku.solve(marks) == min(seen, key=bytes)
    first = []
    libsudoku.each_solution(marks, lambda grid: first.append(grid) or False)
    assert len(first) == 1 and first[0] in seen


def test_checking():
    libsudoku.check(UNSOLVABLE)
    with pytest.raises(libsudoku.ConflictError):
        libsudoku.check(CLASH)
    assert [digit for digit in range(1, 10) if libsudoku.can_place(PUZZLE, (0, 0), digit)] == [2, 5]
    with pytest.raises(ValueError):
        libsudoku.can_place(PUZZLE, (0, 9), 1)


@pytest.mark.parametrize("bad", [{"limit": 0}, {"limit": 2**64}, {"threads": -1}, {"timeout": -1}])
def test_a_bad_argument_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        libsudoku.count(PUZZLE, **bad)


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", ">u2", "i4", ">i8", "u8"])
@pytest.mark.parametrize("shape", [(3, 81), (3, 9, 9)])
def test_a_batch_takes_any_integers_and_changes_them_only_if_asked(dtype, shape):
    for puzzles in (copies(3, dtype).reshape(shape), copies(6, dtype)[::2].reshape(shape)):
        solved = libsudoku.solve_batch(puzzles)
        assert solved.grids.shape == shape
        assert [Grid(grid).line for grid in solved.grids] == [SOLUTION] * 3
        assert (puzzles.reshape(3, 81) == digits(PUZZLE)).all()
        libsudoku.solve_batch(puzzles, inplace=True)
        assert (puzzles == solved.grids).all()


def test_a_batch_in_place_makes_no_copy():
    puzzles = copies(3)
    assert np.shares_memory(libsudoku.solve_batch(puzzles, inplace=True).grids, puzzles)
    puzzles.flags.writeable = False
    assert libsudoku.count_batch(puzzles).counts.tolist() == [1, 1, 1]
    with pytest.raises(ValueError, match="written"):
        libsudoku.solve_batch(puzzles, inplace=True)


@pytest.mark.parametrize("value, dtype", [(257, "i2"), (256, "u8"), (-251, "i8"), (-1, "i1")])
def test_a_batch_never_wraps_a_value(value, dtype):
    puzzles = copies(3, dtype)
    puzzles[1, 2] = value
    with pytest.raises(libsudoku.BadCellError, match=f"puzzle 1: r1c3 holds {value}") as caught:
        libsudoku.solve_batch(puzzles, inplace=True)
    assert caught.value.index == 1
    assert caught.value.partial.ok.tolist() == [True, False, True]
    assert puzzles[1, 2] == value and puzzles[2].all()


def test_a_batch_gives_each_puzzle_its_status():
    puzzles = [PUZZLE, CLASH, UNSOLVABLE, AMBIGUOUS, "what?"]
    for given in (puzzles, iter(puzzles), np.array(puzzles)):
        solved = libsudoku.solve_batch(given, unique=True, check=False)
        assert list(solved.statuses) == [0, Status.CONFLICT, Status.NO_SOLUTION, 0, Status.BAD_TEXT]
        assert list(solved.unique) == [True, False, False, False, False]
    assert list(libsudoku.count_batch(puzzles, 9, check=False).counts) == [1, 0, 0, 5, 0]
    with pytest.raises(libsudoku.ConflictError, match="puzzle 1: r1c1 and r1c3"):
        libsudoku.solve_batch(puzzles)
    assert libsudoku.solve_batch([]).grids.shape == (0, 81)


@pytest.mark.parametrize(
    "puzzles",
    [PUZZLE, copies(2, float), copies(2, bool), copies(1)[0], np.ma.masked_equal(copies(2), 1)],
)
def test_a_batch_refuses_what_it_could_misread(puzzles):
    with pytest.raises((TypeError, ValueError)):
        libsudoku.solve_batch(puzzles)


def test_progress_timeout_and_cancel():
    reports = []
    libsudoku.solve_batch(copies(20000), progress=lambda *report: reports.append(report))
    assert reports[-1] == (20000, 20000)
    for options in ({"timeout": 0.01}, {"timeout": 0}, {"progress": lambda done, total: False}):
        with pytest.raises(libsudoku.CancelledError) as caught:
            libsudoku.count_batch([EMPTY], ENDLESS, check=False, **options)
        assert list(caught.value.partial.statuses) == [Status.CANCELLED]


def test_what_a_callback_raises_comes_out_of_the_call():
    with pytest.raises(ZeroDivisionError):
        libsudoku.count(EMPTY, ENDLESS, progress=lambda done, total: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        libsudoku.solve_batch(copies(20000), progress=lambda done, total: 1 / (total - done))
    with pytest.raises(ZeroDivisionError):
        libsudoku.each_solution(EMPTY, lambda grid: 1 / 0)
    assert libsudoku.count(PUZZLE) == 1


@pytest.mark.parametrize("options", [{}, {"threads": 1}, {"progress": lambda done, total: None}])
def test_a_batch_releases_the_gil_and_stops_on_ctrl_c(options):
    # The timer's thread can send the signal only if the call lets it run.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        libsudoku.count_batch([EMPTY] * 4, ENDLESS, **options)
    signal.signal(signal.SIGINT, previous)
