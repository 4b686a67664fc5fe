import io
import pickle

import numpy as np
import pytest
from common import AMBIGUOUS, CLASH, PUZZLE, SOLUTION, digits, rows

import libsudoku
from libsudoku import Board, Grid, Shape, Status


class Trickle(io.BytesIO):
    def read1(self, size):
        return super().read1(7)


def test_reading_a_file(tmp_path):
    text = f"# two puzzles\r\n{PUZZLE}\r\n{PUZZLE[:80]}\r\n{AMBIGUOUS}"
    path = tmp_path / "puzzles.txt"
    path.write_bytes(text.encode())
    for source in (path, str(path), io.StringIO(text), Trickle(text.encode())):
        errors = []
        found = [(item.line, item.grid) for item in libsudoku.read(source, on_error=errors.append)]
        assert found == [(2, Grid(PUZZLE)), (4, Grid(AMBIGUOUS))]
        assert [error.line for error in errors] == [3]
    assert libsudoku.read_array(path, on_error=id).tolist() == [digits(PUZZLE), digits(AMBIGUOUS)]
    with pytest.raises(libsudoku.TextError, match="line 3"):
        libsudoku.read_array(path)
    assert libsudoku.read_array(io.StringIO(f"{PUZZLE}\n" * 3000)).shape == (3000, 81)


def test_reading_marks_and_saved_games():
    marks = libsudoku.candidates(PUZZLE)
    assert [item.grid for item in libsudoku.read(io.StringIO(f"{marks:line}"))] == [marks]
    played = "5" + PUZZLE[1:]
    game = "\n".join(["[Puzzle]", *rows(PUZZLE), "[State]", *rows(played)])
    [saved] = libsudoku.read(io.StringIO(game))
    assert (saved.grid, saved.entries) == (Grid(PUZZLE), Grid(played))


def test_rules_that_the_text_states_are_never_dropped():
    text = f'{{"puzzle": "{PUZZLE}", "diagonal": true}}'
    [found] = libsudoku.read_boards(io.StringIO(text))
    assert found.grid.rules == Shape(3, 3, diagonals=True)
    for read in (
        libsudoku.read,
        libsudoku.read_array,
        lambda file: libsudoku.read_boards(file, Shape(3, 3)),
    ):
        with pytest.raises(libsudoku.TextError):
            list(read(io.StringIO(text)))


def test_steps_lead_to_the_solution_and_agree_with_the_rating():
    puzzle = libsudoku.generate(technique="xy_wing", seed=1)
    steps = libsudoku.steps(puzzle, strategy="explainer")
    rating, cells = libsudoku.rate(puzzle), np.array(puzzle)
    solution = libsudoku.solve(puzzle)
    for step in steps:
        assert step.grid == Grid(cells) and step.nudge and step.explanation
        assert all(solution[cell] != digit in step.marks[cell] for cell, digit in step.eliminations)
        for cell, digit in step.placements:
            cells[cell] = digit
    assert Grid(cells) == solution
    assert (rating.er, rating.ed) == (max(step.rating for step in steps), steps[0].rating)
    assert set(rating.techniques) == {step.technique for step in steps}
    wing = next(step for step in steps if step.technique == "XY-wing")
    del steps
    assert len(wing.cells) == 3 and {link.source.cell for link in wing.links} & set(wing.cells)
    assert wing._repr_svg_() != wing.grid.format("svg", marks=wing.marks)


def test_steps_are_a_sequence():
    steps = libsudoku.steps(PUZZLE)
    listed = tuple(steps)
    assert len(set(listed)) == len(steps) >= PUZZLE.count("0")
    assert steps[-1] == listed[-1] and steps[2:8:2] == listed[2:8:2] and steps.index(steps[5]) == 5
    with pytest.raises(IndexError):
        steps[len(steps)]
    assert not libsudoku.steps(SOLUTION)


@pytest.mark.parametrize("change", [libsudoku.minimize, libsudoku.shuffle])
def test_a_seed_is_any_integer_of_64_bits(change):
    assert change(SOLUTION, seed=np.uint64(2**64 - 1)) == change(SOLUTION, seed=2**64 - 1)
    for bad in ({"seed": -1}, {"seed": 2**64}, {"index": -1}):
        with pytest.raises(ValueError, match="must be at least 0"):
            change(SOLUTION, **bad)
    with pytest.raises(libsudoku.ConflictError):
        change("1" + PUZZLE[1:])


def test_hints_and_mistakes():
    assert libsudoku.hint(PUZZLE).steps[-1].placements
    assert libsudoku.hint(PUZZLE).steps[0].houses
    assert libsudoku.hint(PUZZLE, SOLUTION) == libsudoku.Hint((), ())
    entries, wrong = "2" + PUZZLE[1:], (("wrong entry", (0, 0), 2),)
    assert libsudoku.hint(PUZZLE, entries) == libsudoku.Hint(wrong, ())
    assert libsudoku.mistakes(PUZZLE, entries) == wrong
    assert libsudoku.mistakes(PUZZLE, marks=[{2}] + [0] * 80) == (("struck out", (0, 0), 5),)
    with pytest.raises(libsudoku.MultipleSolutionsError):
        libsudoku.hint(AMBIGUOUS)


