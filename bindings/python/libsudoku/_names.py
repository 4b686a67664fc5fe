"""The library's names for itself, and for techniques, levels, symmetries and strategies."""

from functools import lru_cache

from . import _native

TECHNIQUES = tuple(_native.TECHNIQUES)
"""The names of the techniques. `techniques()` describes them."""
LEVELS = tuple(_native.LEVELS)
"""The names of the levels, from "easy" to "extreme"."""
SYMMETRIES = tuple(_native.SYMMETRIES[1:])
"""The names of the symmetries of a pattern of givens."""
STRATEGIES = tuple(_native.STRATEGIES)
"""The names of the orders in which hints and steps try the techniques. The first is the default."""

__version__ = _native.VERSION

_NAMES = {
    "level": LEVELS,
    "symmetry": ("none", *SYMMETRIES),
}


def backend() -> str:
    """The vector code in use: "avx512", "avx2", "neon" or "portable"."""
    return _native.backend()


@lru_cache(256)
def number_of(kind: str, name: str | None) -> int | None:
    """A name's place in the library's list, in any case and with spaces, hyphens or underscores."""
    if name is None or name == "none":
        return None
    for number, known in enumerate(_NAMES[kind]):
        if _plain(known) == _plain(str(name)):
            return number
    raise ValueError(f"the {kind} is {name!r}, but must be one of: {', '.join(_NAMES[kind])}")


def technique_number(name: str) -> int:
    """The place in `TECHNIQUES` of the technique with this name or alias."""
    number = _native.technique_number(str(name))
    if number is None:
        raise ValueError(f"the technique is {name!r}, but must be one of: {', '.join(TECHNIQUES)}")
    return number


def _plain(name: str) -> str:
    return name.lower().replace("-", " ").replace("_", " ")
