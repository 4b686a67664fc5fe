//! `hint` and `steps`.

use std::ffi::OsString;

use sudoku::Options;
use sudoku::document::Outcome;
use sudoku::logic::{Hint, Mistake, Notes, Position, Question, Strategy};
use sudoku::read::Puzzle;
use sudoku::render::{self, Lesson, Reveal};
use sudoku::shape::{Board, SYMBOLS};

use crate::args;
use crate::fault::Fault;
use crate::input::option_value;
use crate::page::{Look, Page, view};
use crate::rules::Rules;

/// What the call says about the player.
pub struct Player {
    entries: Option<Puzzle>,
    marks: Option<Puzzle>,
    notes: Option<Notes>,
    strategy: Strategy,
    question: Question,
    reveal: Reveal,
}

pub fn strategy_of(args: &args::Steps) -> Strategy {
    args.without.iter().copied().fold(args.strategy, Strategy::without)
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
        let techniques = args.technique.iter().copied().reduce(|some, more| some | more);
        Ok(Self {
            entries,
            marks,
            notes: args.notes,
            strategy: strategy_of(&args.steps),
            question: Question { all: args.all, cell: args.cell, techniques },
            reveal: args.reveal,
        })
    }

    /// The saved game of `puzzle`, or its start, with what the call says in the place of that.
    fn position(&self, puzzle: &Puzzle) -> Result<Position, Fault> {
        if self.entries.iter().chain(&self.marks).any(|stated| stated.symbols != puzzle.symbols) {
            let cause = "the puzzle has symbols of its own: state them with --symbols";
            return Err(Fault::Unsuited(cause.into()));
        }
        let saved = puzzle.position.as_deref().cloned();
        let mut position = saved.unwrap_or_else(|| Position::new(&puzzle.board));
        position.notes = self.notes.unwrap_or(position.notes);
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
        let mut hint = self.strategy.ask(&position, &self.question, options)?;
        // A later step would give away the answer to the first.
        if let Hint::Steps(steps) = &mut hint
            && self.reveal != Reveal::Answer
            && !self.question.all
        {
            steps.truncate(1);
        }
        let mut start = puzzle.clone();
        start.board = position.givens;
        let entries = Board::new(start.board.shape(), &position.entries)?;
        let view = view(&start).with_entries(&entries);
        match &hint {
            _ if page.look == Look::Record => {
                let symbols = puzzle.symbols.as_deref();
                page.outcome(puzzle, Outcome::of_hint(&hint, self.reveal, symbols, page.language));
            }
            Hint::Steps(steps) if steps.is_empty() => write_no_step(view, page),
            Hint::Steps(steps) => {
                let lesson =
                    |step| Lesson::new(step, Some(view), self.reveal).in_language(page.language);
                let lessons: Vec<_> = steps.iter().map(lesson).collect();
                match page.look {
                    Look::Line if !self.question.all => page.line(Lesson::line(&lessons)),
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
    let language = page.language;
    let sentence = |wrong: &Mistake| language.display(&wrong.message(), symbols).to_string();
    let words = Vec::from_iter(mistakes.iter().map(sentence)).join(language.text("join.sentences"));
    let tag = language.text("status.mistake");
    page.verdict(view.flagging(&cells), format_args!("{tag}\t{words}"), &words);
}

fn write_solved(view: render::Board, page: &mut Page) {
    page.verdict(view, page.language.text("status.solved"), page.language.text("hint.solved"));
}

fn write_no_step(view: render::Board, page: &mut Page) {
    page.verdict(view, page.language.text("status.no-step"), page.language.text("hint.no-step"));
}

/// All the steps, on one line.
pub fn trace(
    puzzle: &Puzzle,
    strategy: Strategy,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    let trace = render::trace(&strategy.steps(&puzzle.board, options)?, puzzle.symbols.as_deref());
    match page.look {
        Look::Record => page.outcome(puzzle, Outcome::Trace { trace }),
        _ => page.line(trace),
    }
    Ok(())
}

pub fn steps(
    puzzle: &Puzzle,
    strategy: Strategy,
    page: &mut Page,
    options: &Options,
) -> Result<(), Fault> {
    let steps = strategy.steps(&puzzle.board, options)?;
    if page.look == Look::Record {
        page.outcome(puzzle, Outcome::of_steps(&steps, puzzle.symbols.as_deref(), page.language));
        return Ok(());
    }
    let view = view(puzzle);
    let mut position = Position::new(&puzzle.board);
    for step in &steps {
        page.lesson(Lesson::new(step, Some(view), Reveal::Answer));
        position.apply(step)?;
    }
    let entries = Board::new(puzzle.board.shape(), &position.entries)?;
    if !position.is_full() {
        write_no_step(view.with_entries(&entries), page);
    } else if steps.is_empty() {
        write_solved(view, page);
    }
    Ok(())
}
