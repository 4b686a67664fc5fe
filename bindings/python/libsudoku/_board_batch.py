"""One job on many boards, each with a shape of its own."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

from . import _native
from ._batch_input import finish
from ._grid import Drawn, Grid, Marks
from ._options import Options
from ._results import Batch, CountedBatch
from ._shape import Board, Shape, board_from

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class SolvedBoards(Batch[Board]):
    """What `solve_boards` gives."""

    unique: NDArray[np.bool_]
    """Which boards have exactly one solution."""
    _solutions: list[Board]

    def _item(self, index: int) -> Board:
        return self._solutions[index]


def solve_boards(
    boards: Iterable[Board | Grid | Marks], *, check: bool = True, **options: Unpack[Options]
) -> SolvedBoards:
    """Solves boards of any shapes on all cores, such as the killers that `read_boards` finds.

    The first board that failed raises its error, unless `check` is False, when `statuses` alone
    tells.
    """
    given = _listed(boards)
    cells, unique, (statuses, failure) = _native.solve_boards([b._plain() for b in given], options)
    shapes = (Shape._of(board._rules) for board in given)
    result = SolvedBoards(statuses, unique, list(map(board_from, cells, shapes)))
    return finish(result, failure, check)


def count_boards(
    boards: Iterable[Board | Grid | Marks],
    limit: int = 2,
    *,
    check: bool = True,
    **options: Unpack[Options],
) -> CountedBatch:
    """Counts the solutions of each board up to `limit`. Otherwise as `solve_boards`."""
    plain = [board._plain() for board in _listed(boards)]
    limit = _native.natural("limit", limit, 1)
    counts, (statuses, failure) = _native.count_boards(plain, limit, options)
    return finish(CountedBatch(statuses, counts), failure, check)


def _listed(boards: Iterable[object]) -> list[Drawn]:
    listed = []
    for board in boards:
        if not isinstance(board, Drawn):
            raise TypeError(f"each item must be a Board, not {type(board).__name__}")
        listed.append(board)
    return listed
