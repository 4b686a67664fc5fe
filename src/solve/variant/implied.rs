//! Sums that follow from the stated ones: innies and outies.
//!
//! Whole houses have a known sum. Taking the stated sums that lie in them away leaves an equation,
//! which is worth having if it has few cells.

use std::ops::Neg;

use super::digits::{self, is_single};
use super::groups::Group;
use super::masks::{CellSet, Masks};
use super::network::Network;
use super::sums::Sum;
use crate::model::digit_sets;
use crate::model::primitives::Primitives;

/// The most cells of an implied sum that all differ, and of any other.
const MAX_GROUP_CELLS: usize = 8;
const MAX_SUM_CELLS: usize = 5;
/// A longer one is kept too, if its total is this near its least or its most.
const MAX_TIGHT_SLACK: i32 = 7;
const MAX_TIGHT_CELLS: usize = 14;

/// The sums that may be merged: the fewest cells of one, how many are tried, and how many are merged.
const MIN_MERGED_CELLS: usize = 6;
const MAX_LONG_SUMS: usize = 16;
const MAX_MERGED: usize = 4;
/// A merged sum is kept if it has less than this much more slack than the tightest of its parts.
const MERGE_MARGIN: i32 = 5;

/// The digits of the cells in `added`, less those in `taken`, make `total`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    added: CellSet,
    taken: CellSet,
    total: i32,
}

impl Equation {
    /// The equation over those of `terms` that are open, if their weights are 1 or -1.
    fn new(terms: impl Iterator<Item = (u16, i32)>, total: i32, masks: &Masks) -> Option<Self> {
        let mut equation = Self { total, ..Self::default() };
        for (cell, weight) in terms.map(|(cell, weight)| (cell as u8, weight)) {
            match weight {
                _ if is_single(masks[cell]) => equation.total -= weight * digits::sum(masks[cell]),
                1 => equation.added.insert(cell),
                -1 => equation.taken.insert(cell),
                _ => return None,
            }
        }
        Some(equation)
    }

    fn cells(&self) -> CellSet {
        self.added | self.taken
    }

    fn to_sum(self, network: &Network) -> Sum {
        let added = self.added.iter().map(|cell| (cell, 1));
        let taken = self.taken.iter().map(|cell| (cell, -1));
        Sum::new(added.chain(taken), self.total, &network.houses, &network.peers)
    }

    /// How far its total is from the least or the most that its cells can make, or -1 if beyond.
    fn slack(self, network: &Network, masks: &Masks) -> i32 {
        self.to_sum(network).slack(masks).map_or(-1, |[above, below]| above.min(below))
    }

    /// The sum of the two, unless some cell would count twice.
    fn plus(self, other: Self) -> Option<Self> {
        (self.added & other.added | self.taken & other.taken).is_empty().then(|| Self {
            added: self.added & !other.taken | other.added & !self.taken,
            taken: self.taken & !other.added | other.taken & !self.added,
            total: self.total + other.total,
        })
    }

    /// The sum or the difference of the two, whichever cancels the cells that they share.
    fn cancel(self, other: Self) -> Option<Self> {
        self.plus(-other).or_else(|| self.plus(other))
    }
}

impl Neg for Equation {
    type Output = Self;

    fn neg(self) -> Self {
        Self { added: self.taken, taken: self.added, total: -self.total }
    }
}

/// Adds to `network` the sums that hold wherever `masks` do.
pub(super) fn add(network: &mut Network, primitives: &Primitives, masks: &Masks) {
    let cages = primitives.groups.iter().filter_map(|group| {
        Equation::new(group.cells.iter().map(|&cell| (cell, 1)), group.sum?.into(), masks)
    });
    let sums = primitives.sums.iter();
    let sums = sums.filter_map(|sum| Equation::new(sum.terms.iter().copied(), sum.total, masks));
    let stated: Vec<_> = cages.chain(sums).collect();
    if stated.is_empty() {
        return;
    }

    add_merged(&stated, network, masks);

    let mut found: Vec<_> = (areas(primitives, masks).into_iter())
        .flat_map(|area| remainders(area, &stated))
        .map(|equation| (equation.cells().len(), equation.max(-equation)))
        .filter(|&(len, _)| (1..=MAX_TIGHT_CELLS).contains(&len))
        .collect();
    found.sort_unstable();
    found.dedup();

    let mut kept = stated;
    for (len, equation) in found {
        // It is then the sum of two shorter ones, or one of them.
        let is_part = |other: &Equation| {
            let cells = other.cells();
            !cells.is_empty()
                && (cells & !equation.cells()).is_empty()
                && equation.cancel(*other).is_some()
        };
        if !kept.iter().any(is_part) && add_if_useful(equation, len, network, masks) {
            kept.push(equation);
        }
    }
}

