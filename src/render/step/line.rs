//! Steps as one line of text, without their board.

use std::fmt::{self, Display, Formatter};

use super::lesson::Lesson;
use super::reveal::Reveal;
use crate::logic::Candidate;
use crate::render::display::Written;

impl Lesson<'_> {
    /// Steps that follow each other as one line, whose rating is that of the hardest.
    pub fn line(lessons: &[Self]) -> impl Display {
        Written(move |out: &mut Formatter| {
            let Some(hardest) = lessons.iter().max_by_key(|lesson| lesson.step.rating) else {
                return Ok(());
            };
            if hardest.reveal >= Reveal::Technique {
                write!(out, "{}\t", hardest.step.rating)?;
                join(lessons.iter().map(Lesson::technique), ", ", out)?;
                out.write_str("\t")?;
            }
            if hardest.reveal == Reveal::Answer {
                join(lessons.iter().flat_map(effects), " ", out)?;
                out.write_str("\t")?;
            }
            let words: Result<Vec<_>, _> = lessons.iter().map(Lesson::words).collect();
            let words = words.or(Err(fmt::Error))?;
            join(words.iter().flat_map(|words| words.lines()).map(str::trim), " ", out)
        })
    }
}

/// What it does, as players write it: `r4c7=5` places a digit, and `r4c7<>5` rules one out.
fn effects(lesson: &Lesson) -> impl Iterator<Item = impl Display> {
    let placements = lesson.step.placements.iter().map(|candidate| (candidate, "="));
    let eliminations = lesson.step.eliminations.iter().map(|candidate| (candidate, "<>"));
    placements.chain(eliminations).map(|(&Candidate { cell, digit }, sign)| {
        let symbol = lesson.puzzle.symbol(digit);
        Written(move |out: &mut Formatter| write!(out, "{cell}{sign}{symbol}"))
    })
}

fn join(
    items: impl Iterator<Item = impl Display>,
    separator: &str,
    out: &mut Formatter,
) -> fmt::Result {
    items.enumerate().try_for_each(|(index, item)| {
        write!(out, "{}{item}", if index > 0 { separator } else { "" })
    })
}
