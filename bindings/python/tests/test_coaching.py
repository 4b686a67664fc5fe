"""What can be asked of hints, their languages, the techniques and practice."""

import pickle

import pytest
from common import PUZZLE, SOLUTION

import libsudoku

TWO_LEFT = f".{SOLUTION[1:80]}."
WING = libsudoku.practice("y-wing", seed=1)


def placed(**question):
    return [str(step.placements[0].cell) for step in libsudoku.hint(TWO_LEFT, **question).steps]


def test_a_hint_answers_a_question():
    assert placed(all=True, technique="naked single") == ["r1c1", "r9c9"]
    assert placed(cell=(8, 8)) == placed(cell="r9c9") == ["r9c9"]
    without = ["full house", "hidden_single"]
    assert libsudoku.hint(TWO_LEFT, without=without).steps[0].technique == "naked single"
    assert libsudoku.steps(TWO_LEFT, without=without)[0].technique == "naked single"

    nothing = libsudoku.hint(TWO_LEFT, technique=["fish", "wings"])
    assert not nothing.solved and nothing.to_dict() == {"status": "steps", "steps": []}
    assert pickle.loads(pickle.dumps(libsudoku.hint(SOLUTION))).solved


@pytest.mark.parametrize("keyword", ["strategy", "without", "technique", "cell", "notes"])
def test_a_wrong_name_is_repeated_in_its_error(keyword):
    with pytest.raises(ValueError, match="luck"):
        libsudoku.hint(PUZZLE, **{keyword: "luck"})


@pytest.mark.parametrize(
    "marks, notes", [(None, "full"), ([0] * 81, "full"), ([1] * 81, "partial")]
)
def test_applying_each_hint_ends_the_game(marks, notes):
    entries = None
    for _ in range(729):
        for step in libsudoku.hint(WING.puzzle, entries, marks, notes=notes).steps:
            entries, marks = step.apply(entries, marks, notes=notes)
    assert libsudoku.hint(WING.puzzle, entries).solved


def test_a_step_is_data():
    [step] = libsudoku.hint(*WING).steps
    assert (step.technique, step.family, step.subtype) == ("XY-wing", "wings", None)
    assert {part.role for part in step.parts} == {"pivot", "pincer"} and step.focus.role == "focus"
    for link, reason in zip(step.links, step.reasons, strict=True):
        assert (reason == "cell") == (link.source.cell == link.target.cell)
    assert step.explanation_message["arguments"]["conclusion"]["message"]["key"] == "remove"
    assert pickle.loads(pickle.dumps(step)).apply(*WING[1:]) == step.apply(*WING[1:])


def test_a_grid_of_candidates_is_a_puzzle():
    for posted in (WING.marks, WING.marks.format("grid")):
        [step] = libsudoku.hint(posted).steps
        assert (
            step.technique == "XY-wing" and step not in libsudoku.hint(posted, *step.apply()).steps
        )
        assert libsudoku.steps(posted)[0].technique == "XY-wing"
        assert libsudoku.rate(posted).ed == 4.2


def test_practice_is_seeded_and_limited():
    fresh = libsudoku.practice("pointing pair")
    assert fresh == libsudoku.practice("pointing", seed=fresh.puzzle.seed)
    with pytest.raises(ValueError, match="brute force"):
        libsudoku.practice("brute force")
    with pytest.raises(libsudoku.LimitError):
        libsudoku.practice("jellyfish", seed=1, attempts=1)


def test_languages(tmp_path):
    [step] = libsudoku.hint(TWO_LEFT, technique="naked single", lang="ja").steps
    assert (step.technique, step.name) == ("naked single", "裸のシングル")

    path = tmp_path / "de.txt"
    path.write_text("tag = de\nmistake.wrong-entry = {digit} stört in {cell}.", "utf-8-sig")
    german = libsudoku.Language.read(path)
    hint = pickle.loads(pickle.dumps(libsudoku.hint(PUZZLE, "2" + PUZZLE[1:], lang=german)))
    assert (german.tag, hint.mistakes[0].explanation) == ("de", "2 stört in r1c1.")
    assert libsudoku.Language.parse(libsudoku.Language.TEMPLATE).tag == "en"
    with pytest.raises(libsudoku.TextError, match="line 2"):
        libsudoku.Language.parse("tag = de\nrow = Zeile")
    with pytest.raises(ValueError, match="en and ja"):
        libsudoku.hint(PUZZLE, lang="de")


def test_techniques_are_described():
    assert sorted(one.technique for one in libsudoku.techniques()) == sorted(libsudoku.TECHNIQUES)
    wing = libsudoku.technique("y_wing")
    assert (wing.name, wing.family, wing.strategies) == ("XY-wing", "wings", libsudoku.STRATEGIES)
    assert libsudoku.technique("naked single", lang="ja").name == "裸のシングル"


def test_a_link_names_the_first_cell_of_its_group():
    [step] = libsudoku.hint(*libsudoku.practice("grouped AIC", seed=1)).steps
    ends = [(link.target, to) for link, (_, to) in zip(step.links, step.groups, strict=True) if to]
    assert ends and all(part.candidates[0] == end for end, part in ends)
    assert step.eureka == step.to_dict()["eureka"] and "=" in step.eureka
