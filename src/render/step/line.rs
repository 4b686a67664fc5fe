//! Steps as one line of text, without their board.

use std::fmt::{self, Display, Formatter};

use super::lesson::Lesson;
use super::reveal::Reveal;
use crate::render::display::Written;
use crate::render::trace::effects;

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
                let effects = lessons
                    .iter()
                    .flat_map(|lesson| effects(lesson.step, |digit| lesson.puzzle.symbol(digit)));
                join(effects, " ", out)?;
                out.write_str("\t")?;
            }
            let words: Result<Vec<_>, _> = lessons.iter().map(Lesson::words).collect();
            let words = words.or(Err(fmt::Error))?;
            join(words.iter().flat_map(|words| words.lines()).map(str::trim), " ", out)
        })
    }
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
