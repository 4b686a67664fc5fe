//! What inner chains can remove, worked out on bit sets without tracing any of them.
//!
//! Two candidates *exclude* each other if a single chain leads from either, on, to the other, off.
//! A candidate that excludes all the members of a group is false. If the group has two members, a
//! single chain says so, and else cell or region chains do. Taking candidates away breaks no chain
//! between those that remain, so an assumption only adds to the exclusions of the whole grid.

use super::block::Block;
use super::graph::{Claim, Graph, Group, Id, Tally, refill};
use super::proof::Method;
use crate::logic::candidates::Candidates;
use crate::logic::layout::{Array, CellSet, Layout};
use crate::model::Result;

pub(super) struct Closure<L: Layout> {
    /// By candidate, those that it has a weak link to.
    weak: Vec<Block>,
    /// By group.
    members: Vec<Block>,
    /// The groups that have members.
    groups: Vec<Group>,
    whole: State<L>,
    now: State<L>,
    /// The groups that have come down to one member or none, to two, and to three.
    singles: Stack,
    pairs: Stack,
    triples: Stack,
    /// Scratch: by group, the candidates that exclude all of its members.
    victims: Vec<Block>,
    /// The candidates of the whole grid.
    prepared_for: Candidates<L>,
    /// By assumption, once they are asked for, and whether they allow for cell and region chains.
    outcomes: Vec<Option<L::ClaimBits>>,
    has_branches: bool,
}

/// The grid without some of its candidates.
struct State<L: Layout> {
    open: Block,
    /// The candidates that a single chain, pointing or claiming removes.
    refuted: Block,
    tallies: L::PerGroup<Tally>,
    /// By candidate. Only what it says of two open ones is kept up.
    excludes: Vec<Block>,
    /// By candidate, the other end of its latest strong link.
    partners: [Id; Block::SIZE],
}

/// Whether a group is pushed is a coin toss, so this does not branch on it.
#[derive(Default)]
struct Stack {
    groups: Vec<Group>,
    len: usize,
}

impl Stack {
    #[inline]
    fn push_if(&mut self, group: Group, condition: bool) {
        self.groups[self.len] = group;
        self.len += usize::from(condition);
    }

    #[inline]
    fn pop(&mut self) -> Option<Group> {
        self.len = self.len.checked_sub(1)?;
        Some(self.groups[self.len])
    }
}

impl<L: Layout> State<L> {
    fn new() -> Self {
        let (open, refuted) = Default::default();
        Self {
            open,
            refuted,
            tallies: Array::filled(Tally::EMPTY),
            excludes: Vec::new(),
            partners: [Id::MAX; _],
        }
    }

    fn copy_from(&mut self, other: &Self) {
        (self.open, self.refuted, self.tallies) = (other.open, other.refuted, other.tallies);
        self.partners = other.partners;
        self.excludes.copy_from_slice(&other.excludes);
    }

    /// Notes a strong link: whatever excludes one end excludes all that the other end does.
    #[inline]
    fn link(&mut self, one: Id, other: Id) {
        // A box and a line often have the same one.
        if std::mem::replace(&mut self.partners[usize::from(one)], other) == other {
            return;
        }
        let [mut of_one, mut of_other] =
            [one, other].map(|id| self.excludes[usize::from(id)] & self.open);
        // From an end that excludes itself, a chain comes back over the link.
        if of_one.contains(one) {
            of_one |= of_other;
        }
        if of_other.contains(other) {
            of_other |= of_one;
        }
        self.refuted |= of_one & of_other;
        let excludes = self.excludes.as_mut_slice();
        of_one.for_each(|id| excludes[usize::from(id)] |= of_other);
        of_other.for_each(|id| excludes[usize::from(id)] |= of_one);
    }
}

impl<L: Layout> Closure<L> {
    const GROUPS: usize = L::PerGroup::<Tally>::LEN;

    pub(super) fn new() -> Self {
        Self {
            weak: Vec::new(),
            members: Vec::new(),
            groups: Vec::new(),
            whole: State::new(),
            now: State::new(),
            singles: Stack::default(),
            pairs: Stack::default(),
            triples: Stack::default(),
            prepared_for: Candidates::none(),
            outcomes: Vec::new(),
            has_branches: false,
            victims: Vec::new(),
        }
    }

    pub(super) fn prepare(&mut self, graph: &Graph<L>) -> Result<()> {
        if self.prepared_for == graph.open {
            return Ok(());
        }
        self.prepared_for = Candidates::none();
        self.outcomes.clear();
        let len = usize::from(graph.len());
        for sets in [&mut self.weak, &mut self.whole.excludes, &mut self.now.excludes] {
            refill(sets, Block::default(), len)?;
        }
        for sets in [&mut self.members, &mut self.victims] {
            refill(sets, Block::default(), Self::GROUPS)?;
        }
        for stack in [&mut self.singles, &mut self.pairs, &mut self.triples] {
            refill(&mut stack.groups, 0, 2 * Self::GROUPS + 1)?;
            stack.len = 0;
        }
        self.groups.clear();
        self.groups.try_reserve(Self::GROUPS)?;
        self.groups.extend(
            (0..Self::GROUPS as Group).filter(|&group| graph.tallies[group.into()].count() > 0),
        );
        self.now.open = Block::default();
        for id in 0..graph.len() {
            self.now.open |= Block::only(id);
            for &group in graph.groups(id) {
                self.members[usize::from(group)] |= Block::only(id);
            }
        }
        for id in 0..graph.len() {
            self.weak[usize::from(id)] =
                Block::union(&self.members, graph.groups(id)) & !Block::only(id);
        }
        self.now.partners.fill(Id::MAX);
        self.now.refuted = Block::default();
        self.now.tallies = graph.tallies;
        self.now.excludes.copy_from_slice(&self.weak);
        for group in 0..Self::GROUPS as Group {
            self.note(group, graph.tallies[group.into()]);
        }
        while self.link_next() {}
        self.refute_by_triples();
        self.whole.copy_from(&self.now);
        self.prepared_for = graph.open;
        Ok(())
    }

