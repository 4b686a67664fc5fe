//! What patterns and inner chains can remove, worked out on bit sets without tracing any of them.
//!
//! A candidate that excludes all the members of a group is false, and is the group's *victim*. If
//! the group has two members, a single chain says so, and else cell or region chains do.

use super::exclusions::Exclusions;
use super::graph::{Claim, Graph, Group, Id, Tally};
use super::proof::Method;
use crate::logic::block::Block;
use crate::logic::candidates::Candidates;
use crate::logic::layout::{Array, CellSet, Layout};
use crate::memory;
use crate::memory::refill;
use crate::model::Result;

pub(super) struct Closure<L: Layout> {
    /// The candidates of the whole grid.
    pub(super) grid: Candidates<L>,
    /// By candidate, those that it has a weak link to.
    weak: Vec<Block>,
    /// By group.
    members: Vec<Block>,
    /// The groups that have members.
    groups: Vec<Group>,
    /// Where a box and a line share three places of a digit, its other places in each. Pointing and
    /// claiming with two places are chains.
    crossings: Vec<[Block; 2]>,
    whole: Exclusions<L>,
    /// The grid under an assumption.
    now: Exclusions<L>,
    /// Scratch: by group.
    victims: Vec<Block>,
    /// By assumption, once they are asked for.
    outcomes: Vec<Option<L::ClaimBits>>,
    /// Whether the outcomes allow for cell and region chains.
    has_branches: bool,
}

impl<L: Layout> Closure<L> {
    /// `graph` must be of the classic layout, and its candidates must fit in a block.
    pub(super) fn new(graph: &Graph<L>) -> Result<Self> {
        let group_count = L::PerGroup::<Tally>::LEN;
        let mut members = memory::filled(Block::default(), group_count)?;
        for id in 0..graph.len() {
            for &group in graph.groups(id) {
                members[usize::from(group)] |= Block::only(id);
            }
        }
        let mut groups = memory::with_capacity(group_count)?;
        groups.extend((0..).zip(&members).filter(|(_, set)| set.any()).map(|(group, _)| group));
        let mut weak = memory::with_capacity(graph.len().into())?;
        let mut crossings = Vec::new();
        for id in 0..graph.len() {
            weak.push(Block::union(&members, graph.groups(id)) & !Block::only(id));
            let [in_box, in_row, in_column] =
                [1, 2, 3].map(|kind| members[usize::from(graph.groups(id)[kind])]);
            for in_line in [in_row, in_column] {
                let shared = in_box & in_line;
                if shared.first() == id && shared.len() == 3 {
                    crossings.push([in_box & !shared, in_line & !shared]);
                }
            }
        }
        let mut whole = Exclusions::new(graph, &weak)?;
        whole.link(&members, |_| false);
        Ok(Self {
            grid: graph.open,
            now: Exclusions::new(graph, &weak)?,
            whole,
            weak,
            members,
            groups,
            crossings,
            victims: memory::filled(Block::default(), group_count)?,
            outcomes: Vec::new(),
            has_branches: false,
        })
    }

    /// Goes back to the whole grid.
    pub(super) fn restart(&mut self) {
        self.now.copy_from(&self.whole);
    }

    /// For each assumption, every claim that patterns and single chains lead to, and cell and region
    /// chains too if `has_branches`; or `None` if they clash.
    pub(super) fn outcomes(
        &mut self,
        graph: &Graph<L>,
        has_branches: bool,
    ) -> Result<&[Option<L::ClaimBits>]> {
        if self.outcomes.is_empty() || self.has_branches != has_branches {
            refill(&mut self.outcomes, None, 2 * usize::from(graph.len()))?;
            self.has_branches = has_branches;
            for id in 0..graph.len() {
                self.outcomes[Claim::on(id).index()] =
                    self.outcome(graph, self.weak[usize::from(id)]);
            }
            for id in 0..graph.len() {
                self.outcomes[Claim::off(id).index()] =
                    self.outcome_within_others(id).or_else(|| self.outcome(graph, Block::only(id)));
            }
        }
        Ok(&self.outcomes)
    }

