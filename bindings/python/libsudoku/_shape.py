"""Other sizes, diagonals and jigsaw regions."""

from collections.abc import Callable, Sequence
from typing import Any, Unpack

from ._errors import conflict_error, ensure, error_for, text_error, text_of
from ._grid import Cells, GridLike, Style, render
from ._input import c_text, cells_from, encode
from ._make import draw
from ._native import ffi, lib
from ._options import Options, natural, run


class Shape:
    """The rules of a square board of up to 25 symbols. Its methods take what `Board` is made from.

    `Shape(3, 2)` has boxes 3 wide and 2 high, so it is 6x6. With `diagonals`, each of the two long
    diagonals holds each symbol once, as in sudoku X.
    """

    def __init__(self, box_width: int, box_height: int, *, diagonals: bool = False) -> None:
        sides = natural("box_width", box_width, bits=32), natural("box_height", box_height, bits=32)
        self._open(lib.sudoku_shape_new, *sides, diagonals=diagonals)

    @classmethod
    def jigsaw(cls, regions: str | Sequence[Any], *, diagonals: bool = False) -> "Shape":
        """The shape with a map of regions: text or lists, with one label for each cell."""
        if isinstance(regions, str):
            labels = _parse_regions(encode(regions))
        else:
            numbers: dict[object, int] = {}
            rows = (row if hasattr(row, "__len__") else [row] for row in regions)
            cells = (numbers.setdefault(label, len(numbers)) for row in rows for label in row)
            labels = bytes(min(number, 255) for number in cells)
        shape = object.__new__(cls)
        shape._open(lib.sudoku_shape_new_jigsaw, labels, len(labels), diagonals=diagonals)
        return shape

    def _open(self, new: Callable[..., int], *arguments: object, diagonals: bool) -> None:
        made, error = ffi.new("sudoku_shape **"), ffi.new("sudoku_shape_error *")
        status = new(*arguments, lib.SUDOKU_SHAPE_DIAGONALS if diagonals else 0, made, error)
        if status == lib.SUDOKU_BAD_ARGUMENT:
            raise ValueError(text_of(error.cause))
        ensure(status)
        self._handle = ffi.gc(made[0], lib.sudoku_shape_free)
        self._size: int = lib.sudoku_shape_size(self._handle)
        self._area = self._size**2
        self._c_board = ffi.typeof(f"uint8_t[{self._area}]")

    @property
    def size(self) -> int:
        """The number of symbols, which is also the length of a side."""
        return self._size

    @property
    def box(self) -> tuple[int, int] | None:
        """The width and height of a box, or None for jigsaw regions."""
        width = lib.sudoku_shape_box_width(self._handle)
        return (width, lib.sudoku_shape_box_height(self._handle)) if width else None

    @property
    def diagonals(self) -> bool:
        """Whether the two long diagonals hold each symbol once."""
        return bool(lib.sudoku_shape_has_diagonals(self._handle))

    @property
    def regions(self) -> tuple[int, ...]:
        """The box or region of each cell, row by row, numbered from 0."""
        return tuple(lib.sudoku_shape_regions(self._handle)[0 : self._area])

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.regions, self.diagonals)

    def __eq__(self, other: object) -> bool:
        return (
            self.__reduce__() == other.__reduce__() if isinstance(other, Shape) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __repr__(self) -> str:
        start = "Shape({}, {}".format(*self.box) if self.box else f"Shape.jigsaw({self.regions}"
        return start + (", diagonals=True)" if self.diagonals else ")")

    def _cells_of(self, puzzle: GridLike, symbols: str | None = None) -> bytes:
        if isinstance(puzzle, Cells) and len(puzzle._cells) == self._area:
            return puzzle._cells
        return cells_from(puzzle, self._size, lambda text: self._parse(text, symbols))

    def _parse(self, text: bytes, symbols: str | None) -> bytes:
        cells, error = ffi.new(self._c_board), ffi.new("sudoku_text_error *")
        arguments = self._handle, text, len(text), c_text(symbols), cells, error
        if status := lib.sudoku_shape_parse(*arguments):
            raise text_error(status, error)
        return bytes(ffi.buffer(cells))

    def _ensure(self, status: int, cells: bytes) -> None:
        if not status:
            return
        conflict = ffi.new("sudoku_conflict *")
        if lib.sudoku_shape_check(self._handle, cells, conflict):
            raise conflict_error(conflict, self._size)
        raise error_for(status)

    def _board(self, cells: Any) -> "Board":
        board = object.__new__(Board)
        board._shape, board._cells = self, ffi.buffer(cells, self._area)[:]
        return board

    def check(self, puzzle: GridLike) -> None:
        """Raises `ConflictError` if two givens clash. It does not look for a solution."""
        cells = self._cells_of(puzzle)
        self._ensure(lib.sudoku_shape_check(self._handle, cells, ffi.NULL), cells)

    def solve(self, puzzle: GridLike, **options: Unpack[Options]) -> "Board":
        """A solution; of several, the same one on every run. A large board can take very long."""
        cells = self._cells_of(puzzle)
        solved = ffi.new(self._c_board, cells)
        self._ensure(run(options, lib.sudoku_shape_solve, self._handle, solved), cells)
        return self._board(solved)

    def count(self, puzzle: GridLike, limit: int = 2, **options: Unpack[Options]) -> int:
        """The number of solutions, or `limit` if that is smaller. A proper puzzle gives 1."""
        cells, found = self._cells_of(puzzle), ffi.new("uint64_t *")
        arguments = self._handle, cells, natural("limit", limit, least=1), found
        self._ensure(run(options, lib.sudoku_shape_count, *arguments), cells)
        return int(found[0])

    def each_solution(
        self, puzzle: GridLike, visit: Callable[["Board"], object], **options: Unpack[Options]
    ) -> None:
        """Calls `visit` with each solution once, until it returns False."""
        cells, handle = self._cells_of(puzzle), ffi.new_handle(lambda at: visit(self._board(at)))
        arguments = self._handle, cells, lib.on_solution, handle
        self._ensure(run(options, lib.sudoku_shape_enumerate, *arguments), cells)

    def generate(
        self, *, seed: int | None = None, index: int = 0, **options: Unpack[Options]
    ) -> "SeededBoard":
        """A new puzzle with exactly one solution. Without a `seed`, it draws a fresh one."""
        drawn = draw(seed, index)
        puzzle, solution = (ffi.new(self._c_board) for _ in range(2))
        ensure(run(options, lib.sudoku_shape_generate, self._handle, puzzle, solution, *drawn))
        board = SeededBoard(self, self._board(puzzle))
        (board.seed, board.index), board.solution = drawn, self._board(solution)
        return board


def _restore(regions: Sequence[int], diagonals: bool) -> Shape:
    return Shape.jigsaw(regions, diagonals=diagonals)


def _parse_regions(text: bytes) -> bytes:
    labels, size = ffi.new("uint8_t[]", lib.SUDOKU_SHAPE_MAX_CELLS), ffi.new("uint32_t *")
    error = ffi.new("sudoku_text_error *")
    if status := lib.sudoku_parse_regions(text, len(text), labels, size, error):
        raise text_error(status, error)
    return bytes(labels[0 : size[0] ** 2])


class Board(Cells):
    """The cells of a `Shape`, which hold 0 (empty) to its size. It is indexed as a `Grid` is.

    It is made from lists, bytes, an array or text, in which the values from 1 up are written 1 to 9
    then A to P, or as numbers, or as the `symbols` that you give.
    """

    __slots__ = ("_shape",)

    def __init__(self, shape: Shape, puzzle: GridLike, *, symbols: str | None = None) -> None:
        self._shape, self._cells = shape, shape._cells_of(puzzle, symbols)

    @property
    def rules(self) -> Shape:
        """Its shape. To NumPy and pandas the name `shape` would mean its dimensions."""
        return self._shape

    def __len__(self) -> int:
        return self._shape.size

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._cells, self._shape) == (other._cells, other._shape)

    def __hash__(self) -> int:
        return hash(self._cells)

    def format(self, style: Style = "grid", *, symbols: str | None = None) -> str:
        """The board as text or as an SVG picture, in other `symbols` if you give them."""
        arguments = self._shape._handle, self._cells, c_text(symbols)
        return render(style, lib.sudoku_shape_format, *arguments)


class SeededBoard(Board):
    """A new puzzle and its `solution`. The same call with its `seed` and `index` repeats it."""

    __slots__ = ("index", "seed", "solution")
    seed: int
    index: int
    solution: Board
