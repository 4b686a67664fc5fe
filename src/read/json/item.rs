//! What the values of a list make together: a row, a grid, or several puzzles.

use super::siblings::Siblings;
use crate::memory::extend;
use crate::model::{Cause, MAX_SIZE, Result};
use crate::read::alphabet::Alphabet;
use crate::read::cells::{Content, MAX_TOKENS, Token, flat_puzzle};
use crate::read::draft::{Outcome, completes};
use crate::read::grid::{Row, outcomes_of};
use crate::read::line::{Place, Scratch};
use crate::read::text::{MIN_TRIPLES, read_inner};

/// A list of more rows is no grid, and is cut here.
const MAX_ROWS: usize = 100;

pub(super) struct Found {
    /// Where the value that it came of stands.
    pub offset: usize,
    pub outcome: Outcome,
    /// It is a list so far from a puzzle's shape that it may hold other numbers.
    pub is_far_off: bool,
    pub siblings: Option<Siblings>,
}

impl Found {
    pub fn new(place: Place, outcome: Outcome) -> Self {
        Self { offset: place.offset, outcome, is_far_off: false, siblings: None }
    }

    pub fn error(place: Place, cause: Cause) -> Self {
        Self::new(place, Err(place.error(cause)))
    }

    pub fn completes(&self, other: &Self) -> bool {
        completes(&self.outcome, &other.outcome)
    }
}

/// What a value amounts to, for the list around it.
pub(super) enum Item {
    Cell(Token),
    Row(Row),
    Puzzles(Vec<Found>),
}

impl Item {
    /// A string or a number: a cell, a row or a whole puzzle.
    pub fn of_scalar(text: &[u8], place: Place, alphabet: &Alphabet) -> Result<Self> {
        let mut scratch = Scratch::default();
        let line = scratch.line(place, text)?;
        let content = match Content::of(line.text.trim_ascii()) {
            Content::Empty => Content::BLANK,
            // A number in a list is a number, and no pencil marks.
            Content::Digits { number, .. } => Content::Digits { number, candidates: None },
            content => content,
        };
        if text.len() >= 4 && matches!(content, Content::Word(_) | Content::Digits { .. }) {
            let may_be_row = text.len() < 80 || text.contains(&b' ');
            match may_be_row.then(|| Row::of(&line, alphabet)).flatten() {
                Some(row) if !row.is_whole(alphabet) => return Ok(Self::Row(row)),
                _ if text.len() < 16 => {}
                _ => {
                    let found = read_inner(text, place, alphabet).map(|one| Found::new(place, one));
                    return Ok(Self::Puzzles(Vec::from_iter(found)));
                }
            }
        }
        Ok(Self::Cell(Token { place, content }))
    }

    pub fn of_list(
        items: impl ExactSizeIterator<Item = Result<Self>>,
        alphabet: &Alphabet,
    ) -> Result<Self> {
        let length = items.len();
        let mut cells = Vec::with_capacity(length.min(MAX_TOKENS));
        let mut rows = Vec::new();
        let mut found = Vec::new();
        for item in items {
            match item? {
                Self::Cell(cell) => cells.extend((cells.len() < MAX_TOKENS).then_some(cell)),
                Self::Row(row) if length == 1 => return Ok(Self::Row(row)),
                Self::Row(row) => rows.push(row),
                Self::Puzzles(puzzles) if puzzles.is_empty() => {}
                Self::Puzzles(puzzles) => {
                    extend(&mut found, grid(&std::mem::take(&mut rows), alphabet).chain(puzzles))?;
                }
            }
            if rows.len() == MAX_ROWS {
                extend(&mut found, grid(&std::mem::take(&mut rows), alphabet))?;
            }
        }
        if !found.is_empty() || cells.len() < 4 * rows.len() {
            extend(&mut found, grid(&rows, alphabet))?;
            return Ok(Self::Puzzles(found));
        }
        // A long word among cells is a damaged cell, which keeps its place in the count.
        cells
            .extend(rows.iter().map(|row| Token { place: row.start(), content: Content::Word(1) }));
        let foreign =
            cells.iter().filter(|cell| cell.content.foreign_length(MAX_SIZE, alphabet) > 0);
        if cells.len() < alphabet.sizes()[0].min(3) || 4 * foreign.count() > cells.len() {
            return Ok(Self::Puzzles(Vec::new()));
        }
        let row = Row::new(cells);
        if !row.is_whole(alphabet) {
            return Ok(Self::Row(row));
        }
        let found = Found::new(row.start(), flat_puzzle(&row.tokens, alphabet));
        Ok(Self::Puzzles(vec![Found { is_far_off: is_far_off(row.width, alphabet), ..found }]))
    }
}

/// The grid that the rows of a list make.
fn grid(rows: &[Row], alphabet: &Alphabet) -> impl Iterator<Item = Found> {
    // An id or a date beside a puzzle is no grid of one row, and nor are a few colours or points.
    let is_triples = alphabet.sizes()[0] > 3 && rows.iter().all(|row| row.width == 3);
    let min_rows = if is_triples { MIN_TRIPLES } else { alphabet.sizes()[0].min(3) };
    let is_grid = rows.len() >= min_rows || rows.iter().any(|row| row.width == 16);
    let outcomes = if is_grid { outcomes_of(rows, alphabet) } else { Vec::new() };
    let is_far_off = is_triples || is_far_off(rows.iter().map(|row| row.width).sum(), alphabet);
    outcomes.into_iter().map(move |outcome| match &outcome {
        Ok(draft) => Found::new(draft.place, outcome),
        Err(_) => Found { is_far_off, ..Found::new(rows[0].start(), outcome) },
    })
}

/// Whether this many cells are more than a row away from any board.
fn is_far_off(cells: usize, alphabet: &Alphabet) -> bool {
    alphabet.sizes().iter().all(|&size| cells.abs_diff(size * size) > size)
}
