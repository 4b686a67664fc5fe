//! A step, as data that an app can draw and words that a learner can follow.

use std::fmt;

use super::{Difficulty, Technique};
use crate::{Cell, Grid, House, Marks};

/// A digit in a cell. Shown as `5 in r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit, 1 to 9.
    pub digit: u8,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

/// A statement in a chain. Shown as `r4c7 is 5` or `r4c7 is not 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    /// What it speaks of.
    pub candidate: Candidate,
    /// Whether it says that the cell holds the digit, or that it does not.
    pub on: bool,
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.candidate;
        write!(f, "{cell} is {}{digit}", if self.on { "" } else { "not " })
    }
}

/// An arrow of a chain: `from`, with any other links into `to` in this branch, implies `to`.
///
/// By custom a link into an on node (a strong link) is drawn solid, and any other dashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    /// The premise.
    pub from: Node,
    /// What follows.
    pub to: Node,
    /// Which of the step's assumptions it follows from, counting from 0.
    pub branch: u8,
}

/// One deduction.
///
/// To reveal it by degrees, show `nudge` (with `houses` or `cells`), then `technique` (with
/// `candidates` and `links`), then `explanation` (with `placements` and `eliminations`).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Difficulty,
    /// The digits on the board before the step.
    pub grid: Grid,
    /// The candidates before the step. A filled cell has its own digit.
    pub marks: Marks,
    /// The digits that it places. Each also leaves the marks of its row, column and box.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out.
    pub eliminations: Vec<Candidate>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The houses of the pattern, the one to look at first.
    pub houses: Vec<House>,
    /// The candidates of the pattern.
    pub candidates: Vec<Candidate>,
    /// The arrows of a chain or a wing, each after those that lead to it.
    pub links: Vec<Link>,
    /// Where to look, as a sentence that names neither the technique nor the answer.
    pub nudge: String,
    /// Why the step holds and what it concludes, in plain English. A chain takes several lines.
    pub explanation: String,
}
