//! Which step to show, how much of it, and in what words.

use crate::logic::{Difficulty, Step};
use crate::memory;
use crate::model::{Digits, MAX_MARKED_SIZE, Result, digit_bit};
use crate::render::board::Board;
use crate::words::ENGLISH;

/// Up to this rating a step is a hidden single, which is found without pencil marks.
const BY_EYE: Difficulty = Difficulty::from_tenths(15);

/// How much of a step is given away. Each degree adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    /// Where to look.
    Where,
    /// The technique, and its pattern.
    Technique,
    /// What follows, and why.
    Answer,
}

/// A step to draw.
#[derive(Clone, Copy, Debug)]
pub struct Lesson<'a> {
    pub(super) step: &'a Step,
    pub(super) puzzle: Board<'a>,
    pub(super) reveal: Reveal,
}

impl<'a> Lesson<'a> {
    /// `step`, as far as `reveal` says. With a view of its `puzzle`, it is shown in that view's
    /// symbols, and the digits that are not givens are drawn as entries.
    ///
    /// # Panics
    /// If the puzzle has another shape.
    pub fn new(step: &'a Step, puzzle: Option<Board<'a>>, reveal: Reveal) -> Self {
        let puzzle = puzzle.unwrap_or(Board::of(&step.grid));
        assert_eq!(puzzle.shape, step.grid.shape());
        Self { step, puzzle, reveal }
    }

    /// The board before the step, with pencil marks if it takes them to see the step.
    pub(super) fn board(&self) -> Board<'a> {
        let board = self.puzzle.with_entries(&self.step.grid);
        let is_plain = self.step.rating <= BY_EYE && has_only_obvious_marks(self.step);
        if is_plain { board } else { board.with_marks(&self.step.marks) }
    }

    /// Such as `Hidden pair (3.4)`, or `Hint` while the technique is kept back.
    pub(super) fn heading(&self) -> String {
        if self.reveal == Reveal::Where {
            return "Hint".into();
        }
        let mut letters = self.step.technique.name().chars();
        let initial = letters.next().unwrap_or_default().to_ascii_uppercase();
        format!("{initial}{} ({})", letters.as_str(), self.step.rating)
    }

    pub(super) fn words(&self) -> Result<String> {
        let Step { nudge, explanation, .. } = self.step;
        let message = if self.reveal == Reveal::Answer { explanation } else { nudge };
        memory::string(ENGLISH.display(message, self.puzzle.symbols))
    }
}

/// Whether each empty cell has just the candidates that the digits in its houses leave.
fn has_only_obvious_marks(step: &Step) -> bool {
    let digits = step.grid.cells();
    let shape = step.grid.shape();
    let mut obvious = vec![Digits::MAX >> (MAX_MARKED_SIZE - shape.size()); digits.len()];
    for house in &shape.primitives().houses {
        let cells = house.cells.iter().map(|&cell| usize::from(cell));
        let taken = cells.clone().fold(0, |set, cell| set | digit_bit(digits[cell]));
        cells.for_each(|cell| obvious[cell] &= !taken);
    }
    (0..digits.len()).all(|cell| digits[cell] != 0 || step.marks[cell] == obvious[cell])
}

/// The indent and the text of each line of `words`, when they are wrapped at `width` characters.
pub(super) fn wrap(words: &str, width: usize) -> impl Iterator<Item = (usize, &str)> {
    words.lines().flat_map(move |paragraph| {
        let mut rest = paragraph.trim_start();
        let indent = (paragraph.len() - rest.len()).min(width / 2);
        std::iter::from_fn(move || {
            let mut breaks = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]);
            let first = breaks.next().filter(|&end| end > 0)?;
            let end = breaks.take_while(|end| indent + end <= width).last().unwrap_or(first);
            let (line, after) = rest.split_at(end);
            rest = after.trim_start();
            Some((indent, line))
        })
    })
}
