//! A step of a solution: its board with the pattern marked, and its words.

mod picture;
mod rows;

use std::fmt::{self, Display, Formatter, Write};

use super::board::Board;
use super::{Style, Written, frame};
use crate::logic::{Candidate, Difficulty, Step};
use crate::{Cell, Grid};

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
    step: &'a Step,
    board: Board<'a>,
    reveal: Reveal,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Placed,
    Eliminated,
    /// In the pattern, or true in a chain.
    Pattern,
    /// Only ever false in a chain.
    Excluded,
}

impl<'a> Lesson<'a> {
    /// `step`, as far as `reveal` says. With `givens`, the other digits are drawn as entries.
    pub fn new(step: &'a Step, givens: Option<&'a Grid>, reveal: Reveal) -> Self {
        let is_plain = step.rating <= BY_EYE && step.grid.candidates() == Ok(step.marks);
        let marks = (!is_plain).then_some(&step.marks);
        let board = Board::in_play(givens.unwrap_or(&step.grid), Some(&step.grid), marks);
        Self { step, board, reveal }
    }

    /// The step in `style`. A line has no board: it is the rating, the technique, the
    /// effects (`r4c7=5`, `r4c7<>5`) and the explanation, parted by tabs.
    pub fn display(self, style: Style) -> impl Display + 'a {
        Written(move |out: &mut Formatter| match style {
            Style::Line => Self::write_line(&[self], out),
            Style::Grid | Style::Wide => rows::write(&self, &frame::TIGHT_ASCII, false, out),
            Style::Terminal { color } => rows::write(&self, &frame::BOX_DRAWING, color, out),
            Style::Svg => picture::write(&self, out),
        })
    }

    /// Steps that follow each other as one line, whose rating is that of the hardest.
    pub fn line(lessons: &[Self]) -> impl Display {
        Written(move |out: &mut Formatter| Self::write_line(lessons, out))
    }

    /// What it does, as players write it: `r4c7=5` places a digit, and `r4c7<>5` rules one out.
    fn effects(&self) -> impl Display + 'a {
        let Step { placements, eliminations, .. } = self.step;
        Written(move |out: &mut Formatter| {
            let placed = placements.iter().map(|candidate| (candidate, "="));
            let effects = placed.chain(eliminations.iter().map(|candidate| (candidate, "<>")));
            write_parted(effects, " ", out, |(Candidate { cell, digit }, sign), out| {
                write!(out, "{cell}{sign}{digit}")
            })
        })
    }

    fn write_line(lessons: &[Self], out: &mut dyn Write) -> fmt::Result {
        let Some(hardest) = lessons.iter().max_by_key(|lesson| lesson.step.rating) else {
            return Ok(());
        };
        if hardest.reveal >= Reveal::Technique {
            write!(out, "{}\t", hardest.step.rating)?;
            write_parted(lessons, ", ", out, |lesson, out| lesson.write_technique(out))?;
            out.write_char('\t')?;
        }
        if hardest.reveal == Reveal::Answer {
            write_parted(lessons, " ", out, |lesson, out| write!(out, "{}", lesson.effects()))?;
            out.write_char('\t')?;
        }
        let lines = lessons.iter().flat_map(|lesson| lesson.words().lines());
        write_parted(lines, " ", out, |line, out| out.write_str(line.trim()))
    }

    fn write_technique(&self, out: &mut dyn Write) -> fmt::Result {
        out.write_str(self.step.technique.name())
    }

    /// Such as `Hidden pair (3.4)`, or `Hint` while the technique is kept back.
    fn heading(&self) -> impl Display + 'a {
        let Self { step, reveal, .. } = *self;
        Written(move |out: &mut Formatter| {
            if reveal == Reveal::Where {
                return out.write_str("Hint");
            }
            let mut letters = step.technique.name().chars();
            let initial = letters.next().unwrap_or_default().to_ascii_uppercase();
            write!(out, "{initial}{} ({})", letters.as_str(), step.rating)
        })
    }

    fn words(&self) -> &'a str {
        if self.reveal == Reveal::Answer { &self.step.explanation } else { &self.step.nudge }
    }

    /// Calls `write` with the indent and the text of each line of its words, which are wrapped at
    /// `width` characters.
    #[inline(never)]
    fn wrap(&self, width: usize, write: &mut dyn FnMut(usize, &str) -> fmt::Result) -> fmt::Result {
        for paragraph in self.words().lines() {
            let mut rest = paragraph.trim_start();
            let indent = (paragraph.len() - rest.len()).min(width / 2);
            while !rest.is_empty() {
                let spaces = rest.match_indices(' ').map(|(at, _)| at).chain([rest.len()]);
                let end =
                    spaces.reduce(|end, next| if next + indent <= width { next } else { end });
                let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
                write(indent, line)?;
                rest = after.trim_start();
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn in_house(&self, cell: Cell) -> bool {
        cell.houses().iter().any(|house| self.step.houses.contains(house))
    }

    /// Where there is a house to look at, the cells would give too much away.
    fn in_pattern(&self, cell: Cell) -> bool {
        let is_shown = self.reveal > Reveal::Where || self.step.houses.is_empty();
        is_shown && self.step.cells.contains(&cell)
    }

    fn role(&self, cell: Cell, digit: u8) -> Option<Role> {
        let (step, candidate) = (self.step, Candidate { cell, digit });
        let says = |on| {
            let mut nodes = step.links.iter().flat_map(|link| [link.from, link.to]);
            nodes.any(|node| node.candidate == candidate && node.on == on)
        };
        let is_answer = self.reveal == Reveal::Answer;
        match self.reveal {
            Reveal::Where => None,
            _ if step.placements.contains(&candidate) => is_answer.then_some(Role::Placed),
            _ if step.eliminations.contains(&candidate) => is_answer.then_some(Role::Eliminated),
            _ if says(false) && !says(true) => Some(Role::Excluded),
            _ => (step.candidates.contains(&candidate) || says(true)).then_some(Role::Pattern),
        }
    }

    /// The digit that the step is seen to place in `cell`.
    fn placed_in(&self, cell: Cell) -> Option<u8> {
        let placed = self.step.placements.iter().find(|placement| placement.cell == cell)?;
        (self.reveal == Reveal::Answer).then_some(placed.digit)
    }
}

fn write_parted<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    out: &mut dyn Write,
    write: impl Fn(T, &mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        out.write_str(if index > 0 { separator } else { "" })?;
        write(item, out)
    })
}