def test_a_batch_of_ratings():
    puzzles = [libsudoku.generate(level, seed=2) for level in libsudoku.LEVELS[:4]]
    rated = libsudoku.rate_batch([*puzzles, AMBIGUOUS], check=False)
    assert list(rated.level) == ["easy", "medium", "hard", "expert", ""]
    assert np.isnan(rated.er[4]) and rated.statuses[4] == Status.MULTIPLE
    for index, one in enumerate(map(libsudoku.rate, puzzles)):
        assert (rated.er[index], rated.ep[index], rated.ed[index]) == (one.er, one.ep, one.ed)
        assert rated.hardest[index] == one.hardest and rated.uses(one.hardest)[index]
    assert not rated.uses("pointing")[0]


def test_a_puzzle_meets_its_order():
    puzzle = libsudoku.generate(rating=(2.6, 4.2), symmetry="rotate180", givens=(28, 32), seed=3)
    pattern = np.array(puzzle) > 0
    assert 2.6 <= libsudoku.rate(puzzle).er <= 4.2 and 28 <= puzzle.givens <= 32
    assert (pattern == np.rot90(pattern, 2)).all()
    assert libsudoku.rate(libsudoku.generate(rating=4.2, seed=3)).er == 4.2
    assert libsudoku.solve(libsudoku.generate(solution=SOLUTION)).line == SOLUTION
    with pytest.raises(libsudoku.LimitError):
        libsudoku.generate(givens=17, attempts=3, seed=3)


@pytest.mark.parametrize(
    "order",
    [
        {"givens": 16},
        {"givens": 0},
        {"givens": 2**32 + 30},
        {"rating": 0},
        {"rating": (4.21, 4.29)},
        {"rating": (5, 4)},
        {"level": "impossible"},
        {"symmetry": "spiral"},
        {"solution": CLASH},
        {"seed": -1},
    ],
)
def test_an_impossible_order_is_refused(order):
    with pytest.raises(ValueError):
        libsudoku.generate(**order)


def test_a_fresh_seed_is_made_known():
    first, second = libsudoku.generate(), pickle.loads(pickle.dumps(libsudoku.generate()))
    assert first.seed != second.seed and libsudoku.generate(seed=second.seed) == second
    assert libsudoku.full_grid(seed=first.seed) == libsudoku.solve(first)
    batch = libsudoku.generate_batch(3, first=5)
    assert Grid(batch.grids[2]) == libsudoku.generate(seed=batch.seed, index=7)


def test_minimising_shuffling_and_the_canonical_form():
    assert not libsudoku.is_minimal(SOLUTION)
    minimal = libsudoku.minimize_batch([SOLUTION] * 3, seed=4)
    assert Grid(minimal.grids[2]) == libsudoku.minimize(SOLUTION, seed=4, index=2)
    assert list(libsudoku.is_minimal_batch([SOLUTION, *minimal.grids]).minimal) == [0, 1, 1, 1]
    shuffled = libsudoku.shuffle_batch([PUZZLE] * 3)
    assert Grid(shuffled.grids[1]) == libsudoku.shuffle(PUZZLE, seed=shuffled.seed, index=1)
    forms = libsudoku.canonical_batch(shuffled.grids).grids
    assert set(map(Grid, forms)) == {libsudoku.canonical(PUZZLE)}
    assert len(set(map(Grid, shuffled.grids))) == 3


JIGSAW = "AAAB CABB CCDB CDDD"


@pytest.mark.parametrize(
    "shape", [Shape(2, 2), Shape(3, 2, diagonals=True), Shape(4, 3), Shape.jigsaw(JIGSAW.split())]
)
def test_a_shape_makes_solves_writes_and_reads_its_boards(shape):
    puzzle = shape.generate(seed=5)
    assert shape.count(puzzle) == 1 and shape.solve(puzzle.tolist()) == puzzle.solution
    for form in (str(puzzle), puzzle.line, np.array(puzzle), bytes(puzzle)):
        assert Board(shape, form) == puzzle == pickle.loads(pickle.dumps(puzzle))
    assert [item.grid for item in libsudoku.read_boards(io.StringIO(str(puzzle)), shape)] == [
        puzzle
    ]
    assert eval(repr(shape)) == shape


def test_small_boards():
    shape, seen = Shape(2, 2), []
    shape.each_solution([0] * 16, seen.append)
    assert len(set(seen)) == shape.count([0] * 16, 1000) == 288
    assert Board(shape, seen[0].format("line", symbols="WXYZ"), symbols="WXYZ") == seen[0]
    assert [item.grid for item in libsudoku.read_boards(io.StringIO(seen[0].line))] == seen[:1]
    assert Shape.jigsaw(JIGSAW.replace(" ", "\n")) == Shape.jigsaw(JIGSAW.split()) != shape
    with pytest.raises(libsudoku.ConflictError, match="r1c1 and r2c2"):
        shape.solve([1, 0, 0, 0, 0, 1] + [0] * 10)
    with pytest.raises(libsudoku.BadCellError, match="r4c4 holds 5"):
        shape.check([0] * 15 + [5])
    with pytest.raises(ValueError, match="25"):
        Shape(6, 6)


def test_a_board_is_not_taken_for_a_plain_grid():
    with pytest.raises(TypeError, match="shape"):
        libsudoku.solve(Board(Shape(3, 3, diagonals=True), PUZZLE))


def test_a_lost_row_is_found_across_the_chunks_of_a_file():
    # Of 17 rows, the first nine look like a sound grid. They end the first chunk.
    blank_rows = ".........\n" * 8
    text = "\n" * (2**16 - 90) + blank_rows + "2........\n" + blank_rows
    for source in (io.StringIO(text), io.BytesIO(text.encode())):
        with pytest.raises(libsudoku.TextError):
            next(libsudoku.read(source))
