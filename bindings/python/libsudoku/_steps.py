"""Solving as a person does: hints, mistakes and steps."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, takewhile
from typing import Any, Literal, NamedTuple, Unpack, overload

from ._errors import ensure, text_of
from ._grid import (
    Grid,
    GridLike,
    Marks,
    MarksLike,
    Style,
    cells_of,
    grid_from,
    marks_from,
    position,
    render,
)
from ._names import TECHNIQUES
from ._native import ffi, lib
from ._options import Options, run
from ._places import Cell, House, cell_at, house_from

_CELLS = [cell_at(index) for index in range(81)]


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int


class Link(NamedTuple):
    """An arrow of a chain: that `source` is on, or off, implies that `target` is on, or off."""

    source: Candidate
    source_on: bool
    target: Candidate
    target_on: bool
    branch: int
    """Which of the step's assumptions it follows from."""


class Mistake(NamedTuple):
    """A wrong entry, or a cell whose solution the player has struck out of its pencil marks."""

    kind: Literal["wrong entry", "struck out"]
    cell: Cell
    digit: int


def _candidates(items: Any, length: int) -> tuple[Candidate, ...]:
    return tuple(_candidate(items[index]) for index in range(length))


def _candidate(item: Any) -> Candidate:
    return Candidate(_CELLS[item.cell], item.digit)


def _mistake(item: Any) -> Mistake:
    wrong = item.kind == lib.SUDOKU_MISTAKE_WRONG_ENTRY
    return Mistake("wrong entry" if wrong else "struck out", _CELLS[item.cell], item.digit)


class Step:
    """One deduction. To reveal it by degrees, show `nudge`, `technique`, then `explanation`.

    It is a view of the library's memory, so it cannot be pickled.
    """

    __slots__ = ("_owner", "_step")

    def __init__(self, owner: Any, step: Any) -> None:
        self._owner, self._step = owner, step

    @property
    def technique(self) -> str:
        """How it is found: one of `TECHNIQUES`."""
        return TECHNIQUES[int(self._step.technique) - 1]

    @property
    def rating(self) -> float:
        """How hard it is."""
        return int(self._step.rating) / 10

    @property
    def nudge(self) -> str:
        """Where to look, in words that name neither the technique nor the answer."""
        return text_of(self._step.nudge)

    @property
    def explanation(self) -> str:
        """Why it holds and what it concludes, in plain English."""
        return text_of(self._step.explanation)

    @property
    def grid(self) -> Grid:
        """The digits on the board before the step."""
        return grid_from(self._step.grid)

    @property
    def marks(self) -> Marks:
        """The candidates before the step."""
        return marks_from(self._step.marks)

    @property
    def placements(self) -> tuple[Candidate, ...]:
        """The digits that it places."""
        return _candidates(self._step.placements, self._step.placement_count)

    @property
    def eliminations(self) -> tuple[Candidate, ...]:
        """The candidates that it rules out."""
        return _candidates(self._step.eliminations, self._step.elimination_count)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The candidates of the pattern."""
        return _candidates(self._step.candidates, self._step.candidate_count)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells of the pattern."""
        return tuple(_CELLS[self._step.cells[index]] for index in range(self._step.cell_count))

    @property
    def houses(self) -> tuple[House, ...]:
        """The houses of the pattern, the one to look at first."""
        return tuple(house_from(self._step.houses[i]) for i in range(self._step.house_count))

    @property
    def links(self) -> tuple[Link, ...]:
        """The arrows of a chain or a wing, each after those that lead to it."""
        return tuple(
            Link(
                _candidate(getattr(ln, "from")), ln.from_on, _candidate(ln.to), ln.to_on, ln.branch
            )
            for ln in (self._step.links[index] for index in range(self._step.link_count))
        )

    def format(self, style: Style = "svg") -> str:
        """The board before the step with its pattern marked, and the explanation."""
        return render(style, lib.sudoku_format_step, self._step)

    def _repr_svg_(self) -> str:
        return self.format()

    def __eq__(self, other: object) -> bool:
        return bool(self._step == other._step) if isinstance(other, Step) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._step)

    def __str__(self) -> str:
        return self.explanation

    def __repr__(self) -> str:
        return f"<Step {self.rating} {self.technique}: {self.explanation}>"


class _Steps(Sequence[Step]):
    """The library's list of steps, each of which becomes a `Step` only when it is asked for."""

    __slots__ = ("_owner",)

    def __init__(self, owner: Any) -> None:
        self._owner = owner

    def __len__(self) -> int:
        return int(lib.sudoku_steps_count(self._owner))

    def __iter__(self) -> Iterator[Step]:
        return (_step_at(self._owner, index) for index in range(len(self)))

    @overload
    def __getitem__(self, place: int) -> Step: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, place: int | slice) -> Step | tuple[Step, ...]:
        if isinstance(place, slice):
            return tuple(self)[place]
        return _step_at(self._owner, range(len(self))[place])

    def __repr__(self) -> str:
        return repr(tuple(self))


def _step_at(owner: Any, index: int) -> Step:
    return Step(owner, lib.sudoku_steps_get(owner, index))


class Hint(NamedTuple):
    """Either the player's mistakes or their next steps. Both are empty once the board is solved."""

    mistakes: tuple[Mistake, ...]
    steps: tuple[Step, ...]


def _find(options: Options, function: Callable[..., int], cells: bytes, *rest: Any) -> Any:
    """The `sudoku_steps` that a call makes, which is freed with its last reference."""
    found = ffi.new("sudoku_steps **")
    try:
        ensure(run(options, function, cells, *rest, found), cells)
    finally:
        owner = ffi.gc(found[0], lib.sudoku_steps_free)
    return owner


def hint(
    puzzle: GridLike,
    entries: GridLike | None = None,
    marks: MarksLike | None = None,
    **options: Unpack[Options],
) -> Hint:
    """The simplest way on for a player who has made these `entries` and pencil `marks`.

    A player with marks gets one step, and one without gets the steps up to the next placement. The
    puzzle must have exactly one solution.
    """
    owner = _find(options, lib.sudoku_hint, cells_of(puzzle), *position(entries, marks))
    if length := lib.sudoku_steps_count(owner):
        return Hint((), tuple([_step_at(owner, index) for index in range(length)]))
    faults = takewhile(bool, (lib.sudoku_steps_mistake(owner, index) for index in count()))
    return Hint(tuple(map(_mistake, faults)), ())


def mistakes(
    puzzle: GridLike, entries: GridLike | None = None, marks: MarksLike | None = None
) -> tuple[Mistake, ...]:
    """What disagrees with the solution in a player's `entries` and `marks`, in reading order."""
    cells, found, length = cells_of(puzzle), ffi.new("sudoku_mistake[81]"), ffi.new("size_t *")
    ensure(lib.sudoku_mistakes(cells, *position(entries, marks), found, length), cells)
    return tuple(map(_mistake, found[0 : length[0]]))


def steps(puzzle: GridLike, **options: Unpack[Options]) -> Sequence[Step]:
    """Every step from the givens to the solution, which must be the only one."""
    return _Steps(_find(options, lib.sudoku_explain, cells_of(puzzle)))
