//! The phrases that explanations share.

use std::fmt::{Display, Write};

use super::Step;
use super::layout::{Cells, Nine, bits, each, public_cell, those};

/// `a`, `a and b`, or `a, b and c`, with `last` in place of "and".
pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let mut list = List::default();
    for item in items {
        list.push(&item);
    }
    list.finish(last)
}

/// Items parted by commas. It is not generic, so that its code is there only once.
#[derive(Default)]
struct List {
    text: String,
    last_comma: usize,
}

impl List {
    #[inline(never)]
    fn push(&mut self, item: &dyn Display) {
        self.last_comma = self.text.len();
        let comma = if self.text.is_empty() { "" } else { ", " };
        write!(self.text, "{comma}{item}").expect("a string takes any text");
    }

    #[inline(never)]
    fn finish(self, last: &str) -> String {
        match self.text.split_at(self.last_comma) {
            ("", _) => self.text,
            (first, rest) => format!("{first} {last}{}", &rest[1..]),
        }
    }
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
