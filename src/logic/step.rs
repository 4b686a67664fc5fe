//! A step, as data that an app can draw and put into words.

use super::message::Message;
use super::scale::Difficulty;
use super::statement::{Candidate, Node};
use super::technique::Technique;
use crate::model::{Board, Cell, Digits, House, Rule};

/// One deduction.
///
/// To reveal it by degrees, show `nudge` (with its houses or cells), then `technique` (with `parts`
/// and `links`), then `explanation` (with `placements` and `eliminations`).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// Which form of the technique, if that has several: `type 1` to `type 4` of a unique rectangle,
    /// unique loop or BUG, and `contradiction`, `double`, `cell` or `region` of a forcing chain.
    pub subtype: Option<&'static str>,
    /// How hard it is.
    pub rating: Difficulty,
    /// The digits on the board before the step, with its shape.
    pub grid: Board,
    /// The candidates of each cell before the step. A filled cell has its own digit.
    pub marks: Vec<Digits>,
    /// The digits that it places. Each also leaves the marks of the cells that see it.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out.
    pub eliminations: Vec<Candidate>,
    /// The pattern. Several parts may have the same role.
    pub parts: Vec<Part>,
    /// The arrows of a chain or a wing, each after those that lead to it.
    pub links: Vec<Link>,
    /// Where to look, as a sentence that names neither the technique nor the answer.
    pub nudge: Message,
    /// Why the step holds and what it concludes. A chain takes several lines.
    pub explanation: Message,
}

impl Step {
    /// `marks` as a board of the step's shape.
    ///
    /// # Panics
    /// If `marks` was changed, and does not fit that shape.
    pub fn marks_board(&self) -> Board {
        Board::from_marks(self.grid.shape(), &self.marks).expect("a step's marks fit its shape")
    }

    /// The cells of all its parts.
    pub fn cells(&self) -> Vec<Cell> {
        self.parts.iter().flat_map(|part| &part.cells).copied().collect()
    }

    /// The houses of all its parts, the one to look at first.
    pub fn houses(&self) -> Vec<House> {
        self.parts.iter().flat_map(|part| &part.houses).copied().collect()
    }

    /// The candidates of all its parts.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.parts.iter().flat_map(|part| &part.candidates).copied().collect()
    }
}

/// Houses, cells and candidates that play one role in a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What they do.
    pub role: Role,
    /// Its houses, if any.
    pub houses: Vec<House>,
    /// Its cells, if any.
    pub cells: Vec<Cell>,
    /// The candidates of those cells that matter.
    pub candidates: Vec<Candidate>,
}

/// What a [`Part`] does in its pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A single, or the house in which a direct step leaves one.
    Single,
    /// Filled cells that keep a digit out of the rest of a house.
    Blocker,
    /// Houses whose places for a digit are confined, or the cells that aligned exclusion fills.
    Base,
    /// The houses that those places are confined to.
    Cover,
    /// A naked or hidden set.
    Set,
    /// The cell of a wing that sees the others.
    Pivot,
    /// An end of a wing.
    Pincer,
    /// A cell of a unique rectangle or loop that has only its two digits.
    Floor,
    /// A cell of a unique rectangle or loop that has others too.
    Roof,
    /// The candidates that keep the board from being a BUG.
    Extra,
    /// Cells that would be left with no candidate.
    Excluder,
    /// The house whose places for a digit are the cases of a proof.
    Cases,
    /// The nodes of a chain.
    Chain,
}

impl Role {
    /// Its name in lower case, such as `pivot`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Blocker => "blocker",
            Self::Base => "base",
            Self::Cover => "cover",
            Self::Set => "set",
            Self::Pivot => "pivot",
            Self::Pincer => "pincer",
            Self::Floor => "floor",
            Self::Roof => "roof",
            Self::Extra => "extra",
            Self::Excluder => "excluder",
            Self::Cases => "cases",
            Self::Chain => "chain",
        }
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
    /// Why it follows.
    pub reason: Reason,
}

/// Why a [`Link`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A cell holds exactly one digit.
    Cell,
    /// A house holds the digit exactly once, or a constraint keeps the two cells different.
    Rule(Rule),
    /// An inner step with this technique removes the candidate.
    Step(Technique),
}
