"""Files of puzzles, read as they come."""

import math
import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache
from typing import IO, Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._errors import TextError, ensure, text_error, text_of
from ._grid import Grid, Marks, grid_from, marks_from
from ._input import c_text, encode
from ._native import ffi, lib
from ._shape import Board, Shape

Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]
OnError: TypeAlias = Callable[[TextError], object] | None
T = TypeVar("T", covariant=True)

_CHUNK_BYTES = 1 << 16
_CHUNK_GRIDS = 1024


@dataclass(frozen=True)
class Puzzle(Generic[T]):
    """A puzzle from a file, with what the file says about it."""

    grid: T
    """The givens, or `Marks` for a puzzle that is given as pencil marks."""
    line: int
    """Where it starts, counting from 1."""
    title: str | None = None
    entries: Grid | None = None
    """In a saved game, the givens with the player's entries."""
    marks: Marks | None = None
    """In a saved game, the player's pencil marks."""


def _fed(source: Source, size: int, symbols: str | None) -> Iterator[Any]:
    """Yields the library's reader each time that it has more of the source."""
    made = ffi.new("sudoku_reader **")
    ensure(lib.sudoku_reader_new(size, c_text(symbols), made))
    reader = ffi.gc(made[0], lib.sudoku_reader_free)
    with (
        open(source, "rb") if isinstance(source, str | os.PathLike) else nullcontext(source) as file
    ):
        # From a pipe, read1 gives what has come without waiting for more.
        read_some = getattr(file, "read1", file.read)
        while chunk := read_some(_CHUNK_BYTES):
            text = encode(chunk) if isinstance(chunk, str) else chunk
            ensure(lib.sudoku_reader_feed(reader, text, len(text)))
            yield reader
    ensure(lib.sudoku_reader_finish(reader))
    yield reader


def _report(status: int, c_error: Any, on_error: OnError) -> None:
    error = text_error(status, c_error)
    if on_error is None or not isinstance(error, TextError):
        raise error
    on_error(error)


def _found(source: Source, size: int, symbols: str | None, on_error: OnError) -> Iterator[Any]:
    """Yields each `sudoku_puzzle`, which lasts until the next."""
    found, error = ffi.new("sudoku_puzzle **"), ffi.new("sudoku_text_error *")
    for reader in _fed(source, size, symbols):
        while (status := lib.sudoku_reader_next(reader, found, error)) or found[0]:
            if status:
                _report(status, error, on_error)
            else:
                yield found[0]


def _title(found: Any) -> str | None:
    return text_of(found.title) if found.title else None


def _refuse(found: Any, cause: str, on_error: OnError) -> None:
    error = ffi.new("sudoku_text_error *", (found.line, 1, cause.encode()))
    _report(lib.SUDOKU_BAD_TEXT, error, on_error)


def _stated_shape(found: Any, given: Shape | None) -> Shape | None:
    """The puzzle's own regions, else those given, else square boxes; with its own diagonals."""
    if found.shape:
        return _shape_of(
            bytes(lib.sudoku_shape_regions(found.shape)[0 : found.size**2]), found.diagonals
        )
    box = math.isqrt(found.size)
    if given is None and box * box != found.size:
        return None
    return _shape_of(bytes((given or Shape(box, box)).regions), found.diagonals)


@lru_cache(16)
def _shape_of(regions: bytes, diagonals: bool) -> Shape:
    return Shape.jigsaw(regions, diagonals=diagonals)


def read(source: Source, *, on_error: OnError = None) -> Iterator[Puzzle[Grid | Marks]]:
    """The 9x9 puzzles of a path or an open file, in any form that the reader knows, one by one.

    A puzzle that cannot be read raises `TextError`, or is passed to `on_error`, if given, and left
    out. For text in memory, pass an `io.StringIO`.
    """
    for found in _found(source, 9, None, on_error):
        if (found.shape or found.diagonals) and _stated_shape(found, None) != Shape(3, 3):
            _refuse(found, "this puzzle has other rules, so it needs read_boards", on_error)
        elif found.cells:
            entries = grid_from(found.position) if found.position else None
            marks = marks_from(found.marks) if found.marks else None
            yield Puzzle(grid_from(found.cells), found.line, _title(found), entries, marks)
        else:
            yield Puzzle(marks_from(found.marks), found.line, _title(found))


def read_array(source: Source, *, on_error: OnError = None) -> NDArray[np.uint8]:
    """All the grids that `read` finds, as an `(n, 81)` array, and much faster."""
    cells, chunk = bytearray(), ffi.new("uint8_t[]", _CHUNK_GRIDS * 81)
    found, error = ffi.new("size_t *"), ffi.new("sudoku_text_error *")
    for reader in _fed(source, 9, None):
        while True:
            status = lib.sudoku_reader_next_grids(reader, chunk, _CHUNK_GRIDS, found, error)
            if status:
                _report(status, error, on_error)
            elif not found[0]:
                break
            cells += ffi.buffer(chunk, found[0] * 81)
    return np.frombuffer(cells, np.uint8).reshape(-1, 81)


def read_boards(
    source: Source,
    shape: Shape | None = None,
    *,
    symbols: str | None = None,
    on_error: OnError = None,
) -> Iterator[Puzzle[Board]]:
    """As `read`, for boards of a `shape`.

    Without one it takes the shape that the text states, or knows 4x4, 9x9, 16x16 and 25x25.
    """
    for found in _found(source, shape.size if shape else lib.SUDOKU_ANY_SIZE, symbols, on_error):
        rules = _stated_shape(found, shape)
        if not found.cells:
            _refuse(found, "these are pencil marks, and not a board", on_error)
        elif rules is None:
            _refuse(found, "the text does not state the boxes, so give a shape", on_error)
        elif shape and (rules.regions != shape.regions or rules.diagonals > shape.diagonals):
            _refuse(found, "the text states another shape than the one given", on_error)
        else:
            yield Puzzle((shape or rules)._board(found.cells), found.line, _title(found))
