"""Other sizes, jigsaw regions and further constraints."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias, Unpack

from . import _native
from ._conflicts import Conflict, conflicts
from ._errors import TextError
from ._grid import (
    Cells,
    GridLike,
    Marks,
    MarksLike,
    Style,
    cells_of,
    cells_under,
    marks_from,
    masks_of,
    moves,
)
from ._input import encode
from ._language import LanguageLike
from ._options import Options
from ._order import draw
from ._rating import Rating, rating_of
from ._theme import Theme, appearance

Constraints: TypeAlias = Iterable[str | Mapping[str, Any]]

_NO_REGION = 255


class Shape:
    """The rules of a square board of up to 25 symbols. Its methods take what `Board` is made from.

    `Shape(3, 2)` has boxes 3 wide and 2 high, so it is 6x6. With `diagonals`, each of the two long
    diagonals holds each symbol once, as in sudoku X. Each of the `constraints` is text or a dict,
    such as "anti-knight" or `{"type": "cage", "cells": ["r1c1", "r1c2"], "sum": 10}`.
    """

    def __init__(
        self,
        box_width: int,
        box_height: int,
        *,
        diagonals: bool = False,
        constraints: Constraints = (),
    ) -> None:
        width = _native.natural("box_width", box_width, 0)
        height = _native.natural("box_height", box_height, 0)
        self._rules = _native.Rules((width, height), bool(diagonals), _texts_of(constraints))

    @classmethod
    def jigsaw(
        cls, regions: str | Sequence[Any], *, diagonals: bool = False, constraints: Constraints = ()
    ) -> "Shape":
        """The shape with a map of regions: text or lists, with one label for each cell.

        A cell whose label is None, or `?` in text, is in no region.
        """
        if isinstance(regions, str):
            labels = _native.parse_regions(encode(regions))
        else:
            numbers: dict[object, int] = {}
            rows = (row if hasattr(row, "__len__") else [row] for row in regions)
            cells = (label for row in rows for label in row)
            labels = bytes(
                _NO_REGION if label is None else numbers.setdefault(label, min(len(numbers), 254))
                for label in cells
            )
        return cls._of(_native.Rules(labels, bool(diagonals), _texts_of(constraints)))

    @classmethod
    def boxless(
        cls, size: int, *, diagonals: bool = False, constraints: Constraints = ()
    ) -> "Shape":
        """The shape with `size` symbols, whose only houses are rows and columns."""
        if not 1 <= size <= 25:
            raise ValueError(f"a board has 1 to 25 rows, not {size}")
        return cls.jigsaw([None] * size**2, diagonals=diagonals, constraints=constraints)

    @classmethod
    def _of(cls, rules: _native.Rules) -> "Shape":
        shape = object.__new__(cls)
        shape._rules = rules
        return shape

    @property
    def size(self) -> int:
        """The number of symbols, which is also the length of a side."""
        return self._rules.size

    @property
    def box(self) -> tuple[int, int] | None:
        """The width and height of a box, or None for jigsaw regions."""
        return self._rules.box_size

    @property
    def diagonals(self) -> bool:
        """Whether the two long diagonals hold each symbol once."""
        return self._rules.diagonals

    @property
    def regions(self) -> tuple[int | None, ...]:
        """The box or region of each cell, row by row, numbered from 0. None is in no region."""
        return tuple(None if region == _NO_REGION else region for region in self._rules.regions)

    @property
    def constraints(self) -> tuple[dict[str, Any], ...]:
        """Its constraints besides the diagonals, as dicts."""
        return tuple(self.to_dict().get("constraints", ()))

    def to_dict(self) -> dict[str, Any]:
        """The keys that state it in the library's JSON. A plain 9x9 needs none."""
        return dict(json.loads(self._rules.json))

    def __eq__(self, other: object) -> bool:
        return self._rules == other._rules if isinstance(other, Shape) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._rules)

    def __repr__(self) -> str:
        text = "Shape({}, {}".format(*self.box) if self.box else f"Shape.jigsaw({self.regions}"
        if self.diagonals:
            text += ", diagonals=True"
        if self.constraints:
            text += f", constraints={list(self.constraints)}"
        return text + ")"

    def _plain(self, puzzle: GridLike | Marks) -> "_native._Board":
        if isinstance(puzzle, Marks):
            return self._rules, masks_of(puzzle, self._rules), True
        return self._rules, cells_under(puzzle, self._rules), False

    def check(self, puzzle: GridLike) -> None:
        """Raises `ConflictError` if givens break a rule. It does not look for a solution."""
        _native.check(self._plain(puzzle))

    def conflicts(self, puzzle: GridLike, entries: GridLike | None = None) -> tuple[Conflict, ...]:
        """Every rule that the givens and a player's `entries` break."""
        return conflicts(Board(self, puzzle), entries)

    def solve(self, puzzle: GridLike | Marks, **options: Unpack[Options]) -> "Board":
        """A solution; of several, the same one on every run. A large board can take very long."""
        return board_from(_native.solve_board(self._plain(puzzle), options), self)

    def count(self, puzzle: GridLike | Marks, limit: int = 2, **options: Unpack[Options]) -> int:
        """The number of solutions, or `limit` if that is smaller. A proper puzzle gives 1."""
        return _native.count(self._plain(puzzle), limit, options)

    def each_solution(
        self,
        puzzle: GridLike | Marks,
        visit: Callable[["Board"], object],
        **options: Unpack[Options],
    ) -> None:
        """Calls `visit` with each solution once, until it returns False."""
        board = self._plain(puzzle)
        _native.each_solution(board, lambda cells: visit(board_from(cells, self)), options)

    def true_candidates(self, puzzle: GridLike | Marks, **options: Unpack[Options]) -> Marks:
        """For each cell of a board up to 16x16, the digits that it holds in some solution."""
        return marks_from(_native.true_candidates(self._plain(puzzle), options), self._rules)

    def generate(
        self, *, seed: int | None = None, index: int = 0, **options: Unpack[Options]
    ) -> "SeededBoard":
        """A new puzzle with exactly one solution and few givens, which may be very hard.

        Without a `seed`, it draws a fresh one. To choose a level, use `libsudoku.generate`.
        """
        seed, index = draw(seed, index)
        puzzle, solution = _native.generate_board(self._rules, seed, index, options)
        return seeded_board(self, puzzle, solution, seed, index)


