//! The steps of a solution in their shortest form.

use std::fmt::{Display, Write};

use super::display::Written;
use crate::logic::{Candidate, Step};
use crate::model::SYMBOLS;

/// Each step's technique and what it does, on one line, which is enough to replay the solution:
/// `pointing: r2c3<>5 r2c4<>5; hidden single: r1c5=1`. Digits are in `symbols`, or the usual ones.
pub fn trace(steps: &[Step], symbols: Option<&str>) -> String {
    let mut text = String::new();
    for step in steps {
        let separator = if text.is_empty() { "" } else { "; " };
        write!(text, "{separator}{}:", step.technique).expect("a string takes any text");
        let symbols = symbols.filter(|symbols| symbols.len() == step.grid.shape().size());
        let symbol = |digit| symbols.unwrap_or(SYMBOLS).as_bytes()[usize::from(digit) - 1].into();
        for effect in effects(step, symbol) {
            write!(text, " {effect}").expect("a string takes any text");
        }
    }
    text
}

/// What a step does, as players write it: `r4c7=5` places a digit, and `r4c7<>5` rules one out.
pub(super) fn effects(
    step: &Step,
    symbol: impl Fn(u8) -> char,
) -> impl Iterator<Item = impl Display> {
    let placements = step.placements.iter().map(|candidate| (candidate, "="));
    let eliminations = step.eliminations.iter().map(|candidate| (candidate, "<>"));
    placements.chain(eliminations).map(move |(&Candidate { cell, digit }, sign)| {
        let symbol = symbol(digit);
        Written(move |out: &mut std::fmt::Formatter| write!(out, "{cell}{sign}{symbol}"))
    })
}
