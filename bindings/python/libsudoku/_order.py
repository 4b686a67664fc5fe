"""What a new puzzle is asked to be, and the seed that picks it."""

import math
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _native
from ._grid import GridLike, cells_of, cells_under
from ._input import encode
from ._names import symmetry_number, technique_number
from ._options import Options

Range: TypeAlias = int | tuple[int | None, int | None] | None
Variants: TypeAlias = str | Iterable[str]

_MAX_U8 = 2**8 - 1
_MAX_U16 = 2**16 - 1


class OrderOptions(Options, total=False):
    """The requirements for a new puzzle, and the keywords of any long job."""

    rating: float | tuple[float | None, float | None] | None
    technique: str | None
    symmetry: str | None
    givens: Range
    solution: GridLike | None
    pattern: GridLike | None
    cage_sizes: Range
    attempts: int | None


def draw(seed: int | None, index: int) -> tuple[int, int]:
    """The caller's seed, or a fresh one, and the index."""
    fresh = int.from_bytes(os.urandom(8), "little") if seed is None else seed
    if type(fresh) is type(index) is int and 0 <= fresh | index < 2**64:
        return fresh, index
    return _native.natural("seed", fresh, 0), _native.natural("index", index, 0)


def take_order(
    rules: _native.Rules, level: str | None, variants: Variants | None, options: OrderOptions
) -> _native.Order:
    """The order for a board with these rules. Its keywords are taken out of `options`."""
    technique = options.pop("technique", None)
    solution = options.pop("solution", None)
    pattern = options.pop("pattern", None)
    attempts = options.pop("attempts", None)
    return _native.Order(
        rules,
        None if level is None or level == "none" else str(level),
        _bounds(options.pop("rating", None), 10, _MAX_U8),
        None if technique is None or technique == "none" else technique_number(technique),
        symmetry_number(options.pop("symmetry", None)),
        _bounds(options.pop("givens", None), 1, _MAX_U16),
        None if solution is None else cells_of(solution),
        None if attempts is None else _native.natural("attempts", attempts, 1),
        None if pattern is None else _pattern_cells(pattern, rules),
        variants.replace(",", " ").split() if isinstance(variants, str) else list(variants or ()),
        _bounds(options.pop("cage_sizes", None), 1, _MAX_U8),
    )


def _bounds(wanted: Any, scale: int, limit: int) -> tuple[int | None, int | None]:
    """A number or a pair of bounds, either of which may be None, in units of 1 / `scale`."""
    low, high = wanted if isinstance(wanted, tuple | list) else (wanted, wanted)
    # A bound that is past the `limit` of its native type stays too large.
    return (
        None if low is None else math.ceil(round(min(max(low * scale, 0), limit), 6)),
        None if high is None else math.floor(round(min(max(high * scale, 0), limit), 6)),
    )


def _pattern_cells(pattern: GridLike, rules: _native.Rules) -> bytes:
    if isinstance(pattern, list | tuple) and all(isinstance(row, str) for row in pattern):
        items = [str(item) for item in pattern]
        are_cells = all(len(item) == 1 for item in items)
        pattern = ("" if are_cells else "\n").join(items)
    if isinstance(pattern, str):
        return _native.parse_pattern(encode(pattern), rules.size)
    return cells_under(pattern, rules)
