//! Two cells that break a rule.

use std::fmt;

use super::cell::{Cell, House};
use super::digits::{symbol, symbol_bit};

/// A rule that binds two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// They share this house.
    House(House),
    /// A constraint with this [name](crate::shape::Constraint::name) holds between them.
    Constraint(&'static str),
}

/// Two filled cells that break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The cell that was filled first.
    pub first: Cell,
    /// The cell that clashes with it.
    pub second: Cell,
    /// Their row, else their column, their region, another house, or a constraint.
    pub rule: Rule,
    /// The value of `second`, from 1.
    pub digit: u8,
}

impl Conflict {
    /// Its sentence for a board that is written in `symbols`, or else in the usual ones.
    pub fn describe(&self, symbols: Option<&str>) -> String {
        let Self { first, second, rule, digit } = *self;
        let house = match rule {
            Rule::House(house) => house,
            Rule::Constraint(name) => return format!("{first} and {second} break the {name} rule"),
        };
        let held = match symbols.and_then(|all| all.chars().nth(digit.wrapping_sub(1).into())) {
            Some(own) => own.to_string(),
            // The board may have been written in letters or in numbers.
            None if digit > 9 => format!("{} ({digit})", symbol(digit)),
            None => digit.to_string(),
        };
        format!("{first} and {second} both hold {held} in {house}")
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(None))
    }
}

/// The first cell whose symbol an earlier cell of one of its houses holds. `seen` has a zeroed word
/// for each house.
pub(super) fn first_repeat<'a>(
    cells: &[u8],
    houses_of: impl Fn(usize) -> &'a [u8],
    seen: &mut [u32],
) -> Option<usize> {
    (0..cells.len()).find(|&cell| {
        let symbol = symbol_bit(cells[cell]);
        let mut repeated = 0;
        for &house in houses_of(cell) {
            repeated |= seen[usize::from(house)] & symbol;
            seen[usize::from(house)] |= symbol;
        }
        repeated != 0
    })
}
