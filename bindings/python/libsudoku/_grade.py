"""Grading answers, such as those of a model."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack

from . import _native
from ._batch_input import BatchInput, Puzzles
from ._grid import CLASSIC
from ._names import GRADES
from ._options import Options
from ._results import Batch, GridBatch
from ._shape import Board, Shape

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class GradedBatch(Batch[str]):
    """What `grade_batch` gives."""

    grades: NDArray[np.object_]
    """One of `GRADES` for each answer, or "" if it or its puzzle could not be read."""
    right: NDArray[np.bool_]
    """Which answers are solutions, so that `right.mean()` is the accuracy."""

    def _item(self, index: int) -> str:
        return str(self.grades[index])


def grade_batch(
    puzzles: Puzzles | Iterable[Board],
    answers: Puzzles | Iterable[Board],
    *,
    shape: Shape | None = None,
    check: bool = False,
    **options: Unpack[Options],
) -> GradedBatch:
    """Grades each answer by the rules of its puzzle, which need not have only one solution.

    Both are arrays or lists, as for `solve_batch`. A `Board` among the puzzles has its own rules,
    and any other those of `shape`, or of the plain 9x9. An answer that is no board, such as
    malformed text, fails alone: `statuses` tells, and only with `check` is its error raised.
    """
    import numpy as np

    usual = shape._rules if shape else CLASSIC
    given: Any = puzzles
    rules: _native.Rules | list[_native.Rules] = usual
    if _may_hold_boards(given):
        given = list(given)
        if any(isinstance(puzzle, Board) for puzzle in given):
            rules = [puzzle._rules if isinstance(puzzle, Board) else usual for puzzle in given]
    asked = BatchInput(given, rules=rules)
    answered = BatchInput(answers, rules=rules)
    if len(asked) != len(answered):
        raise ValueError(f"there are {len(asked)} puzzles, but {len(answered)} answers")
    listed = rules if isinstance(rules, list) else [rules]
    numbers, (statuses, failure) = _native.grade_batch(
        listed, len(asked), asked.grids, answered.grids, options
    )
    result = GradedBatch(statuses, np.array(["", *GRADES], object)[numbers], numbers == 1)
    return asked.finish(result, failure, check, answered)


def _may_hold_boards(puzzles: Any) -> bool:
    """Whether it is a list or the like, and neither an array of numbers nor one puzzle."""
    if hasattr(puzzles, "__array__"):
        return bool(getattr(puzzles, "dtype", None) == "object")
    return not isinstance(puzzles, str | bytes | bytearray | memoryview | GridBatch)
