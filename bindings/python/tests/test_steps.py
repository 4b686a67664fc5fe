"""Steps, hints and ratings as values."""

import copy
import json
import pickle

from common import CASES, PUZZLE, SOLUTION

import libsudoku

FIELDS = [name for name, field in vars(libsudoku.Step).items() if isinstance(field, property)]
CHAINED = libsudoku.generate("expert", technique="xy_wing", seed=1)


def test_steps_pickle_whole():
    steps = libsudoku.steps(CHAINED)
    copies = pickle.loads(pickle.dumps(steps))
    assert copies == steps == libsudoku.steps(CHAINED) != libsudoku.steps(PUZZLE)
    assert set(copies) == set(steps)
    for step, same in zip(steps, copies, strict=True):
        assert [getattr(same, name) for name in FIELDS] == [getattr(step, name) for name in FIELDS]
        assert (same.to_dict(), same.format()) == (step.to_dict(), step.format())


def test_hints_pickle_and_compare():
    step = next(step for step in libsudoku.steps(CHAINED) if step.eliminations)
    hint = libsudoku.hint(CHAINED, step.grid)
    assert len(hint.steps) > 1 and hint != libsudoku.hint(CHAINED)
    for same in (pickle.loads(pickle.dumps(hint)), copy.deepcopy(hint)):
        assert {same, libsudoku.hint(CHAINED, step.grid)} == {hint}
        assert [one.format() for one in same.steps] == [one.format() for one in hint.steps]


def test_dicts_are_the_json_of_the_library():
    hint = libsudoku.hint(PUZZLE)
    [step] = hint.steps
    assert hint.to_dict() == {"status": "steps", "steps": [step.to_dict()]}
    [(cell, digit)] = step.placements
    assert step.to_dict()["placements"] == [{"cell": str(cell), "digit": digit}]
    assert step.to_dict()["explanation"] == step.explanation
    assert libsudoku.hint(PUZZLE, SOLUTION).to_dict() == {"status": "solved"}

    wrong = libsudoku.hint(PUZZLE, "2" + PUZZLE[1:])
    mistake = wrong.mistakes[0].to_dict()
    assert wrong.to_dict() == {"status": "mistakes", "mistakes": [mistake]}
    assert (mistake["kind"], mistake["cell"], mistake["digit"]) == ("wrong entry", "r1c1", 2)


def test_a_rating_is_what_the_command_writes():
    stored = json.loads((CASES / "stored/rate.jsonl").read_text().splitlines()[0])
    puzzle = libsudoku.Grid(stored["puzzle"])
    effort = {"effort": libsudoku.effort(puzzle)}
    assert puzzle.to_dict() | libsudoku.rate(puzzle).to_dict() == stored | effort
