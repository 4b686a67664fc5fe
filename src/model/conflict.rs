//! Filled cells that break a rule.

use std::fmt;

use super::cell::{Cell, House};
use super::digits::symbol;

/// A rule that binds cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// They share this house.
    House(House),
    /// A constraint with this [name](crate::shape::Constraint::name) holds between them.
    Constraint(&'static str),
}

/// Filled cells that break a rule: two in a house, or any number under a constraint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The cell that was filled first.
    pub first: Cell,
    /// The cell that clashes with it, or the last of more [`cells`](Self::cells). It is `first`
    /// again if that breaks the rule alone.
    pub second: Cell,
    /// Their row, else their column, their region, another house, or a constraint.
    pub rule: Rule,
    /// The value of `second`, from 1.
    pub digit: u8,
    /// Nothing for a house, so that a grid's check needs no memory.
    breach: Option<Box<Breach>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Breach {
    constraint: Option<usize>,
    cells: Vec<Cell>,
}

impl Conflict {
    pub(super) const fn in_house(house: House, [first, second]: [Cell; 2], digit: u8) -> Self {
        Self { first, second, rule: Rule::House(house), digit, breach: None }
    }

    /// There is at least one of `cells`, and the last holds `digit`.
    pub(super) fn in_constraint(
        name: &'static str,
        constraint: Option<usize>,
        cells: Vec<Cell>,
        digit: u8,
    ) -> Self {
        Self {
            first: cells[0],
            second: cells[cells.len() - 1],
            rule: Rule::Constraint(name),
            digit,
            breach: Some(Box::new(Breach { constraint, cells })),
        }
    }

    /// All the cells that break the rule together, from `first` to `second`.
    pub fn cells(&self) -> Vec<Cell> {
        self.breach.as_ref().map_or_else(|| vec![self.first, self.second], |own| own.cells.clone())
    }

    /// Which of the shape's [constraints](crate::shape::Shape::constraints) is broken, unless the
    /// rule is a house or the puzzle's own pencil marks.
    pub fn constraint(&self) -> Option<usize> {
        self.breach.as_ref()?.constraint
    }

    /// Its sentence for a board that is written in `symbols`, or else in the usual ones.
    pub fn describe(&self, symbols: Option<&str>) -> String {
        let Self { first, second, rule, digit, .. } = *self;
        let house = match rule {
            Rule::House(house) => house,
            Rule::Constraint(name) if first == second => {
                return format!("{first} breaks the {name} rule");
            }
            Rule::Constraint(name) => {
                let cells: Vec<String> = self.cells().iter().map(Cell::to_string).collect();
                let earlier = cells[..cells.len() - 1].join(", ");
                return format!("{earlier} and {second} break the {name} rule");
            }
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