/// Adds up long sums that run side by side, such as little killers. Their cells crowd the same houses,
/// so together they may have little more slack than one has alone.
fn add_merged(stated: &[Equation], network: &mut Network, masks: &Masks) {
    let is_long = |sum: &Equation| sum.cells().len() >= MIN_MERGED_CELLS;
    let long = stated.iter().copied().filter(is_long).take(MAX_LONG_SUMS);
    let long: Vec<_> = long.map(|sum| (sum.slack(network, masks), sum)).collect();
    let mut found = Vec::new();
    for &(own_slack, first) in &long {
        let mut merged = first;
        let mut least = own_slack + MERGE_MARGIN;
        let mut best = None;
        for _ in 1..MAX_MERGED {
            let disjoint = long.iter().filter(|(_, sum)| (sum.cells() & merged.cells()).is_empty());
            let unions = disjoint.filter_map(|&(slack, sum)| Some((slack, merged.plus(sum)?)));
            let scored = unions.map(|(part, sum)| (sum.slack(network, masks), part, sum));
            let Some((slack, part, sum)) = scored.min_by_key(|&(slack, part, _)| slack - part)
            else {
                break;
            };
            merged = sum;
            least = least.min(part + MERGE_MARGIN);
            if slack < least {
                least = slack;
                best = Some(sum);
            }
        }
        found.extend(best);
    }
    found.sort_unstable();
    found.dedup();
    for sum in found {
        network.add_sum(sum.to_sum(network));
    }
}

/// Each run of rows or of columns, and each other house.
fn areas(primitives: &Primitives, masks: &Masks) -> Vec<Equation> {
    let size = primitives.size();
    let total = (size * (size + 1) / 2) as i32;
    let houses: Vec<_> = (primitives.houses.iter())
        .filter_map(|house| Equation::new(house.cells.iter().map(|&cell| (cell, 1)), total, masks))
        .collect();
    let (lines, others) = houses.split_at(2 * size);
    let mut areas = others.to_vec();
    for run in lines.chunks(size).flat_map(|lines| (0..size).map(|first| &lines[first..])) {
        areas.extend(run.iter().scan(Equation::default(), |area, &line| {
            *area = area.plus(line)?;
            Some(*area)
        }));
    }
    areas
}

/// What is left of `area` without the sums that lie wholly in it, mostly in it, and partly in it.
fn remainders(area: Equation, stated: &[Equation]) -> impl Iterator<Item = Equation> + use<> {
    let mut left = [area; 3];
    for &sum in stated {
        let inside = sum.cells() & area.added;
        if inside.is_empty() {
            continue;
        }
        let outside = sum.cells() & !area.added;
        let applies = [outside.is_empty(), inside.len() > outside.len(), true];
        for (left, _) in left.iter_mut().zip(applies).filter(|&(_, applies)| applies) {
            *left = left.cancel(sum).unwrap_or(*left);
        }
    }
    left.into_iter().filter(move |&left| left != area)
}

fn add_if_useful(equation: Equation, len: usize, network: &mut Network, masks: &Masks) -> bool {
    let Equation { added, total, .. } = equation;
    let sum = equation.to_sum(network);
    if sum.cliques.len() == 1 && len <= MAX_GROUP_CELLS {
        let sets = digit_sets(digits::count(network.all_digits), len, total.max(0) as usize);
        network.add_group(Group::new(added.iter(), &sets));
    } else if len <= MAX_SUM_CELLS || equation.slack(network, masks) <= MAX_TIGHT_SLACK {
        network.add_sum(sum);
    } else {
        return false;
    }
    true
}
