"""New puzzles, and new forms of old ones."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch, BatchInput, GridBatch, Puzzles, pointer
from ._errors import ensure, error_for, text_of
from ._grid import Grid, GridLike, cells_of, changed
from ._names import LEVELS, SYMMETRIES, TECHNIQUES, number_of
from ._native import ffi, lib
from ._options import Options, natural, run

_BLANK = bytes(81)
_NO_ORDER = (None,) * 7


class SeededGrid(Grid):
    """A grid that was drawn at random. The same call with its `seed` and `index` repeats it."""

    __slots__ = ("index", "seed")
    seed: int
    index: int


@dataclass(frozen=True, eq=False)
class SeededBatch(GridBatch):
    """Grids that were drawn at random: grid `i` has this `seed`, and the index `first + i`."""

    seed: int
    first: int


@dataclass(frozen=True, eq=False)
class MinimalBatch(Batch):
    """What `is_minimal_batch` gives."""

    minimal: NDArray[np.bool_]
    """Which puzzles have no given to spare."""


def draw(seed: int | None, index: int) -> tuple[int, int]:
    """The caller's seed, or a fresh one, and the index."""
    fresh = int.from_bytes(os.urandom(8), "little") if seed is None else seed
    if type(fresh) is type(index) is int and 0 <= fresh | index < 2**64:
        return fresh, index
    return natural("seed", fresh), natural("index", index)


def _seeded(result: bytes | int, cells: bytes, seed: int, index: int) -> SeededGrid:
    """As `changed`, for a call that draws."""
    if isinstance(result, int):
        raise error_for(-result, cells)
    grid = object.__new__(SeededGrid)
    grid._cells, grid.seed, grid.index = result, seed, index
    return grid


def _symmetry(name: str | None) -> int:
    return 0 if name is None else number_of("symmetry", name, SYMMETRIES)


def _bounds(wanted: Any, scale: int) -> tuple[int, int]:
    """A number or a pair of bounds, either of which may be None, in units of 1 / `scale`."""
    low, high = wanted if isinstance(wanted, tuple | list) else (wanted, wanted)
    # To the library 0 is no bound, so a highest that is too low must stay above that.
    return (
        0 if low is None else math.ceil(round(min(max(low, 0), 999) * scale, 6)),
        0 if high is None else math.floor(round(min(max(high, 1 / scale), 999) * scale, 6)),
    )


def _order(
    level: str | None,
    rating: object,
    technique: str | None,
    symmetry: str | None,
    givens: object,
    solution: GridLike | None,
    attempts: int | None,
) -> tuple[Any, Any]:
    """A `sudoku_order` that the library takes, and what must stay alive as long."""
    order = ffi.new("sudoku_order *", [ffi.sizeof("sudoku_order")])
    order.level = number_of("level", level, LEVELS)
    order.min_rating, order.max_rating = _bounds(rating, 10)
    order.technique = number_of("technique", technique, TECHNIQUES)
    order.symmetry = _symmetry(symmetry)
    order.min_givens, order.max_givens = _bounds(givens, 1)
    order.attempts = 0 if attempts is None else natural("attempts", attempts, least=1)
    order.solution = cells = (
        ffi.NULL if solution is None else ffi.new("uint8_t[81]", cells_of(solution))
    )
    if solution is not None:
        ensure(lib.sudoku_check(cells, ffi.NULL), cells)
    reason = ffi.new("char **")
    if lib.sudoku_check_order(order, reason):
        raise ValueError(text_of(reason[0]))
    return order, cells


def generate(
    level: str | None = None,
    *,
    rating: float | tuple[float | None, float | None] | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    givens: int | tuple[int | None, int | None] | None = None,
    solution: GridLike | None = None,
    attempts: int | None = None,
    seed: int | None = None,
    index: int = 0,
    **options: Unpack[Options],
) -> SeededGrid:
    """A new puzzle with exactly one solution, and by default no given to spare.

    It has the `level`, the `rating`, the `symmetry`, the number of `givens` and the `solution` that
    you ask for, and a step of `technique`. A pair is a range that holds both its ends. An
    impossible order raises `ValueError`, and one that none of its `attempts` meets `LimitError`.

    The same order, `seed` and `index` always give the same puzzle. Without a seed it draws a fresh
    one, which the result holds.
    """
    seed, index = draw(seed, index)
    order = level, rating, technique, symmetry, givens, solution, attempts
    # With no order it takes microseconds, so it need not listen for Ctrl-C.
    if solution is None and order == _NO_ORDER and not options:
        return _seeded(_native.generate_cells(_BLANK, seed, index), _BLANK, seed, index)
    held = _order(*order)
    cells = ffi.new("uint8_t[81]")
    ensure(run(options, lib.sudoku_generate, cells, held[0], seed, index))
    return _seeded(ffi.buffer(cells)[:], _BLANK, seed, index)


