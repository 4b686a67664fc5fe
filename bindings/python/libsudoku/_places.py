"""Places on a board."""

from typing import Any, Literal, NamedTuple

from ._native import lib

HouseKind = Literal["row", "column", "box", "diagonal"]

_HOUSE_KINDS: dict[int, HouseKind] = {
    lib.SUDOKU_HOUSE_ROW: "row",
    lib.SUDOKU_HOUSE_COLUMN: "column",
    lib.SUDOKU_HOUSE_BOX: "box",
    lib.SUDOKU_HOUSE_DIAGONAL: "diagonal",
}


class Cell(NamedTuple):
    """A cell, counted from 0, so that it indexes a grid. It prints as players write it: r1c1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"


class House(NamedTuple):
    """A group of cells that holds each digit once, counted from 0. It prints counted from 1."""

    kind: HouseKind
    number: int

    def __str__(self) -> str:
        return f"{self.kind} {self.number + 1}"


def cell_at(index: int, size: int = 9) -> Cell:
    return Cell(*divmod(index, size))


def house_from(house: Any) -> House:
    return House(_HOUSE_KINDS[house.kind], house.index)
