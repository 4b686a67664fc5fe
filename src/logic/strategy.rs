//! Which techniques are tried, and in what order.

use std::fmt;
use std::str::FromStr;

use super::family::is_same_name;
use super::scale::Difficulty;
use super::technique::Technique;
use super::techniques::Techniques;
use crate::model::{Error, Result};

/// An order of techniques, with their costs. A step comes from the first technique that has one,
/// even if a later technique has a step that rates lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    pub(super) is_coach: bool,
    pub(super) left_out: Techniques,
}

/// The order of the explainer and that of the coach, each with its length.
static ORDERS: [([Technique; Technique::ALL.len()], usize); 2] = [by_cost(0), by_cost(1)];

impl Strategy {
    /// What a person sees first, and of each technique the smallest instance. It is the default.
    pub const COACH: Self = Self { is_coach: true, left_out: Techniques::NONE };

    /// Sudoku Explainer's order, which every rating uses.
    pub const EXPLAINER: Self = Self { is_coach: false, left_out: Techniques::NONE };

    /// Every strategy.
    pub const ALL: &[Self] = &[Self::COACH, Self::EXPLAINER];

    /// Its name: `coach` or `explainer`.
    pub const fn name(self) -> &'static str {
        if self.is_coach { "coach" } else { "explainer" }
    }

    /// The same strategy, but it never uses these techniques. Without brute force, it may run out
    /// of steps before the board is full.
    #[must_use]
    pub fn without(self, techniques: Techniques) -> Self {
        Self { left_out: self.left_out | techniques, ..self }
    }

    /// The techniques that it uses, in the order in which it tries them.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        self.order().iter().copied().filter(move |&technique| !self.left_out.contains(technique))
    }

    /// What the easiest step with `technique` rates, if it uses that.
    pub fn cost(self, technique: Technique) -> Option<Difficulty> {
        let tenths = technique.costs()[usize::from(self.is_coach)];
        (tenths != 0 && !self.left_out.contains(technique)).then(|| Difficulty::from_tenths(tenths))
    }

    /// Its techniques, with those that are left out.
    pub(super) fn order(self) -> &'static [Technique] {
        let (order, len) = &ORDERS[usize::from(self.is_coach)];
        &order[..*len]
    }
}

/// The techniques that have a cost in this column of the catalogue, by that cost and then by id.
const fn by_cost(column: usize) -> ([Technique; Technique::ALL.len()], usize) {
    let mut order = [Technique::BruteForce; _];
    let (mut len, mut next) = (0, 0);
    while next < Technique::ALL.len() {
        let technique = Technique::ALL[next];
        next += 1;
        if technique.costs()[column] == 0 {
            continue;
        }
        let mut place = len;
        while place > 0 && order[place - 1].costs()[column] > technique.costs()[column] {
            order[place] = order[place - 1];
            place -= 1;
        }
        order[place] = technique;
        len += 1;
    }
    (order, len)
}

impl Default for Strategy {
    fn default() -> Self {
        Self::COACH
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any case.
impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL.iter().find(|strategy| is_same_name(strategy.name(), text));
        named.copied().ok_or(Error::BadArgument("a strategy is coach or explainer"))
    }
}
