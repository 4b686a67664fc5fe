//! `hint` and `steps`.

use std::ffi::OsString;

use sudoku::logic::{self, Candidate, Hint, Mistake, Node, Position, Step};
use sudoku::render::{self, Lesson, Reveal};
use sudoku::{Grid, Marks, Options, read};

use super::rate::number;
use crate::args;
use crate::fault::Fault;
use crate::input::option_value;
use crate::json::Object;
use crate::page::{Look, Page};
use crate::puzzle::{Board, Puzzle};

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
            Some(read::Board::Marks(marks)) => Some(*marks),
            // With at most one mark a cell, they read as a grid.
            Some(read::Board::Grid(grid)) => Some(grid.into()),
            _ => None,
        };
        Ok(Self { entries, marks, reveal: args.reveal })
    }

    pub fn hint(&self, puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
        let (givens, saved) = (puzzle.board.classic("hint")?, puzzle.position.as_deref());
        let position = Position {
            givens: *givens,
            entries: self.entries.or(saved.map(|saved| saved.grid)).unwrap_or(Grid::EMPTY),
            marks: self.marks.or(saved.and_then(|saved| saved.marks)),
        };
        let view = render::Board::in_play(givens, Some(&position.entries), None);
        match logic::hint(&position, options)? {
            Hint::Steps(steps) => {
                // A later step would give away the answer to the first.
                let shown = if self.reveal == Reveal::Answer { &steps } else { &steps[..1] };
                write_hint(puzzle, givens, shown, self.reveal, page);
            }
            Hint::Mistakes(mistakes) => write_mistakes(puzzle, view, &mistakes, page),
            Hint::Solved if page.look == Look::Json => {
                page.object(puzzle, &puzzle.board).field("status", "solved");
            }
            Hint::Solved => page.verdict(view, "solved", "The puzzle is solved."),
        }
        Ok(())
    }
}

fn write_hint(puzzle: &Puzzle, givens: &Grid, steps: &[Step], reveal: Reveal, page: &mut Page) {
    let lessons: Vec<_> =
        steps.iter().map(|step| Lesson::new(step, Some(givens), reveal)).collect();
    match page.look {
        Look::Json => {
            let mut object = page.object(puzzle, &puzzle.board);
            object.field("status", "steps");
            object.objects("steps", steps, |step, object| describe(step, reveal, object));
        }
        Look::Line => page.line(Lesson::line(&lessons)),
        _ => lessons.into_iter().for_each(|lesson| page.lesson(lesson)),
    }
}

fn write_mistakes(puzzle: &Puzzle, view: render::Board, mistakes: &[Mistake], page: &mut Page) {
    if page.look == Look::Json {
        let mut object = page.object(puzzle, &puzzle.board);
        object.field("status", "mistakes").objects("mistakes", mistakes, |mistake, object| {
            let is_entry = matches!(mistake, Mistake::WrongEntry(_));
            object.field("kind", if is_entry { "wrong entry" } else { "struck out" });
            describe_candidate(&mistake.candidate(), object);
            object.field("explanation", mistake.to_string());
        });
        return;
    }
    let cells: Vec<_> = mistakes.iter().map(|mistake| mistake.candidate().cell.index()).collect();
    let words = strings(mistakes).join(" ");
    page.verdict(view.flagging(&cells), format_args!("mistake\t{words}"), &words);
}

pub fn steps(puzzle: &Puzzle, page: &mut Page, options: &Options) -> Result<(), Fault> {
    let givens = puzzle.board.classic("steps")?;
    let steps = logic::steps(givens, options)?;
    if page.look == Look::Json {
        let mut object = page.object(puzzle, &puzzle.board);
        object.objects("steps", &steps, |step, object| describe(step, Reveal::Answer, object));
    } else if steps.is_empty() {
        page.verdict(render::Board::new(givens), "solved", "The puzzle is solved.");
    } else {
        steps.iter().for_each(|step| page.lesson(Lesson::new(step, Some(givens), Reveal::Answer)));
    }
    Ok(())
}

fn describe(step: &Step, reveal: Reveal, object: &mut Object) {
    object.field("nudge", &step.nudge).field("houses", strings(&step.houses));
    if reveal >= Reveal::Technique {
        object.field("technique", step.technique.name()).field("rating", number(step.rating));
        object.field("cells", strings(&step.cells));
    }
    if reveal == Reveal::Answer {
        object.objects("candidates", &step.candidates, describe_candidate);
        object.objects("links", &step.links, |link, object| {
            object
                .field("from", node(link.from))
                .field("to", node(link.to))
                .field("branch", link.branch);
        });
        object.objects("placements", &step.placements, describe_candidate);
        object.objects("eliminations", &step.eliminations, describe_candidate);
        object.field("explanation", &step.explanation);
    }
    object.board("grid", &Board::Grid(step.grid)).board("marks", &Board::Marks(step.marks.into()));
}

fn describe_candidate(Candidate { cell, digit }: &Candidate, object: &mut Object) {
    object.field("cell", cell.to_string()).field("digit", digit);
}

fn node(Node { candidate: Candidate { cell, digit }, on }: Node) -> serde_json::Value {
    serde_json::json!({ "cell": cell.to_string(), "digit": digit, "on": on })
}

fn strings(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}
