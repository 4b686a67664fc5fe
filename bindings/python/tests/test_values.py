import array
import ctypes
import doctest
import inspect
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from common import CASES, CLASH, PUZZLE, SOLUTION, UNSOLVABLE, digits, rows

import libsudoku
from libsudoku import Cell, Grid, Marks

CELLS = digits(PUZZLE)


@pytest.mark.parametrize(
    "puzzle",
    [
        PUZZLE,
        f"\ufeff {PUZZLE.replace('0', '.')}\r\n",
        PUZZLE.encode(),
        bytes(CELLS),
        bytearray(CELLS),
        memoryview(bytes(CELLS)),
        memoryview(bytes(CELLS)).cast("B", (9, 9)),
        memoryview(np.array(CELLS, ">i2").reshape(9, 9).T.copy().T),
        (ctypes.c_uint8 * 81)(*CELLS),
        (ctypes.c_long * 9 * 9)(*map(tuple, rows(CELLS))),
        array.array("i", CELLS),
        CELLS,
        tuple(CELLS),
        rows(CELLS),
        rows(PUZZLE),
        list(PUZZLE),
        rows(list(PUZZLE.replace("0", "."))),
        rows([cell.strip("0") for cell in PUZZLE]),
        list(np.array(CELLS).reshape(9, 9)),
        np.array(CELLS),
        np.array(CELLS, np.uint8),
        np.array(CELLS, ">i2").reshape(9, 9),
        np.asfortranarray(np.array(CELLS, np.uint8).reshape(9, 9)),
        Grid(PUZZLE),
        str(Grid(PUZZLE)),
    ],
)
def test_every_form_of_a_puzzle_is_solved(puzzle):
    assert libsudoku.solve(puzzle).line == SOLUTION
    assert bytes(Grid(puzzle)) == bytes(CELLS)


@pytest.mark.parametrize("value", [10, 255, 256, 257, -1, 2**64 + 1, 1.0, None])
@pytest.mark.parametrize("form", [list, rows, np.array])
def test_a_bad_value_is_named_with_its_cell(value, form):
    cells = [value if index == 0 else cell for index, cell in enumerate(CELLS)]
    for call in (libsudoku.solve, libsudoku.count, Grid):
        with pytest.raises(libsudoku.BadCellError, match=f"r1c1 holds {value}") as caught:
            call(form(cells))
        assert caught.value.cell == (0, 0)


@pytest.mark.parametrize(
    "puzzle", [CELLS[:80], rows(CELLS)[:8], [CELLS[:10], CELLS[10:18], *rows(CELLS[18:])], [9] * 9]
)
def test_wrong_dimensions_are_refused(puzzle):
    with pytest.raises(libsudoku.PuzzleError, match="has 9"):
        libsudoku.solve(puzzle)


@pytest.mark.parametrize("puzzle", [None, 81, {}, np.int64(81)])
def test_other_types_are_refused(puzzle):
    with pytest.raises(TypeError):
        libsudoku.solve(puzzle)


def test_errors_name_their_cause_and_survive_pickling():
    with pytest.raises(libsudoku.ConflictError, match="r1c1 and r1c3 .* 1 in row 1") as caught:
        libsudoku.solve(CLASH)
    assert str(caught.value) == "r1c1 and r1c3 clash: both hold 1 in row 1"
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.cells, copy.house, copy.digit) == ((Cell(0, 0), Cell(0, 2)), ("row", 0), 1)
    with pytest.raises(libsudoku.NoSolutionError):
        libsudoku.solve(UNSOLVABLE)
    with pytest.raises(libsudoku.TextError, match="line 1.*80"):
        libsudoku.solve(PUZZLE[:80])


def test_a_grid_is_a_value():
    grid = Grid(PUZZLE)
    assert (grid[0, 2], grid[0][2], grid[Cell(8, 4)], grid[-1, -5]) == (1, 1, 8, 8)
    assert grid.tolist() == rows(CELLS) == np.array(grid).tolist()
    assert grid.givens == 24
    assert {grid, Grid(CELLS), pickle.loads(pickle.dumps(grid))} == {grid}
    assert grid != Grid(SOLUTION)
    for place in (9, (0, 9)):
        with pytest.raises(IndexError):
            grid[place]


def test_a_grid_shows_itself():
    grid = Grid(SOLUTION)
    assert (CASES / "reference-output.txt").read_text().startswith(f"{grid:wide}")
    assert repr(grid) == str(grid) == grid.format().rstrip()
    assert ElementTree.fromstring(grid._repr_svg_()).tag.endswith("svg")
    assert "a <b>" in "".join(ElementTree.fromstring(grid.format("svg", title="a <b>")).itertext())
    with pytest.raises(ValueError, match="line, grid"):
        grid.format("fancy")


def test_marks_are_a_value():
    marks = libsudoku.candidates(PUZZLE)
    assert marks[0, 0] == {2, 5}
    sets = [[marks[row, column] for column in range(9)] for row in range(9)]
    for same in (sets, marks.masks, np.array(marks.masks), marks.format("line"), str(marks)):
        assert Marks(same) == marks == pickle.loads(pickle.dumps(marks))
    for bad in (512, -1, {0}, {10}, "12", None):
        with pytest.raises(libsudoku.BadCellError, match="r1c1"):
            Marks([bad, *marks.masks[1:]])


@pytest.mark.parametrize(
    "form", [Grid, list, rows, np.array, bytes, lambda cells: Grid(cells).line]
)
def test_a_puzzle_is_not_read_as_masks(form):
    puzzle = form(CELLS)
    marks = Marks([{digit} if digit else range(1, 10) for digit in CELLS])
    assert Marks(puzzle) == marks
    assert libsudoku.solve_marks(puzzle).line == SOLUTION
    assert libsudoku.solve_marks(form([9] + [0] * 80)) == libsudoku.solve([9] + [0] * 80)
    assert libsudoku.mistakes(PUZZLE, marks=form(digits(SOLUTION))) == ()
    assert libsudoku.hint(PUZZLE, marks=puzzle) == libsudoku.hint(PUZZLE, marks=marks)
    assert Grid(PUZZLE).format(marks=puzzle) == Grid(PUZZLE).format(marks=marks)


def test_a_players_first_marks_are_not_read_as_a_puzzle():
    assert Marks([3] + [0] * 80)[0, 0] == {1, 2}
    assert Marks([*range(1, 10), 1] + [0] * 71)[0, 4] == {1, 3}


def test_a_masked_cell_is_not_read():
    libsudoku.solve(np.array(CELLS))
    with pytest.raises(libsudoku.BadCellError, match="r1c3"):
        libsudoku.solve(np.ma.masked_equal(CELLS, 1))


def test_everything_public_has_a_docstring():
    things = [getattr(libsudoku, name) for name in libsudoku.__all__]
    ours = [thing for thing in things if getattr(thing, "__module__", "").startswith("libsudoku")]
    members = [
        member
        for thing in filter(inspect.isclass, ours)
        for name, member in vars(thing).items()
        if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property))
    ]
    assert len(ours) > 50
    assert [thing for thing in ours + members if not thing.__doc__] == []
    assert doctest.testmod(libsudoku) == (0, 3)
