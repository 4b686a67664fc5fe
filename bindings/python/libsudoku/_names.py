"""The library's names for itself, and for techniques, levels and symmetries."""

from collections.abc import Callable
from itertools import count, takewhile
from typing import Any

from ._errors import text_of
from ._native import lib


def _names(name_of: Callable[[int], Any], first: int) -> tuple[str, ...]:
    names = (text_of(name_of(number)) for number in count(first))
    return tuple(takewhile(lambda name: name != "unknown", names))


TECHNIQUES = _names(lib.sudoku_technique_name, 1)
"""The names of the techniques, in the order in which they are tried."""
LEVELS = _names(lib.sudoku_level_name, 1)
"""The names of the levels, from "easy" to "extreme"."""
SYMMETRIES = _names(lib.sudoku_symmetry_name, 1)
"""The names of the symmetries of a pattern of givens."""


__version__ = text_of(lib.sudoku_version())


def backend() -> str:
    """The vector code in use: "avx512", "avx2", "neon" or "portable"."""
    return text_of(lib.sudoku_backend())


def number_of(kind: str, name: str | None, names: tuple[str, ...]) -> int:
    """The library's number for a name, in any case and with spaces, hyphens or underscores."""
    if name is None or name == "none":
        return 0
    for number, known in enumerate(names, 1):
        if _plain(known) == _plain(str(name)):
            return number
    raise ValueError(f"the {kind} is {name!r}, but must be one of: {', '.join(names)}")


def _plain(name: str) -> str:
    return name.lower().replace("-", " ").replace("_", " ")
