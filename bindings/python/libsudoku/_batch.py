"""One job on many puzzles. NumPy is imported only when one of these runs."""

from typing import Any, Unpack

from . import _native
from ._batch_input import BatchInput, Puzzles
from ._names import LEVELS, TECHNIQUES, symmetry_number
from ._options import Options
from ._order import draw
from ._results import (
    CountedBatch,
    EffortBatch,
    GridBatch,
    MinimalBatch,
    RatedBatch,
    SeededBatch,
    SolvedBatch,
)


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
    import numpy as np

    given: Any = puzzles
    if inplace and not (isinstance(given, np.ndarray) and given.dtype.kind in "iu"):
        raise TypeError("inplace needs a NumPy array of integers")
    if inplace and not given.flags.writeable:
        raise ValueError("inplace needs an array that can be written")
    batch = BatchInput(puzzles, copy=not inplace)
    flags, (statuses, failure) = _native.solve_batch(batch.grids, options)
    result = SolvedBatch(statuses, batch.grids, flags if unique else None)
    if inplace and not np.may_share_memory(given, batch.grids):
        given[result.ok] = batch.grids[result.ok]
    return batch.finish(result, failure, check)


def count_batch(
    puzzles: Puzzles, limit: int = 2, *, check: bool = True, **options: Unpack[Options]
) -> CountedBatch:
    """Does `count` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles)
    limit = _native.natural("limit", limit, 1)
    counts, (statuses, failure) = _native.count_batch(batch.grids, limit, options)
    return batch.finish(CountedBatch(statuses, counts), failure, check)


def rate_batch(puzzles: Puzzles, *, check: bool = True, **options: Unpack[Options]) -> RatedBatch:
    """Does `rate` to each puzzle. The input and `check` are as for `solve_batch`."""
    import numpy as np

    # The ratings keep their puzzles, to work out their efforts from.
    batch = BatchInput(puzzles, copy=True)
    numbers, (statuses, failure) = _native.rate_batch(batch.grids, options)
    numbers = numbers.reshape(-1, 6)
    er, ep, ed = (np.where(statuses, np.nan, numbers[:, field] / 10) for field in range(3))
    level = np.array(["", *LEVELS], object)[numbers[:, 3]]
    hardest = np.array(["", *TECHNIQUES], object)[numbers[:, 4]]
    result = RatedBatch(statuses, er, ep, ed, level, hardest, numbers, batch.grids)
    return batch.finish(result, failure, check)


def effort_batch(
    puzzles: Puzzles, *, check: bool = True, **options: Unpack[Options]
) -> EffortBatch:
    """Does `effort` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles)
    efforts, (statuses, failure) = _native.effort_batch(batch.grids, options)
    return batch.finish(EffortBatch(statuses, efforts), failure, check)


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
    batch = BatchInput(puzzles, copy=True)
    number = symmetry_number(symmetry)
    seed, first = draw(seed, first)
    statuses, failure = _native.minimize_batch(batch.grids, number, seed, first, options)
    return batch.finish(SeededBatch(statuses, batch.grids, seed, first), failure, check)


def shuffle_batch(
    puzzles: Puzzles,
    *,
    seed: int | None = None,
    first: int = 0,
    check: bool = True,
    **options: Unpack[Options],
) -> SeededBatch:
    """Does `shuffle` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles, copy=True)
    seed, first = draw(seed, first)
    statuses, failure = _native.shuffle_batch(batch.grids, seed, first, options)
    return batch.finish(SeededBatch(statuses, batch.grids, seed, first), failure, check)


def is_minimal_batch(
    puzzles: Puzzles,
    *,
    symmetry: str | None = None,
    check: bool = True,
    **options: Unpack[Options],
) -> MinimalBatch:
    """Asks `is_minimal` of each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles)
    number = symmetry_number(symmetry)
    minimal, (statuses, failure) = _native.is_minimal_batch(batch.grids, number, options)
    return batch.finish(MinimalBatch(statuses, minimal), failure, check)


def canonical_batch(
    puzzles: Puzzles, *, check: bool = True, **options: Unpack[Options]
) -> GridBatch:
    """Does `canonical` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles, copy=True)
    statuses, failure = _native.canonical_batch(batch.grids, options)
    return batch.finish(GridBatch(statuses, batch.grids), failure, check)
