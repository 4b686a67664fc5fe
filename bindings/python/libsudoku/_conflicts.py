"""Every clash on a board."""

import json
from dataclasses import dataclass
from typing import Any

from . import _native
from ._grid import CLASSIC, Cells, GridLike, cells_under
from ._places import Cell, House


@dataclass(frozen=True)
class Conflict:
    """Filled `cells` that break a rule together. It prints as its `message`."""

    cells: tuple[Cell, ...]
    message: str
    house: House | None
    """The house in which they repeat a digit, or None if they break a constraint."""
    _constraint: str | None

    @property
    def constraint(self) -> dict[str, Any] | None:
        """The constraint that they break, or None for a house."""
        return dict(json.loads(self._constraint)) if self._constraint else None

    def __str__(self) -> str:
        return self.message


def conflicts(puzzle: GridLike, entries: GridLike | None = None) -> tuple[Conflict, ...]:
    """All the clashes among the givens of a grid or a `Board`, and a player's `entries`.

    Each rule is judged alone, by whether its filled cells let it be met: a cage whose digits
    already pass its sum is a conflict. An entry that breaks no rule may still be wrong, and
    `mistakes` finds those.
    """
    rules = puzzle._rules if isinstance(puzzle, Cells) else CLASSIC
    board = rules, cells_under(puzzle, rules), False
    found = _native.conflicts(board, None if entries is None else cells_under(entries, rules))
    return tuple(
        Conflict(tuple(map(Cell._make, cells)), message, house and House._make(house), constraint)
        for cells, message, house, constraint in found
    )
