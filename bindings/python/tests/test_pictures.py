"""Themes, languages and stages of pictures."""

import pickle

import pytest

import libsudoku
from libsudoku import Board, Marks, Shape

PUZZLE = libsudoku.generate("easy", seed=1)
DARK_PAPER = "#16181d"


def test_everything_that_is_drawn_takes_a_theme() -> None:
    board = Board(Shape(2, 2), "." * 16)
    step = libsudoku.steps(PUZZLE)[0]
    for drawn in PUZZLE, Marks([{1, 2}] * 81), board, step:
        assert DARK_PAPER in drawn.format("svg", theme="dark")
        assert "#aabbcc" in drawn.format("svg", theme={"base": "dark", "paper": "#abc"})
        assert drawn.format("svg", theme="light") == drawn.format("svg")
    assert DARK_PAPER in PUZZLE.format("svg", title="Monday", theme="dark")


def test_what_is_not_a_colour_is_refused() -> None:
    with pytest.raises(ValueError, match="ink: a colour is #rrggbb"):
        PUZZLE.format("svg", theme={"ink": '"><script>'})


def test_a_step_is_revealed_by_stages() -> None:
    step = pickle.loads(pickle.dumps(libsudoku.steps(PUZZLE)[0]))
    assert step.format("line", reveal="where") == step.nudge
    assert "*?" in step.format("grid", reveal="technique")
    assert step.explanation in step.format("line")
    with pytest.raises(ValueError, match="where, technique and answer"):
        step.format(reveal="all")


def test_a_step_is_drawn_in_its_language_unless_another_is_asked_for() -> None:
    step = libsudoku.steps(PUZZLE, lang="ja")[0]
    assert ">確定<" in step.format()
    assert ">placed<" in step.format(lang="en")
    assert "<title>数独</title>" in PUZZLE.format("svg", lang="ja")