    /// What follows from `id` off also follows from each candidate that turns it off.
    fn outcome_within_others(&self, id: Id) -> Option<L::ClaimBits> {
        let mut common: Option<L::ClaimBits> = None;
        self.weak[usize::from(id)].for_each(|other| {
            if let Some(claims) = &self.outcomes[Claim::on(other).index()] {
                let common = common.get_or_insert(*claims);
                (0..Block::SIZE / 32).for_each(|word| common[word] &= claims[word]);
            }
        });
        common
    }

    /// Pairs and X-wings need no rule of their own, since they are short chains.
    fn outcome(&mut self, graph: &Graph<L>, mut removed: Block) -> Option<L::ClaimBits> {
        self.restart();
        let mut known = L::ClaimBits::filled(0);
        let mut learn = |claim: Claim| known[claim.index() / 64] |= 1 << (claim.index() % 64);
        while removed.any() {
            self.now.remove(graph, removed);
            while let Some(tally) = self.now.next_single() {
                let last = tally.last()?;
                learn(Claim::on(last));
                self.now.remove(graph, self.weak[usize::from(last)]);
            }
            self.now.link(&self.members, |now| (now.refuted & now.open).any());
            removed = self.now.refuted & self.now.open;
            if !removed.any() {
                removed =
                    if self.has_branches { self.find_victims(graph) } else { self.crossed_out() };
            }
        }
        (self.whole.open & !self.now.open).for_each(|id| learn(Claim::off(id)));
        Some(known)
    }

    /// What pointing and claiming with three places remove.
    fn crossed_out(&self) -> Block {
        self.crossings.iter().fold(Block::default(), |all, rests| {
            let [of_box, of_line] = rests.map(|rest| rest & self.now.open);
            if of_box.any() && of_line.any() { all } else { all | of_box | of_line }
        })
    }

    /// Fills in `victims`, and returns them all.
    fn find_victims(&mut self, graph: &Graph<L>) -> Block {
        let victims = self.victims.as_mut_slice();
        self.groups.iter().for_each(|&group| victims[usize::from(group)] = self.now.open);
        self.now.open.for_each(|id| {
            let excluded = self.now.of(id);
            graph.groups(id).iter().for_each(|&group| victims[usize::from(group)] &= excluded);
        });
        Block::union(victims, &self.groups)
    }

    /// Takes away the candidates that a trail has turned off by the time that it stalls.
    pub(super) fn stall(&mut self, graph: &Graph<L>, offs: Block) {
        self.now.remove(graph, offs);
        self.now.link(&self.members, |_| false);
    }

    /// The candidates that the chains of `method` at this stall can pass through.
    pub(super) fn on_chains(&mut self, graph: &Graph<L>, method: Method) -> Candidates<L> {
        let has_single_chains = (self.now.refuted & self.now.open).any();
        let among = match (method, has_single_chains) {
            (Method::Linear, false) => Block::default(),
            (Method::Linear, true) => self.on_single_chains(),
            (Method::Branching, false) => self.on_branches(graph),
            _ => self.now.open,
        };
        let mut candidates = Candidates::<L>::none();
        among.for_each(|id| {
            let (cell, digit) = graph.place(id);
            candidates[digit] |= CellSet::only(cell);
        });
        candidates
    }

    /// The candidates that exclude themselves, and the strong links by which they do.
    fn on_single_chains(&self) -> Block {
        let now = &self.now;
        (now.refuted & now.open)
            | self.links_where(|one, other| (now.of(one) & now.of(other)).any())
    }

    /// The groups that have victims, those victims, and the strong links between the two.
    fn on_branches(&mut self, graph: &Graph<L>) -> Block {
        let victims = self.find_victims(graph);
        if !victims.any() {
            return victims;
        }
        let mut cases = Block::default();
        for group in self.groups.iter().map(|&group| usize::from(group)) {
            if self.victims[group].any() {
                cases |= self.members[group] & self.now.open;
            }
        }
        let leads = |off, on| (self.now.of(off) & cases).any() && (self.now.of(on) & victims).any();
        cases | victims | self.links_where(|one, other| leads(one, other) || leads(other, one))
    }

    /// The ends of the strong links that pass `test`.
    fn links_where(&self, test: impl Fn(Id, Id) -> bool) -> Block {
        let links = self.groups.iter().filter_map(|&group| self.now.link_in(group, &self.members));
        links.filter(|&[one, other]| test(one, other)).flatten().collect()
    }
}
