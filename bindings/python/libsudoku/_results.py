"""What batch calls give."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from ._grid import Grid
from ._make import SeededGrid, seeded
from ._names import technique_number
from ._rating import Rating, rating_from

if TYPE_CHECKING:
    import numpy as np
    import typing_extensions
    from numpy.typing import NDArray

    T = typing_extensions.TypeVar("T", covariant=True, default=object)
else:
    T = TypeVar("T", covariant=True)


@dataclass(frozen=True, eq=False)
class Batch(Generic[T]):
    """The result of a batch call, with one entry for each puzzle in each array.

    Its items are what the call for one puzzle gives, with None for each puzzle that failed.
    """

    statuses: NDArray[np.int32]
    """The `Status` of each puzzle."""

    @property
    def ok(self) -> NDArray[np.bool_]:
        """Which puzzles succeeded."""
        return ~self.statuses.astype(bool)

    def _item(self, index: int) -> T:
        raise NotImplementedError

    def __len__(self) -> int:
        return len(self.statuses)

    def __getitem__(self, index: int) -> T | None:
        return None if self.statuses[index] else self._item(index)

    def __iter__(self) -> Iterator[T | None]:
        return map(self.__getitem__, range(len(self)))


@dataclass(frozen=True, eq=False)
class GridBatch(Batch[Grid]):
    """A batch whose results are grids. Any batch call takes it, and keeps its failures."""

    grids: NDArray[np.uint8]
    """The results, in the shape of the input. A puzzle that failed is left as it was."""

    def _item(self, index: int) -> Grid:
        return Grid(self.grids[index])


@dataclass(frozen=True, eq=False)
class SolvedBatch(GridBatch):
    """What `solve_batch` gives."""

    unique: NDArray[np.bool_] | None
    """If asked for: which puzzles have exactly one solution."""


@dataclass(frozen=True, eq=False)
class SeededBatch(GridBatch):
    """Grids that were drawn at random: grid `i` has this `seed`, and the index `first + i`."""

    seed: int
    first: int

    def _item(self, index: int) -> SeededGrid:
        place = range(len(self))[index]
        return seeded(self.grids[index].tobytes(), self.seed, (self.first + place) % 2**64)


@dataclass(frozen=True, eq=False)
class CountedBatch(Batch[int]):
    """What `count_batch` gives."""

    counts: NDArray[np.uint64]
    """The solutions of each puzzle, up to the limit."""

    def _item(self, index: int) -> int:
        return int(self.counts[index])


@dataclass(frozen=True, eq=False)
class EffortBatch(Batch[int]):
    """What `effort_batch` gives."""

    efforts: NDArray[np.uint32]
    """The effort of each puzzle, or 0 for a failure."""

    def _item(self, index: int) -> int:
        return int(self.efforts[index])


@dataclass(frozen=True, eq=False)
class MinimalBatch(Batch[bool]):
    """What `is_minimal_batch` gives."""

    minimal: NDArray[np.bool_]
    """Which puzzles have no given to spare."""

    def _item(self, index: int) -> bool:
        return bool(self.minimal[index])


@dataclass(frozen=True, eq=False)
class RatedBatch(Batch[Rating]):
    """What `rate_batch` gives: each field of `Rating` as an array, with NaN or "" for a failure."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    level: NDArray[np.object_]
    hardest: NDArray[np.object_]
    _numbers: NDArray[np.uint64]
    _puzzles: NDArray[np.uint8]

    def _item(self, index: int) -> Rating:
        return rating_from(self._puzzles[index].tobytes(), *self._numbers[index].tolist())

    def uses(self, technique: str) -> NDArray[np.bool_]:
        """Which puzzles have a step of this technique in their rating."""
        # The techniques past the 64th are the coach's alone.
        mask = 0 if technique == "none" else (1 << technique_number(technique)) % 2**64
        return (self._numbers[:, -1] & mask).astype(bool)
