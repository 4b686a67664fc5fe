//! The techniques that follow an assumption.
//!
//! A chain's rating grows with its *complexity*: the number of claims in the derivation of each of
//! its ends, and of any inner chains. A search keeps only a small [`Proof`] of the easiest, and
//! retraces that when it is asked for an explanation.

mod explain;
mod forcing;
mod graph;
mod lengths;
mod linear;
mod links;
mod nested;
mod proof;
mod propagation;
mod trail;

use std::hash::{DefaultHasher, Hash, Hasher};

use forcing::{Forcing, Task};
use graph::{Claim, Graph, add_extent};
use linear::Linear;
use proof::{Findings, Form, Rank, Want};
pub(super) use proof::{Method, Proof};
use trail::Cause;

use super::board::{Board, Candidates, product};
use super::deduction::{Deduction, Effect, Pattern};
use crate::Result;
use crate::run::Watch;

/// The searches, with their scratch memory.
#[derive(Default)]
pub(super) struct Chains {
    linear: Linear,
    forcing: Forcing,
    findings: Findings,
}

impl Chains {
    /// The chain of lowest rank that `method` finds on `board`.
    pub(super) fn easiest(
        &mut self,
        board: &Board,
        method: Method,
        watch: &mut Watch,
    ) -> Result<Option<Deduction>> {
        let graph = Graph::new(board)?;
        self.search(&graph, method, Want::Easiest, watch)?;
        self.findings.get(0).map(|(rank, proof)| self.deduction(&graph, rank, proof)).transpose()
    }

    /// The easiest chain for each conclusion that `method` reaches on `board`.
    #[cfg(test)]
    pub(super) fn each(&mut self, board: &Board, method: Method) -> Result<Vec<Deduction>> {
        let graph = Graph::new(board)?;
        self.search(&graph, method, Want::Each, &mut Watch::never())?;
        let found: Vec<_> = (0..).map_while(|index| self.findings.get(index)).collect();
        found.into_iter().map(|(rank, proof)| self.deduction(&graph, rank, proof)).collect()
    }

    /// Leaves the chains that are wanted in `findings`, by rank.
    fn search(
        &mut self,
        graph: &Graph,
        method: Method,
        want: Want,
        watch: &mut Watch,
    ) -> Result<()> {
        watch.check()?;
        self.findings.reset(want, graph.len())?;
        if method == Method::Linear {
            self.linear.search(graph, &mut self.findings)?;
        } else {
            self.forcing.search(&mut Task { graph, method, watch }, &mut self.findings)?;
        }
        self.findings.sort();
        Ok(())
    }

    fn deduction(&mut self, graph: &Graph, rank: Rank, proof: Proof) -> Result<Deduction> {
        let effect = match proof.conclusion().map(|claim| (claim.is_on(), graph.place(claim.id())))
        {
            Some((true, (cell, digit))) => Effect::Place { cell, digit },
            Some((false, (cell, digit))) => Effect::Remove(product(1 << cell, 1 << digit)),
            None => {
                let (_, cycle) = self.linear.path(graph, proof.form)?;
                Effect::Remove(linear::victims(graph, cycle.into_iter()))
            }
        };
        let (technique, difficulty) = (proof.technique(), rank.difficulty());
        Ok(Deduction { technique, difficulty, effect, pattern: Pattern::Chain(proof) })
    }

    /// For a proof from the latest search: the candidates whose absence it may rely on, and a hash
    /// of its nodes that is the same on any board.
    fn support(&mut self, graph: &Graph, proof: Proof) -> Result<(Candidates, u64)> {
        let (mut premises, mut signature) = ([0; 9], DefaultHasher::new());
        let mut sign = |claim: Claim| graph.node(claim).hash(&mut signature);
        if proof.method == Method::Linear {
            let (pass_links, path) = self.linear.path(graph, proof.form)?;
            path.iter().copied().for_each(sign);
            for link in path.windows(2) {
                let (from, to) = (link[0].id(), link[1].id());
                if link[1].is_on() {
                    add_extent(pass_links.strong_group(graph, from, to), &mut premises);
                } else if let Form::Cycle { .. } = proof.form {
                    // The scale keeps a cycle in both directions, so its weak links count too.
                    let group = graph.shared_group(from, to).expect("the path took this link");
                    add_extent(group, &mut premises);
                }
            }
        } else {
            if let Form::Split { group, .. } = proof.form {
                add_extent(group, &mut premises);
            }
            self.forcing.each_claim(graph, proof.form, |claim, cause, trail| {
                sign(claim);
                match cause {
                    Cause::LastOf(group) => add_extent(group, &mut premises),
                    Cause::Lemma(lemma) => {
                        let own = trail.lemmas[usize::from(lemma)].premises;
                        premises = std::array::from_fn(|digit| premises[digit] | own[digit]);
                    }
                    Cause::Assumed | Cause::Excluded(_) => {}
                }
            });
        }
        Ok((premises, signature.finish()))
    }
}
