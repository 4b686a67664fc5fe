//! `Display`, which is English with the usual symbols.

use std::fmt::{self, Display, Formatter};

use super::language::ENGLISH;
use crate::logic::{Argument, Candidate, Message, Mistake, Node, Reason};
use crate::model::{Rule, SYMBOLS};

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        ENGLISH.display(self, SYMBOLS).fmt(f)
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl Display for Candidate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        ENGLISH.wording(SYMBOLS).argument(&Argument::Candidate(*self), f)
    }
}

impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        ENGLISH.wording(SYMBOLS).argument(&Argument::Node(*self), f)
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell => f.write_str("cell"),
            Self::Rule(Rule::House(house)) => house.fmt(f),
            Self::Rule(Rule::Constraint(name)) => f.write_str(name),
            Self::AlmostLockedSet => f.write_str("almost locked set"),
            Self::Step(technique) => technique.fmt(f),
        }
    }
}
