//! `hint` and `steps`.

use std::ffi::OsString;

use sudoku::document::Outcome;
use sudoku::logic::{Hint, Mistake, Position, Strategy};
use sudoku::read::Puzzle;
use sudoku::render::{self, Lesson, Reveal};
use sudoku::shape::{Board, SYMBOLS};
use sudoku::{Options, words};

use crate::args;
use crate::entry::givens_for;
use crate::fault::Fault;
use crate::input::option_value;
use crate::page::{Look, Page, view};
use crate::rules::Rules;

/// What the call says about the player.
pub struct Player {
    entries: Option<Puzzle>,
    marks: Option<Puzzle>,
    strategy: Strategy,
    reveal: Reveal,
}

impl Player {
    pub fn new(args: &args::Hint, rules: &Rules) -> Result<Self, String> {
        let read = |option, value: &Option<OsString>| {
            let read = |value| option_value(option, value, |text| rules.reader().one(text));
            value.as_deref().map(read).transpose()
        };
        let entries = read("--entries", &args.entries)?;
        if entries.as_ref().is_some_and(|entries| entries.board.marks().is_some()) {
            return Err("--entries: these are pencil marks, which --marks takes".into());
        }
        let marks = read("--marks", &args.marks)?;
        Ok(Self { entries, marks, strategy: args.steps.strategy, reveal: args.reveal })
    }

    /// The saved game of `puzzle`, or its start, with what the call says in the place of that.
    fn position(&self, puzzle: &Puzzle) -> Result<Position, Fault> {
        if self.entries.iter().chain(&self.marks).any(|stated| stated.symbols != puzzle.symbols) {
            let cause = "the puzzle has symbols of its own: state them with --symbols";
            return Err(Fault::Unsuited(cause.into()));
        }
        let saved = puzzle.position.as_deref().cloned();
        let mut position = saved.unwrap_or_else(|| Position::new(&puzzle.board));
        givens_for("hint", &position.givens)?;
        if let Some(entries) = &self.entries {
            position.entries = entries.board.cells().to_vec();
        }
        if let Some(marks) = &self.marks {
            // With at most one mark a cell, they read as givens.
            position.marks = Some(marks.board.to_marks()?);
        }
        Ok(position)
    }

    pub fn hint(&self, puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
        let position = self.position(puzzle)?;
        let mut hint = self.strategy.hint(&position, options)?;
        // A later step would give away the answer to the first.
        if let (Hint::Steps(steps), false) = (&mut hint, self.reveal == Reveal::Answer) {
            steps.truncate(1);
        }
        let mut start = puzzle.clone();
        start.board = position.givens;
        let entries = Board::new(start.board.shape(), &position.entries)?;
        let view = view(&start).with_entries(&entries);
        match &hint {
            _ if page.look == Look::Json => {
                let outcome = Outcome::of_hint(&hint, self.reveal, puzzle.symbols.as_deref());
                page.outcome(puzzle, outcome);
            }
            Hint::Steps(steps) => {
                let lesson = |step| Lesson::new(step, Some(view), self.reveal);
                let lessons: Vec<_> = steps.iter().map(lesson).collect();
                match page.look {
                    Look::Line => page.line(Lesson::line(&lessons)),
                    _ => lessons.into_iter().for_each(|lesson| page.lesson(lesson)),
                }
            }
            Hint::Mistakes(mistakes) => write_mistakes(puzzle, view, mistakes, page),
            Hint::Solved => write_solved(view, page),
        }
        Ok(())
    }
}

fn write_mistakes(puzzle: &Puzzle, view: render::Board, mistakes: &[Mistake], page: &mut Page) {
    let shape = puzzle.board.shape();
    let symbols = puzzle.symbols.as_deref().unwrap_or(SYMBOLS);
    let cells: Vec<_> = mistakes.iter().map(|wrong| shape.index(wrong.candidate().cell)).collect();
    let sentence = |wrong: &Mistake| words::ENGLISH.display(&wrong.message(), symbols).to_string();
    let words = mistakes.iter().map(sentence).collect::<Vec<_>>().join(" ");
    page.verdict(view.flagging(&cells), format_args!("mistake\t{words}"), &words);
}

fn write_solved(view: render::Board, page: &mut Page) {
    page.verdict(view, "solved", "The puzzle is solved.");
}

pub fn steps(
    puzzle: &Puzzle,
    strategy: Strategy,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    let steps = strategy.steps(givens_for("steps", &puzzle.board)?, options)?;
    let view = view(puzzle);
    if page.look == Look::Json {
        page.outcome(puzzle, Outcome::of_steps(&steps, puzzle.symbols.as_deref()));
    } else if steps.is_empty() {
        write_solved(view, page);
    } else {
        steps.iter().for_each(|step| page.lesson(Lesson::new(step, Some(view), Reveal::Answer)));
    }
    Ok(())
}
