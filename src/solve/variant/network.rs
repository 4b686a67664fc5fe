//! A shape's primitives as propagators, and which of them each cell wakes.

use super::automata::Paths;
use super::groups::Group;
use super::masks::{CellSet, Cells, Peers, PerCell};
use super::pairs::Pairs;
use super::sums::Sum;
use crate::model::primitives::{Automaton, Primitives, Source, Table};
use crate::model::{Digits, Result};

/// The kinds of propagator that wait their turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Group,
    House,
    Sum,
    Automaton,
}

/// A set of propagators, with a word for each [`Kind`]. Those whose numbers are 64 apart share a bit.
pub(super) type Agenda = [u64; 4];

#[derive(Clone)]
pub(super) struct Network<'a> {
    pub(super) all_digits: Digits,
    pub(super) has_cages: bool,
    pub(super) peers: Box<Peers>,
    pub(super) watchers: Box<PerCell<Agenda>>,
    pub(super) pairs: Pairs,
    pub(super) houses: Vec<Cells>,
    /// The rows, columns and boxes, as a word of an [`Agenda`], if `bands` can narrow them.
    pub(super) houses_in_bands: u64,
    pub(super) groups: Vec<Group>,
    pub(super) sums: Vec<Sum>,
    pub(super) automata: &'a [Automaton],
    pub(super) paths: Paths,
}

impl<'a> Network<'a> {
    /// All the rules of a shape but its restrictions, which need to be applied only once.
    pub(super) fn new(
        primitives: &'a Primitives,
        box_size: Option<(usize, usize)>,
    ) -> Result<Self> {
        let mut network = Self::of_sources(primitives, None)?;
        if matches!(box_size, Some((3, 3) | (4, 4))) && network.houses.len() <= 64 {
            network.houses_in_bands = (1 << (3 * primitives.size())) - 1;
        }
        Ok(network)
    }

    /// The same, or just what comes from one constraint.
    pub(super) fn of_sources(primitives: &'a Primitives, only: Option<Source>) -> Result<Self> {
        let relations = select(&primitives.relations, only, |relation| relation.source);
        let automata = select(&primitives.automata, only, |automaton| automaton.source);
        let groups = select(&primitives.groups, only, |group| group.source);
        let mut network = Self {
            all_digits: primitives.all_symbols() as Digits,
            has_cages: groups.iter().any(|group| group.sum.is_some()),
            peers: PerCell::boxed(CellSet::default()),
            watchers: PerCell::boxed(Agenda::default()),
            pairs: Pairs::new(relations, &primitives.tables),
            houses: Vec::with_capacity(primitives.houses.len()),
            groups: Vec::with_capacity(groups.len()),
            houses_in_bands: 0,
            sums: Vec::new(),
            automata,
            paths: Paths::new(automata)?,
        };
        for house in primitives.houses.iter().filter(|house| only.is_none() || house.source == only)
        {
            network.add_house(house.cells.iter().map(|&cell| cell as u8).collect());
        }
        for difference in select(&primitives.differences, only, |difference| difference.source) {
            network.add_peers(difference.cells);
        }
        let forbids_equal =
            |[partners, _]: &Table| (0..).zip(partners).all(|(own, p)| p >> own & 1 == 0);
        let differ: Vec<bool> = primitives.tables.iter().map(forbids_equal).collect();
        for relation in relations.iter().filter(|relation| differ[usize::from(relation.table)]) {
            network.add_peers(relation.cells);
        }
        for group in groups {
            network.add_group(Group::new(group.cells.iter().map(|&cell| cell as u8), &group.sets));
        }
        for sum in select(&primitives.sums, only, |sum| sum.source) {
            let terms = sum.terms.iter().map(|&(cell, weight)| (cell as u8, weight));
            network.add_sum(Sum::new(terms, sum.total, &network.houses, &network.peers));
        }
        for (number, automaton) in automata.iter().enumerate() {
            network.watch(Kind::Automaton, number, automaton.cells.iter().map(|&cell| cell as u8));
        }
        Ok(network)
    }

    fn add_house(&mut self, cells: Cells) {
        let house: CellSet = cells.iter().copied().collect();
        for &cell in &cells {
            self.peers[cell] |= house;
            self.peers[cell].remove(cell);
        }
        self.watch(Kind::House, self.houses.len(), cells.iter().copied());
        self.houses.push(cells);
    }

    fn add_peers(&mut self, [first, second]: [u16; 2]) {
        self.peers[first as u8].insert(second as u8);
        self.peers[second as u8].insert(first as u8);
    }

    pub(super) fn add_group(&mut self, group: Group) {
        self.watch(Kind::Group, self.groups.len(), group.cells.iter().copied());
        self.groups.push(group);
    }

    pub(super) fn add_sum(&mut self, sum: Sum) {
        self.watch(Kind::Sum, self.sums.len(), sum.cells());
        self.sums.push(sum);
    }

    fn watch(&mut self, kind: Kind, number: usize, cells: impl Iterator<Item = u8>) {
        cells.for_each(|cell| self.watchers[cell][kind as usize] |= 1 << (number % 64));
    }

    /// Whether its automata are so large that one step of the search may take milliseconds.
    pub(super) fn is_slow(&self) -> bool {
        let size = |line: &Automaton| line.cells.len() * line.machine.state_count();
        self.automata.iter().map(size).sum::<usize>() > 1 << 15
    }

    /// How many propagators of a kind there are.
    #[inline(always)]
    pub(super) fn count(&self, kind: Kind) -> usize {
        match kind {
            Kind::Group => self.groups.len(),
            Kind::House => self.houses.len(),
            Kind::Sum => self.sums.len(),
            Kind::Automaton => self.automata.len(),
        }
    }

    pub(super) fn cells_of(&self, kind: Kind, number: usize) -> CellSet {
        match kind {
            Kind::Group => self.groups[number].cells.iter().copied().collect(),
            Kind::House => self.houses[number].iter().copied().collect(),
            Kind::Sum => self.sums[number].cells().collect(),
            Kind::Automaton => self.automata[number].cells.iter().map(|&cell| cell as u8).collect(),
        }
    }
}

/// All of `list`, which is in the order of its sources, or what comes from `only`.
pub(super) fn select<T>(list: &[T], only: Option<Source>, source_of: fn(&T) -> Source) -> &[T] {
    let Some(source) = only else { return list };
    let start = list.partition_point(|item| source_of(item) < source);
    &list[start..list.partition_point(|item| source_of(item) <= source)]
}
