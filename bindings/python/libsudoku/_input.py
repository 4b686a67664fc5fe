"""The cells or the pencil marks of a board, from whatever the caller has."""

import json
import operator
import struct
from array import array
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from . import _native
from ._errors import BadCellError, ConflictError, PuzzleError, bad_cell
from ._places import cell_at

_BYTES = bytes(range(256))


def encode(text: str) -> bytes:
    """UTF-8, with the bytes that Python could not decode left for the reader to report."""
    return text.encode("utf-8", "surrogateescape")


def cells_from(puzzle: Any, rules: _native.Rules, symbols: str | None = None) -> bytes:
    """One byte a cell, each from 0 to the size of the board."""
    if isinstance(puzzle, str):
        return _native.parse_cells(encode(puzzle), rules, symbols)
    size = rules.size
    if isinstance(puzzle, bytes | bytearray):
        if len(puzzle) == size * size and not puzzle.translate(None, _BYTES[: size + 1]):
            return bytes(puzzle)
        # No text holds a byte below a tab, so with one these are cells, of which some are bad.
        if len(puzzle) != size * size or min(puzzle) >= 9:
            return _native.parse_cells(bytes(puzzle), rules, symbols)
    return _from_sequence(_items_of(puzzle), size, lambda text: cells_from(text, rules, symbols))


def masks_from(marks: Any, rules: _native.Rules, *, to_solve: bool = False) -> bytes:
    """The bytes of an array of masks. A puzzle stands for the marks that its givens allow."""
    if isinstance(marks, str):
        return _native.parse_marks(encode(marks), rules)
    size = rules.size
    cells = _flatten(_items_of(marks), size)
    digits = _as_digits(cells, size)
    # Masks that are all so small leave out the highest digit, so they are never solved.
    if digits and (to_solve or _is_puzzle(digits, rules)):
        return _native.marks_of_givens((rules, digits, False))
    return array("H", (_mask(index, cell, size) for index, cell in enumerate(cells))).tobytes()


def _is_puzzle(digits: bytes, rules: _native.Rules) -> bool:
    """Tells a puzzle, which shows all its digits but one, from a player's first few marks."""
    if len(set(digits) - {0}) < rules.size - 1:
        return False
    with suppress(ConflictError):
        _native.check((rules, digits, False))
        return True
    return False


def _mask(index: int, cell: int | Iterable[int], size: int) -> int:
    if type(cell) is not int and isinstance(cell, Iterable):
        digits = set(cell)
        if digits <= set(range(1, size + 1)):
            return sum(1 << (int(digit) - 1) for digit in digits)
    elif cell in range(1 << size):
        return int(cell)
    place = cell_at(index, size)
    allowed = f"its marks are digits from 1 to {size}, or a mask below {1 << size}"
    raise BadCellError(f"{place} holds {cell!r}, but {allowed}", cell=place, value=cell)


def _items_of(board: Any) -> Sequence[Any]:
    """The cells or the rows of a sequence, an array or a buffer."""
    if isinstance(board, Sequence) and not isinstance(board, memoryview):
        return board
    if hasattr(board, "__array__"):
        import numpy as np

        if (values := np.asanyarray(board)).ndim:
            return list(values.tolist())
    else:
        with suppress(TypeError, ValueError, struct.error), memoryview(board) as view:
            # Its own `tolist` refuses the formats that ctypes uses.
            items = [item for (item,) in struct.iter_unpack(view.format, view.tobytes())]
            if view.ndim:
                return items if view.ndim == 1 else _rows(items, len(items) // len(view))
    raise TypeError(f"a puzzle is text, bytes, a list or an array, not {type(board).__name__}")


def _rows(cells: Sequence[Any], width: int) -> list[Sequence[Any]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _flatten(items: Sequence[Any], size: int) -> Sequence[Any]:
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


def _as_digits(cells: Sequence[Any], size: int) -> bytes | None:
    with suppress(TypeError, ValueError):
        if max(values := bytes(iter(cells))) <= size:
            return values
    return None


def _from_sequence(items: Sequence[Any], size: int, read_text: Callable[[str], bytes]) -> bytes:
    if len(items) == size and all(isinstance(row, str) for row in items):
        return read_text("\n".join(row.rstrip("\r\n") for row in items))
    cells = _flatten(items, size)
    if digits := _as_digits(cells, size):
        return digits
    if all(isinstance(cell, str) for cell in cells):
        return read_text(json.dumps(_rows(cells, size), ensure_ascii=False))
    index = next(index for index, cell in enumerate(cells) if not _in_range(cell, size))
    raise bad_cell(index, cells[index], size)


def _in_range(cell: Any, size: int) -> bool:
    try:
        return 0 <= operator.index(cell) <= size
    except TypeError:
        return False
