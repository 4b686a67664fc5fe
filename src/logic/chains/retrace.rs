//! The inferences of a proof, found again on the grid where the proof was found.

use super::assumptions::{Assumptions, Task};
use super::graph::{Claim, Graph, Group};
use super::linear::Linear;
use super::proof::{Form, Method, Proof, branches};
use super::search::Chains;
use super::trail::{Cause, Lemma, Trail};
use crate::logic::layout::Layout;
use crate::logic::message::Message;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::technique::Technique;
use crate::model::Result;
use crate::run::Watch;

/// The inferences from one assumption, each after those that it follows from.
pub(super) type Branch = Vec<Inference>;

pub(super) struct Inference {
    pub(super) claim: Claim,
    pub(super) parents: Vec<Claim>,
    pub(super) ground: Ground,
}

/// Why a claim follows from its parents.
pub(super) enum Ground {
    Assumed,
    Excluded,
    LastOf(Group),
    /// An inner step. Only the first claim that it gives has its explanation.
    Lemma(Technique, Option<Message>),
}

pub(super) fn retrace<L: Layout>(
    graph: &Graph<L>,
    proof: Proof,
    watch: &mut Watch,
) -> Result<Vec<Branch>> {
    match proof.method {
        Method::Linear => Ok(vec![retrace_path(graph, proof.form)?]),
        _ => retrace_trails(graph, proof, watch),
    }
}

fn retrace_path<L: Layout>(graph: &Graph<L>, form: Form) -> Result<Branch> {
    let mut linear = Linear::default();
    linear.prepare(graph, &graph.open)?;
    let (pass_links, path) = linear.path(graph, form)?;
    let links = path.windows(2).map(|link| {
        let ground = match link[1].is_on() {
            true => Ground::LastOf(pass_links.strong_group(graph, link[0].id(), link[1].id())),
            false => Ground::Excluded,
        };
        Inference { claim: link[1], parents: vec![link[0]], ground }
    });
    let assumption = Inference { claim: path[0], parents: Vec::new(), ground: Ground::Assumed };
    Ok([assumption].into_iter().chain(links).collect())
}

fn retrace_trails<L: Layout>(
    graph: &Graph<L>,
    proof: Proof,
    watch: &mut Watch,
) -> Result<Vec<Branch>> {
    let mut assumptions = Assumptions::new();
    let mut inner: Option<Box<Chains<L>>> = None;
    assumptions.prepare(graph, proof.method, &graph.open)?;
    let mut retraced: Vec<Branch> = Vec::new();
    for (assumed, end) in branches(graph, proof.form) {
        let task = &mut Task { graph, method: proof.method, inner: &mut inner, watch };
        let trail = assumptions.follow(task, assumed, u32::MAX)?;
        // Both ends of a contradiction follow from one assumption, so share a branch.
        let mut branch = retraced.pop_if(|branch| branch[0].claim == assumed).unwrap_or_default();
        extend_to(&mut branch, end, graph, trail, watch)?;
        retraced.push(branch);
    }
    Ok(retraced)
}

/// Adds the derivation of `end`, but for the claims that `branch` has already.
fn extend_to<L: Layout>(
    branch: &mut Branch,
    end: Claim,
    graph: &Graph<L>,
    trail: &Trail<L>,
    watch: &mut Watch,
) -> Result<()> {
    let mut pending = vec![end];
    while let Some(&claim) = pending.last() {
        let is_told = |claim: &Claim| branch.iter().any(|told| told.claim == *claim);
        let mut parents = Vec::new();
        trail.parents(graph, claim, |parent| parents.push(parent));
        if let Some(&untold) = parents.iter().find(|parent| !is_told(parent)) {
            pending.push(untold);
            continue;
        }
        pending.pop();
        let ground = match trail.entry(claim).cause {
            _ if is_told(&claim) => continue,
            Cause::Assumed => Ground::Assumed,
            Cause::Excluded(_) => Ground::Excluded,
            Cause::LastOf(group) => Ground::LastOf(group),
            cause @ Cause::Lemma(lemma) => {
                let lemma = trail.lemma(lemma);
                let is_first = branch.iter().all(|told| trail.entry(told.claim).cause != cause);
                let step =
                    is_first.then(|| lemma.justified.step(&grid_of(graph, trail, lemma), watch));
                let explanation = step.transpose()?.map(|step| step.explanation);
                Ground::Lemma(lemma.justified.deduction.technique, explanation)
            }
        };
        branch.try_reserve(1)?;
        branch.push(Inference { claim, parents, ground });
    }
    Ok(())
}

/// The grid on which a trail found `lemma`.
fn grid_of<L: Layout>(graph: &Graph<L>, trail: &Trail<L>, lemma: &Lemma<L>) -> PencilGrid<L> {
    let mut grid = graph.grid.clone();
    for claim in (0..graph.len()).map(Claim::off) {
        if trail.knows(claim) && trail.entry(claim).order < lemma.found_after {
            let (cell, digit) = graph.place(claim.id());
            grid.remove(cell, digit);
        }
    }
    grid
}
