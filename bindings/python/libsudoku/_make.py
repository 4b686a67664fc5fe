"""Full grids, and new forms of old puzzles."""

from functools import cached_property
from typing import Unpack

from . import _native
from ._grid import Grid, GridLike, cells_of, grid_from
from ._names import symmetry_number
from ._options import Options
from ._order import draw
from ._rating import Rating, rating_of


class SeededGrid(Grid):
    """A grid that was drawn at random. The same call with its `seed` and `index` repeats it."""

    __slots__ = ("__dict__", "index", "seed")
    seed: int
    index: int

    @cached_property
    def solution(self) -> Grid:
        """What `solve` gives for it, worked out on first use."""
        return grid_from(_native.smallest(self._cells))

    @cached_property
    def rating(self) -> Rating:
        """What `rate` gives for it, worked out on first use."""
        return rating_of(self._cells)


def seeded(cells: bytes, seed: int, index: int) -> SeededGrid:
    grid = object.__new__(SeededGrid)
    grid._cells, grid.seed, grid.index = cells, seed, index
    return grid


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
    minimal = _native.minimize(cells_of(puzzle), symmetry_number(symmetry), seed, index)
    return seeded(minimal, seed, index)


def is_minimal(puzzle: GridLike, *, symmetry: str | None = None) -> bool:
    """Whether a puzzle with exactly one solution needs each of its givens."""
    return _native.is_minimal(cells_of(puzzle), symmetry_number(symmetry))


def shuffle(puzzle: GridLike, *, seed: int | None = None, index: int = 0) -> SeededGrid:
    """A random isomorph: the same puzzle transposed or not, reordered and relabelled.

    The transformation depends only on `seed` and `index`, so you can apply it to the solution too.
    """
    seed, index = draw(seed, index)
    return seeded(_native.shuffle(cells_of(puzzle), seed, index), seed, index)


def canonical(puzzle: GridLike) -> Grid:
    """A grid's smallest isomorph. Two grids are the same puzzle if theirs are equal."""
    return grid_from(_native.canonical(cells_of(puzzle)))


def automorphisms(puzzle: GridLike) -> int:
    """How many transformations of `shuffle` leave a grid as it is, counting the identity."""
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

    An added given may go in a cell just emptied. The puzzles are in rising order, and none is an
    isomorph of another, or of `puzzle`. With `minimal`, none has a given to spare.
    """
    counts = _native.natural("remove", remove, 0), _native.natural("add", add, 0)
    found = _native.neighbors(cells_of(puzzle), *counts, bool(minimal), options)
    return [grid_from(cells) for cells in found]
