"""How hard a puzzle is."""

from functools import lru_cache
from typing import Any, NamedTuple, Unpack

from . import _native
from ._grid import MarksLike
from ._names import LEVELS, TECHNIQUES
from ._options import Options
from ._shape import puzzle_of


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

    def to_dict(self) -> dict[str, Any]:
        """The rating as in the library's JSON, whose keys are its fields."""
        return self._asdict() | {"techniques": list(self.techniques)}


def rate(puzzle: MarksLike, **options: Unpack[Options]) -> Rating:
    """Rates a puzzle, a `Board` or a grid of candidates, which must have exactly one solution.

    The very hardest puzzles take a second, and a grid of candidates can take far longer.
    """
    return rating_from(*_native.rate(puzzle_of(puzzle), options))


def rating_from(er: int, ep: int, ed: int, level: int, hardest: int, techniques: int) -> Rating:
    """The rating of the numbers that the native module gives."""
    technique = TECHNIQUES[hardest - 1] if hardest else None
    return Rating(er / 10, ep / 10, ed / 10, LEVELS[level - 1], technique, _names_in(techniques))


@lru_cache(1024)
def _names_in(techniques: int) -> tuple[str, ...]:
    return tuple(name for bit, name in enumerate(TECHNIQUES) if techniques >> bit & 1)
