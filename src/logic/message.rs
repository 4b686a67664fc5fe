//! What a step says, in no language yet.

use super::statement::{Candidate, Node};
use super::technique::Technique;
use crate::model::{Cell, House};

/// The key of a sentence, and the values that go into it. It is shown in English, and
/// [`words`](crate::words) has the other ways to word it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// Which sentence, such as `hidden-set`.
    pub key: &'static str,
    /// The values, by the names that the sentence has for them.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// A digit, from 1.
    Digit(u8),
    /// How many there are of something.
    Count(usize),
    /// A sum or the like, which is written in figures.
    Number(usize),
    /// A cell.
    Cell(Cell),
    /// A house.
    House(House),
    /// A digit in a cell.
    Candidate(Candidate),
    /// A claim that a cell holds a digit, or does not.
    Node(Node),
    /// The name of a technique.
    Technique(Technique),
    /// Text that is the same in every language.
    Text(String),
    /// Another message.
    Message(Message),
    /// Several values.
    List(Joiner, Vec<Argument>),
}

/// How the values of a list belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Joiner {
    /// All of them: `a, b and c`.
    And,
    /// One of them: `a, b or c`.
    Or,
    /// Their sum: `a + b + c`.
    Plus,
    /// Clauses that have lists of their own: `a; b; c`.
    Clauses,
    /// The sentences of a paragraph.
    Sentences,
    /// One on each line.
    Lines,
    /// With nothing between them.
    Nothing,
}

impl Joiner {
    /// Its name in lower case, such as `and`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::And => "and",
            Self::Or => "or",
            Self::Clauses => "clauses",
            Self::Sentences => "sentences",
            Self::Lines => "lines",
            Self::Plus => "plus",
            Self::Nothing => "nothing",
        }
    }

    pub(super) fn join<T: Into<Argument>>(self, items: impl IntoIterator<Item = T>) -> Argument {
        Argument::List(self, items.into_iter().map(T::into).collect())
    }
}

macro_rules! arguments_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                Self::$kind(value)
            }
        }
    )*};
}

arguments_from!(Cell, House, Candidate, Node, Technique, Message);

/// `message!("key", cell, digit = value)` has the arguments `cell` and `digit`.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::logic::Message {
            key: $key,
            arguments: vec![$((stringify!($name), message!(@value $name $($value)?).into())),*],
        }
    };
}

pub(super) use message;

impl Message {
    /// A message that is worded already.
    pub fn verbatim(text: String) -> Self {
        message!("verbatim", text = Argument::Text(text))
    }
}
