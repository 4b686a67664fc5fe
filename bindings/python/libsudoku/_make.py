"""New puzzles, and new forms of old ones."""

import math
import os
from typing import Any, Unpack

from . import _native
from ._grid import CLASSIC, Grid, GridLike, cells_of, cells_under, grid_from
from ._input import encode
from ._names import number_of, technique_number
from ._options import Options

_NO_ORDER = (None,) * 8


class SeededGrid(Grid):
    """A grid that was drawn at random. The same call with its `seed` and `index` repeats it."""

    __slots__ = ("index", "seed")
    seed: int
    index: int


def draw(seed: int | None, index: int) -> tuple[int, int]:
    """The caller's seed, or a fresh one, and the index."""
    fresh = int.from_bytes(os.urandom(8), "little") if seed is None else seed
    if type(fresh) is type(index) is int and 0 <= fresh | index < 2**64:
        return fresh, index
    return _native.natural("seed", fresh, 0), _native.natural("index", index, 0)


def seeded(cells: bytes, seed: int, index: int) -> SeededGrid:
    grid = object.__new__(SeededGrid)
    grid._cells, grid.seed, grid.index = cells, seed, index
    return grid


def _bounds(wanted: Any, scale: int) -> tuple[int | None, int | None]:
    """A number or a pair of bounds, either of which may be None, in units of 1 / `scale`."""
    low, high = wanted if isinstance(wanted, tuple | list) else (wanted, wanted)
    # A bound that is too large for a byte stays too large.
    return (
        None if low is None else math.ceil(round(min(max(low * scale, 0), 255), 6)),
        None if high is None else math.floor(round(min(max(high * scale, 0), 255), 6)),
    )


def _pattern_cells(pattern: GridLike, rules: _native.Rules) -> bytes:
    if isinstance(pattern, list | tuple) and all(isinstance(row, str) for row in pattern):
        pattern = "\n".join(map(str, pattern))
    if isinstance(pattern, str):
        return _native.parse_pattern(encode(pattern), rules.size)
    return cells_under(pattern, rules)


def order_of(
    level: str | None,
    rating: object,
    technique: str | None,
    symmetry: str | None,
    givens: object,
    solution: GridLike | None,
    attempts: int | None,
    pattern: GridLike | None,
) -> _native.Order:
    return _native.Order(
        number_of("level", level),
        _bounds(rating, 10),
        None if technique is None or technique == "none" else technique_number(technique),
        number_of("symmetry", symmetry) or 0,
        _bounds(givens, 1),
        None if solution is None else cells_of(solution),
        None if attempts is None else _native.natural("attempts", attempts, 1),
        None if pattern is None else _pattern_cells(pattern, CLASSIC),
    )


def generate(
    level: str | None = None,
    *,
    rating: float | tuple[float | None, float | None] | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    givens: int | tuple[int | None, int | None] | None = None,
    solution: GridLike | None = None,
    pattern: GridLike | None = None,
    attempts: int | None = None,
    seed: int | None = None,
    index: int = 0,
    **options: Unpack[Options],
) -> SeededGrid:
    """A new puzzle with exactly one solution, and by default no given to spare.

    It has the `level`, the `rating`, the `symmetry`, the number of `givens` and the `solution` that
    you ask for, and a step of `technique`. A pair is a range that holds both its ends. An
    impossible order raises `ValueError`, and one that none of its `attempts` meets `LimitError`.
    A `pattern` is a grid in which any digit or an X marks the cells of the givens.

    The same order, `seed` and `index` always give the same puzzle. Without a seed it draws a fresh
    one, which the result holds.
    """
    seed, index = draw(seed, index)
    wishes = level, rating, technique, symmetry, givens, solution, attempts, pattern
    order = None if solution is pattern is None and wishes == _NO_ORDER else order_of(*wishes)
    return seeded(_native.generate_grid(order, seed, index, options), seed, index)


def full_grid(*, seed: int | None = None, index: int = 0) -> SeededGrid:
    """A random full grid. For many, ask `generate_batch` for 81 givens."""
    seed, index = draw(seed, index)
    return seeded(_native.full_grid(seed, index), seed, index)


def minimize(
    puzzle: GridLike, *, symmetry: str | None = None, seed: int | None = None, index: int = 0
) -> SeededGrid:
    """The puzzle with givens taken away, in a random order, until none is to spare.

    It must have exactly one solution. Under a `symmetry`, givens go or stay with their images.
    """
    seed, index = draw(seed, index)
    minimal = _native.minimize(cells_of(puzzle), number_of("symmetry", symmetry) or 0, seed, index)
    return seeded(minimal, seed, index)


def is_minimal(puzzle: GridLike, *, symmetry: str | None = None) -> bool:
    """Whether a puzzle with exactly one solution needs each of its givens."""
    return _native.is_minimal(cells_of(puzzle), number_of("symmetry", symmetry) or 0)


def shuffle(puzzle: GridLike, *, seed: int | None = None, index: int = 0) -> SeededGrid:
    """The same puzzle in a random disguise: transposed or not, reordered and relabelled.

    The disguise depends on `seed` and `index` alone, so it can be put on the solution too.
    """
    seed, index = draw(seed, index)
    return seeded(_native.shuffle(cells_of(puzzle), seed, index), seed, index)


def canonical(puzzle: GridLike) -> Grid:
    """The smallest of a grid's disguises. Two grids are the same puzzle if theirs are equal."""
    return grid_from(_native.canonical(cells_of(puzzle)))


def automorphisms(puzzle: GridLike) -> int:
    """How many of the disguises leave a grid as it is, counting the one that does nothing."""
    return _native.automorphisms(cells_of(puzzle))


def neighbors(
    puzzle: GridLike,
    remove: int = 1,
    add: int = 1,
    *,
    minimal: bool = False,
    **options: Unpack[Options],
) -> list[Grid]:
    """Every proper puzzle that results when `remove` givens go (up to 2) and `add` come (up to 3).

    An added given may go in a cell just emptied. The puzzles are in rising order, and none is a
    disguise of another, or of `puzzle`. With `minimal`, none has a given to spare.
    """
    counts = _native.natural("remove", remove, 0), _native.natural("add", add, 0)
    found = _native.neighbors(cells_of(puzzle), *counts, bool(minimal), options)
    return [grid_from(cells) for cells in found]
