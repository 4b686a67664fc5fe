"""Grids and pencil marks, as values."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, TypeAlias, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._errors import BadCellError, ensure, error_for, text_error, text_of
from ._input import c_text, cells_from, encode, flatten
from ._native import ffi, lib
from ._places import cell_at

Style = Literal["line", "grid", "wide", "svg"]

_STYLES = {
    "line": lib.SUDOKU_STYLE_LINE,
    "grid": lib.SUDOKU_STYLE_GRID,
    "wide": lib.SUDOKU_STYLE_WIDE,
    "svg": lib.SUDOKU_STYLE_SVG,
}

_SHORT_STYLES = {name: number for name, number in _STYLES.items() if name != "svg"}

_TEXT, _LENGTH = ffi.typeof("char[512]"), ffi.typeof("size_t *")


def render(style: str, function: Callable[..., int], *arguments: object) -> str:
    """Calls one of the functions that end in a style, a buffer, its size and a length."""
    if style not in _STYLES:
        raise ValueError(f"the style is {style!r}, but must be one of {', '.join(_STYLES)}")
    text, length = ffi.new(_TEXT), ffi.new(_LENGTH)
    status = function(*arguments, _STYLES[style], text, len(text), length)
    if status == lib.SUDOKU_BUFFER_TOO_SMALL:
        text = ffi.new("char[]", length[0] + 1)
        status = function(*arguments, _STYLES[style], text, len(text), length)
    ensure(status)
    return text_of(text)


class Drawn:
    """Shows itself as a board, in a terminal and in a notebook."""

    __slots__ = ()

    def format(self, style: Style = "grid") -> str:
        """The board as text or as an SVG picture. `f"{grid:line}"` does the same."""
        raise NotImplementedError

    def __format__(self, style: Any) -> str:
        return self.format(style) if style else str(self)

    def __str__(self) -> str:
        return self.format().rstrip("\n")

    def __repr__(self) -> str:
        return str(self)

    def _repr_svg_(self) -> str:
        return self.format("svg")


class Cells(Drawn):
    """What a `Grid` shares with a `Board` of another shape: rows of numbers that never change."""

    __slots__ = ("_cells",)
    _cells: bytes

    def __len__(self) -> int:
        return 9

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return (self[row] for row in range(len(self)))

    @overload
    def __getitem__(self, place: int) -> tuple[int, ...]: ...
    @overload
    def __getitem__(self, place: tuple[int, int]) -> int: ...
    def __getitem__(self, place: int | tuple[int, int]) -> tuple[int, ...] | int:
        if isinstance(place, tuple):
            row, column = place
            return self[row][column]
        start = range(0, len(self._cells), len(self))[place]
        return tuple(self._cells[start : start + len(self)])

    def __bytes__(self) -> bytes:
        return self._cells

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        view = np.frombuffer(self._cells, np.uint8).reshape(len(self), -1)
        return view if copy is False else view.astype(dtype or np.uint8)

    def tolist(self) -> list[list[int]]:
        """The rows, as new lists."""
        return [list(row) for row in self]

    @property
    def line(self) -> str:
        """One character a cell, with '.' for a blank."""
        return self.format("line")

    @property
    def givens(self) -> int:
        """How many cells are filled."""
        return len(self._cells) - self._cells.count(0)


class Grid(Cells):
    """A 9x9 grid, in which 0 is an empty cell. Its givens may clash.

    It is made from text in any form that the reader knows, flat or nested lists, 81 bytes or an
    array. `grid[row, column]` is a cell and `grid[row]` a row, both counted from 0. `bytes(grid)`
    and `numpy.array(grid)` give all the cells.
    """

    __slots__ = ()

    def __init__(self, puzzle: "GridLike") -> None:
        self._cells = cells_of(puzzle)

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cells)

    def format(
        self,
        style: Style = "grid",
        *,
        entries: "GridLike | None" = None,
        marks: "MarksLike | None" = None,
        title: str | None = None,
    ) -> str:
        """The grid as text or as an SVG picture, with a player's `entries` and `marks` if given.

        Only SVG sets givens apart from entries, and shows the `title`.
        """
        if entries is marks is title is None and style in _SHORT_STYLES:
            text = _native.format_cells(self._cells, _SHORT_STYLES[style])
            if isinstance(text, str):
                return text
        arguments = self._cells, *position(entries, marks), c_text(title)
        return render(style, lib.sudoku_format_game, *arguments)


class Marks(Drawn):
    """Pencil marks: the digits that are possible in each of 81 cells.

    They are made from text, or from flat or nested lists or an array, in which a cell is either a
    collection of digits or a mask with bit `d - 1` for digit `d`. `marks[row, column]` is a set.
    """

    __slots__ = ("_masks",)
    _masks: bytes

    def __init__(self, marks: "MarksLike") -> None:
        if isinstance(marks, Marks):
            self._masks = marks._masks
        elif isinstance(marks, str):
            text, error = encode(marks), ffi.new("sudoku_text_error *")
            masks = ffi.new("uint16_t[81]")
            if status := lib.sudoku_parse_marks(text, len(text), masks, error):
                raise text_error(status, error)
            self._masks = ffi.buffer(masks)[:]
        else:
            cells = flatten(marks.tolist() if isinstance(marks, np.ndarray) else marks, 9)
            self._masks = array("H", map(_mask, range(81), cells)).tobytes()

    @property
    def masks(self) -> tuple[int, ...]:
        """The 81 cells, row by row, each with bit `d - 1` set while digit `d` is possible."""
        return tuple(array("H", self._masks))

    def __getitem__(self, place: tuple[int, int]) -> frozenset[int]:
        row, column = place
        mask = memoryview(self._masks).cast("H")[range(9)[row] * 9 + range(9)[column]]
        return frozenset(digit for digit in range(1, 10) if mask >> (digit - 1) & 1)

    def __eq__(self, other: object) -> bool:
        return self._masks == other._masks if isinstance(other, Marks) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._masks)

    def format(self, style: Style = "grid") -> str:
        """The marks as text or as an SVG picture."""
        return render(style, lib.sudoku_format_game, ffi.NULL, ffi.NULL, c_masks(self), ffi.NULL)


GridLike: TypeAlias = Cells | str | bytes | bytearray | Sequence[Any] | NDArray[Any]
MarksLike: TypeAlias = Marks | str | Sequence[Any] | NDArray[Any]


def _mask(index: int, cell: int | Iterable[int]) -> int:
    if isinstance(cell, Iterable):
        digits = set(cell)
        if digits <= set(range(1, 10)):
            return sum(1 << (int(digit) - 1) for digit in digits)
    elif cell in range(512):
        return int(cell)
    place = cell_at(index)
    message = f"{place} holds {cell!r}, but its marks are digits from 1 to 9, or a mask below 512"
    raise BadCellError(message, cell=place, value=cell)


def c_masks(marks: MarksLike) -> Any:
    """Pencil marks, as the library reads them."""
    known = marks if isinstance(marks, Marks) else Marks(marks)
    return ffi.from_buffer("uint16_t[]", known._masks)


def position(entries: GridLike | None, marks: MarksLike | None) -> tuple[Any, Any]:
    """A player's entries and marks, as the library takes them."""
    return (
        ffi.NULL if entries is None else cells_of(entries),
        ffi.NULL if marks is None else c_masks(marks),
    )


