"""New puzzles, one at a time or in a batch."""

from dataclasses import dataclass
from typing import Unpack, overload

from . import _native
from ._batch_input import BatchInput, finish
from ._errors import LimitError, NoSolutionError
from ._grid import CLASSIC
from ._make import SeededGrid, seeded
from ._order import OrderOptions, Variants, draw, take_order
from ._rating import rating_from
from ._results import Batch, SeededBatch
from ._shape import SeededBoard, Shape, seeded_board

_CAUSES: dict[type, str] = {
    LimitError: "no puzzle met the requirements; raise `attempts`, or ask for less",
    NoSolutionError: "no grid obeys these rules",
}


@overload
def generate(
    level: str | None = None, *, shape: None = None, variants: None = None,
    seed: int | None = None, index: int = 0, **options: Unpack[OrderOptions],
) -> SeededGrid: ...  # fmt: skip
@overload
def generate(
    level: str | None = None, *, shape: Shape | None = None, variants: Variants = (),
    seed: int | None = None, index: int = 0, **options: Unpack[OrderOptions],
) -> SeededBoard: ...  # fmt: skip
def generate(
    level: str | None = None,
    *,
    shape: Shape | None = None,
    variants: Variants | None = None,
    seed: int | None = None,
    index: int = 0,
    **options: Unpack[OrderOptions],
) -> SeededGrid | SeededBoard:
    """A new puzzle with exactly one solution, which comes with its `solution` and its `rating`.

    It has the `level` (one of `LEVELS`, or "beginner"), the `rating`, the `symmetry`, the number of
    `givens` and the `solution` that you ask for, and a step of `technique`. A pair is a range that
    holds both its ends. A `pattern` is a grid in which any digit or an X marks the givens' cells.

    With a `shape`, or with `variants` from `VARIANTS`, it is a `Board` that has all its rules.
    The cages of a killer have `cage_sizes` cells.

    It raises `ValueError` for impossible requirements, `NoSolutionError` if no grid obeys the
    rules, and `LimitError` if none of its `attempts` succeeds. The same arguments always give the
    same puzzle. Without a `seed` it draws a fresh one, which the result holds.
    """
    seed, index = draw(seed, index)
    try:
        if shape is None and variants is None:
            is_plain = level is None and not options
            order = None if is_plain else take_order(CLASSIC, level, None, options)
            return seeded(_native.generate_grid(order, seed, index, options), seed, index)
        order = take_order(_rules_of(shape), level, variants, options)
        return _board_of(_native.generate_made(order, seed, index, options), seed, index)
    except (LimitError, NoSolutionError) as error:
        _explained(error)
        raise


@dataclass(frozen=True, eq=False)
class SeededBoards(Batch[SeededBoard]):
    """New puzzles of any shape: board `i` has this `seed`, and the index `first + i`."""

    seed: int
    first: int
    _boards: list[SeededBoard | None]

    def _item(self, index: int) -> SeededBoard:
        board = self._boards[index]
        assert board is not None
        return board


@overload
def generate_batch(
    count: int, level: str | None = None, *, shape: None = None, variants: None = None,
    seed: int | None = None, first: int = 0, check: bool = True, **options: Unpack[OrderOptions],
) -> SeededBatch: ...  # fmt: skip
@overload
def generate_batch(
    count: int, level: str | None = None, *, shape: Shape | None = None, variants: Variants = (),
    seed: int | None = None, first: int = 0, check: bool = True, **options: Unpack[OrderOptions],
) -> SeededBoards: ...  # fmt: skip
def generate_batch(
    count: int,
    level: str | None = None,
    *,
    shape: Shape | None = None,
    variants: Variants | None = None,
    seed: int | None = None,
    first: int = 0,
    check: bool = True,
    **options: Unpack[OrderOptions],
) -> SeededBatch | SeededBoards:
    """`count` puzzles as `generate` makes them, with the indices from `first` on, on all cores."""
    import numpy as np

    order = take_order(_rules_of(shape), level, variants, options)
    count = _native.natural("count", count, 0)
    seed, first = draw(seed, first)
    if shape is None and variants is None:
        batch = BatchInput(np.zeros((count, 81), np.uint8))
        statuses, failure = _native.generate_batch(batch.grids, order, seed, first, options)
        return batch.finish(
            SeededBatch(statuses, batch.grids, seed, first), _explained(failure), check
        )
    made, (statuses, failure) = _native.generate_boards(count, order, seed, first, options)
    boards = [one and _board_of(one, seed, i % 2**64) for i, one in enumerate(made, first)]
    return finish(SeededBoards(statuses, seed, first, boards), _explained(failure), check)


def _explained(error: Exception | None) -> Exception | None:
    """The same error, with a message about generating instead of solving."""
    if error is not None and type(error) in _CAUSES:
        error.args = (_CAUSES[type(error)],)
    return error


def _rules_of(shape: Shape | None) -> _native.Rules:
    if shape is not None and not isinstance(shape, Shape):
        raise TypeError(f"shape must be a Shape, such as Shape(3, 2) for 6x6, not {shape!r}")
    return CLASSIC if shape is None else shape._rules


def _board_of(made: "_native._Made", seed: int, index: int) -> SeededBoard:
    rules, puzzle, solution, rating = made
    board = seeded_board(Shape._of(rules), puzzle, solution, seed, index)
    if rating is not None:
        board.rating = rating_from(board._plain(), *rating)
    return board
