//! The objects for messages, from which an app can word a step by its own means.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::logic::{Argument, Candidate, Message, Node};
use crate::model::Cell;

/// A [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MessageRecord {
    /// Which sentence.
    pub key: String,
    /// The values, by the names that the sentence has for them.
    pub arguments: BTreeMap<String, ArgumentRecord>,
}

impl From<&Message> for MessageRecord {
    fn from(message: &Message) -> Self {
        let arguments =
            message.arguments.iter().map(|&(name, ref value)| (name.into(), value.into()));
        Self { key: message.key.into(), arguments: arguments.collect() }
    }
}

/// An [`Argument`]: an object whose one key is its type, such as `{"digit":5}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ArgumentRecord {
    /// A digit, from 1.
    Digit(u8),
    /// How many there are of something.
    Count(usize),
    /// A number that is written in figures, such as a sum.
    Number(usize),
    /// A cell.
    Cell(Cell),
    /// A house, such as `row 4`.
    House(String),
    /// A digit in a cell.
    Candidate(CandidateRecord),
    /// A claim that a cell holds a digit, or does not.
    Node(NodeRecord),
    /// The English name of a technique.
    Technique(String),
    /// Text that is the same in every language.
    Text(String),
    /// Another message.
    Message(MessageRecord),
    /// Several values.
    List {
        /// How they belong together: `and`, `or`, `clauses`, `sentences`, `lines`, `plus` or `nothing`.
        joiner: String,
        /// The values.
        items: Vec<ArgumentRecord>,
    },
}

impl From<&Argument> for ArgumentRecord {
    fn from(argument: &Argument) -> Self {
        match argument {
            Argument::Digit(digit) => Self::Digit(*digit),
            Argument::Count(count) => Self::Count(*count),
            Argument::Number(number) => Self::Number(*number),
            Argument::Cell(cell) => Self::Cell(*cell),
            Argument::House(house) => Self::House(house.to_string()),
            Argument::Candidate(candidate) => Self::Candidate((*candidate).into()),
            Argument::Node(node) => Self::Node((*node).into()),
            Argument::Technique(technique) => Self::Technique(technique.to_string()),
            Argument::Text(text) => Self::Text(text.clone()),
            Argument::Message(message) => Self::Message(message.into()),
            Argument::List(joiner, items) => Self::List {
                joiner: joiner.name().into(),
                items: items.iter().map(Self::from).collect(),
            },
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

impl From<Node> for NodeRecord {
    fn from(Node { candidate, on }: Node) -> Self {
        Self { candidate: candidate.into(), on }
    }
}
