"""The library's names for itself, and for techniques, levels, variants and the like."""

from functools import lru_cache

from . import _native

TECHNIQUES = tuple(_native.TECHNIQUES)
"""The names of the techniques. `techniques()` describes them."""
GRADES = tuple(_native.GRADES)
"""The grades of an answer: "right", "incomplete", "breaks a rule" and "changes a given"."""

LEVELS = tuple(_native.LEVELS)
"""The names of the levels, from "easy" to "extreme"."""
SYMMETRIES = tuple(_native.SYMMETRIES[1:])
"""The names of the symmetries of a pattern of givens."""
VARIANTS = tuple(_native.VARIANTS)
"""The names of the variants that `generate` makes."""
STRATEGIES = tuple(_native.STRATEGIES)
"""The names of the strategies, which say what techniques hints try. The first is the default."""

__version__ = _native.VERSION


def backend() -> str:
    """The vector code in use: "avx512", "avx2", "neon" or "portable"."""
    return _native.backend()


@lru_cache(256)
def symmetry_number(name: str | None) -> int:
    """A symmetry's place in the library's list. Its name may be in any case."""
    names = _native.SYMMETRIES
    if str(name).lower() not in names:
        raise ValueError(f"the symmetry is {name!r}, but must be one of: {', '.join(names)}")
    return names.index(str(name).lower())


def technique_number(name: str) -> int:
    """The place in `TECHNIQUES` of the technique with this name or alias."""
    number = _native.technique_number(str(name))
    if number is None:
        raise ValueError(f"the technique is {name!r}, but must be one of: {', '.join(TECHNIQUES)}")
    return number
