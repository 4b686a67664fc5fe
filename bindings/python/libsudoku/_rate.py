"""How hard a puzzle is."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Unpack

import numpy as np
from numpy.typing import NDArray

from ._batch import Batch, BatchInput, Puzzles, pointer
from ._errors import ensure
from ._grid import GridLike, cells_of
from ._names import LEVELS, TECHNIQUES, number_of
from ._native import ffi, lib
from ._options import Options, run


class Rating(NamedTuple):
    """A rating on the scale of Sudoku Explainer, from 1.0 to about 12."""

    er: float
    """The hardest step. This is the number that people quote."""
    ep: float
    """The hardest step up to the first placement."""
    ed: float
    """The first step."""
    level: str
    """One of `LEVELS`."""
    hardest: str | None
    """The technique of the hardest step; None for a full grid."""
    techniques: tuple[str, ...]
    """The techniques of all the steps."""


@dataclass(frozen=True, eq=False)
class RatedBatch(Batch):
    """What `rate_batch` gives: each field of `Rating` as an array, with NaN or "" for a failure."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    level: NDArray[np.object_]
    hardest: NDArray[np.object_]
    _techniques: NDArray[np.uint64]

    def uses(self, technique: str) -> NDArray[np.bool_]:
        """Which puzzles have a step of this technique."""
        bit = np.uint64(1 << number_of("technique", technique, TECHNIQUES))
        return (self._techniques & bit).astype(np.bool_)


def rate(puzzle: GridLike, **options: Unpack[Options]) -> Rating:
    """Rates a puzzle, which must have exactly one solution. The very hardest take seconds."""
    cells, rating = cells_of(puzzle), ffi.new("sudoku_rating *")
    ensure(run(options, lib.sudoku_rate, cells, rating), cells)
    return Rating(
        rating.er / 10,
        rating.ep / 10,
        rating.ed / 10,
        LEVELS[rating.level - 1],
        TECHNIQUES[rating.hardest - 1] if rating.hardest else None,
        _techniques_in(rating.techniques),
    )


@lru_cache(1024)
def _techniques_in(bits: int) -> tuple[str, ...]:
    return tuple(name for bit, name in enumerate(TECHNIQUES, 1) if bits >> bit & 1)


_FIELDS = ffi.typeof("sudoku_rating").fields
_RATING = np.dtype(
    {
        "names": [name for name, _ in _FIELDS],
        "formats": [f"u{ffi.sizeof(field.type)}" for _, field in _FIELDS],
        "offsets": [field.offset for _, field in _FIELDS],
        "itemsize": ffi.sizeof("sudoku_rating"),
    }
)


def rate_batch(puzzles: Puzzles, *, check: bool = True, **options: Unpack[Options]) -> RatedBatch:
    """Does `rate` to each puzzle. The input and `check` are as for `solve_batch`."""
    batch = BatchInput(puzzles)
    rated = np.zeros(len(batch.grids), _RATING)
    c_rated = pointer(rated, "sudoku_rating")
    status = run(options, lib.sudoku_rate_batch, *batch.c_grids, batch.c_statuses, c_rated)
    er, ep, ed = (np.where(batch.statuses, np.nan, rated[name] / 10) for name in ("er", "ep", "ed"))
    level = np.array(["", *LEVELS], object)[rated["level"]]
    hardest = np.array(["", *TECHNIQUES], object)[rated["hardest"]]
    result = RatedBatch(batch.statuses, er, ep, ed, level, hardest, rated["techniques"])
    return batch.finish(status, result, check)
