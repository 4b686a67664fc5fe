"""Solving as a person does: hints, mistakes and steps."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple, TypeAlias, Unpack, overload

from . import _native
from ._errors import SudokuError
from ._grid import (
    CLASSIC,
    Grid,
    GridLike,
    Marks,
    MarksLike,
    Style,
    cells_of,
    grid_from,
    marks_from,
    moves,
)
from ._names import number_of
from ._options import Options
from ._places import Cell, House
from ._shape import Board, Shape, board_from

# The call that found a step: whether it was a hint, its game or its puzzle, and its strategy.
_Origin: TypeAlias = tuple[bool, Any, int]

_CELLS = {(row, column): Cell(row, column) for row in range(16) for column in range(16)}
_STEP_FIELDS = [name for name in vars(_native.Step) if not name.startswith("_")]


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

    def to_dict(self) -> dict[str, Any]:
        """The mistake as in the library's JSON."""
        return dict(Hint((self,), ()).to_dict()["mistakes"][0])


def _candidate(mark: _native._Mark) -> Candidate:
    return Candidate(_CELLS[mark[0]], mark[1])


def _mistake(slip: _native._Slip) -> Mistake:
    is_entry, (place, digit) = slip
    return Mistake("wrong entry" if is_entry else "struck out", _CELLS[place], digit)


class Step:
    """One deduction. To reveal it by degrees, show `nudge`, `technique`, then `explanation`."""

    __slots__ = ("_origin", "_step")

    def __init__(self, step: _native.Step | SimpleNamespace, origin: _Origin) -> None:
        self._step = step
        self._origin = origin

    @property
    def technique(self) -> str:
        """How it is found: one of `TECHNIQUES`."""
        return self._step.technique

    @property
    def rating(self) -> float:
        """How hard it is."""
        return self._step.tenths / 10

    @property
    def nudge(self) -> str:
        """Where to look, in words that name neither the technique nor the answer."""
        return self._step.nudge

    @property
    def explanation(self) -> str:
        """Why it holds and what it concludes, in plain English."""
        return self._step.explanation

    @property
    def grid(self) -> Grid:
        """The digits before the step, on a plain 9x9."""
        if self._step.rules:
            raise TypeError("a step on another shape has a `board`, and no `grid`")
        return grid_from(self._step.grid)

    @property
    def board(self) -> Board:
        """The digits before the step, on any shape."""
        return board_from(self._step.grid, Shape._of(self._step.rules or CLASSIC))

    @property
    def marks(self) -> Marks:
        """The candidates before the step."""
        return marks_from(self._step.marks, self._step.rules or CLASSIC)

    @property
    def placements(self) -> tuple[Candidate, ...]:
        """The digits that it places."""
        return tuple(map(_candidate, self._step.placements))

    @property
    def eliminations(self) -> tuple[Candidate, ...]:
        """The candidates that it rules out."""
        return tuple(map(_candidate, self._step.eliminations))

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The candidates of the pattern."""
        return tuple(map(_candidate, self._step.candidates))

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells of the pattern."""
        return tuple([_CELLS[place] for place in self._step.cells])

    @property
    def houses(self) -> tuple[House, ...]:
        """The houses of the pattern, the one to look at first."""
        return tuple(map(House._make, self._step.houses))

    @property
    def links(self) -> tuple[Link, ...]:
        """The arrows of a chain or a wing, each after those that lead to it."""
        return tuple(
            Link(_candidate(source), source_on, _candidate(target), target_on, branch)
            for source, source_on, target, target_on, branch in self._step.links
        )

    def format(self, style: Style = "svg") -> str:
        """The board before the step with its pattern marked, and the explanation."""
        if isinstance(self._step, SimpleNamespace):
            self._step = _find_again(self._step.json, self._origin)
        return _native.format_step(self._step, style)

    def to_dict(self) -> dict[str, Any]:
        """The step as in the library's JSON."""
        return dict(json.loads(self._step.json))

    def _repr_svg_(self) -> str:
        return self.format()

    def __reduce__(self) -> tuple[Any, ...]:
        fields = {name: getattr(self._step, name) for name in _STEP_FIELDS}
        return Step, (SimpleNamespace(**fields), self._origin)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return (self._step.json, self._step.rules) == (other._step.json, other._step.rules)

    def __hash__(self) -> int:
        return hash((self._step.grid, self._step.marks))

    def __str__(self) -> str:
        return self.explanation

    def __repr__(self) -> str:
        return f"<Step {self.rating} {self.technique}: {self.explanation}>"


