//! Which rules a text means: its own, together with those that the caller states.

use std::fmt::Display;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::draft::Draft;
use super::rules::{Rules, cause_of};
use crate::model::{
    Board, Cause, Constraint, Digits, Error, Grid, MAX_MARKED_SIZE, Position, Result, Shape,
    digit_bit,
};
use crate::run::Options;
use crate::solve::dispatch;

/// What the caller knows about the puzzles of an input. By default that is nothing: the reader then
/// takes any rules that the text states, and knows 4×4, 9×9, 16×16 and 25×25 boards by their size.
#[derive(Clone, Debug, Default)]
pub struct Expect {
    /// The number of rows, of columns and of symbols. Unless it is a square, the text or `shape`
    /// must state the regions.
    pub size: Option<usize>,
    /// The regions and constraints of every board. Text that states other regions is an error, and
    /// one that states further constraints adds them.
    pub shape: Option<Shape>,
    /// Constraints to add to every board, whatever its regions.
    pub constraints: Vec<Constraint>,
    /// A letter or digit for each value from 1 up, such as `0123456789ABCDEF`, which set the size
    /// too. The usual ones are `1`-`9`, then `A`-`P`.
    pub symbols: Option<String>,
}

/// One puzzle, with what its text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The line where its cells start, from 1.
    pub line: u64,
    /// Its rules, and its givens or pencil marks. They are in range, but may still clash.
    pub board: Board,
    /// The text above a grid of rows, a `.sdk` file's description, or a JSON object's `title`.
    pub title: Option<Box<str>>,
    /// How far a saved game had come. Its entries repeat the givens. In its pencil marks, a filled
    /// cell has its digit, and an unmarked one every digit.
    pub position: Option<Box<Position>>,
    /// The symbols that it is written in, if its text or the caller states them.
    pub symbols: Option<Arc<str>>,
}

impl Puzzle {
    /// A board about which nothing more is known.
    #[inline]
    pub fn new(line: u64, board: Board) -> Self {
        Self { line, board, title: None, position: None, symbols: None }
    }
}

/// Which boards a reader yields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Admit {
    Classic,
    KnownShapes,
    /// Also those whose regions nobody states, for a caller that takes just their cells.
    UnknownShapes,
}

/// Makes boards of drafts.
pub(super) struct Builder {
    expect: Expect,
    admit: Admit,
    /// The shape of a puzzle whose text states no rules, once there has been one.
    usual_shape: Option<Shape>,
}

impl Builder {
    pub fn new(expect: Expect, admit: Admit) -> Result<(Self, Alphabet)> {
        let size = expect.shape.as_ref().map(Shape::size).or(expect.size);
        if expect.size.is_some() && expect.size != size {
            return Err(Error::BadArgument("the size is not that of the shape"));
        }
        let alphabet = Alphabet::new(size, expect.symbols.as_deref())?;
        let usual_shape = expect.shape.as_ref().map(|shape| shape.with(expect.constraints.clone()));
        Ok((Self { usual_shape: usual_shape.transpose()?, expect, admit }, alphabet))
    }

    /// Whether the caller adds nothing to the rules of an ordinary grid.
    pub fn keeps_grids_classic(&self) -> bool {
        self.expect.constraints.is_empty() && self.expect.shape.iter().all(Shape::is_classic)
    }

    fn adds_no_constraints(&self) -> bool {
        let Expect { shape, constraints, .. } = &self.expect;
        constraints.is_empty() && shape.iter().all(|shape| shape.constraints().is_empty())
    }

    pub fn build(&mut self, mut draft: Draft, alphabet: &Alphabet) -> Result<Puzzle> {
        let place = draft.place;
        let shape = self.checked_shape(&mut draft).map_err(|cause| place.error(cause))?;
        let position = position(&shape, &mut draft)?;
        let board = match (&draft.candidates, draft.cells[..].try_into()) {
            (Some(sets), _) => Board::from_marks(&shape, sets)?,
            (None, Ok(cells)) if shape.is_classic() => Board::Grid(Grid(cells)),
            (None, _) => Board::new(&shape, &draft.cells)?,
        };
        Ok(Puzzle {
            line: draft.place.line,
            position,
            board,
            title: draft.title,
            symbols: draft.rules.symbols.or_else(|| alphabet.symbols.clone()),
        })
    }

