"""Grids and pencil marks, as values."""

from __future__ import annotations

import json
from array import array
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias, final, overload

from . import _native
from ._input import cells_from, masks_from
from ._language import LanguageLike
from ._theme import Theme, appearance

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

Style = Literal["line", "grid", "wide", "svg"]

CLASSIC = _native.Rules((3, 3), False, ())

_NEEDS_SHAPE = "this is for plain 9x9 grids; a board goes to the methods of its shape"


class _Array(Protocol):
    def __array__(self) -> Any: ...


class _Buffer(Protocol):
    def __buffer__(self, flags: int, /) -> memoryview: ...


class Drawn:
    """Shows itself as a board, in a terminal and in a notebook."""

    __slots__ = ()
    _rules: _native.Rules = CLASSIC

    def _plain(self) -> _native._Board:
        """The board, as the native module takes it."""
        raise NotImplementedError

    def format(
        self, style: Style = "grid", *, theme: Theme | None = None, lang: LanguageLike | None = None
    ) -> str:
        """The board as text or as an SVG picture. `f"{grid:line}"` does the same."""
        look = appearance(theme, lang)
        return _native.format_board(self._plain(), style, None, None, None, None, look)

    def export(
        self,
        format: Literal["json", "fpuzzles", "link"],
        *,
        title: str | None = None,
        solution: GridLike | None = None,
    ) -> str:
        """The board and its rules as the library's JSON, as that of f-puzzles, or as a link that
        opens it in SudokuPad. A rule that f-puzzles cannot hold raises a ValueError that names it.
        """
        cells = None if solution is None else cells_under(solution, self._rules)
        solved = None if cells is None else (self._rules, cells, False)
        return _native.export(self._plain(), format, title, solved)

    def to_dict(self) -> dict[str, Any]:
        """The board and its rules, as in the library's JSON."""
        return dict(json.loads(self.export("json")))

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

    def _plain(self) -> _native._Board:
        return self._cells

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
        import numpy as np

        view = np.ndarray((len(self),) * 2, np.uint8, self._cells)
        return view if copy is False else view.astype(dtype or np.uint8)

    def tolist(self) -> list[list[int]]:
        """The rows, as new lists."""
        return [list(row) for row in self]

    @property
    def line(self) -> str:
        """One character a cell, with '.' for a blank."""
        return _native.format_board(self._plain(), "line", None, None, None, None, (None, None))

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

    def __init__(self, puzzle: GridLike) -> None:
        self._cells = cells_of(puzzle)

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._cells)

    def format(
        self,
        style: Style = "grid",
        *,
        entries: GridLike | None = None,
        marks: MarksLike | None = None,
        title: str | None = None,
        theme: Theme | None = None,
        lang: LanguageLike | None = None,
    ) -> str:
        """The grid as text or as an SVG picture, with a player's `entries` and `marks` if given.

        Only SVG sets givens apart from entries, and shows the `title` and the `theme`.
        """
        cells, masks = moves(entries, marks, CLASSIC)
        look = appearance(theme, lang)
        return _native.format_board(self._cells, style, cells, masks, title, None, look)


@final
class Marks(Drawn):
    """Pencil marks: the digits that are possible in each cell.

    They are made from text, or from flat or nested lists or an array, in which a cell is either a
    collection of digits or a mask with bit `d - 1` for digit `d`. `marks[row, column]` is a set.
    A puzzle gives the marks in which a given has its own digit, and an empty cell every digit.
    """

    __slots__ = ("_masks", "_rules")

    def __init__(self, marks: MarksLike) -> None:
        self._rules = marks._rules if isinstance(marks, Drawn) else CLASSIC
        self._masks = masks_of(marks, self._rules)

    def _plain(self) -> _native._Board:
        return self._rules, self._masks, True

    @property
    def masks(self) -> tuple[int, ...]:
        """The cells, row by row, each with bit `d - 1` set while digit `d` is possible."""
        return tuple(array("H", self._masks))

    def __getitem__(self, place: tuple[int, int]) -> frozenset[int]:
        row, column = place
        lines = range(self._rules.size)
        mask = memoryview(self._masks).cast("H")[lines[row] * len(lines) + lines[column]]
        return frozenset([bit + 1 for bit in lines if mask >> bit & 1])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Marks):
            return NotImplemented
        return (self._masks, self._rules) == (other._masks, other._rules)

    def __hash__(self) -> int:
        return hash(self._masks)


GridLike: TypeAlias = Cells | str | bytes | bytearray | Sequence[Any] | _Array | _Buffer
MarksLike: TypeAlias = Marks | GridLike

# The types for the native fast path. NumPy's array joins them when one is first seen, which spares
# importing it. Subclasses do not, since a masked array would lose its mask.
_PLAIN_TYPES: set[type] = {str, bytes, list, tuple}
_new_object = object.__new__


def cells_of(puzzle: GridLike) -> bytes:
    """The 81 cells of a plain 9x9 puzzle, each from 0 to 9."""
    if type(puzzle) in _PLAIN_TYPES:
        return _native.plain_cells(puzzle) or cells_from(puzzle, CLASSIC)
    if isinstance(puzzle, Grid):
        return puzzle._cells
    if isinstance(puzzle, Cells):
        raise TypeError(_NEEDS_SHAPE)
    if (type(puzzle).__module__, type(puzzle).__name__) == ("numpy", "ndarray"):
        _PLAIN_TYPES.add(type(puzzle))
    return cells_from(puzzle, CLASSIC)


def cells_under(puzzle: GridLike, rules: _native.Rules, symbols: str | None = None) -> bytes:
    """The cells of a puzzle of any shape."""
    if isinstance(puzzle, Cells) and puzzle._rules.size == rules.size:
        return puzzle._cells
    if rules is CLASSIC and symbols is None:
        return cells_of(puzzle)
    return cells_from(puzzle, rules, symbols)


def masks_of(marks: MarksLike, rules: _native.Rules, *, to_solve: bool = False) -> bytes:
    """The masks of pencil marks of any shape."""
    if not isinstance(marks, Drawn):
        return masks_from(marks, rules, to_solve=to_solve)
    if marks._rules is not rules and marks._rules.size != rules.size:
        raise TypeError(
            f"these marks are for a board of size {marks._rules.size}, not {rules.size}"
        )
    return marks._masks if isinstance(marks, Marks) else _native.marks_of_givens(marks._plain())


def classic_marks(marks: MarksLike) -> _native._Board:
    """Pencil marks that are to be solved under the plain rules."""
    if isinstance(marks, Drawn) and marks._rules != CLASSIC:
        raise TypeError(_NEEDS_SHAPE)
    return CLASSIC, masks_of(marks, CLASSIC, to_solve=True), True


def moves(
    entries: GridLike | None, marks: MarksLike | None, rules: _native.Rules
) -> tuple[bytes | None, bytes | None]:
    """A player's entries and marks."""
    return (
        None if entries is None else cells_under(entries, rules),
        None if marks is None else masks_of(marks, rules),
    )


def grid_from(cells: bytes) -> Grid:
    """The grid of 81 cells that the library gave."""
    grid = _new_object(Grid)
    grid._cells = cells
    return grid


def marks_from(masks: bytes, rules: _native.Rules = CLASSIC) -> Marks:
    """The marks of masks that the library gave."""
    marks = _new_object(Marks)
    marks._masks = masks
    marks._rules = rules
    return marks