    /// Goes back to the whole grid.
    pub(super) fn restart(&mut self) {
        self.now.copy_from(&self.whole);
        (self.singles.len, self.pairs.len, self.triples.len) = (0, 0, 0);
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
            for assumed in (0..graph.len()).map(Claim::on) {
                self.outcomes[assumed.index()] = self.outcome(graph, assumed);
            }
            for assumed in (0..graph.len()).map(Claim::off) {
                self.outcomes[assumed.index()] = match graph.as_on(assumed) {
                    Some(on) => self.outcomes[Claim::on(on).index()],
                    None => self.outcome(graph, assumed),
                };
            }
        }
        Ok(&self.outcomes)
    }

    /// Pairs and X-wings need no rule of their own, since they are short chains.
    fn outcome(&mut self, graph: &Graph<L>, assumed: Claim) -> Option<L::ClaimBits> {
        self.restart();
        let mut known = L::ClaimBits::filled(0);
        let mut learn = |claim: Claim| known[claim.index() / 64] |= 1 << (claim.index() % 64);
        let id = assumed.id();
        self.remove(
            graph,
            if assumed.is_on() { self.weak[usize::from(id)] } else { Block::only(id) },
        );
        loop {
            while let Some(group) = self.singles.pop() {
                let last = self.now.tallies[group.into()].last()?;
                learn(Claim::on(last));
                self.remove(graph, self.weak[usize::from(last)]);
            }
            self.refute_by_triples();
            while !(self.now.refuted & self.now.open).any() && self.link_next() {}
            let mut removed = self.now.refuted & self.now.open;
            if !removed.any() && self.has_branches {
                removed = self.find_victims(graph);
            }
            if !removed.any() {
                break;
            }
            self.remove(graph, removed);
        }
        (self.whole.open & !self.now.open).for_each(|id| learn(Claim::off(id)));
        Some(known)
    }

    /// Takes away the candidates that a trail has turned off by the time that it stalls.
    pub(super) fn stall(&mut self, graph: &Graph<L>, offs: impl Iterator<Item = Id>) {
        self.remove(graph, offs.fold(Block::default(), |all, id| all | Block::only(id)));
        while self.link_next() {}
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

    /// The candidates that refute themselves, and the strong links by which they do.
    fn on_single_chains(&self) -> Block {
        let State { open, refuted, excludes, .. } = &self.now;
        let mut among = *refuted;
        for [one, other] in self.strong_links() {
            if (excludes[usize::from(one)] & excludes[usize::from(other)] & *open).any() {
                among |= Block::only(one) | Block::only(other);
            }
        }
        among & *open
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
        let mut among = cases | victims;
        let excludes = |id: Id, any_of: Block| (self.now.excludes[usize::from(id)] & any_of).any();
        for [one, other] in self.strong_links() {
            let leads = |off, on| excludes(off, cases) && excludes(on, victims);
            if leads(one, other) || leads(other, one) {
                among |= Block::only(one) | Block::only(other);
            }
        }
        among
    }

    fn strong_links(&self) -> impl Iterator<Item = [Id; 2]> {
        self.groups.iter().filter_map(|&group| self.left_in(group))
    }

    /// The members of `group`, if it has `N` left.
    #[inline]
    fn left_in<const N: usize>(&self, group: Group) -> Option<[Id; N]> {
        let mut left = self.members[usize::from(group)] & self.now.open;
        (usize::from(self.now.tallies[group.into()].count()) == N).then(|| {
            std::array::from_fn(|_| {
                let id = left.first();
                left &= !Block::only(id);
                id
            })
        })
    }

    #[inline]
    fn remove(&mut self, graph: &Graph<L>, candidates: Block) {
        let removed = candidates & self.now.open;
        self.now.open &= !removed;
        removed.for_each(|id| {
            for &group in graph.groups(id) {
                let tally = self.now.tallies[group.into()].without(id);
                self.now.tallies[group.into()] = tally;
                self.note(group, tally);
            }
        });
    }

    #[inline]
    fn note(&mut self, group: Group, tally: Tally) {
        self.singles.push_if(group, tally.count() < 2);
        self.pairs.push_if(group, tally.count() == 2);
        self.triples.push_if(group, tally.count() == 3);
    }

    /// Notes one more strong link. Returns whether there was one.
    #[inline]
    fn link_next(&mut self) -> bool {
        while let Some(group) = self.pairs.pop() {
            if let Some([one, other]) = self.left_in(group) {
                self.now.link(one, other);
                return true;
            }
        }
        false
    }

    /// Pointing and claiming. With two places, they are chains.
    fn refute_by_triples(&mut self) {
        while let Some(group) = self.triples.pop() {
            if let Some(members) = self.left_in(group) {
                let [one, two, three] = members.map(|id| self.weak[usize::from(id)]);
                self.now.refuted |= one & two & three;
            }
        }
    }

    /// Fills in `victims`, and returns them all.
    fn find_victims(&mut self, graph: &Graph<L>) -> Block {
        let State { open, excludes, .. } = &self.now;
        let victims = self.victims.as_mut_slice();
        self.groups.iter().for_each(|&group| victims[usize::from(group)] = *open);
        open.for_each(|id| {
            let excluded = excludes[usize::from(id)];
            graph.groups(id).iter().for_each(|&group| victims[usize::from(group)] &= excluded);
        });
        Block::union(victims, &self.groups)
    }
}
