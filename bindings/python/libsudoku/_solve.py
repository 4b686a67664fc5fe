"""Solving, counting and checking."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Unpack

from . import _native
from ._grid import (
    Grid,
    GridLike,
    Marks,
    MarksLike,
    cells_of,
    classic_marks,
    grid_from,
    marks_from,
)
from ._options import Options

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def solve(puzzle: GridLike | Marks) -> Grid:
    """The solution of a puzzle or of pencil marks; of several, the smallest.

    Raises `NoSolutionError`, or another `PuzzleError` that names the cells at fault.
    """
    if type(puzzle) is Marks:
        return solve_marks(puzzle)
    return grid_from(_native.smallest(cells_of(puzzle)))


def solve_marks(marks: MarksLike, **options: Unpack[Options]) -> Grid:
    """The smallest solution in which each cell holds one of its pencil marks."""
    return grid_from(_native.solve_board(classic_marks(marks), options))


def solve_any(puzzle: GridLike) -> Grid:
    """The first solution found: quicker on hard puzzles, but of several it may be any."""
    return grid_from(_native.solve_any(cells_of(puzzle)))


def retries(puzzle: GridLike, limit: int = 2**32, **options: Unpack[Options]) -> int:
    """How many digits plain backtracking takes back before it finds a solution.

    It fills the cells in reading order and tries 1 to 9 in turn. For a grid with no solution, this
    is the count when it gives up. Past `limit`, raises `LimitError`.
    """
    return _native.retries(cells_of(puzzle), _native.natural("limit", limit, 0), options)


def count(puzzle: GridLike | Marks, limit: int = 2, **options: Unpack[Options]) -> int:
    """The number of solutions, or `limit` if that is smaller. A proper puzzle gives 1."""
    board = classic_marks(puzzle) if type(puzzle) is Marks else cells_of(puzzle)
    return _native.count(board, limit, options)


def solutions(puzzle: GridLike, limit: int, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """Up to `limit` solutions, as an `(n, 81)` array, in an order that may vary."""
    limit = _native.natural("limit", limit, 1)
    return _native.solutions(cells_of(puzzle), limit, options).reshape(-1, 81)


def each_solution(
    puzzle: GridLike | Marks, visit: Callable[[Grid], object], **options: Unpack[Options]
) -> None:
    """Calls `visit` with each solution once, in an order that may vary, until it returns False."""
    board = classic_marks(puzzle) if type(puzzle) is Marks else cells_of(puzzle)
    _native.each_solution(board, lambda cells: visit(grid_from(cells)), options)


def check(puzzle: GridLike) -> None:
    """Raises `ConflictError` if two givens clash. It does not look for a solution."""
    _native.check(cells_of(puzzle))


def can_place(puzzle: GridLike, cell: tuple[int, int], digit: int) -> bool:
    """Whether no other cell in the row, column or box of `cell` (counted from 0) holds `digit`."""
    row, column = cell
    if not (0 <= row < 9 and 0 <= column < 9 and 1 <= digit <= 9):
        raise ValueError(f"cannot place {digit} at {cell}: digits are 1 to 9, and places 0 to 8")
    return _native.can_place(cells_of(puzzle), row * 9 + column, digit)


def candidates(puzzle: GridLike) -> Marks:
    """For each cell, the digits that the givens of its row, column and box leave."""
    return marks_from(_native.candidates(cells_of(puzzle)))


def true_candidates(puzzle: GridLike, **options: Unpack[Options]) -> Marks:
    """For each cell, the digits that it holds in at least one solution."""
    return marks_from(_native.true_candidates(cells_of(puzzle), options))
