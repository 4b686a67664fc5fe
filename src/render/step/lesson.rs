//! Which step to show, how much of it, and in what words.

use super::reveal::Reveal;
use crate::logic::{Family, Step, Technique};
use crate::memory;
use crate::model::{Digits, MAX_MARKED_SIZE, Result, digit_bit};
use crate::render::board::Board;
use crate::render::theme::Theme;
use crate::words::Language;

/// A step to draw.
#[derive(Clone, Copy, Debug)]
pub struct Lesson<'a> {
    pub(super) step: &'a Step,
    pub(super) puzzle: Board<'a>,
    pub(super) reveal: Reveal,
    pub(super) has_caption: bool,
}

impl<'a> Lesson<'a> {
    /// `step`, as far as `reveal` says. With a view of its `puzzle`, it is shown in that view's
    /// symbols, theme and language, and the digits that are not givens are drawn as entries.
    ///
    /// # Panics
    /// If the puzzle has another shape.
    pub fn new(step: &'a Step, puzzle: Option<Board<'a>>, reveal: Reveal) -> Self {
        let puzzle = puzzle.unwrap_or(Board::of(&step.grid));
        assert_eq!(puzzle.shape, step.grid.shape());
        Self { step, puzzle, reveal, has_caption: true }
    }

    /// The same lesson with no heading or sentences in its picture, for an app that shows those as
    /// text. The legend stays.
    pub fn without_caption(self) -> Self {
        Self { has_caption: false, ..self }
    }

    /// The same lesson in the colours of `theme`, where it is displayed as SVG.
    pub fn themed(self, theme: &'a Theme) -> Self {
        Self { puzzle: self.puzzle.themed(theme), ..self }
    }

    /// The same lesson with all its words in `language`.
    pub fn in_language(self, language: &'a Language) -> Self {
        Self { puzzle: self.puzzle.in_language(language), ..self }
    }

    pub(in crate::render) fn theme(&self) -> &'a Theme {
        self.puzzle.theme
    }

    pub(super) fn technique(&self) -> &'a str {
        self.puzzle.language.technique(self.step.technique)
    }

    /// The board before the step, with pencil marks if it takes them to see the step.
    pub(super) fn board(&self) -> Board<'a> {
        let board = self.puzzle.with_entries(&self.step.grid);
        let is_single = self.step.technique.family() == Family::Singles;
        let is_plain = self.step.technique == Technique::LastCell
            || is_single && has_only_obvious_marks(self.step);
        if is_plain { board } else { board.with_marks(&self.step.marks) }
    }

    /// Such as `Unique rectangle, type 1 (4.5)`, or `Hint` while the technique is kept back.
    pub(super) fn heading(&self) -> String {
        if self.reveal == Reveal::Where {
            return self.puzzle.language.text("picture.hint").into();
        }
        let language = self.puzzle.language;
        let adds_to_name = |subtype: &&str| !self.step.technique.name().contains(subtype);
        let subtype =
            self.step.subtype.filter(adds_to_name).map(|subtype| language.term("subtype", subtype));
        let subtype = subtype
            .map_or(String::new(), |subtype| format!("{}{subtype}", language.text("join.comma")));
        let mut letters = self.technique().chars();
        let initial = letters.next().unwrap_or_default().to_uppercase();
        format!("{initial}{}{subtype} ({})", letters.as_str(), self.step.rating)
    }

    pub(super) fn words(&self) -> Result<String> {
        let Step { nudge, explanation, .. } = self.step;
        let message = if self.reveal == Reveal::Answer { explanation } else { nudge };
        memory::string(self.puzzle.language.display(message, self.puzzle.symbols))
    }

    /// A chain in Eureka notation, or else no text. It is part of the answer.
    pub(super) fn notation(&self) -> Result<String> {
        let eureka = self.step.eureka.as_ref().filter(|_| self.reveal == Reveal::Answer);
        let Board { language, symbols, .. } = self.puzzle;
        eureka.map_or(Ok(String::new()), |chain| memory::string(language.display(chain, symbols)))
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
