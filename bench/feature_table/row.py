"""A row of the table: one feature, as each route calls it, and how its answers are compared."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any

from . import inputs
from .inputs import SYMBOLS, Inputs

_VALUES = bytes.maketrans(SYMBOLS, bytes(range(len(SYMBOLS))))


def cells(printed: bytes) -> bytes:
    return printed.translate(_VALUES, b"\n")


def number(value: float) -> bytes:
    return round(value).to_bytes(8, "little")


def column(index: int, answer: Callable[[bytes], bytes]) -> Callable[[bytes], bytes]:
    return lambda printed: b"".join(
        answer(line.split(b"\t")[index]) for line in printed.splitlines()
    )


def numbers(index: int, scale: int = 1) -> Callable[[bytes], bytes]:
    return column(index, lambda field: number(float(field) * scale))


def blocks(answer: Callable[[bytes], bytes]) -> Callable[[bytes], bytes]:
    return lambda printed: b"".join(map(answer, printed.rstrip().split(b"\n\n")))


@dataclass
class Batch:
    """A call for many. C has `count` inputs in `in` and `texts`, and writes to `out`."""

    python: Callable[[Inputs], Any]
    c: str
    answer: Callable[[Any], bytes] = lambda batch: batch.grids.tobytes()


@dataclass
class Row:
    """A feature, timed on `calls` single inputs and on `many` at once.

    C has input `i` in `g` and as `text` of `length` bytes, and leaves `width` bytes of answer in
    `g`. `answer` makes those bytes from Python's result, and `printed` from the command's output.
    The `command` reads a file, unless it takes a `{count}`. `form` changes an input before Python
    is timed on it. `js` is an expression in `sudoku`, `text` and `i`, whose value is a number, a
    line of cells or other text.
    """

    name: str
    calls: int
    many: int
    python: Callable[[Any], Any]
    c: str
    command: str | None = None
    _: KW_ONLY
    js: str | None = None
    batch: Batch | None = None
    inputs: Callable[[int, int], Inputs] = inputs.puzzles
    form: Callable[[Any], Any] = lambda value: value
    width: int = 81
    answer: Callable[[Any], bytes] = bytes
    printed: Callable[[bytes], bytes] = cells

    def js_answer(self, value: float | str) -> bytes:
        if not isinstance(value, str):
            return number(value)
        text = value.encode()
        return text[: self.width] if text.strip(SYMBOLS) else cells(text)
