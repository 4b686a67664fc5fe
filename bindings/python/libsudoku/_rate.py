"""How hard a puzzle is, and how much work."""

from typing import Unpack

from . import _native
from ._grid import MarksLike
from ._options import Options
from ._rating import Rating, rating_from
from ._shape import puzzle_of


def rate(puzzle: MarksLike, **options: Unpack[Options]) -> Rating:
    """Rates a puzzle, a `Board` or a grid of candidates, which must have exactly one solution.

    Most take under a millisecond, but a large board or a grid of candidates can take minutes.
    """
    board = puzzle_of(puzzle)
    return rating_from(board, *_native.rate(board, options))


def effort(puzzle: MarksLike, **options: Unpack[Options]) -> int:
    """The `effort` of the puzzle's `Rating`, without the rating."""
    return _native.effort(puzzle_of(puzzle), options)
