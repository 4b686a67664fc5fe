"""The puzzles of a batch as one array, and the failures among them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ._errors import BadCellError, CancelledError, PuzzleError, Status, SudokuError, error_for
from ._grid import CLASSIC, Cells, GridLike, cells_of, cells_under
from ._native import Rules
from ._results import Batch, GridBatch

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Puzzles: TypeAlias = GridBatch | Iterable[GridLike | float | None]

B = TypeVar("B", bound=Batch[Any])

# Stands for any value that a byte cannot hold, so that the library refuses its grid.
_NO_DIGIT = 255


class BatchInput:
    """The caller's puzzles as contiguous bytes, copied only if they must be or `copy` says so."""

    def __init__(
        self, puzzles: Any, *, copy: bool = False, rules: Rules | list[Rules] = CLASSIC
    ) -> None:
        """A list of `rules` has those of each puzzle, and `grids` is then flat."""
        import numpy as np

        self._refused: dict[int, Exception] = {}
        self._rules = rules
        self._earlier = puzzles if isinstance(puzzles, GridBatch) else None
        array = puzzles.grids if isinstance(puzzles, GridBatch) else _array_of(puzzles)
        self._source: NDArray[Any] | list[Any]
        if array is not None and array.dtype.kind not in "OSTU" and not isinstance(rules, list):
            self._source = array
            self.grids = _narrow(array, rules.size, copy or self._earlier is not None)
            if self._earlier:
                self.grids[~self._earlier.ok] = _NO_DIGIT
        else:
            self._source = list(puzzles if array is None or self._earlier else array.tolist())
            self.grids = np.frombuffer(self._join(), np.uint8)
            if not isinstance(rules, list):
                self.grids = self.grids.reshape(-1, rules.size**2)

    def __len__(self) -> int:
        return len(self._source)

    def _rules_of(self, index: int) -> Rules:
        rules = self._rules
        return rules[index % len(rules)] if isinstance(rules, list) else rules

    def _join(self) -> bytearray:
        cells = bytearray()
        for index, puzzle in enumerate(self._source):
            try:
                cells += self._cells(puzzle, index)
            except (PuzzleError, TypeError, UnicodeError) as error:
                self._refused[index] = (
                    error if isinstance(error, PuzzleError) else PuzzleError(str(error))
                )
                cells += bytes([_NO_DIGIT]) * self._rules_of(index).size ** 2
        return cells

    def _cells(self, puzzle: Any, index: int) -> bytes:
        if self._rules is CLASSIC:
            return cells_of(puzzle)
        return cells_under(puzzle, self._rules_of(index))

    def finish(self, result: B, failure: Exception | None, check: bool, *others: BatchInput) -> B:
        """Adds the failures that the library never saw, here and in `others`, and does `finish`."""
        if failure is None:
            return result
        for batch in (*others, self):
            batch._mark_failures(result)

        def own_error(index: int) -> Exception | None:
            return next(filter(None, (batch._refusal(index) for batch in (self, *others))), None)

        return finish(result, failure, check, own_error)

    def _mark_failures(self, result: Batch[Any]) -> None:
        for index, refusal in self._refused.items():
            is_cell = isinstance(refusal, BadCellError)
            result.statuses[index] = Status.BAD_CELL if is_cell else Status.BAD_TEXT
        if self._earlier:
            failed = ~self._earlier.ok
            result.statuses[failed] = self._earlier.statuses[failed]
            if isinstance(result, GridBatch):
                self.grids[failed] = self._earlier.grids[failed]

    def _refusal(self, index: int) -> Exception | None:
        """What was wrong with a puzzle before it reached the library."""
        if self._earlier and (status := self._earlier.statuses[index]):
            return error_for(f"an earlier batch ended in {Status(status).name}", status)
        if isinstance(self._source, list):
            return self._refused.get(index)
        try:
            # As the caller gave it, so that a bad cell is named with its own value.
            self._cells(self._source[index], index)
        except PuzzleError as error:
            return error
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


def _narrow(array: NDArray[Any], size: int, copy: bool) -> NDArray[np.uint8]:
    import numpy as np

    if array.dtype.kind not in "iu":
        raise TypeError(f"an array of puzzles holds integers, not {array.dtype}")
    if array.shape[1:] not in ((size * size,), (size, size)):
        shapes = f"(n, {size * size}) or (n, {size}, {size})"
        raise ValueError(f"an array of puzzles has the shape {shapes}, not {array.shape}")
    # Seen as unsigned, a negative number is a large one.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if array.itemsize == 1:
        return unsigned.copy() if copy else np.ascontiguousarray(unsigned)
    grids = np.empty(array.shape, np.uint8)
    np.minimum(unsigned, _NO_DIGIT, out=grids, casting="unsafe")
    return grids
