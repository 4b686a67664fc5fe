//! The levels above plain dynamic chains.
//!
//! While an assumption stands, the board without the candidates that it has turned off is as good
//! as any other, so whatever a technique removes from that board is off too. When propagation
//! stalls, these levels look there for such *lemmas*: first patterns, then inner chains.

use std::ops::ControlFlow::{Break, Continue};

use super::Chains;
use super::forcing::{Task, new_inner_nodes};
use super::graph::{Claim, Graph};
use super::links::Lists;
use super::proof::{Method, Want};
use super::propagation::Propagation;
use super::trail::{Cause, Lemma, Trail};
use crate::logic::board::{Board, Candidates, in_reading_order};
use crate::logic::deduction::{Deduction, Sink};
use crate::logic::patterns::{fish, intersections, sets};
use crate::logic::scope::Scope;
use crate::{Result, memory};

/// The inner chains of each level, in the order in which they are tried.
const INNER_METHODS: [&[Method]; 6] = [
    &[],
    &[],
    &[Method::Linear],
    &[Method::Linear, Method::Branching],
    &[Method::Dynamic { level: 0 }],
    &[Method::Dynamic { level: 0 }, Method::Dynamic { level: 2 }],
];

#[derive(Default)]
pub(super) struct Nested {
    /// The search for inner chains, once one is needed.
    inner: Vec<Chains>,
}

/// One stall of a trail.
struct Stall<'a> {
    graph: &'a Graph,
    /// The board without the candidates that are off.
    board: &'a Board,
    off_count: usize,
    propagation: &'a mut Propagation,
    trail: &'a mut Trail,
}

impl Nested {
    #[inline(never)]
    pub(super) fn inner(&mut self) -> Result<&mut Chains> {
        if self.inner.is_empty() {
            self.inner = memory::with_capacity(1)?;
            self.inner.push(Chains::default());
        }
        Ok(&mut self.inner[0])
    }

    /// Propagates, with lemmas at each stall, while a proof of up to `most_nodes` may come of it.
    pub(super) fn run(
        &mut self,
        task: &mut Task,
        weak: &Lists,
        most_nodes: u32,
        propagation: &mut Propagation,
        trail: &mut Trail,
    ) -> Result<()> {
        let Task { graph, method, .. } = *task;
        let Method::Dynamic { level } = method else { unreachable!("only these have levels") };
        let (mut board, mut off_count) = (graph.board.clone(), 0);
        task.watch.check()?;
        while propagation.run(graph, weak, method, u32::MAX, trail) {
            for (cell, digit) in propagation.offs().skip(off_count).map(|id| graph.place(id)) {
                board.remove(cell, digit);
            }
            off_count = propagation.offs().len();
            let mut stall = Stall { graph, board: &board, off_count, propagation, trail };
            stall.add_patterns()?;
            if stall.is_over() {
                continue;
            }
            for &inner_method in INNER_METHODS[usize::from(level)] {
                if !stall.is_over() {
                    stall.add_chains(self.inner()?, inner_method, task)?;
                }
            }
            // Whatever is found later rests on one of these chains, so costs more than that does.
            if !stall.is_over() || !stall.has_lemma_within(most_nodes)? {
                break;
            }
        }
        Ok(())
    }
}

impl Stall<'_> {
    fn is_over(&self) -> bool {
        self.propagation.offs().len() > self.off_count
    }

    fn add_patterns(&mut self) -> Result<()> {
        let board = self.board;
        let scope = Scope::between(self.graph.board.candidates(), board.candidates());
        let finders: [&dyn Fn(Sink) -> _; 4] = [
            &|sink| intersections::find(board, scope, sink),
            &|sink| sets::hidden(board, scope, 2, sink),
            &|sink| sets::naked(board, scope, 2, sink),
            &|sink| fish::find(board, scope, 2, sink),
        ];
        let mut added = Ok(());
        for find in finders {
            let _ = find(&mut |deduction| {
                let premises = deduction.pattern.shape().map_or([0; 9], |shape| shape.premises());
                added = self.add(deduction, premises, 0, 0);
                if added.is_ok() { Continue(()) } else { Break(()) }
            });
            if added.is_err() || self.is_over() {
                break;
            }
        }
        added
    }

    fn add_chains(&mut self, inner: &mut Chains, method: Method, task: &mut Task) -> Result<()> {
        let graph = Graph::new(self.board)?;
        inner.search(&graph, method, Want::Each, task.watch)?;
        let mut index = 0;
        while let Some((rank, proof)) = inner.findings.get(index) {
            index += 1;
            let deduction = inner.deduction(&graph, rank, proof)?;
            if self.news(&deduction).next().is_some() {
                let (premises, signature) = inner.support(&graph, proof)?;
                self.add(&deduction, premises, rank.complexity(), signature)?;
            }
        }
        Ok(())
    }

    /// The off claims that `deduction` gives and the trail lacks.
    fn news(&self, deduction: &Deduction) -> impl Iterator<Item = Claim> {
        in_reading_order(deduction.effect.removed(self.board))
            .map(|(cell, digit)| Claim::off(self.graph.id(cell, digit)))
            .filter(|&claim| !self.trail.knows(claim))
    }

    /// Queues what `deduction` removes, unless it owes nothing to the assumption.
    fn add(
        &mut self,
        deduction: &Deduction,
        premises: Candidates,
        complexity: u32,
        signature: u64,
    ) -> Result<()> {
        if self.news(deduction).next().is_none() {
            return Ok(());
        }
        let gone: Candidates =
            std::array::from_fn(|d| premises[d] & self.graph.open[d] & !self.board.cells_with(d));
        let mut parents =
            memory::with_capacity(gone.iter().map(|d| d.count_ones() as usize).sum())?;
        parents.extend(in_reading_order(gone).map(|(cell, d)| self.graph.id(cell, d)));
        let deepest = parents.iter().map(|&id| self.trail.entry(Claim::off(id)).depth).max();
        let Some(deepest) = deepest else { return Ok(()) };
        let (cause, found_after) =
            (Cause::Lemma(self.trail.lemmas.len() as u16), self.off_count as u16);
        self.trail.lemmas.try_reserve(1)?;
        self.trail.lemmas.push(Lemma {
            deduction: *deduction,
            premises,
            parents,
            found_after,
            complexity,
            signature,
        });
        for (cell, digit) in in_reading_order(deduction.effect.removed(self.board)) {
            let claim = Claim::off(self.graph.id(cell, digit));
            if !self.trail.knows(claim) {
                self.propagation.add(claim, cause, deepest + 1, self.trail);
            }
        }
        Ok(())
    }

    /// Whether a claim added at this stall has a derivation of fewer than `most_nodes`.
    fn has_lemma_within(&self, most_nodes: u32) -> Result<bool> {
        let mut claims = memory::with_capacity(2 * usize::from(self.graph.len()))?;
        let mut counted = memory::with_capacity(self.trail.lemmas.len())?;
        Ok(self.propagation.offs().skip(self.off_count).any(|id| {
            self.trail.derivation(self.graph, Claim::off(id), &mut claims);
            counted.clear();
            claims.len() as u32 + new_inner_nodes(self.trail, &claims, &mut counted) < most_nodes
        }))
    }
}