def _texts_of(constraints: Constraints) -> list[str]:
    if constraints and isinstance(constraints, str | Mapping):
        raise TypeError(f"constraints come in a list, as in [{constraints!r}]")
    return [json.dumps(dict(one)) if isinstance(one, Mapping) else one for one in constraints]


class Board(Cells):
    """The cells of a `Shape`, which hold 0 (empty) to its size. It is indexed as a `Grid` is.

    It is made from lists, bytes, an array or text, in which the values from 1 up are written 1 to 9
    then A to P, or as numbers, or as the `symbols` that you give.
    """

    __slots__ = ("_rules", "_shape")

    def __init__(self, shape: Shape, puzzle: GridLike, *, symbols: str | None = None) -> None:
        self._shape, self._rules = shape, shape._rules
        self._cells = cells_under(puzzle, self._rules, symbols)

    @staticmethod
    def parse(text: str) -> "Board":
        """The one board in `text`, under the rules that it states, as an f-puzzles link does."""
        rules, cells = _native.parse_board(encode(text))
        return board_from(cells, Shape._of(rules))

    def _plain(self) -> "_native._Board":
        return self._rules, self._cells, False

    @property
    def rules(self) -> Shape:
        """Its shape. To NumPy and pandas the name `shape` would mean its dimensions."""
        return self._shape

    def __len__(self) -> int:
        return self._rules.size

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._cells, self._rules) == (other._cells, other._rules)

    def __hash__(self) -> int:
        return hash(self._cells)

    def format(
        self,
        style: Style = "grid",
        *,
        entries: GridLike | None = None,
        marks: MarksLike | None = None,
        title: str | None = None,
        symbols: str | None = None,
        theme: Theme | None = None,
        lang: LanguageLike | None = None,
    ) -> str:
        """As `Grid.format`, with the board's rules, and in other `symbols` if you give them."""
        cells, masks = moves(entries, marks, self._rules)
        look = appearance(theme, lang)
        return _native.format_board(self._plain(), style, cells, masks, title, symbols, look)


class SeededBoard(Board):
    """A new puzzle and its `solution`. The same call with its `seed` and `index` repeats it."""

    __slots__ = ("__dict__", "index", "seed", "solution")
    seed: int
    index: int
    solution: Board

    @cached_property
    def rating(self) -> Rating:
        """What `rate` gives for it. A board above 16x16 has none, and raises `ValueError`."""
        return rating_of(self._plain())


def seeded_board(
    shape: Shape, puzzle: bytes, solution: bytes, seed: int, index: int
) -> SeededBoard:
    board = SeededBoard(shape, puzzle)
    board.seed, board.index = seed, index
    board.solution = board_from(solution, shape)
    return board


def board_from(cells: bytes, shape: Shape) -> Board:
    """The board of cells that the library gave."""
    board = object.__new__(Board)
    board._cells = cells
    board._shape, board._rules = shape, shape._rules
    return board


def puzzle_of(puzzle: GridLike | Marks) -> "_native._Board":
    """A puzzle for hints and ratings: 9x9 givens, a board, or a grid of candidates."""
    if isinstance(puzzle, Board | Marks):
        return puzzle._plain()
    try:
        return cells_of(puzzle)
    except TextError:
        if not isinstance(puzzle, str):
            raise
    return Marks(puzzle)._plain()
