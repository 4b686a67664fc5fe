//! The stages of a hint, and what each keeps back.

use std::str::FromStr;

use crate::logic::{Candidate, Link, Part, Role, Step};
use crate::memory;
use crate::model::{Error, Result};

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    /// Where to look.
    Where,
    /// The technique and its pattern, but not what is placed or removed.
    Technique,
    /// What follows, and why.
    Answer,
}

/// What one stage shows of a [`Step`], whose fields of the same names have the whole. The
/// `groups` of a link still count among the step's own parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are described in `Step`")]
pub struct Visible {
    pub parts: Vec<Part>,
    pub links: Vec<Link>,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

impl Reveal {
    /// The stages in their order.
    pub const ALL: [Self; 3] = [Self::Where, Self::Technique, Self::Answer];

    /// Its name in lower case, from which it is parsed.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Where => "where",
            Self::Technique => "technique",
            Self::Answer => "answer",
        }
    }

    /// What it shows of `step`. It fails only for lack of memory.
    pub fn visible(self, step: &Step) -> Result<Visible> {
        let is_shown = |link: &Link| match self {
            Self::Where => false,
            Self::Technique => {
                // The clash of a colouring shows which colour is false.
                let is_refuted = link.from.on && step.eliminations.contains(&link.from.candidate);
                !is_refuted
                    && ![link.from, link.to].iter().any(|end| is_secret(step, end.candidate))
            }
            Self::Answer => true,
        };
        let mut visible = Visible { parts: self.parts(step), ..Visible::default() };
        memory::extend(&mut visible.links, step.links.iter().copied().filter(is_shown))?;
        if self == Self::Answer {
            visible.placements.clone_from(&step.placements);
            visible.eliminations.clone_from(&step.eliminations);
        }
        Ok(visible)
    }

    /// The parts of `step`, as far as it shows them.
    pub(crate) fn parts(self, step: &Step) -> Vec<Part> {
        let mut parts = match self {
            Self::Where => vec![step.focus.clone()],
            Self::Technique => step.parts.iter().map(|part| without_secrets(step, part)).collect(),
            Self::Answer => step.parts.clone(),
        };
        parts.retain(|part| !part.houses.is_empty() || !part.cells.is_empty());
        parts
    }
}

/// Whether the step places or removes it. A colouring may remove a whole colour, which would stand
/// out by its absence, so coloured candidates are shown like the others.
fn is_secret(step: &Step, candidate: Candidate) -> bool {
    let colors = |part: &Part| part.role == Role::Color && part.candidates.contains(&candidate);
    (step.placements.contains(&candidate) || step.eliminations.contains(&candidate))
        && !step.parts.iter().any(colors)
}

fn without_secrets(step: &Step, whole: &Part) -> Part {
    let mut part = whole.clone();
    part.candidates.retain(|&candidate| !is_secret(step, candidate));
    match part.role {
        // The blockers of a hidden single are copies of its digit.
        Role::Blocker => part.cells.retain(|&cell| {
            let digit = step.grid.cells()[step.grid.shape().index(cell)];
            step.placements.iter().all(|placed| placed.digit != digit)
        }),
        // A chain may start or end at its answer.
        Role::Chain => part.cells.retain(|&cell| {
            let has_node = |nodes: &[Candidate]| nodes.iter().any(|node| node.cell == cell);
            has_node(&part.candidates) || !has_node(&whole.candidates)
        }),
        _ => {}
    }
    part
}

impl FromStr for Reveal {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let stage = Self::ALL.into_iter().find(|stage| stage.name() == name);
        stage.ok_or(Error::BadArgument("the stages are where, technique and answer"))
    }
}
