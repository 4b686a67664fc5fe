"""Places on a board."""

from typing import Literal, NamedTuple

HouseKind = Literal["row", "column", "box", "diagonal", "disjoint-group", "extra"]


class Cell(NamedTuple):
    """A cell, counted from 0, so that it indexes a grid. It prints as players write it: r1c1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


CELLS = {(row, column): Cell(row, column) for row in range(16) for column in range(16)}
"""The cells that a step can have. To look one up is quicker than to make it."""


class House(NamedTuple):
    """A group of cells that holds each digit once, counted from 0. It prints counted from 1."""

    kind: HouseKind
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number + 1}"


def cell_at(index: int, size: int) -> Cell:
    return Cell(*divmod(index, size))
