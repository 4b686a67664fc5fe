//! Which step to show, how much of it, and in what words.

use crate::logic::{Difficulty, Step};
use crate::model::Grid;
use crate::render::board::Board;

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
    pub(super) board: Board<'a>,
    pub(super) reveal: Reveal,
}

impl<'a> Lesson<'a> {
    /// `step`, as far as `reveal` says. With `givens`, the other digits are drawn as entries.
    pub fn new(step: &'a Step, givens: Option<&'a Grid>, reveal: Reveal) -> Self {
        let is_plain = step.rating <= BY_EYE
            && step.grid.as_grid().is_some_and(|grid| {
                grid.candidates().is_ok_and(|marks| marks.cells()[..] == step.marks)
            });
        let mut board = givens.map_or(Board::of(&step.grid), Board::new).with_entries(&step.grid);
        board.marks = (!is_plain).then_some(&step.marks);
        Self { step, board, reveal }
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

    pub(super) fn words(&self) -> String {
        if self.reveal == Reveal::Answer { &self.step.explanation } else { &self.step.nudge }
            .to_string()
    }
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
