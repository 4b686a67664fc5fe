//! The phrases that explanations share.

use std::fmt::{Display, Write};

use super::Step;
use super::layout::{Cells, Nine, bits, each, public_cell, those};

/// `a`, `a and b`, or `a, b and c`, with `last` in place of "and".
#[inline(never)]
pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let (mut text, mut items) = (String::new(), items.into_iter().peekable());
    while let Some(item) = items.next() {
        let written = match (text.is_empty(), items.peek()) {
            (true, _) => write!(text, "{item}"),
            (false, Some(_)) => write!(text, ", {item}"),
            (false, None) => write!(text, " {last} {item}"),
        };
        written.expect("a string takes any text");
    }
    text
}

#[inline(never)]
pub(super) fn cells(cells: Cells, last: &str) -> String {
    list(each(cells).map(public_cell), last)
}

#[inline(never)]
pub(super) fn digits(digits: Nine, last: &str) -> String {
    list(bits(digits).map(|digit| digit + 1), last)
}

pub(super) fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count]
}

/// What a step does: `r1c2 is 5`, or `remove 3 from r1c2 and r1c3; 4 and 5 from r2c2`.
#[inline(never)]
pub(super) fn outcome(step: &Step) -> String {
    if let Some(placed) = step.placements.first() {
        return format!("{} is {}", placed.cell, placed.digit);
    }
    let mut losers: [Cells; 9] = [0; 9];
    for gone in &step.eliminations {
        losers[usize::from(gone.digit - 1)] |= 1 << gone.cell.index();
    }
    let firsts = (0..9).filter(|&d| losers[d] != 0 && !losers[..d].contains(&losers[d]));
    let parts = firsts.map(|first| {
        let alike = those(|digit| losers[digit] == losers[first]);
        format!("{} from {}", digits(alike, "and"), cells(losers[first], "and"))
    });
    format!("remove {}", parts.collect::<Vec<_>>().join("; "))
}
