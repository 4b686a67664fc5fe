//! The rules in English, for the player. They describe what SudokuPad draws.

use std::collections::BTreeSet;

use super::drawings::Whispers;
use crate::logic::Argument;
use crate::model::{Constraint, Shape};
use crate::words::rules;

/// A paragraph for the regions, and one for each kind of constraint. It does not depend on their
/// order, so a reader can tell that such a `ruleset` adds nothing to the keys beside it.
pub(crate) fn ruleset(regions: &Shape, constraints: &[Constraint]) -> String {
    let opening = match regions.box_size() {
        Some((3, 3)) => "Normal sudoku rules apply.".into(),
        _ => rules::houses(regions, None).to_string(),
    };
    let paragraphs: BTreeSet<_> =
        constraints.iter().filter_map(|one| paragraph(one, regions.size())).collect();
    paragraphs.iter().fold(opening, |text, paragraph| text + "\n\n" + paragraph)
}

fn paragraph(constraint: &Constraint, size: usize) -> Option<String> {
    use Constraint::*;
    let mut message = rules::constraint(constraint, size)?;
    let mut replace = |name, words: &str| {
        let named = message.arguments.iter_mut().filter(|argument| argument.0 == name);
        named.for_each(|argument| argument.1 = Argument::Text(words.into()));
    };
    let mark = match *constraint {
        Clone { .. } => "shaded areas",
        RowIndexer { .. } => "a green cell",
        ColumnIndexer { .. } => "a red cell",
        BoxIndexer { .. } => "a blue cell",
        SlowThermometer { .. } => "a blue thermometer",
        Renban { .. } => "a pink line",
        RegionSumLine { .. } => "a light blue line",
        EntropicLine { .. } => "a peach line",
        ModularLine { .. } => "a teal line",
        Nabner { .. } => "a khaki line",
        DoubleArrow { .. } => "a dark pink line",
        ZipperLine { .. } => "a lavender line",
        Whisper { difference, .. } => match Whispers::of(difference, size) {
            Whispers::German => "a green line",
            Whispers::Dutch => "an orange line",
            Whispers::Numbered(_) => {
                replace("number", "that number");
                "a line with a number"
            }
        },
        _ => return Some(message.to_string()),
    };
    replace("mark", mark);
    Some(message.to_string())
}
