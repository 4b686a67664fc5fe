"""Steps, as data."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple, TypeAlias, overload

from . import _native
from ._errors import SudokuError
from ._grid import CLASSIC, Grid, GridLike, Marks, MarksLike, Style, grid_from, marks_from, moves
from ._language import Language, LanguageLike
from ._places import CELLS, Cell, House
from ._shape import Board, Shape, board_from
from ._theme import Theme, appearance

Notes = Literal["full", "partial"]

# The call that found a step: its game or its puzzle, its strategy, a hint's question, its language.
_Origin: TypeAlias = tuple[Any, "_native._Strategy", "_native._Question | None", Language]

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


class Part(NamedTuple):
    """Houses, cells and candidates that play one role in a pattern."""

    role: str
    """What they do, such as "pivot" or "fin"."""
    houses: tuple[House, ...]
    cells: tuple[Cell, ...]
    candidates: tuple[Candidate, ...]


def _candidate(mark: _native._Mark) -> Candidate:
    return Candidate(CELLS[mark[0]], mark[1])


def _part(part: _native._Part) -> Part:
    role, houses, cells, candidates = part
    places = tuple([CELLS[place] for place in cells])
    return Part(role, tuple(map(House._make, houses)), places, tuple(map(_candidate, candidates)))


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
    def name(self) -> str:
        """The name of its technique, in the language of its sentences."""
        return self._step.name

    @property
    def family(self) -> str:
        """The English name of its technique's family."""
        return self._step.family

    @property
    def subtype(self) -> str | None:
        """Which form of the technique it is, if that has several."""
        return self._step.subtype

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
        """Why it holds and what it concludes."""
        return self._step.explanation

    @property
    def eureka(self) -> str | None:
        """Its chain in Eureka notation, if it has one."""
        return self._step.eureka

    @property
    def nudge_message(self) -> dict[str, Any]:
        """The nudge as a `key` with typed `arguments`, as in the library's JSON."""
        return dict(self.to_dict()["nudge_message"])

    @property
    def explanation_message(self) -> dict[str, Any]:
        """The same for the explanation."""
        return dict(self.to_dict()["explanation_message"])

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
        return tuple([CELLS[place] for place in self._step.cells])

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

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why each of the `links` holds: "cell", a house such as "row 4", and so on."""
        return tuple(self._step.reasons)

    @property
    def groups(self) -> tuple[tuple[Part | None, ...], ...]:
        """For each link's source and target: its part, if it is a digit in several cells."""
        parts = self.parts
        return tuple(
            tuple(None if at is None else parts[at] for at in ends) for ends in self._step.groups
        )

    @property
    def focus(self) -> Part:
        """What the nudge names."""
        return _part(self._step.focus)

    @property
    def parts(self) -> tuple[Part, ...]:
        """The pattern, by the roles in it."""
        return tuple(map(_part, self._step.parts))

    def apply(
        self,
        entries: GridLike | None = None,
        marks: MarksLike | None = None,
        *,
        notes: Notes = "full",
    ) -> tuple[Grid | Board, Marks | None]:
        """A player's `entries` and `marks` after the step. Those that you pass do not change."""
        rules = self._step.rules or CLASSIC
        given, _, question, _ = self._origin
        game = given[0] if question else given, *moves(entries, marks, rules), notes
        cells, masks = _native.apply(self._own_step(), game)
        after = grid_from(cells) if rules is CLASSIC else board_from(cells, Shape._of(rules))
        return after, None if masks is None else marks_from(masks, rules)

    def _own_step(self) -> _native.Step:
        if isinstance(self._step, SimpleNamespace):
            self._step = _find_again(self._step.json, self._origin)
        return self._step

    def format(
        self,
        style: Style = "svg",
        *,
        reveal: Literal["where", "technique", "answer"] = "answer",
        theme: Theme | None = None,
        lang: LanguageLike | None = None,
    ) -> str:
        """The board before the step with its pattern and its words, as far as `reveal` says.

        It is in the step's own language, unless `lang` names another.
        """
        return _native.format_step(self._own_step(), style, reveal, appearance(theme, lang))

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
    """A pickle holds a step's data, but only the library's own step can be drawn or applied."""
    if step := _replay(*origin).get(text):
        return step
    raise SudokuError("this step was found by another version of libsudoku, and cannot be used")


@lru_cache(1)
def _replay(
    given: Any, strategy: _native._Strategy, question: _native._Question | None, language: Language
) -> dict[str, _native.Step]:
    if question is None:
        found = _native.steps(given, strategy, language._native, {})
    else:
        _, found, _ = _native.hint(given, strategy, question, language._native, {})
    return {step.json: step for step in found}


class Steps(Sequence[Step]):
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
        return tuple(self) == tuple(other) if isinstance(other, Steps | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
