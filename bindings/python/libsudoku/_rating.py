"""A rating, as a value."""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from . import _native
from ._names import LEVELS, TECHNIQUES


class _Fields(NamedTuple):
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


class Rating(_Fields):
    """A rating on the scale of Sudoku Explainer, from 1.0 to about 12. It is a named tuple."""

    _puzzle: "_native._Board | None" = None

    @cached_property
    def effort(self) -> int:
        """How much work the coach's steps are, by which to sort the puzzles of one level and shape.

        It is worked out on first use, and is not one of the tuple's fields.
        """
        if self._puzzle is None:
            raise AttributeError("this rating was made without a puzzle, so it has no effort")
        return _native.effort(self._puzzle, {})

    def to_dict(self) -> dict[str, Any]:
        """The rating as in the library's JSON, whose keys are its fields and its effort."""
        effort = {} if self._puzzle is None else {"effort": self.effort}
        return self._asdict() | {"techniques": list(self.techniques)} | effort


def rating_from(
    puzzle: "_native._Board", er: int, ep: int, ed: int, level: int, hardest: int, techniques: int
) -> Rating:
    """The rating of the numbers that the native module gives."""
    technique = TECHNIQUES[hardest - 1] if hardest else None
    fields = er / 10, ep / 10, ed / 10, LEVELS[level - 1], technique, _names_in(techniques)
    # This skips the named tuple's own constructor, which is slow.
    rating = tuple.__new__(Rating, fields)
    rating._puzzle = puzzle
    return rating


def rating_of(puzzle: "_native._Board") -> Rating:
    return rating_from(puzzle, *_native.rate(puzzle, {}))


@lru_cache(1024)
def _names_in(techniques: int) -> tuple[str, ...]:
    return tuple(name for bit, name in enumerate(TECHNIQUES) if techniques >> bit & 1)
