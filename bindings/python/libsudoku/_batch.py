"""What all batch calls share: arrays in, and a status for each grid out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._errors import PuzzleError, SudokuError, TextError, error_for
from ._grid import Cells, GridLike, cells_of
from ._native import ffi, lib

Puzzles: TypeAlias = NDArray[Any] | Iterable[GridLike]

# Stands for any value that a byte cannot hold, so that the library refuses its grid.
_NO_DIGIT = 255


@dataclass(frozen=True, eq=False)
class Batch:
    """The result of a batch call, with one entry for each puzzle in each array."""

    statuses: NDArray[np.int32]
    """The `Status` of each puzzle."""

    @property
    def ok(self) -> NDArray[np.bool_]:
        """Which puzzles succeeded."""
        return np.equal(self.statuses, 0)


@dataclass(frozen=True, eq=False)
class GridBatch(Batch):
    """A batch whose results are grids."""

    grids: NDArray[np.uint8]
    """The results, in the shape of the input. A puzzle that failed is left as it was."""


B = TypeVar("B", bound=Batch)


def pointer(array: NDArray[Any] | None, item: str = "uint8_t") -> Any:
    return ffi.NULL if array is None else ffi.from_buffer(f"{item}[]", array)


class BatchInput:
    """The caller's puzzles as contiguous bytes, copied only if they must be or `copy` says so."""

    def __init__(self, puzzles: Puzzles, *, copy: bool = False) -> None:
        if isinstance(puzzles, str | bytes | bytearray | Cells):
            raise TypeError("a batch takes an array or a list of puzzles, not one puzzle")
        self._refused: dict[int, PuzzleError] = {}
        array = np.asarray(puzzles) if hasattr(puzzles, "__array__") else None
        if np.ma.is_masked(puzzles):
            raise TypeError("the array has masked cells; `array.filled(0)` makes them blanks")
        if array is None or array.dtype.kind in "OSTU":
            self._source = self.grids = self._from_items(
                puzzles if array is None else array.tolist()
            )
        else:
            self._source, self.grids = array, _narrow(array, copy)
        self.statuses = np.zeros(len(self.grids), np.int32)

    def _from_items(self, puzzles: Iterable[GridLike]) -> NDArray[np.uint8]:
        cells = bytearray()
        for index, puzzle in enumerate(puzzles):
            try:
                cells += cells_of(puzzle)
            except PuzzleError as error:
                self._refused[index] = error
                cells += bytes([_NO_DIGIT]) * 81
        return np.frombuffer(cells, np.uint8).reshape(-1, 81)

    @property
    def c_grids(self) -> tuple[Any, int]:
        return pointer(self.grids), len(self.grids)

    @property
    def c_statuses(self) -> Any:
        return pointer(self.statuses, "int32_t")

    def finish(self, status: int, result: B, check: bool) -> B:
        """Returns `result`, unless the whole call failed, or a grid did and `check` is set."""
        if not status:
            return result
        for index, refusal in self._refused.items():
            if isinstance(refusal, TextError):
                self.statuses[index] = lib.SUDOKU_BAD_TEXT
        if status == lib.SUDOKU_CANCELLED or not self.statuses.any():
            error = error_for(status)
        elif check:
            error = self._error_at(int(np.flatnonzero(self.statuses)[0]))
        else:
            return result
        if isinstance(error, SudokuError):
            error.partial = result
        raise error

    def _error_at(self, index: int) -> Exception:
        try:
            # As the caller gave it, so that a bad cell is named with its own value.
            cells = cells_of(self._source[index])
        except PuzzleError as refusal:
            error: Exception = self._refused.get(index, refusal)
        else:
            error = error_for(int(self.statuses[index]), cells)
        if isinstance(error, SudokuError):
            error.index, error.args = index, (f"puzzle {index}: {error}",)
        return error


def _narrow(array: NDArray[Any], copy: bool) -> NDArray[np.uint8]:
    if array.dtype.kind not in "iu":
        raise TypeError(f"an array of puzzles holds integers, not {array.dtype}")
    if array.shape[1:] not in ((81,), (9, 9)):
        raise ValueError(
            f"an array of puzzles has the shape (n, 81) or (n, 9, 9), not {array.shape}"
        )
    # Seen as unsigned, a negative number is a large one.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if array.itemsize == 1:
        return unsigned.copy() if copy else np.ascontiguousarray(unsigned)
    grids = np.empty(array.shape, np.uint8)
    np.minimum(unsigned, _NO_DIGIT, out=grids, casting="unsafe")
    return grids
