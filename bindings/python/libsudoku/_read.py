"""Files of puzzles, read as they come."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, Generic, TypeAlias, TypeVar

from . import _native
from ._errors import TextError
from ._grid import CLASSIC, Grid, Marks, grid_from, marks_from
from ._input import encode
from ._shape import Board, Shape, board_from
from ._steps import Notes

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]
OnError: TypeAlias = Callable[[TextError], object] | None
T = TypeVar("T", covariant=True)

_CHUNK_BYTES = 1 << 16
_NOTES: tuple[Notes, Notes] = "full", "partial"


@dataclass(frozen=True)
class Puzzle(Generic[T]):
    """A puzzle from a file, with what the file says about it."""

    grid: T
    """The givens, or `Marks` for a puzzle that is given as pencil marks."""
    line: int
    """Where it starts, counting from 1."""
    title: str | None = None
    entries: Grid | Board | None = None
    """In a saved game, the givens with the player's entries."""
    marks: Marks | None = None
    """In a saved game, the player's pencil marks."""
    notes: Notes = "full"
    """What those marks mean, as `hint` takes it."""
    symbols: str | None = None
    """The symbols that a board is written in, if the file or you state them."""


def _chunks(source: Source) -> Iterator[tuple[bytes | None, bool]]:
    """The source piece by piece and then None, each with whether the rest is at hand."""
    with (
        open(source, "rb") if isinstance(source, str | os.PathLike) else nullcontext(source) as file
    ):
        # From a pipe, read1 gives what has come without waiting for more.
        read_some = getattr(file, "read1", file.read)
        is_stored = isinstance(file, io.IOBase) and file.seekable() and not file.isatty()
        while chunk := read_some(_CHUNK_BYTES):
            # To read text waits for a whole chunk, so its sender cannot be waiting for an answer.
            yield (encode(chunk), True) if isinstance(chunk, str) else (chunk, is_stored)
    yield None, False


def _found(
    source: Source, reader: _native.Reader, take: Callable[[], T | None], on_error: OnError
) -> Iterator[T]:
    """Feeds the source to `reader`, and yields all that its method `take` gives."""
    for chunk, more_is_at_hand in _chunks(source):
        reader.feed(chunk, more_is_at_hand)
        while True:
            try:
                found = take()
            except TextError as error:
                if on_error is None:
                    raise
                on_error(error)
            else:
                if found is None:
                    break
                yield found


def read(source: Source, *, on_error: OnError = None) -> Iterator[Puzzle[Grid | Marks]]:
    """The 9x9 puzzles of a path or an open file, in any form that the reader knows, one by one.

    A puzzle that cannot be read raises `TextError`, or is passed to `on_error`, if given, and left
    out. For text in memory, pass an `io.StringIO`.
    """
    reader = _native.Reader(CLASSIC, None)
    found = _found(source, reader, reader.next_puzzle, on_error)
    for line, title, cells, (entries, masks, are_partial) in found:
        marks = marks_from(masks) if masks else None
        if cells:
            played = grid_from(entries) if entries else None
            yield Puzzle(grid_from(cells), line, title, played, marks, _NOTES[are_partial])
        elif marks:
            yield Puzzle(marks, line, title)


def read_array(source: Source, *, on_error: OnError = None) -> NDArray[np.uint8]:
    """All the grids that `read` finds, as an `(n, 81)` array, and much faster."""
    reader = _native.Reader(CLASSIC, None)
    for _ in _found(source, reader, reader.gather_grids, on_error):
        pass
    return reader.take_grids().reshape(-1, 81)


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
    reader = _native.Reader(shape._rules if shape else None, symbols)
    found = _found(source, reader, reader.next_board, on_error)
    for line, title, rules, cells, own_symbols, (entries, masks, are_partial) in found:
        own_shape = shape or Shape._of(rules)
        played = board_from(entries, own_shape) if entries else None
        marks = marks_from(masks, rules) if masks else None
        board = board_from(cells, own_shape)
        yield Puzzle(board, line, title, played, marks, _NOTES[are_partial], own_symbols)
