"""Inputs that are drawn afresh on each run, so that nothing can be tuned to them.

Each kind gives `copies` disguises of the same `count` puzzles, so a larger job is no harder.
"""

import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

import libsudoku as sudoku

SEED = secrets.randbits(32)
SIXTEEN = sudoku.Shape(4, 4)
MAX_SOLUTIONS = 1000
SYMBOLS = b".123456789ABCDEFG"


@dataclass
class Inputs:
    """The same inputs as an array, as lines of text, and as what a Python call takes."""

    array: NDArray[Any]
    text: bytes
    values: Iterable[Any]


@cache
def _generated() -> NDArray[np.uint8]:
    return sudoku.generate_batch(4000, seed=SEED).grids


@cache
def _boards() -> NDArray[np.uint8]:
    return np.array([SIXTEEN.generate(seed=SEED, index=index) for index in range(40)])


@cache
def _killers() -> list[sudoku.Board]:
    return list(filter(None, sudoku.generate_batch(100, "medium", variants=["killer"], seed=SEED)))


def _disguised(grids: NDArray[np.uint8], count: int, copies: int) -> NDArray[np.uint8]:
    repeated = np.tile(np.resize(grids, (count, 81)), (copies, 1))
    return sudoku.shuffle_batch(repeated, seed=SEED).grids


def _of_cells(cells: NDArray[np.uint8], value: Callable[[Any], Any]) -> Inputs:
    symbols = np.frombuffer(SYMBOLS, np.uint8)[cells]
    text = np.pad(symbols, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()
    return Inputs(cells, text, map(value, cells))


def puzzles(count: int, copies: int) -> Inputs:
    """Minimal puzzles with one solution."""
    return _of_cells(_disguised(_generated(), count, copies), sudoku.Grid)


def loose_puzzles(count: int, copies: int) -> Inputs:
    """Minimal puzzles less a given, which leaves each with several solutions."""
    grids = _generated().copy()
    grids[np.arange(len(grids)), np.argmax(grids > 0, axis=1)] = 0
    few = sudoku.count_batch(grids, MAX_SOLUTIONS).counts < MAX_SOLUTIONS
    return _of_cells(_disguised(grids[few], count, copies), sudoku.Grid)


def padded_puzzles(count: int, copies: int) -> Inputs:
    """Puzzles with givens to spare: every third cell is filled in."""
    grids = _generated().copy()
    grids[:, ::3] = sudoku.solve_batch(grids).grids[:, ::3]
    return _of_cells(_disguised(grids, count, copies), sudoku.Grid)


def pencil_marks(count: int, copies: int) -> Inputs:
    """The candidates of minimal puzzles."""
    marks = [sudoku.candidates(grid) for grid in _disguised(_generated(), count, copies)]
    text = "".join(each.format("line") + "\n" for each in marks).encode()
    return Inputs(np.array([each.masks for each in marks], np.uint16), text, marks)


def indices(count: int, copies: int) -> Inputs:
    """Only the numbers of the puzzles to make."""
    return Inputs(np.zeros((count * copies, 0), np.uint8), b"", range(count * copies))


def large_boards(count: int, copies: int) -> Inputs:
    """16x16 puzzles, which are repeated as they are."""
    cells = np.tile(np.resize(_boards(), (count, 256)), (copies, 1))
    return _of_cells(cells, lambda board: sudoku.Board(SIXTEEN, bytes(board)))


def _of_lines(lines: list[str], count: int, copies: int) -> Inputs:
    repeated = lines[:count] * copies
    text = "".join(line + "\n" for line in repeated).encode()
    return Inputs(np.zeros((len(repeated), 0), np.uint8), text, repeated)


def killers(count: int, copies: int) -> Inputs:
    """Medium killers as JSON, which are repeated as they are."""
    return _of_lines([json.dumps(killer.to_dict()) for killer in _killers()], count, copies)


def killer_links(count: int, copies: int) -> Inputs:
    """The same killers as SudokuPad links."""
    return _of_lines([killer.export("link").strip() for killer in _killers()], count, copies)
