"""Statuses, and the exceptions that stand for them."""

from enum import IntEnum
from typing import Any

from ._places import Cell, House, HouseKind, cell_at


class Status(IntEnum):
    """How the work on one grid of a batch ended. The numbers are those of the C interface."""

    OK = 0
    NO_SOLUTION = 1
    MULTIPLE = 2
    CONFLICT = 3
    BAD_CELL = 4
    BAD_TEXT = 6
    CANCELLED = 8
    LIMIT = 9
    INTERNAL = 10
    NO_MEMORY = 11
    UNREAD_RULES = 13


class SudokuError(Exception):
    """The base of this package's exceptions."""

    index: int | None = None
    """From a batch: which grid failed."""
    partial: Any = None
    """From a batch: its result, with all the work that was done."""

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message)
        vars(self).update(details)


class PuzzleError(SudokuError, ValueError):
    """Something is wrong with the puzzle."""


class NoSolutionError(PuzzleError):
    """The givens obey the rules, but cannot be completed."""


class MultipleSolutionsError(PuzzleError):
    """The call needs a puzzle with exactly one solution, and this one has several."""


class ConflictError(PuzzleError):
    """Two `cells` of one `house` hold the same `digit`, or any number break a constraint."""

    cells: tuple[Cell, ...]
    house: House | None
    """None if they break a constraint, which the message names."""
    digit: int


class BadCellError(PuzzleError):
    """A `cell` holds a `value` that is no digit."""

    cell: Cell
    value: object


class TextError(PuzzleError):
    """Text is not a puzzle. `line` and `column` count from 1."""

    line: int
    column: int


class LimitError(SudokuError):
    """The work passed its limit."""


class CancelledError(SudokuError):
    """The timeout or the progress callback stopped the work."""


def bad_cell(index: int, value: object, size: int) -> BadCellError:
    cell = cell_at(index, size)
    message = f"{cell} holds {value!r}, but a cell holds an integer from 0 (empty) to {size}"
    return BadCellError(message, cell=cell, value=value)


# The native module makes its exceptions with the functions below.

_BAD_ARGUMENT = 5

_EXCEPTIONS: dict[int, type[Exception]] = {
    Status.NO_SOLUTION: NoSolutionError,
    Status.MULTIPLE: MultipleSolutionsError,
    Status.UNREAD_RULES: MultipleSolutionsError,
    Status.CONFLICT: PuzzleError,
    Status.BAD_CELL: PuzzleError,
    Status.BAD_TEXT: PuzzleError,
    Status.CANCELLED: CancelledError,
    Status.LIMIT: LimitError,
    Status.NO_MEMORY: MemoryError,
    _BAD_ARGUMENT: ValueError,
}


def error_for(message: str, status: int) -> Exception:
    return _EXCEPTIONS.get(status, SudokuError)(message)


def text_error(message: str, line: int, column: int) -> TextError:
    return TextError(message, line=line, column=column)


def conflict_error(
    message: str, cells: list[tuple[int, int]], shared: tuple[HouseKind, int] | None, digit: int
) -> ConflictError:
    return ConflictError(
        message.replace(" both hold ", " clash: both hold "),
        cells=tuple(map(Cell._make, cells)),
        house=shared and House._make(shared),
        digit=digit,
    )