lib.add_functions()

# Not their subclasses, since a masked array would lose its mask.
_PLAIN_TYPES = {str, bytes, list, tuple, np.ndarray}
_new_object = object.__new__


def _read_text(text: bytes) -> bytes:
    cells, error = ffi.new("uint8_t[81]"), ffi.new("sudoku_text_error *")
    if status := lib.sudoku_parse(text, len(text), cells, error):
        raise text_error(status, error)
    return bytes(ffi.buffer(cells))


def cells_of(puzzle: GridLike) -> bytes:
    """The 81 cells of a puzzle, each from 0 to 9."""
    if type(puzzle) in _PLAIN_TYPES:
        return _native.plain_cells(puzzle) or cells_from(puzzle, 9, _read_text)
    if isinstance(puzzle, Grid):
        return puzzle._cells
    if isinstance(puzzle, Cells):
        raise TypeError("this is for plain 9x9 grids; a board goes to the methods of its shape")
    return cells_from(puzzle, 9, _read_text)


def changed(result: bytes | int, cells: bytes) -> Grid:
    """The grid that a function of `_native` made from `cells`, unless it failed."""
    if isinstance(result, int):
        raise error_for(-result, cells)
    grid = _new_object(Grid)
    grid._cells = result
    return grid


def grid_from(cells: Any) -> Grid:
    """A copy of 81 cells that the library wrote."""
    grid = _new_object(Grid)
    grid._cells = ffi.buffer(cells, 81)[:]
    return grid


def marks_from(masks: Any) -> Marks:
    """A copy of 81 masks that the library wrote."""
    marks = _new_object(Marks)
    marks._masks = ffi.buffer(masks, 81 * 2)[:]
    return marks
