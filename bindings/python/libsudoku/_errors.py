"""Statuses, and the exceptions that stand for them."""

from enum import IntEnum
from typing import Any

from ._native import ffi, lib
from ._places import Cell, House, cell_at, house_from


class Status(IntEnum):
    """How the work on one grid of a batch ended."""

    OK = lib.SUDOKU_OK
    NO_SOLUTION = lib.SUDOKU_NO_SOLUTION
    MULTIPLE = lib.SUDOKU_MULTIPLE
    CONFLICT = lib.SUDOKU_CONFLICT
    BAD_CELL = lib.SUDOKU_BAD_CELL
    BAD_TEXT = lib.SUDOKU_BAD_TEXT
    CANCELLED = lib.SUDOKU_CANCELLED
    LIMIT = lib.SUDOKU_LIMIT
    INTERNAL = lib.SUDOKU_INTERNAL
    NO_MEMORY = lib.SUDOKU_NO_MEMORY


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
    """Two `cells` of one `house` hold the same `digit`."""

    cells: tuple[Cell, Cell]
    house: House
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


_EXCEPTIONS: dict[int, type[Exception]] = {
    lib.SUDOKU_NO_SOLUTION: NoSolutionError,
    lib.SUDOKU_MULTIPLE: MultipleSolutionsError,
    lib.SUDOKU_BAD_ARGUMENT: ValueError,
    lib.SUDOKU_CANCELLED: CancelledError,
    lib.SUDOKU_LIMIT: LimitError,
    lib.SUDOKU_NO_MEMORY: MemoryError,
}


def text_of(c_string: Any) -> str:
    return str(ffi.string(c_string), "utf-8", "replace")


def error_for(status: int, cells: Any = None) -> Exception:
    """The exception for a status. With the 81 cells that failed, it names those at fault."""
    conflict = ffi.new("sudoku_conflict *")
    if cells is not None and status == lib.SUDOKU_CONFLICT == lib.sudoku_check(cells, conflict):
        return conflict_error(conflict)
    return _EXCEPTIONS.get(status, SudokuError)(text_of(lib.sudoku_status_message(status)))


def ensure(status: int, cells: Any = None) -> None:
    if status:
        raise error_for(status, cells)


def bad_cell(index: int, value: object, size: int = 9) -> BadCellError:
    cell = cell_at(index, size)
    message = f"{cell} holds {value!r}, but a cell holds an integer from 0 (empty) to {size}"
    return BadCellError(message, cell=cell, value=value)


def conflict_error(conflict: Any, size: int = 9) -> ConflictError:
    first, second = cell_at(conflict.first, size), cell_at(conflict.second, size)
    house, digit = house_from(conflict.house), conflict.digit
    message = f"{first} and {second} clash: both hold {digit} in {house}"
    return ConflictError(message, cells=(first, second), house=house, digit=digit)


def text_error(status: int, error: Any) -> Exception:
    """The exception for a call that failed, and may have filled a `sudoku_text_error`."""
    if status != lib.SUDOKU_BAD_TEXT:
        return error_for(status)
    message = f"line {error.line}, column {error.column}: {text_of(error.cause)}"
    return TextError(message, line=error.line, column=error.column)
