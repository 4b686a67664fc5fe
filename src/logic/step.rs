//! A step, as data that an app can draw and put into words.

use super::message::Message;
use super::role::Role;
use super::scale::Difficulty;
use super::statement::{Candidate, Node};
use super::technique::Technique;
use crate::model::{Board, Cell, Digits, House, Rule};

/// One deduction.
///
/// To reveal it by degrees, show `nudge` (with `focus`), then `technique` (with `parts`
/// and `links`), then `explanation` (with `placements` and `eliminations`).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// Which form of the technique, if that has several, such as `type 4` of a unique rectangle.
    pub subtype: Option<&'static str>,
    /// How hard it is, by the costs of its strategy.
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
    /// The houses and cells that the nudge names.
    pub focus: Part,
    /// Why the step holds and what it concludes. A chain takes several lines.
    pub explanation: Message,
    /// A coach's chain in the Eureka notation of the forums.
    pub eureka: Option<Message>,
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

impl Part {
    pub(crate) fn empty(role: Role) -> Self {
        Self { role, houses: Vec::new(), cells: Vec::new(), candidates: Vec::new() }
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
    /// For `from` and for `to`, if it is a digit in several cells: the index among the step's parts
    /// of the [`Role::Group`] that has them all. The node itself then names the first.
    pub groups: [Option<usize>; 2],
}

impl Link {
    /// A link between two single candidates.
    pub(crate) fn new(from: Node, to: Node, branch: u8, reason: Reason) -> Self {
        Self { from, to, branch, reason, groups: [None; 2] }
    }
}

/// Why a [`Link`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// A cell holds exactly one digit.
    Cell,
    /// A house holds the digit exactly once, or a constraint keeps the two cells different.
    Rule(Rule),
    /// An almost locked set that loses one digit holds all its others.
    AlmostLockedSet,
    /// An inner step with this technique removes the candidate.
    Step(Technique),
}
