//! `hint` and `steps`.

use std::ffi::OsString;

use sudoku::document::{Outcome, StepRecord};
use sudoku::logic::{self, Hint, Mistake, Position};
use sudoku::render::{self, Lesson, Reveal};
use sudoku::{Grid, Marks, Options, read};

use crate::args;
use crate::fault::Fault;
use crate::input::option_value;
use crate::page::{Look, Page, view};
use crate::puzzle::{Puzzle, grid_for};

/// What the call says about the player.
pub struct Player {
    entries: Option<Grid>,
    marks: Option<Marks>,
    reveal: Reveal,
}

impl Player {
    pub fn new(args: &args::Hint) -> Result<Self, String> {
        let board = |option, value: &Option<OsString>| {
            let read = |value| option_value(option, value, |text| read::one(text));
            value.as_deref().map(read).transpose().map(|puzzle| puzzle.map(|puzzle| puzzle.board))
        };
        let entries = match board("--entries", &args.entries)? {
            Some(read::Board::Grid(grid)) => Some(grid),
            Some(_) => return Err("--entries: these are pencil marks, which --marks takes".into()),
            None => None,
        };
        let marks = match board("--marks", &args.marks)? {
            // With at most one mark a cell, they read as a grid.
            Some(read::Board::Grid(grid)) => Some(grid.into()),
            marks => marks.and_then(|board| board.to_classic_marks()),
        };
        Ok(Self { entries, marks, reveal: args.reveal })
    }

    pub fn hint(&self, puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
        let saved = puzzle.position.as_deref();
        let saved_givens = saved.and_then(|saved| saved.givens.as_grid());
        let givens = saved_givens.map_or_else(|| grid_for("hint", puzzle), Ok)?;
        let saved_entries = saved.and_then(|saved| Grid::new(*saved.entries.first_chunk()?).ok());
        let entries = self.entries.or(saved_entries).unwrap_or(Grid::EMPTY);
        let marks = self.marks.map(|marks| marks.cells().to_vec());
        let position = Position {
            givens: givens.into(),
            entries: entries.cells().to_vec(),
            marks: marks.or_else(|| saved?.marks.clone()),
        };
        let entries = entries.into();
        let view = view(puzzle).with_entries(&entries);
        let mut hint = logic::hint(&position, options)?;
        // A later step would give away the answer to the first.
        if let (Hint::Steps(steps), false) = (&mut hint, self.reveal == Reveal::Answer) {
            steps.truncate(1);
        }
        match &hint {
            _ if page.look == Look::Json => {
                page.outcome(puzzle, Outcome::of_hint(&hint, self.reveal));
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
    let cells: Vec<_> = mistakes.iter().map(|wrong| shape.index(wrong.candidate().cell)).collect();
    let words = mistakes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    page.verdict(view.flagging(&cells), format_args!("mistake\t{words}"), &words);
}

fn write_solved(view: render::Board, page: &mut Page) {
    page.verdict(view, "solved", "The puzzle is solved.");
}

pub fn steps(puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let givens = grid_for("steps", puzzle)?;
    let steps = logic::steps(givens, options)?;
    if page.look == Look::Json {
        let steps = steps.iter().map(|step| StepRecord::new(step, Reveal::Answer)).collect();
        page.outcome(puzzle, Outcome::Steps { status: None, steps });
    } else if steps.is_empty() {
        write_solved(render::Board::new(givens), page);
    } else {
        steps
            .iter()
            .for_each(|step| page.lesson(Lesson::new(step, Some(view(puzzle)), Reveal::Answer)));
    }
    Ok(())
}
