//! A chain as arrows and messages: one line for each digit that its assumption forces.

use super::graph::{Claim, Graph};
use super::proof::{Form, Proof};
use super::retrace::{Branch, Ground, Inference, retrace};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::Pattern;
use crate::logic::draft::{self, Draft};
use crate::logic::layout::Layout;
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::role::Role;
use crate::logic::statement::Candidate;
use crate::logic::step::{Link, Part, Reason, Step};
use crate::memory;
use crate::model::{Result, Rule};

impl<L: Layout> Pattern<L> for Proof {
    /// A chain is retraced on the very grid where it was found.
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::all()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let graph = &Graph::new(draft.grid)?;
        let branches = retrace(graph, *self, draft.watch)?;
        draft.subtype = self.form.subtype();
        if let Form::Split { group, .. } = self.form {
            draft.add_houses(Role::Cases, graph.house_and_digit(group).map(|(house, _)| house));
        }
        draft.parts.push(nodes(graph, &branches));
        draft.links = links(graph, &branches)?;

        let (nudge, cases) = opening(graph, self.form, &branches);
        let mut lines = Vec::from_iter(cases);
        for branch in &branches {
            lines.extend((0..branch.len()).filter_map(|index| line(graph, branch, index)));
        }
        lines.push(closing(graph, self.form));
        Ok(draft.finish(nudge, Joiner::Lines.join(lines)))
    }
}

fn nodes<L: Layout>(graph: &Graph<L>, branches: &[Branch]) -> Part {
    let mut part = Part::empty(Role::Chain);
    for inference in branches.iter().flatten() {
        let candidate = graph.node(inference.claim).candidate;
        if !part.cells.contains(&candidate.cell) {
            part.cells.push(candidate.cell);
        }
        if !part.candidates.contains(&candidate) {
            part.candidates.push(candidate);
        }
    }
    part
}

fn links<L: Layout>(graph: &Graph<L>, branches: &[Branch]) -> Result<Vec<Link>> {
    let layout = &graph.grid.layout;
    let count = branches.iter().flatten().map(|inference| inference.parents.len()).sum();
    let mut links = memory::with_capacity(count)?;
    for (branch, inferences) in (0..).zip(branches) {
        for Inference { claim, parents, ground } in inferences {
            let reason = match *ground {
                Ground::Assumed => continue,
                Ground::Excluded => match [claim, &parents[0]]
                    .map(|claim| graph.place(claim.id()).0)
                {
                    [cell, peer] if cell != peer => Reason::Rule(layout.rule_between(cell, peer)),
                    _ => Reason::Cell,
                },
                Ground::LastOf(group) => match graph.house_and_digit(group) {
                    Some((house, _)) => Reason::Rule(Rule::House(layout.house(house))),
                    None => Reason::Cell,
                },
                Ground::Lemma(technique, _) => Reason::Step(technique),
            };
            let to = graph.node(*claim);
            links.extend(
                parents.iter().map(|&from| Link::new(graph.node(from), to, branch, reason)),
            );
        }
    }
    Ok(links)
}

/// The nudge, and the line that lists the cases of a proof that has several.
fn opening<L: Layout>(
    graph: &Graph<L>,
    form: Form,
    branches: &[Branch],
) -> (Message, Option<Message>) {
    let starts = branches.iter().map(|branch| graph.node(branch[0].claim).candidate);
    let candidate = graph.node(branches[0][0].claim).candidate;
    let (cell, digit) = (candidate.cell, Argument::Digit(candidate.digit));
    let Form::Split { group, .. } = form else {
        let cases =
            matches!(form, Form::Double { .. }).then(|| message!("cases.on-or-off", cell, digit));
        // The cell would give the answer away, so the nudge names only its first house.
        let layout = &graph.grid.layout;
        let house = layout.house(layout.memberships(layout.shape().index(cell))[0].house());
        return (message!("nudge.assumption", house), cases);
    };
    if let Some((house, _)) = graph.house_and_digit(group) {
        let house = graph.grid.layout.house(house);
        let cells = Joiner::Or.join(starts.map(|start| start.cell));
        let nudge = message!("nudge.cases-of-house", house, digit = digit.clone());
        (nudge, Some(message!("cases.house", house, digit, cells)))
    } else {
        let digits = Joiner::Or.join(starts.map(|start| Argument::Digit(start.digit)));
        (message!("nudge.cases-of-cell", cell), Some(message!("cases.cell", cell, digits)))
    }
}

fn closing<L: Layout>(graph: &Graph<L>, form: Form) -> Message {
    match form {
        Form::Cycle { .. } => message!("end.cycle"),
        Form::Chain { .. } => message!("end.refuted"),
        Form::Contradiction { clash, .. } => {
            let Candidate { cell, digit } = graph.node(Claim::on(clash)).candidate;
            message!("end.contradiction", cell, digit = Argument::Digit(digit))
        }
        Form::Double { target, .. } | Form::Split { target, .. } => {
            message!("end.every-case", node = graph.node(target))
        }
    }
}

/// The line for an inference, unless the line of another states it.
fn line<L: Layout>(graph: &Graph<L>, branch: &Branch, index: usize) -> Option<Message> {
    let Inference { claim, parents, ground } = &branch[index];
    let node = graph.node(*claim);
    let latest = branch[..index].iter().rfind(|told| !matches!(told.ground, Ground::Excluded));
    // An off claim that does not follow from the line before it says where it comes from.
    let premise = |&parent: &Claim| match branch.iter().find(|told| told.claim == parent) {
        Some(Inference { ground: Ground::Excluded, parents, .. })
            if latest.is_none_or(|latest| latest.claim != parents[0]) =>
        {
            message!("chain.premise", node = graph.node(parent), cause = graph.node(parents[0]))
                .into()
        }
        _ => Argument::Node(graph.node(parent)),
    };
    let premises = || Joiner::And.join(parents.iter().map(premise));
    Some(match ground {
        Ground::Assumed => message!("chain.suppose", node),
        Ground::LastOf(group) => match graph.house_and_digit(*group) {
            Some((house, digit)) => message!(
                "chain.last-place",
                premises = premises(),
                node,
                house = graph.grid.layout.house(house),
                digit = draft::digit(digit),
            ),
            None => message!("chain.last-candidate", premises = premises(), node),
        },
        Ground::Lemma(technique, explanation) => {
            let (technique, explanation) = (*technique, explanation.clone()?);
            message!("chain.inner-step", premises = premises(), technique, explanation)
        }
        Ground::Excluded => {
            let is_used = branch.iter().any(|later| later.parents.contains(claim));
            (!is_used).then(|| message!("chain.then", node = premise(claim)))?
        }
    })
}
