# cffi builds this module from sudoku.h and native.c.
from typing import Any

ffi: Any
lib: Any

# These exist once `lib.add_functions()` has been called.
def plain_cells(puzzle: object, /) -> bytes | None:
    """The 81 cells of good text, bytes, lists or an array. None for anything less usual."""

def solve_cells(cells: bytes, any_solution: bool, /) -> bytes | int:
    """The solution, or a status."""

def count_cells(cells: bytes, limit: int, /) -> int:
    """The count, or a status negated. It cannot be interrupted."""
