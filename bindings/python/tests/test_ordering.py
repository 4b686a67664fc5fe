"""New puzzles of any shape, with their solutions, ratings and efforts."""

import pickle

import numpy as np
import pytest

import libsudoku
from libsudoku import Shape

SIX = Shape(3, 2)


@pytest.mark.parametrize("variant", libsudoku.VARIANTS)
def test_a_variant_comes_with_its_rules_solution_and_rating(variant):
    shape = Shape(2, 2) if variant == "windoku" else SIX
    puzzle = libsudoku.generate(shape=shape, variants=[variant], seed=1)
    assert puzzle.rules != shape and puzzle.rules.count(puzzle) == 1
    assert puzzle.solution == puzzle.rules.solve(puzzle)
    assert puzzle.rating == libsudoku.rate(puzzle)
    assert puzzle.rating.effort == libsudoku.effort(puzzle) > 0
    assert libsudoku.Board.parse(puzzle.export("json")) == puzzle


def test_an_order_holds_on_any_shape():
    keywords = {"shape": Shape.boxless(7), "cage_sizes": (3, 4), "seed": 1}
    killer = libsudoku.generate("easy", variants=["killer", "jigsaw"], **keywords)
    assert killer == libsudoku.generate("easy", variants="jigsaw, killer", **keywords)
    assert (killer.givens, killer.rating.level, killer.rules.box) == (0, "easy", None)
    assert {len(cage["cells"]) for cage in killer.rules.constraints} <= {3, 4}

    large = libsudoku.generate("easy", shape=Shape(5, 4), givens=300, seed=1)
    assert large.givens == 300
    with pytest.raises(ValueError, match="16"):
        _ = large.rating


def test_a_classic_puzzle_is_a_grid_with_its_solution_and_rating():
    puzzle = libsudoku.generate("beginner", seed=1)
    assert isinstance(puzzle, libsudoku.Grid) and 38 <= puzzle.givens <= 45
    assert (puzzle.solution, puzzle.rating) == (libsudoku.solve(puzzle), libsudoku.rate(puzzle))
    assert libsudoku.generate("beginner", shape=Shape(3, 3), seed=1).line == puzzle.line
    last = libsudoku.generate_batch(3, "beginner", seed=1, first=5)[-1]
    assert (
        last.index == 7
        and last.solution == libsudoku.generate("beginner", seed=1, index=7).solution
    )


def test_a_batch_is_the_single_calls_and_can_be_pickled():
    keywords = {"shape": SIX, "variants": ["killer"], "seed": 2}
    batch = pickle.loads(pickle.dumps(libsudoku.generate_batch(4, first=3, **keywords)))
    assert [puzzle.index for puzzle in batch] == [3, 4, 5, 6]
    for puzzle in batch:
        single = libsudoku.generate(index=puzzle.index, **keywords)
        assert (puzzle, puzzle.solution) == (single, single.solution)
        assert puzzle.rating.to_dict() == single.rating.to_dict()


def test_failures_are_told_apart():
    four = Shape(2, 2)
    with pytest.raises(libsudoku.NoSolutionError, match="no grid obeys"):
        libsudoku.generate(shape=four, variants=["anti-king"])
    with pytest.raises(libsudoku.LimitError, match="raise `attempts`"):
        libsudoku.generate("expert", shape=four, attempts=50)
    batch = libsudoku.generate_batch(2, "expert", shape=four, attempts=50, check=False)
    assert list(batch) == [None, None] and batch.statuses[0] == libsudoku.Status.LIMIT
    with pytest.raises(ValueError, match="'sandwich': a variant is killer"):
        libsudoku.generate(variants=["sandwich"])
    with pytest.raises(ValueError, match="for the killer"):
        libsudoku.generate(cage_sizes=3)
    with pytest.raises(TypeError, match=r"Shape\(3, 2\)"):
        libsudoku.generate(shape=6)
    with pytest.raises(TypeError, match="'variant'"):
        libsudoku.generate(variant="killer")


def test_a_rating_is_a_tuple_of_six_that_knows_its_effort():
    puzzle = libsudoku.generate("hard", seed=1)
    rating = pickle.loads(pickle.dumps(libsudoku.rate(puzzle)))
    assert rating.effort == rating.to_dict()["effort"] == libsudoku.effort(puzzle)
    bare = libsudoku.Rating(*rating)
    assert len(rating) == 6 and bare == rating and not hasattr(bare, "effort")


def test_efforts_come_in_batches():
    puzzles = np.concatenate([libsudoku.generate_batch(3, seed=1).grids, np.zeros((1, 81), "u1")])
    expected = [libsudoku.effort(puzzle) for puzzle in puzzles[:3]]
    assert list(libsudoku.effort_batch(puzzles, check=False)) == [*expected, None]
    rated = libsudoku.rate_batch(puzzles[:3])
    libsudoku.solve_batch(puzzles, inplace=True)
    assert [rating.effort for rating in rated] == expected
