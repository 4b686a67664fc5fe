//! The objects for ratings, steps and mistakes.

use serde::{Deserialize, Serialize};

use super::message::{CandidateRecord, MessageRecord, NodeRecord};
use crate::logic::{Candidate, Difficulty, Link, Message, Mistake, Part, Rating, Step};
use crate::model::{Cell, House, SYMBOLS};
use crate::render::{Reveal, line_of};
use crate::words::Language;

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
    /// The puzzle's [`effort`](crate::logic::effort), if that was worked out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<u32>,
}

impl RatingRecord {
    /// The record of a puzzle's rating and effort.
    pub fn new(rating: &Rating, effort: Option<u32>) -> Self {
        Self {
            er: number(rating.er),
            ep: number(rating.ep),
            ed: number(rating.ed),
            level: rating.level().to_string(),
            hardest: rating.hardest.map(|technique| technique.to_string()),
            techniques: rating.techniques.iter().map(|technique| technique.to_string()).collect(),
            effort,
        }
    }
}

/// A [`Step`], as far as it is given away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StepRecord {
    /// Where to look, as a sentence.
    pub nudge: String,
    /// That sentence as a key with arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nudge_message: Option<MessageRecord>,
    /// What the nudge names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<PartRecord>,
    /// The houses of the pattern, such as `row 4`. While the technique is kept back, those of the
    /// focus.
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
    /// Its English name.
    pub technique: String,
    /// Its name in the language of the sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The English name of its family.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<String>,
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
    /// Those sentences as a key with arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation_message: Option<MessageRecord>,
    /// Its chain in Eureka notation, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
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
    pub fn new(step: &Step, reveal: Reveal, symbols: Option<&str>, language: &Language) -> Self {
        let mut record = Self::without_messages(step, reveal, symbols, language);
        record.nudge_message = Some((&step.nudge).into());
        if let Some(answer) = &mut record.answer {
            answer.explanation_message = Some((&step.explanation).into());
        }
        record
    }

    /// The same with its sentences as text alone, which is much smaller.
    pub fn without_messages(
        step: &Step,
        reveal: Reveal,
        symbols: Option<&str>,
        language: &Language,
    ) -> Self {
        let sentences = |message| sentences(message, symbols, language);
        let houses = if reveal == Reveal::Where { &step.focus.houses } else { &step.houses() };
        Self {
            nudge: sentences(&step.nudge),
            nudge_message: None,
            focus: Some((&step.focus).into()),
            houses: names(houses),
            pattern: (reveal >= Reveal::Technique).then(|| PatternRecord {
                technique: step.technique.to_string(),
                name: Some(language.technique(step.technique).into()),
                family: Some(step.technique.family().name().into()),
                rating: number(step.rating),
                cells: reveal.parts(step).into_iter().flat_map(|part| part.cells).collect(),
            }),
            answer: (reveal == Reveal::Answer).then(|| AnswerRecord {
                candidates: records(&step.candidates()),
                links: step.links.iter().map(LinkRecord::from).collect(),
                placements: records(&step.placements),
                eliminations: records(&step.eliminations),
                explanation: sentences(&step.explanation),
                explanation_message: None,
                eureka: step.eureka.as_ref().map(sentences),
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
    /// Why it follows, as its [`Reason`](crate::logic::Reason) is shown: `cell`, `row 4` and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// If `from` stands for a digit in several cells, the index of the part that has them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_group: Option<usize>,
    /// The same for `to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_group: Option<usize>,
}

impl From<&Link> for LinkRecord {
    fn from(link: &Link) -> Self {
        let Link { from, to, branch, reason, groups: [from_group, to_group] } = *link;
        let reason = Some(reason.to_string());
        Self { from: from.into(), to: to.into(), branch, reason, from_group, to_group }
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
    /// That sentence as a key with arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation_message: Option<MessageRecord>,
}

impl MistakeRecord {
    /// The record of `mistake`, on a board that is written in `symbols` or else in the usual ones.
    pub fn new(mistake: Mistake, symbols: Option<&str>, language: &Language) -> Self {
        let kind = match mistake {
            Mistake::WrongEntry(_) => "wrong entry",
            Mistake::StruckOut(_) => "struck out",
        };
        let message = mistake.message();
        Self {
            kind: kind.into(),
            candidate: mistake.candidate().into(),
            explanation: sentences(&message, symbols, language),
            explanation_message: Some((&message).into()),
        }
    }
}

fn sentences(message: &Message, symbols: Option<&str>, language: &Language) -> String {
    language.display(message, symbols.unwrap_or(SYMBOLS)).to_string()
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
