"""Solving, counting and checking."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch, BatchInput, GridBatch, Puzzles, pointer
from ._errors import ensure
from ._grid import (
    Grid,
    GridLike,
    Marks,
    MarksLike,
    c_masks,
    cells_of,
    changed,
    grid_from,
    marks_from,
)
from ._native import ffi, lib
from ._options import Options, natural, run

# A count up to here ends so soon that it need not listen for Ctrl-C.
_QUICK_LIMIT = 1000
# The solutions that a listing first has room for.
_FIRST_ROOM = 1024


def solve(puzzle: GridLike | Marks) -> Grid:
    """The solution of a puzzle or of pencil marks; of several, the smallest.

    Raises `NoSolutionError`, or another `PuzzleError` that names the cells at fault.
    """
    if isinstance(puzzle, Marks):
        return solve_marks(puzzle)
    return changed(_native.solve_cells(cells := cells_of(puzzle)), cells)


def solve_marks(marks: MarksLike, **options: Unpack[Options]) -> Grid:
    """The smallest solution in which each cell holds one of its pencil marks."""
    cells = ffi.new("uint8_t[81]")
    ensure(run(options, lib.sudoku_solve_marks, c_masks(marks), cells))
    return grid_from(cells)


def solve_any(puzzle: GridLike) -> Grid:
    """The first solution found: quicker on hard puzzles, but of several it may be any."""
    return changed(_native.solve_any_cells(cells := cells_of(puzzle)), cells)


def retries(puzzle: GridLike, limit: int = 2**32, **options: Unpack[Options]) -> int:
    """How many digits plain backtracking takes back before it finds a solution.

    It fills the cells in reading order and tries 1 to 9 in turn. For a grid with no solution, this
    is the count when it gives up. Past `limit`, raises `LimitError`.
    """
    cells, found = cells_of(puzzle), ffi.new("uint64_t *")
    status = run(options, lib.sudoku_retries, cells, natural("limit", limit), found)
    if status != lib.SUDOKU_NO_SOLUTION:
        ensure(status, cells)
    return int(found[0])


def count(puzzle: GridLike | Marks, limit: int = 2, **options: Unpack[Options]) -> int:
    """The number of solutions, or `limit` if that is smaller. A proper puzzle gives 1."""
    if isinstance(puzzle, Marks):
        return _count(lib.sudoku_count_marks, c_masks(puzzle), limit, options)
    cells = cells_of(puzzle)
    is_quick = not options and type(limit) is int and 0 < limit <= _QUICK_LIMIT
    if is_quick and (found := _native.count_cells(cells, limit)) >= 0:
        return found
    return _count(lib.sudoku_count, cells, limit, options)


def _count(function: Callable[..., int], cells: Any, limit: int, options: Options) -> int:
    found = ffi.new("uint64_t *")
    ensure(run(options, function, cells, natural("limit", limit, least=1), found), cells)
    return int(found[0])


def solutions(puzzle: GridLike, limit: int, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """Up to `limit` solutions, as an `(n, 81)` array, in an order that may vary."""
    cells, limit = cells_of(puzzle), natural("limit", limit, least=1)
    grids, has_more = _list_solutions(cells, min(limit, _FIRST_ROOM), options)
    if has_more and limit > _FIRST_ROOM:
        # Counting them costs less than memory for a generous limit would.
        return _list_solutions(cells, count(cells, limit, **options), options)[0]
    return grids.copy()


def _list_solutions(cells: bytes, room: int, options: Options) -> tuple[NDArray[np.uint8], bool]:
    """The solutions that fit, and whether there are more."""
    grids, found = np.empty((room, 81), np.uint8), ffi.new("size_t *")
    status = run(options, lib.sudoku_solutions, cells, pointer(grids), room, found)
    if status != lib.SUDOKU_LIMIT:
        ensure(status, cells)
    return grids[: found[0]], status == lib.SUDOKU_LIMIT


def each_solution(
    puzzle: GridLike | Marks, visit: Callable[[Grid], object], **options: Unpack[Options]
) -> None:
    """Calls `visit` with each solution once, in an order that may vary, until it returns False."""
    visitor = lib.on_solution, ffi.new_handle(lambda found: visit(grid_from(found)))
    if isinstance(puzzle, Marks):
        ensure(run(options, lib.sudoku_enumerate_marks, c_masks(puzzle), *visitor))
    else:
        cells = cells_of(puzzle)
        ensure(run(options, lib.sudoku_enumerate, cells, *visitor), cells)


def check(puzzle: GridLike) -> None:
    """Raises `ConflictError` if two givens clash. It does not look for a solution."""
    cells = cells_of(puzzle)
    ensure(lib.sudoku_check(cells, ffi.NULL), cells)


def can_place(puzzle: GridLike, cell: tuple[int, int], digit: int) -> bool:
    """Whether no other cell in the row, column or box of `cell` (counted from 0) holds `digit`."""
    cells, (row, column) = cells_of(puzzle), cell
    if not (0 <= row < 9 and 0 <= column < 9 and 1 <= digit <= 9):
        raise ValueError(f"cannot place {digit} at {cell}: digits are 1 to 9, and places 0 to 8")
    status: int = lib.sudoku_check_move(cells, row * 9 + column, digit, ffi.NULL)
    if status != lib.SUDOKU_CONFLICT:
        ensure(status, cells)
    return not status


def candidates(puzzle: GridLike) -> Marks:
    """For each cell, the digits that the givens of its row, column and box leave."""
    cells, masks = cells_of(puzzle), ffi.new("uint16_t[81]")
    ensure(lib.sudoku_candidates(cells, masks), cells)
    return marks_from(masks)


def true_candidates(puzzle: GridLike, **options: Unpack[Options]) -> Marks:
    """For each cell, the digits that it holds in at least one solution."""
    cells, masks = cells_of(puzzle), ffi.new("uint16_t[81]")
    ensure(run(options, lib.sudoku_true_candidates, cells, masks), cells)
    return marks_from(masks)


@dataclass(frozen=True, eq=False)
class SolvedBatch(GridBatch):
    """What `solve_batch` gives."""

    unique: NDArray[np.bool_] | None
    """If asked for: which puzzles have exactly one solution."""


@dataclass(frozen=True, eq=False)
class CountedBatch(Batch):
    """What `count_batch` gives."""

    counts: NDArray[np.uint64]
    """The solutions of each puzzle, up to the limit."""


def solve_batch(
    puzzles: Puzzles,
    *,
    unique: bool = False,
    inplace: bool = False,
    check: bool = True,
    **options: Unpack[Options],
) -> SolvedBatch:
    """Solves an `(n, 81)` or `(n, 9, 9)` array of integers, or a list of puzzles, on all cores.

    With `unique`, it also finds which puzzles have one solution. With `inplace`, the solutions
    replace the puzzles in your array. The first puzzle that failed raises its error, unless `check`
    is False, when `statuses` alone tells.
    """
    given: Any = puzzles
    if inplace and not (isinstance(given, np.ndarray) and given.dtype.kind in "iu"):
        raise TypeError("inplace needs a NumPy array of integers")
    if inplace and not given.flags.writeable:
        raise ValueError("inplace needs an array that can be written")
    batch = BatchInput(puzzles, copy=not inplace)
    flags = np.zeros(len(batch.grids), np.bool_) if unique else None
    result = SolvedBatch(batch.statuses, batch.grids, flags)
    status = run(options, lib.sudoku_solve_batch, *batch.c_grids, batch.c_statuses, pointer(flags))
    if inplace and not np.may_share_memory(given, batch.grids):
        given[result.ok] = batch.grids[result.ok]
    return batch.finish(status, result, check)


def count_batch(
    puzzles: Puzzles, limit: int = 2, *, check: bool = True, **options: Unpack[Options]
) -> CountedBatch:
    """Does `count` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles)
    counts = np.zeros(len(batch.grids), np.uint64)
    arguments = natural("limit", limit, least=1), batch.c_statuses, pointer(counts, "uint64_t")
    status = run(options, lib.sudoku_count_batch, *batch.c_grids, *arguments)
    return batch.finish(status, CountedBatch(batch.statuses, counts), check)