def _find_again(text: str, origin: _Origin) -> _native.Step:
    """A pickle holds a step's data, but only the library's own step can be drawn."""
    if step := _replay(*origin).get(text):
        return step
    raise SudokuError("this step was found by another version of libsudoku, and cannot be drawn")


@lru_cache(1)
def _replay(is_hint: bool, given: Any, strategy: int) -> dict[str, _native.Step]:
    found = _native.hint(given, strategy, {})[1] if is_hint else _native.steps(given, strategy, {})
    return {step.json: step for step in found}


class _Steps(Sequence[Step]):
    """The library's list of steps, each of which becomes a `Step` only when it is asked for."""

    __slots__ = ("_origin", "_steps")

    def __init__(self, steps: list[_native.Step], origin: _Origin) -> None:
        self._steps = steps
        self._origin = origin

    def __len__(self) -> int:
        return len(self._steps)

    def __iter__(self) -> Iterator[Step]:
        return (Step(step, self._origin) for step in self._steps)

    @overload
    def __getitem__(self, place: int) -> Step: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, place: int | slice) -> Step | tuple[Step, ...]:
        if isinstance(place, slice):
            return tuple(self)[place]
        return Step(self._steps[place], self._origin)

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (list(self),)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, _Steps | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


class Hint(NamedTuple):
    """Either the player's mistakes or their next steps. Both are empty once the board is solved."""

    mistakes: tuple[Mistake, ...]
    steps: tuple[Step, ...]

    def to_dict(self) -> dict[str, Any]:
        """The hint as in the library's JSON."""
        slips = [(kind == "wrong entry", (cell, digit)) for kind, cell, digit in self.mistakes]
        outcome = dict(json.loads(_native.hint_json(slips, bool(self.steps))))
        if self.steps:
            outcome["steps"] = [step.to_dict() for step in self.steps]
        return outcome


def _game(puzzle: GridLike, entries: GridLike | None, marks: MarksLike | None) -> _native._Game:
    if isinstance(puzzle, Board):
        return puzzle._plain(), *moves(entries, marks, puzzle._rules)
    return cells_of(puzzle), *moves(entries, marks, CLASSIC)


def hint(
    puzzle: GridLike,
    entries: GridLike | None = None,
    marks: MarksLike | None = None,
    *,
    strategy: str | None = None,
    **options: Unpack[Options],
) -> Hint:
    """The simplest way on for a player who has made these `entries` and pencil `marks`.

    A player with marks gets one step, and one without gets the steps up to the next placement. The
    puzzle, which may be a `Board`, must have exactly one solution. The `strategy` is one of
    `STRATEGIES`.
    """
    game = _game(puzzle, entries, marks)
    number = number_of("strategy", strategy) or 0
    slips, found = _native.hint(game, number, options)
    origin = True, game, number
    return Hint(tuple(map(_mistake, slips)), tuple([Step(step, origin) for step in found]))


def mistakes(
    puzzle: GridLike, entries: GridLike | None = None, marks: MarksLike | None = None
) -> tuple[Mistake, ...]:
    """What disagrees with the solution in a player's `entries` and `marks`, in reading order."""
    return tuple(map(_mistake, _native.mistakes(_game(puzzle, entries, marks))))


def steps(
    puzzle: GridLike, *, strategy: str | None = None, **options: Unpack[Options]
) -> Sequence[Step]:
    """Every step from the givens to the solution. The puzzle and `strategy` are as for `hint`."""
    board = puzzle._plain() if isinstance(puzzle, Board) else cells_of(puzzle)
    number = number_of("strategy", strategy) or 0
    return _Steps(_native.steps(board, number, options), (False, board, number))
