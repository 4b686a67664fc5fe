//! The objects for ratings, steps and mistakes.

use serde::{Deserialize, Serialize};

use crate::logic::{Candidate, Difficulty, Link, Mistake, Node, Rating, Step};
use crate::model::Cell;
use crate::render::{Reveal, line_of};

/// A [`Rating`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RatingRecord {
    /// The hardest step.
    pub er: f64,
    /// The hardest step up to and including the first placement.
    pub ep: f64,
    /// The first step.
    pub ed: f64,
    /// The level that `er` falls in.
    pub level: String,
    /// The technique of the hardest step, or `null` for a full grid.
    pub hardest: Option<String>,
    /// The techniques of all the steps.
    pub techniques: Vec<String>,
}

impl From<&Rating> for RatingRecord {
    fn from(rating: &Rating) -> Self {
        Self {
            er: number(rating.er),
            ep: number(rating.ep),
            ed: number(rating.ed),
            level: rating.level().to_string(),
            hardest: rating.hardest.map(|technique| technique.to_string()),
            techniques: rating.techniques.iter().map(|technique| technique.to_string()).collect(),
        }
    }
}

/// A [`Step`], as far as it is given away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StepRecord {
    /// Where to look, as a sentence.
    pub nudge: String,
    /// The houses of the pattern, such as `row 4`.
    pub houses: Vec<String>,
    /// From [`Reveal::Technique`] on. Its keys stand beside the others.
    #[serde(flatten)]
    pub pattern: Option<PatternRecord>,
    /// With [`Reveal::Answer`]. Its keys stand beside the others.
    #[serde(flatten)]
    pub answer: Option<AnswerRecord>,
    /// The digits on the board before the step, in the line style.
    pub grid: String,
    /// The candidates before the step, in the line style.
    pub marks: String,
}

/// Which technique a step uses, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PatternRecord {
    /// Its name.
    pub technique: String,
    /// How hard the step is.
    pub rating: f64,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
}

/// What a step concludes, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AnswerRecord {
    /// The candidates of the pattern.
    pub candidates: Vec<CandidateRecord>,
    /// The arrows of a chain or a wing.
    pub links: Vec<LinkRecord>,
    /// The digits that it places.
    pub placements: Vec<CandidateRecord>,
    /// The candidates that it rules out.
    pub eliminations: Vec<CandidateRecord>,
    /// Why it holds, in sentences.
    pub explanation: String,
}

impl StepRecord {
    /// The record of `step`, without what `reveal` keeps back.
    pub fn new(step: &Step, reveal: Reveal) -> Self {
        let records = |all: &[Candidate]| all.iter().copied().map(CandidateRecord::from).collect();
        Self {
            nudge: step.nudge.to_string(),
            houses: step.houses().iter().map(ToString::to_string).collect(),
            pattern: (reveal >= Reveal::Technique).then(|| PatternRecord {
                technique: step.technique.to_string(),
                rating: number(step.rating),
                cells: step.cells(),
            }),
            answer: (reveal == Reveal::Answer).then(|| AnswerRecord {
                candidates: records(&step.candidates()),
                links: step.links.iter().map(LinkRecord::from).collect(),
                placements: records(&step.placements),
                eliminations: records(&step.eliminations),
                explanation: step.explanation.to_string(),
            }),
            grid: line_of(&step.grid, None),
            marks: line_of(&step.marks_board(), None),
        }
    }
}

/// A [`Candidate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CandidateRecord {
    /// Where, such as `r4c7`.
    pub cell: Cell,
    /// Which value, from 1.
    pub digit: u8,
}

impl From<Candidate> for CandidateRecord {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cell, digit }
    }
}

/// A [`Node`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeRecord {
    /// What it speaks of. Its keys stand beside `on`.
    #[serde(flatten)]
    pub candidate: CandidateRecord,
    /// Whether it says that the cell holds the digit, or that it does not.
    pub on: bool,
}

/// A [`Link`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinkRecord {
    /// The premise.
    pub from: NodeRecord,
    /// What follows.
    pub to: NodeRecord,
    /// Which of the step's assumptions it follows from, counting from 0.
    pub branch: u8,
}

impl From<&Link> for LinkRecord {
    fn from(link: &Link) -> Self {
        let record = |Node { candidate, on }| NodeRecord { candidate: candidate.into(), on };
        Self { from: record(link.from), to: record(link.to), branch: link.branch }
    }
}

/// A [`Mistake`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MistakeRecord {
    /// `wrong entry` or `struck out`.
    pub kind: String,
    /// The entry, or the missing mark. Its keys stand beside the others.
    #[serde(flatten)]
    pub candidate: CandidateRecord,
    /// The mistake as a sentence.
    pub explanation: String,
}

impl From<&Mistake> for MistakeRecord {
    fn from(mistake: &Mistake) -> Self {
        let kind = match mistake {
            Mistake::WrongEntry(_) => "wrong entry",
            Mistake::StruckOut(_) => "struck out",
        };
        let candidate = mistake.candidate().into();
        Self { kind: kind.into(), candidate, explanation: mistake.to_string() }
    }
}

fn number(difficulty: Difficulty) -> f64 {
    f64::from(difficulty.tenths()) / 10.0
}
