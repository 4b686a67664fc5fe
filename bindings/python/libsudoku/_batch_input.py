"""The puzzles of a batch as one array, and the failures among them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ._errors import BadCellError, CancelledError, PuzzleError, Status, SudokuError, error_for
from ._grid import Cells, GridLike, cells_of
from ._results import Batch, GridBatch

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Puzzles: TypeAlias = GridBatch | Iterable[GridLike | float | None]

B = TypeVar("B", bound=Batch[Any])

# Stands for any value that a byte cannot hold, so that the library refuses its grid.
_NO_DIGIT = 255
_NO_PUZZLE = bytes([_NO_DIGIT]) * 81


class BatchInput:
    """The caller's puzzles as contiguous bytes, copied only if they must be or `copy` says so."""

    def __init__(self, puzzles: Puzzles, *, copy: bool = False) -> None:
        import numpy as np

        self._refused: dict[int, Exception] = {}
        self._earlier = puzzles if isinstance(puzzles, GridBatch) else None
        if isinstance(puzzles, GridBatch):
            self._source = puzzles.grids
            self.grids = _narrow(puzzles.grids, copy=True)
            self.grids[~puzzles.ok] = _NO_DIGIT
        elif (array := _array_of(puzzles)) is not None and array.dtype.kind not in "OSTU":
            self._source = array
            self.grids = _narrow(array, copy)
        else:
            cells = self._join(puzzles if array is None else array.tolist())
            self._source = self.grids = np.frombuffer(cells, np.uint8).reshape(-1, 81)

    def _join(self, puzzles: Iterable[Any]) -> bytearray:
        cells = bytearray()
        for index, puzzle in enumerate(puzzles):
            try:
                cells += cells_of(puzzle)
            except (PuzzleError, TypeError) as error:
                self._refused[index] = (
                    error if isinstance(error, PuzzleError) else PuzzleError(str(error))
                )
                cells += _NO_PUZZLE
        return cells

    def finish(self, result: B, failure: Exception | None, check: bool) -> B:
        """Adds the failures that the library never saw, and does `finish`."""
        if failure is None:
            return result
        for index, refusal in self._refused.items():
            is_cell = isinstance(refusal, BadCellError)
            result.statuses[index] = Status.BAD_CELL if is_cell else Status.BAD_TEXT
        if self._earlier:
            failed = ~self._earlier.ok
            result.statuses[failed] = self._earlier.statuses[failed]
            self.grids[failed] = self._source[failed]
        return finish(result, failure, check, self._refusal)

    def _refusal(self, index: int) -> Exception | None:
        """What was wrong with a puzzle before it reached the library."""
        if self._earlier and (status := self._earlier.statuses[index]):
            return error_for(f"an earlier batch ended in {Status(status).name}", status)
        try:
            # As the caller gave it, so that a bad cell is named with its own value.
            cells_of(self._source[index])
        except PuzzleError as error:
            return self._refused.get(index, error)
        return None


def finish(
    result: B,
    failure: Exception | None,
    check: bool,
    own_error: Callable[[int], Exception | None] = lambda _: None,
) -> B:
    """Returns `result`, unless the call was cancelled, or a puzzle failed and `check` is set.

    `own_error` may give a better error than the library's for the puzzle with an index.
    """
    if failure is None:
        return result
    if not isinstance(failure, CancelledError):
        if not check:
            return result
        index = int(result.statuses.nonzero()[0][0])
        failure = own_error(index) or failure
        if isinstance(failure, SudokuError):
            failure.index = index
        failure.args = (f"puzzle {index}: {failure}",)
    if isinstance(failure, SudokuError):
        failure.partial = result
    raise failure


def _array_of(puzzles: Any) -> NDArray[Any] | None:
    import numpy as np

    if type(puzzles) is np.ndarray:
        return puzzles
    if isinstance(puzzles, str | bytes | bytearray | Cells):
        raise TypeError("a batch takes an array or a list of puzzles, not one puzzle")
    if np.ma.is_masked(puzzles):
        raise TypeError("the array has masked cells; `array.filled(0)` makes them blanks")
    if hasattr(puzzles, "__array__"):
        return np.asarray(puzzles)
    with suppress(TypeError):
        return np.asarray(memoryview(puzzles))
    return None


def _narrow(array: NDArray[Any], copy: bool) -> NDArray[np.uint8]:
    import numpy as np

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