def generate_batch(
    count: int,
    level: str | None = None,
    *,
    rating: float | tuple[float | None, float | None] | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    givens: int | tuple[int | None, int | None] | None = None,
    solution: GridLike | None = None,
    attempts: int | None = None,
    seed: int | None = None,
    first: int = 0,
    check: bool = True,
    **options: Unpack[Options],
) -> SeededBatch:
    """`count` puzzles as `generate` makes them, with the indices from `first` on, on all cores."""
    held = _order(level, rating, technique, symmetry, givens, solution, attempts)
    batch, drawn = BatchInput(np.zeros((natural("count", count), 81), np.uint8)), draw(seed, first)
    arguments = *batch.c_grids, held[0], *drawn, batch.c_statuses
    status = run(options, lib.sudoku_generate_batch, *arguments)
    return batch.finish(status, SeededBatch(batch.statuses, batch.grids, *drawn), check)


def full_grid(*, seed: int | None = None, index: int = 0) -> SeededGrid:
    """A random full grid. For many, ask `generate_batch` for 81 givens."""
    cells, drawn = ffi.new("uint8_t[81]"), draw(seed, index)
    ensure(lib.sudoku_generate_full(cells, *drawn))
    return _seeded(ffi.buffer(cells)[:], _BLANK, *drawn)


def minimize(
    puzzle: GridLike, *, symmetry: str | None = None, seed: int | None = None, index: int = 0
) -> SeededGrid:
    """The puzzle with givens taken away, in a random order, until none is to spare.

    It must have exactly one solution. Under a `symmetry`, givens go or stay with their images.
    """
    cells, (seed, index) = cells_of(puzzle), draw(seed, index)
    minimal = _native.minimize_cells(cells, _symmetry(symmetry), seed, index)
    return _seeded(minimal, cells, seed, index)


def is_minimal(puzzle: GridLike, *, symmetry: str | None = None) -> bool:
    """Whether a puzzle with exactly one solution needs each of its givens."""
    cells, minimal = cells_of(puzzle), ffi.new("bool *")
    ensure(lib.sudoku_is_minimal(cells, _symmetry(symmetry), minimal), cells)
    return bool(minimal[0])


def shuffle(puzzle: GridLike, *, seed: int | None = None, index: int = 0) -> SeededGrid:
    """The same puzzle in a random disguise: transposed or not, reordered and relabelled.

    The disguise depends on `seed` and `index` alone, so it can be put on the solution too.
    """
    cells, (seed, index) = cells_of(puzzle), draw(seed, index)
    return _seeded(_native.shuffle_cells(cells, seed, index), cells, seed, index)


def canonical(puzzle: GridLike) -> Grid:
    """The smallest of a grid's disguises. Two grids are the same puzzle if theirs are equal."""
    return changed(_native.canonical_cells(cells := cells_of(puzzle)), cells)


def _seeded_batch(
    function: Callable[..., int],
    puzzles: Puzzles,
    arguments: tuple[int, ...],
    check: bool,
    options: Options,
) -> SeededBatch:
    """Runs a call on a copy of the puzzles. Its `arguments` end in the seed and the first index."""
    batch = BatchInput(puzzles, copy=True)
    status = run(options, function, *batch.c_grids, *arguments, batch.c_statuses)
    return batch.finish(status, SeededBatch(batch.statuses, batch.grids, *arguments[-2:]), check)


def minimize_batch(
    puzzles: Puzzles,
    *,
    symmetry: str | None = None,
    seed: int | None = None,
    first: int = 0,
    check: bool = True,
    **options: Unpack[Options],
) -> SeededBatch:
    """Does `minimize` to each puzzle. The input and `check` are as for `solve_batch`."""
    arguments = _symmetry(symmetry), *draw(seed, first)
    return _seeded_batch(lib.sudoku_minimize_batch, puzzles, arguments, check, options)


def shuffle_batch(
    puzzles: Puzzles,
    *,
    seed: int | None = None,
    first: int = 0,
    check: bool = True,
    **options: Unpack[Options],
) -> SeededBatch:
    """Does `shuffle` to each puzzle. The input and `check` are as for `solve_batch`."""
    return _seeded_batch(lib.sudoku_shuffle_batch, puzzles, draw(seed, first), check, options)


def is_minimal_batch(
    puzzles: Puzzles,
    *,
    symmetry: str | None = None,
    check: bool = True,
    **options: Unpack[Options],
) -> MinimalBatch:
    """Asks `is_minimal` of each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles)
    minimal = np.zeros(len(batch.grids), np.bool_)
    arguments = *batch.c_grids, _symmetry(symmetry), batch.c_statuses, pointer(minimal)
    status = run(options, lib.sudoku_is_minimal_batch, *arguments)
    return batch.finish(status, MinimalBatch(batch.statuses, minimal), check)


def canonical_batch(
    puzzles: Puzzles, *, check: bool = True, **options: Unpack[Options]
) -> GridBatch:
    """Does `canonical` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles, copy=True)
    status = run(options, lib.sudoku_canonical_batch, *batch.c_grids, batch.c_statuses)
    return batch.finish(status, GridBatch(batch.statuses, batch.grids), check)
