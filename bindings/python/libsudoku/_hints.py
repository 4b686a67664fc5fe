"""Solving as a person does: hints, mistakes, all the steps, and positions for practice."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, Unpack

from . import _native
from ._grid import CLASSIC, Grid, GridLike, Marks, MarksLike, grid_from, marks_from, moves
from ._language import ENGLISH, Language, LanguageLike, language_of
from ._make import seeded
from ._names import technique_number
from ._options import Options
from ._order import draw
from ._places import CELLS, Cell
from ._shape import Board, Shape, board_from, puzzle_of
from ._steps import Notes, Step, Steps


class _Mistake(NamedTuple):
    kind: Literal["wrong entry", "struck out"]
    cell: Cell
    digit: int


class Mistake(_Mistake):
    """A wrong entry, or a cell whose solution the player has struck out of its pencil marks."""

    _language = ENGLISH

    @property
    def explanation(self) -> str:
        """The mistake as a sentence."""
        return str(self.to_dict()["explanation"])

    def to_dict(self) -> dict[str, Any]:
        """The mistake as in the library's JSON."""
        plain = self.kind == "wrong entry", (self.cell, self.digit)
        return dict(json.loads(_native.mistake_json(plain, self._language._native)))


def _mistakes(
    plain_mistakes: Iterable["_native._Mistake"], language: Language
) -> tuple[Mistake, ...]:
    found = []
    for is_entry, (place, digit) in plain_mistakes:
        found.append(Mistake("wrong entry" if is_entry else "struck out", CELLS[place], digit))
        found[-1]._language = language
    return tuple(found)


class _Hint(NamedTuple):
    mistakes: tuple[Mistake, ...]
    steps: tuple[Step, ...]


class Hint(_Hint):
    """Either the player's mistakes or their next steps.

    Both are empty if the board is `solved`, and if no step answers what was asked.
    """

    solved = False

    def to_dict(self) -> dict[str, Any]:
        """The hint as in the library's JSON."""
        if self.solved:
            return {"status": "solved"}
        status = "mistakes" if self.mistakes else "steps"
        return {"status": status, status: [item.to_dict() for item in self.mistakes or self.steps]}


def _game(
    puzzle: MarksLike, entries: GridLike | None, marks: MarksLike | None, notes: Notes
) -> "_native._Game":
    board = puzzle_of(puzzle)
    return board, *moves(entries, marks, CLASSIC if isinstance(board, bytes) else board[0]), notes


def _names(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def hint(
    puzzle: MarksLike,
    entries: GridLike | None = None,
    marks: MarksLike | None = None,
    *,
    notes: Notes = "full",
    strategy: str | None = None,
    without: str | Iterable[str] = (),
    all: bool = False,
    cell: tuple[int, int] | str | None = None,
    technique: str | Iterable[str] = (),
    lang: LanguageLike | None = None,
    **options: Unpack[Options],
) -> Hint:
    """The simplest way on for a player who has made these `entries` and pencil `marks`.

    The last step places a digit or removes a mark, and any before it are those that it rests on.
    With `notes="partial"`, marks say nothing of the digits that they omit. The puzzle, which may be
    a `Board` or a grid of candidates, must have exactly one solution.

    The `strategy` is one of `STRATEGIES`, and `without` names techniques or families to leave out.
    `all` asks for every step that is available, `cell` for one that changes that cell, and
    `technique` for one with that technique or of that family.
    """
    game = _game(puzzle, entries, marks, notes)
    plain_strategy = strategy, _names(without)
    place = cell if cell is None or isinstance(cell, str) else str(Cell(*cell))
    question = bool(all), place, _names(technique)
    language = language_of(lang)
    plain_mistakes, found, is_solved = _native.hint(
        game, plain_strategy, question, language._native, options
    )
    origin = game, plain_strategy, question, language
    answer = Hint(
        _mistakes(plain_mistakes, language), tuple([Step(step, origin) for step in found])
    )
    if is_solved:
        answer.solved = True
    return answer


def mistakes(
    puzzle: MarksLike,
    entries: GridLike | None = None,
    marks: MarksLike | None = None,
    *,
    notes: Notes = "full",
    lang: LanguageLike | None = None,
) -> tuple[Mistake, ...]:
    """What disagrees with the solution in a player's `entries` and `marks`, in reading order."""
    return _mistakes(_native.mistakes(_game(puzzle, entries, marks, notes)), language_of(lang))


def steps(
    puzzle: MarksLike,
    *,
    strategy: str | None = None,
    without: str | Iterable[str] = (),
    lang: LanguageLike | None = None,
    **options: Unpack[Options],
) -> Sequence[Step]:
    """Every step from the givens to the solution. The arguments are as for `hint`."""
    board = puzzle_of(puzzle)
    plain_strategy = strategy, _names(without)
    language = language_of(lang)
    found = _native.steps(board, plain_strategy, language._native, options)
    return Steps(found, (board, plain_strategy, None, language))


def trace(
    puzzle: MarksLike,
    *,
    strategy: str | None = None,
    without: str | Iterable[str] = (),
    **options: Unpack[Options],
) -> str:
    """The `steps` in short, as in "pointing: r2c3<>5 r2c4<>5; hidden single: r1c5=1".

    Each has its technique, the digits that it places (`=`), and those that it rules out (`<>`).
    """
    return _native.trace(puzzle_of(puzzle), (strategy, _names(without)), options)


class Position(NamedTuple):
    """A game in progress, as `hint` takes it: `hint(*position)`."""

    puzzle: Grid | Board
    entries: Grid | Board
    marks: Marks


def practice(
    technique: str,
    *,
    attempts: int | None = None,
    seed: int | None = None,
    index: int = 0,
    **options: Unpack[Options],
) -> Position:
    """A 9x9 position where the coach's next hint has `technique`.

    A technique that no such hint has raises `ValueError`, and one that came in none of `attempts`
    puzzles `LimitError`. Without a `seed` it draws a fresh one. The puzzle is a `SeededGrid` or, if
    the technique is for a variant, a `Board`.
    """
    seed, index = draw(seed, index)
    limit = None if attempts is None else _native.natural("attempts", attempts, 1)
    made = _native.practice(technique_number(technique), seed, index, limit, options)
    rules, givens, entries, masks = made
    if rules is None:
        return Position(seeded(givens, seed, index), grid_from(entries), marks_from(masks))
    shape = Shape._of(rules)
    return Position(board_from(givens, shape), board_from(entries, shape), marks_from(masks, rules))
