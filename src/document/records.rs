//! The objects for ratings, steps and mistakes.

use serde::{Deserialize, Serialize};

use crate::logic::{
    Candidate, Difficulty, Link, Message, Mistake, Node, Part, Rating, Reason, Step,
};
use crate::model::{Cell, House, Rule, SYMBOLS};
use crate::render::{Reveal, line_of};
use crate::words::ENGLISH;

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
    /// Which form of its technique it is, if that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtype: Option<String>,
    /// The pattern, by the roles in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<PartRecord>,
}

impl StepRecord {
    /// The record of `step`, without what `reveal` keeps back, on a board that is written in
    /// `symbols` or else in the usual ones.
    pub fn new(step: &Step, reveal: Reveal, symbols: Option<&str>) -> Self {
        Self {
            nudge: sentences(&step.nudge, symbols),
            houses: names(&step.houses()),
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
                explanation: sentences(&step.explanation, symbols),
                subtype: step.subtype.map(String::from),
                parts: step.parts.iter().map(PartRecord::from).collect(),
            }),
            grid: line_of(&step.grid, symbols),
            marks: line_of(&step.marks_board(), symbols),
        }
    }
}

/// A [`Part`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PartRecord {
    /// What it does in the pattern, such as `pivot`.
    pub role: String,
    /// Its houses, such as `row 4`.
    pub houses: Vec<String>,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// The candidates of those cells that matter.
    pub candidates: Vec<CandidateRecord>,
}

impl From<&Part> for PartRecord {
    fn from(part: &Part) -> Self {
        Self {
            role: part.role.name().into(),
            houses: names(&part.houses),
            cells: part.cells.clone(),
            candidates: records(&part.candidates),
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
    /// Why it follows: `cell`, or the name of a house, of a constraint or of an inner step's technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl From<&Link> for LinkRecord {
    fn from(link: &Link) -> Self {
        let record = |Node { candidate, on }| NodeRecord { candidate: candidate.into(), on };
        let reason = Some(match link.reason {
            Reason::Cell => "cell".into(),
            Reason::Rule(Rule::House(house)) => house.to_string(),
            Reason::Rule(Rule::Constraint(name)) => name.into(),
            Reason::AlmostLockedSet => "almost locked set".into(),
            Reason::Step(technique) => technique.to_string(),
        });
        Self { from: record(link.from), to: record(link.to), branch: link.branch, reason }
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

impl MistakeRecord {
    /// The record of `mistake`, on a board that is written in `symbols` or else in the usual ones.
    pub fn new(mistake: Mistake, symbols: Option<&str>) -> Self {
        let kind = match mistake {
            Mistake::WrongEntry(_) => "wrong entry",
            Mistake::StruckOut(_) => "struck out",
        };
        let explanation = sentences(&mistake.message(), symbols);
        Self { kind: kind.into(), candidate: mistake.candidate().into(), explanation }
    }
}

fn sentences(message: &Message, symbols: Option<&str>) -> String {
    ENGLISH.display(message, symbols.unwrap_or(SYMBOLS)).to_string()
}

fn names(houses: &[House]) -> Vec<String> {
    houses.iter().map(House::to_string).collect()
}

fn records(candidates: &[Candidate]) -> Vec<CandidateRecord> {
    candidates.iter().copied().map(CandidateRecord::from).collect()
}

fn number(difficulty: Difficulty) -> f64 {
    f64::from(difficulty.tenths()) / 10.0
}