    /// The shape of `draft`, unless its text shows that this is not the puzzle that was meant.
    fn checked_shape(&mut self, draft: &mut Draft) -> Result<Shape, Cause> {
        for shared in std::mem::take(&mut draft.rules.shared_constraints) {
            draft.rules.constraints.extend_from_slice(&shared);
        }
        // The text's solution need obey only the text's own rules.
        let own =
            (draft.solution.is_some() && !self.adds_no_constraints()).then(|| draft.rules.clone());
        let shape = self.shape(draft.size(), &mut draft.rules)?;
        if let Some(solution) = &draft.solution {
            let own = own.and_then(|own| Some(own.regions?.with(own.constraints)));
            let own = own.transpose().map_err(cause_of)?;
            check_solution(solution, &draft.cells, own.as_ref().unwrap_or(&shape))?;
        }
        // A classic shape cannot carry `UnreadRules`, so its solutions are counted here.
        if draft.rules.may_be_incomplete && shape.is_classic() {
            let board = Board::new(&shape, &draft.cells).map_err(cause_of)?;
            if dispatch::count(&board, 2, &Options::default()) == Ok(2) {
                return Err(cause_of(Error::UnreadRules));
            }
        }
        Ok(shape)
    }

    fn shape(&mut self, size: usize, own: &mut Rules) -> Result<Shape, Cause> {
        let Expect { shape: stated, constraints, size: stated_size, .. } = &self.expect;
        let needs_no_regions = self.admit == Admit::UnknownShapes
            && own.constraints.iter().all(|constraint| *constraint == Constraint::Diagonals);
        let has_regions = stated.is_some() || own.regions.is_some();
        if own.has_unclear_walls && !has_regions && !(needs_no_regions && stated_size.is_some()) {
            return Err(Cause::Unclear("these walls do not show the regions: state them"));
        }
        let is_usual = own.regions.is_none() && own.constraints.is_empty();
        let regions = match (&self.usual_shape, stated, &own.regions) {
            (Some(usual), ..) if is_usual => return Ok(usual.clone()),
            (_, Some(stated), Some(own)) if stated.regions() != own.regions() => {
                return Err(Cause::Unclear("the puzzle's own regions differ from the stated ones"));
            }
            (_, Some(shape), _) | (_, _, Some(shape)) => Ok(shape.clone()),
            _ if needs_no_regions => Shape::square(size).or_else(|_| Shape::boxes(size, 1)),
            _ => Shape::square(size),
        };
        let regions = regions.map_err(cause_of)?;
        let mut added = std::mem::take(&mut own.constraints);
        added.extend_from_slice(constraints);
        if own.may_be_incomplete && !(added.is_empty() && regions.is_classic()) {
            added.push(Constraint::UnreadRules);
        }
        let shape = regions.with(added).map_err(cause_of)?;
        if self.admit == Admit::Classic && !shape.is_classic() {
            let rule = shape.constraints().first().map_or("regions", Constraint::name);
            let reason = format!("a puzzle with other rules ({rule}), not an ordinary one");
            return Err(Cause::Shape(reason));
        }
        if is_usual {
            self.usual_shape = Some(shape.clone());
        }
        Ok(shape)
    }
}

fn check_solution(solution: &[u8], givens: &[u8], shape: &Shape) -> Result<(), Cause> {
    let refuse = |fault: &dyn Display| {
        Cause::Shape(format!(
            "the puzzle's own solution breaks the rules that can be read: {fault}"
        ))
    };
    let changes = |(&given, &digit): (&u8, &u8)| given != 0 && digit != 0 && given != digit;
    if let Some(index) = givens.iter().zip(solution).position(changes) {
        return Err(refuse(&format_args!("it changes the given in {}", shape.cell(index))));
    }
    Board::new(shape, solution).and_then(|board| board.check()).map_err(|error| refuse(&error))
}

fn position(shape: &Shape, draft: &mut Draft) -> Result<Option<Box<Position>>> {
    if draft.entries.is_none() && draft.marks.is_none() {
        return Ok(None);
    }
    let mut entries = draft.entries.take().map_or_else(|| draft.cells.clone(), Vec::from);
    for (entry, &given) in entries.iter_mut().zip(&draft.cells).filter(|(_, given)| **given != 0) {
        *entry = given;
    }
    let mut marks = draft.marks.take().map(Vec::from);
    // Other programs' games become a grid of candidates, in which every cell has some.
    let to_complete = marks.iter_mut().filter(|_| draft.notes.is_none());
    for (set, &entry) in to_complete.flatten().zip(&entries) {
        if entry != 0 {
            *set = digit_bit(entry);
        } else if *set == 0 {
            *set = Digits::MAX >> (MAX_MARKED_SIZE - shape.size());
        }
    }
    Ok(Some(Box::new(Position {
        entries,
        marks,
        notes: draft.notes.unwrap_or_default(),
        givens: Board::new(shape, &draft.cells)?,
    })))
}
