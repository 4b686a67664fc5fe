"""The cells of a board, from whatever the caller has."""

import json
import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ._errors import PuzzleError, bad_cell
from ._native import ffi

ReadText = Callable[[bytes], bytes]

_BYTES = bytes(range(256))


def encode(text: str) -> bytes:
    """UTF-8, with the bytes that Python could not decode left for the reader to report."""
    return text.encode("utf-8", "surrogateescape")


def c_text(text: str | None) -> Any:
    """A C string, or NULL for None."""
    if text and "\0" in text:
        raise ValueError(f"{text!r} holds a null character")
    return ffi.NULL if text is None else text.encode()


def cells_from(puzzle: Any, size: int, read_text: ReadText) -> bytes:
    """One byte a cell, each from 0 to `size`."""
    if isinstance(puzzle, str):
        return read_text(encode(puzzle))
    if isinstance(puzzle, bytes | bytearray):
        if len(puzzle) == size * size and not puzzle.translate(None, _BYTES[: size + 1]):
            return bytes(puzzle)
        # No text holds a byte below a tab, so with one these are cells, of which some are bad.
        if len(puzzle) != size * size or min(puzzle) >= 9:
            return read_text(bytes(puzzle))
    if isinstance(puzzle, Sequence):
        return _from_sequence(puzzle, size, read_text)
    if hasattr(puzzle, "__array__") and (array := np.asanyarray(puzzle)).ndim:
        return _from_sequence(array.tolist(), size, read_text)
    raise TypeError(f"a puzzle is text, bytes, a list or an array, not {type(puzzle).__name__}")


def flatten(items: Sequence[Any], size: int) -> Sequence[Any]:
    """The cells of a board that is given either flat or as rows."""
    if len(items) == size * size and not (size == 1 and hasattr(items[0], "__len__")):
        return items
    if len(items) != size:
        raise PuzzleError(f"a board has {size} rows or {size * size} cells, not {len(items)}")
    cells: list[Any] = []
    for number, row in enumerate(items, 1):
        if not hasattr(row, "__len__") or len(row) != size:
            raise PuzzleError(f"row {number} is {row!r}, but a row has {size} cells")
        cells.extend(row)
    return cells


def _from_sequence(items: Sequence[Any], size: int, read_text: ReadText) -> bytes:
    if len(items) == size and all(isinstance(row, str) for row in items):
        return read_text(encode("\n".join(row.rstrip("\r\n") for row in items)))
    cells = flatten(items, size)
    with suppress(TypeError, ValueError):
        if max(values := bytes(iter(cells))) <= size:
            return values
    if all(isinstance(cell, str) for cell in cells):
        rows = [cells[start : start + size] for start in range(0, len(cells), size)]
        return read_text(encode(json.dumps(rows, ensure_ascii=False)))
    index = next(index for index, cell in enumerate(cells) if not _in_range(cell, size))
    raise bad_cell(index, cells[index], size)


def _in_range(cell: Any, size: int) -> bool:
    try:
        return 0 <= operator.index(cell) <= size
    except TypeError:
        return False
