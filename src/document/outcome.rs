//! The keys that say what was found out about a puzzle.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use super::records::{MistakeRecord, RatingRecord, StepRecord};
use crate::logic::{Hint, Step};
use crate::model::{Cell, Conflict, Constraint, Shape};
use crate::render::Reveal;
use crate::words::Language;

/// What was found out about a puzzle. Its keys tell the cases apart, and a board is in the line
/// style and the symbols of its document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Outcome {
    /// It was solved.
    Solved {
        /// A solution.
        solution: String,
        /// Whether it has no other.
        unique: bool,
        /// If they were asked for, the retries of a plain backtracker, or `null` for too many.
        #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
        retries: Option<Option<u64>>,
    },
    /// It was generated.
    Generated {
        /// Its solution.
        solution: String,
        /// The seed that gives it again.
        seed: u64,
        /// Its place among the puzzles of that seed, from 0.
        index: u64,
        /// Its rating, whose keys stand beside the others.
        #[serde(flatten)]
        rating: Option<RatingRecord>,
    },
    /// It was made for practice.
    Practice {
        /// The technique of its next step.
        technique: String,
        /// The digits that have been entered.
        entries: String,
        /// The pencil marks.
        marks: String,
        /// The seed that gives it again.
        seed: u64,
        /// Its place among the positions of that seed, from 0.
        index: u64,
    },
    /// Its solutions were counted.
    Counted {
        /// How many were found.
        count: u64,
        /// False if counting stopped at the limit.
        complete: bool,
    },
    /// Its solutions were listed. A [`SolutionList`](super::SolutionList) writes any number of them.
    Listed {
        /// Those that were found.
        solutions: Vec<String>,
        /// Whether those are all.
        complete: bool,
        /// Why listing failed part of the way.
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    /// Its givens break a rule.
    Clash {
        /// [`Status::Clash`].
        status: Status,
        /// The first conflict, whose keys stand beside the others.
        #[serde(flatten)]
        first: ConflictRecord,
        /// All the conflicts, if they were asked for.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        conflicts: Vec<ConflictRecord>,
    },
    /// A player has made mistakes in it.
    Mistakes {
        /// [`Status::Mistakes`].
        status: Status,
        /// Each of them, in reading order.
        mistakes: Vec<MistakeRecord>,
    },
    /// The steps of a hint, or of a whole solution.
    Steps {
        /// [`Status::Steps`], for a hint.
        #[serde(skip_serializing_if = "Option::is_none")]
        status: Option<Status>,
        /// The steps in their order.
        steps: Vec<StepRecord>,
    },
    /// Its steps were written as a [`trace`](crate::render::trace).
    Trace {
        /// Each step's technique and what it does.
        trace: String,
    },
    /// It was checked, together with a solution that came with it.
    Graded {
        /// How it stands.
        status: Status,
        /// The [`Grade`](crate::shape::Grade) of that solution, or `unreadable`.
        grade: Cow<'static, str>,
    },
    /// It was checked, or a player has solved it.
    Checked {
        /// How it stands.
        status: Status,
    },
    /// Its true candidates were found.
    Candidates {
        /// Each cell's digits that are in some solution, as pencil marks.
        marks: String,
    },
    /// It was rated.
    Rated(RatingRecord),
    /// It was asked whether it needs all of its givens.
    Minimal {
        /// Whether it does.
        minimal: bool,
    },
    /// Its automorphisms were counted.
    Automorphisms {
        /// How many it has, the identity included.
        automorphisms: u64,
    },
}

/// Cells that break a rule together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConflictRecord {
    /// Two for a house, and one or more for a constraint.
    pub cells: Vec<Cell>,
    /// The rule that they break, as a sentence.
    pub cause: String,
    /// The constraint that they break, unless it is a house.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constraint: Option<Constraint>,
}

impl ConflictRecord {
    /// The record of a conflict on a board of this `shape` that is written in `symbols`.
    pub fn new(conflict: &Conflict, shape: &Shape, symbols: Option<&str>) -> Self {
        let constraint = conflict.constraint().and_then(|index| shape.constraints().get(index));
        Self {
            cells: conflict.cells(),
            cause: conflict.describe(symbols),
            constraint: constraint.cloned(),
        }
    }
}

/// Keeps a key whose value is `null` apart from a missing key.
fn present<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Option<u64>>, D::Error> {
    Option::deserialize(value).map(Some)
}

impl Outcome {
    /// The outcome of asking for every step.
    pub fn of_steps(steps: &[Step], symbols: Option<&str>, language: &Language) -> Self {
        let steps =
            steps.iter().map(|step| StepRecord::new(step, Reveal::Answer, symbols, language));
        Self::Steps { status: None, steps: steps.collect() }
    }

    /// The outcome of asking for a hint, as far as `reveal` gives it away.
    pub fn of_hint(
        hint: &Hint,
        reveal: Reveal,
        symbols: Option<&str>,
        language: &Language,
    ) -> Self {
        match hint {
            Hint::Steps(steps) => Self::Steps {
                status: Some(Status::Steps),
                steps: steps
                    .iter()
                    .map(|step| StepRecord::new(step, reveal, symbols, language))
                    .collect(),
            },
            Hint::Mistakes(mistakes) => Self::Mistakes {
                status: Status::Mistakes,
                mistakes: mistakes
                    .iter()
                    .map(|&wrong| MistakeRecord::new(wrong, symbols, language))
                    .collect(),
            },
            Hint::Solved => Self::Checked { status: Status::Solved },
        }
    }
}

/// How a puzzle or a game stands. It is shown as it is written in JSON, such as `no solution`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// The puzzle has exactly one solution.
    Proper,
    /// It has more.
    #[serde(rename = "several solutions")]
    SeveralSolutions,
    /// It has none, though its givens do not clash.
    #[serde(rename = "no solution")]
    NoSolution,
    /// Its givens break a rule.
    Clash,
    /// It has one solution, which is not the one that came with it.
    #[serde(rename = "wrong solution")]
    WrongSolution,
    /// The player has steps to take.
    Steps,
    /// The player has mistakes to put right.
    Mistakes,
    /// The player has solved the puzzle.
    Solved,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
