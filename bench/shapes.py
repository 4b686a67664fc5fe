"""Times the search for other sizes beside CaDiCaL, and times counting and generating.

Usage: python3 bench/shapes.py PATH/TO/libsudoku.so [--limit N] [--seed S]

libsudoku is timed from the cells to the solution. CaDiCaL (`pip install python-sat`) is timed for
its search alone, on the usual encoding: for each cell, and each symbol of each house, one clause
for "at least one" and one per pair for "at most one"; then a unit clause for each given.
The public sets are read from the folder that SUDOKU_PUZZLES names. Every answer is checked.
"""

import argparse
import ctypes
import importlib
import itertools
import math
import os
import random
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
PUBLIC_SETS = ["16x16", "16x16-open-30", "16x16-open-45", "25x25-open-55", "25x25-open-45"]


@dataclass(frozen=True)
class Shape:
    """Square boxes with this side."""

    box: int
    diagonals: bool = False

    @property
    def size(self) -> int:
        return self.box**2

    def __str__(self) -> str:
        return f"{self.size}x{self.size}" + (" X" if self.diagonals else "")


@cache
def houses(shape: Shape) -> list[list[int]]:
    box, size = shape.box, shape.size
    line = range(size)
    rows = [[row * size + i for i in line] for row in line]
    columns = [[i * size + column for i in line] for column in line]
    corners = [b // box * box * size + b % box * box for b in line]
    boxes = [[corner + i // box * size + i % box for i in line] for corner in corners]
    diagonals = [[i * (size + 1) for i in line], [(i + 1) * (size - 1) for i in line]]
    return rows + columns + boxes + (diagonals if shape.diagonals else [])


def require(condition: bool, failure: str) -> None:
    if not condition:
        sys.exit(f"error: {failure}")


def verify(shape: Shape, puzzle: bytes, solution: bytes) -> None:
    symbols = set(range(1, shape.size + 1))
    full = all({solution[cell] for cell in house} == symbols for house in houses(shape))
    kept = all(given in (0, value) for given, value in zip(puzzle, solution, strict=True))
    require(full and kept, f"a wrong solution for a {shape} puzzle")


class Library:
    """The shared library. Each method gives its result and the seconds that it took."""

    def __init__(self, path: Path) -> None:
        self.c = ctypes.CDLL(str(path.resolve()))

    def call(self, name: str, shape: Shape, *arguments: object) -> float:
        handle = ctypes.c_void_p()
        self.c.sudoku_shape_new(shape.box, shape.box, shape.diagonals, ctypes.byref(handle), None)
        function = getattr(self.c, f"sudoku_shape_{name}")
        start = time.perf_counter()
        status = function(handle, *arguments, None)
        seconds = time.perf_counter() - start
        self.c.sudoku_shape_free(handle)
        require(status == 0, f"sudoku_shape_{name} returned {status}")
        return seconds

    def solve(self, shape: Shape, puzzle: bytes) -> tuple[bytes, float]:
        cells = ctypes.create_string_buffer(puzzle, len(puzzle))
        seconds = self.call("solve", shape, cells)
        return cells.raw, seconds

    def count(self, shape: Shape, puzzle: bytes, limit: int) -> tuple[int, float]:
        count = ctypes.c_uint64()
        seconds = self.call("count", shape, puzzle, ctypes.c_uint64(limit), ctypes.byref(count))
        return count.value, seconds

    def generate(self, shape: Shape, seed: int) -> tuple[bytes, bytes, float]:
        puzzle, solution = (ctypes.create_string_buffer(shape.size**2) for _ in range(2))
        first = ctypes.c_uint64(0)
        seconds = self.call("generate", shape, puzzle, solution, ctypes.c_uint64(seed), first)
        return puzzle.raw, solution.raw, seconds


@cache
def rules(shape: Shape) -> list[list[int]]:
    """The clauses of an empty board. Variable cell * size + value says that the cell holds it."""
    size, values = shape.size, range(1, shape.size + 1)
    groups = [[cell * size + value for value in values] for cell in range(size**2)]
    groups += [[cell * size + v for cell in house] for house in houses(shape) for v in values]
    return groups + [[-a, -b] for group in groups for a, b in itertools.combinations(group, 2)]


class Cadical:
    def __init__(self) -> None:
        self.solver: Any = importlib.import_module("pysat.solvers").Cadical195

    def solve(self, shape: Shape, puzzle: bytes) -> tuple[bytes, float]:
        with self.solver(bootstrap_with=rules(shape)) as solver:
            for cell, value in enumerate(puzzle):
                if value:
                    solver.add_clause([cell * shape.size + value])
            start = time.perf_counter()
            solved = solver.solve()
            seconds = time.perf_counter() - start
            require(solved, "CaDiCaL found no solution")
            return bytes((v - 1) % shape.size + 1 for v in solver.get_model() if v > 0), seconds


def time_solver(solver: Library | Cadical, puzzles: list[bytes]) -> tuple[float, float]:
    """The median and the total, in milliseconds, of one run of each puzzle."""
    shape = Shape(math.isqrt(math.isqrt(len(puzzles[0]))))
    results = [solver.solve(shape, puzzle) for puzzle in puzzles]
    for puzzle, (solution, _) in zip(puzzles, results, strict=True):
        verify(shape, puzzle, solution)
    times = [1000 * seconds for _, seconds in results]
    return statistics.median(times), sum(times)


def public_sets() -> Iterator[tuple[str, list[bytes]]]:
    folder = os.environ.get("SUDOKU_PUZZLES")
    if not folder:
        print("Left out: the public sets, because SUDOKU_PUZZLES is not set.")
        return
    for name in PUBLIC_SETS:
        lines = Path(folder, f"{name}.txt").read_text(encoding="ascii").split()
        yield name, [bytes(map(SYMBOLS.index, line)) for line in lines]


def thinned(solution: bytes, percent: int, chance: random.Random) -> bytes:
    kept = set(chance.sample(range(len(solution)), math.ceil(len(solution) * percent / 100)))
    return bytes(value if cell in kept else 0 for cell, value in enumerate(solution))


def time_generating(
    library: Library, shape: Shape, seeds: range
) -> tuple[list[bytes], list[bytes]]:
    """Prints a row of the table, and gives the puzzles and their solutions."""
    made = [library.generate(shape, seed) for seed in seeds]
    for puzzle, solution, _ in made:
        verify(shape, puzzle, solution)
        require(library.count(shape, puzzle, 2)[0] == 1, f"a {shape} puzzle is not proper")
    times = [1000 * seconds for _, _, seconds in made]
    givens = statistics.median(len(puzzle) - puzzle.count(0) for puzzle, _, _ in made)
    print(
        f"{shape!s:18}{len(made):8}{statistics.median(times):11.2f}{max(times):11.2f}{givens:9.0f}"
    )
    return [puzzle for puzzle, _, _ in made], [solution for _, solution, _ in made]


def time_counting(library: Library) -> None:
    print(f"\n{'Counting':18}{'solutions':>12}{'per second':>12}")
    for shape, limit in itertools.product([Shape(3, True), Shape(4), Shape(5)], [10**4, 10**6]):
        count, seconds = library.count(shape, b"\1".ljust(shape.size**2, b"\0"), limit)
        require(count == limit, f"too few solutions of a {shape} board with one given")
        print(f"{shape!s:18}{count:12}{count / seconds:12.0f}")


def time_solving(library: Library, sets: list[tuple[str, list[bytes]]]) -> None:
    try:
        peer = Cadical()
    except ImportError:
        peer = None
        print("Left out: CaDiCaL, because python-sat is not installed.")
    print(f"\n{'':26}{'libsudoku':>22}" + (f"{'CaDiCaL':>22}{'times faster':>22}" if peer else ""))
    print(
        f"{'Solving (ms)':18}{'puzzles':>8}" + f"{'median':>11}{'total':>11}" * (3 if peer else 1)
    )
    for name, puzzles in sets:
        median, total = time_solver(library, puzzles)
        row = f"{name:18}{len(puzzles):8}{median:11.3f}{total:11.2f}"
        if peer:
            peer_median, peer_total = time_solver(peer, puzzles)
            row += f"{peer_median:11.3f}{peer_total:11.2f}"
            row += f"{peer_median / median:11.1f}{peer_total / total:11.1f}"
        print(row, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("library", type=Path, help="the built shared library")
    parser.add_argument("--limit", type=int, default=100, help="puzzles to take from each set")
    parser.add_argument("--seed", type=int, default=0, help="picks the fresh puzzles")
    arguments = parser.parse_args()
    library, seed = Library(arguments.library), arguments.seed

    print(f"{'Generating (ms)':18}{'puzzles':>8}{'median':>11}{'slowest':>11}{'givens':>9}")
    for shape in Shape(2), Shape(3, True), Shape(4, True):
        time_generating(library, shape, range(seed, seed + 10))
    proper_16, _ = time_generating(library, Shape(4), range(seed, seed + 20))
    proper_25, full_25 = time_generating(library, Shape(5), range(seed, seed + 4))
    time_counting(library)

    chance = random.Random(seed)
    open_25 = [thinned(solution, 45, chance) for solution in full_25 * 5]
    fresh = [("fresh 16x16", proper_16), ("fresh 25x25", proper_25), ("fresh 25x25 45%", open_25)]
    sets = [(name, puzzles[: arguments.limit]) for name, puzzles in [*public_sets(), *fresh]]
    time_solving(library, sets)


if __name__ == "__main__":
    main()
