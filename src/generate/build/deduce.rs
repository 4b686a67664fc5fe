//! What the easiest techniques make of some givens, worked out in bulk.
//!
//! The rater takes one step at a time, and on boards up to 16×16. This takes all steps at once, on any
//! board, and knows the solution, so it tracks only the candidates that are wrong. Its techniques are
//! some of the rater's, and their result does not depend on their order.

use arrayvec::ArrayVec;

use crate::logic::{Difficulty, Technique};
use crate::model::primitives::{HouseCells, Primitives, partners_of};
use crate::model::sets::{bits, members};
use crate::model::{Board, Digits, House, MAX_MARKED_SIZE, narrow_to_sum, symbol_bit};

/// The part of a cell's mask that has its right symbol.
const RIGHT: u64 = !0 << 32;

/// What a hidden single in a row or a column rates.
const LINE_SINGLE: Difficulty = Difficulty::from_tenths(15);

/// The cells of a killer cage.
pub(super) type Cage = ArrayVec<u16, MAX_MARKED_SIZE>;

/// A board on its way to the solution. A filled cell is 0. Any other has its wrong candidates in its
/// low half, and its right one in its high half.
#[derive(Clone)]
pub(super) struct Progress(Vec<u64>);

impl Progress {
    pub(super) fn is_filled(&self, cell: usize) -> bool {
        self.0[cell] == 0
    }

    /// Removes the wrong candidates of `cell` that are not `allowed`.
    #[inline]
    fn keep(&mut self, cell: usize, allowed: u32) {
        self.0[cell] &= RIGHT | u64::from(allowed);
    }

    fn sum_of_masks(&self, cage: &Cage) -> u64 {
        cage.iter().map(|&cell| self.0[usize::from(cell)]).sum()
    }

    /// The number of empty cells and of wrong candidates.
    pub(super) fn distance(&self) -> u32 {
        self.0.iter().map(|mask| mask.count_ones()).sum()
    }
}

pub(super) struct Deducer<'a> {
    primitives: &'a Primitives,
    /// The bit of each cell's symbol in the solution.
    right: Vec<u32>,
    /// The cells that differ from each, though they share no house. Most shapes have no list.
    further_peers: Vec<Vec<u16>>,
    /// The houses in which it looks for hidden singles.
    houses: Vec<&'a HouseCells>,
    has_naked_singles: bool,
    /// Whether it uses cages, rules between two cells, and rules on one.
    has_constraints: bool,
    pub(super) cages: Vec<Cage>,
}

impl<'a> Deducer<'a> {
    /// One that uses no step that rates above `max`. `primitives` are those of the solution's shape.
    pub(super) fn new(solution: &Board, primitives: &'a Primitives, max: Difficulty) -> Self {
        let is_used = |own: &&HouseCells| match own.house {
            House::Box(_) | House::Region(_) => max >= Technique::HiddenSingle.difficulty(),
            _ => max >= LINE_SINGLE,
        };
        let further_peers =
            if primitives.differences.is_empty() { Vec::new() } else { primitives.further_peers() };
        let cages = primitives.groups.iter().filter(|group| group.sum.is_some());
        Self {
            primitives,
            right: solution.cells().iter().map(|&value| symbol_bit(value)).collect(),
            further_peers,
            houses: primitives.houses.iter().filter(is_used).collect(),
            has_naked_singles: max >= Technique::NakedSingle.difficulty(),
            has_constraints: max >= Technique::RequiredDigit.difficulty(),
            cages: cages.map(|group| group.cells.clone()).collect(),
        }
    }

    /// Whether some rule is beyond it, so that it leaves givens which the rater does not need.
    pub(super) fn overlooks_rules(&self) -> bool {
        let Primitives { groups, sums, automata, .. } = self.primitives;
        self.houses.is_empty()
            || !(sums.is_empty() && automata.is_empty())
            || groups.iter().any(|group| group.sum.is_none())
    }

    /// What follows from the givens of `puzzle`.
    pub(super) fn start_from(&self, puzzle: &Board) -> Progress {
        let all = self.primitives.all_symbols();
        let mask = |&right: &u32| u64::from(right) << 32 | u64::from(all & !right);
        let mut progress = Progress(self.right.iter().map(mask).collect());
        for restriction in self.primitives.restrictions.iter().filter(|_| self.has_constraints) {
            progress.keep(restriction.cell.into(), restriction.allowed);
        }
        for cell in (0..self.right.len()).filter(|&cell| puzzle.cells()[cell] != 0) {
            self.fill(&mut progress, cell);
        }
        self.deduce(&mut progress);
        progress
    }

    /// Fills `cell`. False if it was filled already.
    #[inline]
    pub(super) fn fill(&self, Progress(masks): &mut Progress, cell: usize) -> bool {
        let masks = masks.as_mut_slice();
        if std::mem::take(&mut masks[cell]) == 0 {
            return false;
        }
        let others = !u64::from(self.right[cell]);
        let houses = self.primitives.houses_of(cell).iter();
        let peers = houses.map(|&house| &self.primitives.houses[usize::from(house)].cells[..]);
        for cells in peers.chain(self.further_peers.get(cell).map(Vec::as_slice)) {
            cells.iter().for_each(|&peer| masks[usize::from(peer)] &= others);
        }
        true
    }

    /// Goes on until no technique has more to say.
    pub(super) fn deduce(&self, progress: &mut Progress) {
        let cages = if self.has_constraints { &self.cages[..] } else { &[] };
        // Candidates only go, so a cage is unchanged if the sum of its masks is. It is full at 0.
        let mut seen = vec![u64::MAX; cages.len()];
        loop {
            let mut has_changed = self.has_constraints && self.narrow_pairs(progress);
            for (cage, seen) in cages.iter().zip(&mut seen) {
                if *seen != 0 && *seen != progress.sum_of_masks(cage) {
                    self.narrow_cage(progress, cage);
                    *seen = progress.sum_of_masks(cage);
                    has_changed = true;
                }
            }
            if !(self.place_singles(progress) || has_changed) {
                return;
            }
        }
    }

    /// Whether it placed any.
    fn place_singles(&self, progress: &mut Progress) -> bool {
        let mut has_placed = false;
        for HouseCells { cells, .. } in &self.houses {
            let cells = cells.iter().map(|&cell| usize::from(cell));
            let all = cells.clone().fold(0, |all, cell| all | progress.0[cell]);
            let hidden = (all >> 32 & !all) as u32;
            if hidden != 0 {
                for cell in cells.filter(|&cell| self.right[cell] & hidden != 0) {
                    has_placed |= self.fill(progress, cell);
                }
            }
        }
        if self.has_naked_singles && !has_placed {
            for cell in 0..self.right.len() {
                if progress.0[cell] == u64::from(self.right[cell]) << 32 {
                    has_placed |= self.fill(progress, cell);
                }
            }
        }
        has_placed
    }

    fn candidates(&self, progress: &Progress, cell: usize) -> u32 {
        progress.0[cell] as u32 | self.right[cell]
    }

    /// Removes the candidates that have no partner under a rule between two cells. Whether it did.
    fn narrow_pairs(&self, progress: &mut Progress) -> bool {
        let mut removed = 0;
        for relation in &self.primitives.relations {
            for (from, to, partners) in self.primitives.arcs(relation) {
                let allowed = partners_of(partners, self.candidates(progress, from));
                removed |= progress.0[to] as u32 & !allowed;
                progress.keep(to, allowed);
            }
        }
        removed != 0
    }

    /// Keeps the candidates that can make up the cage's sum, and follows up the digits that it needs.
    fn narrow_cage(&self, progress: &mut Progress, cage: &Cage) {
        let (mut open, mut count) = ([0; MAX_MARKED_SIZE], 0);
        let (mut placed, mut rest) = (0, 0);
        // Which cells are filled is hard to predict, so this has no branch.
        for cell in cage.iter().map(|&cell| usize::from(cell)) {
            let is_open = usize::from(!progress.is_filled(cell));
            open[count] = cell;
            count += is_open;
            rest += is_open * (self.right[cell].trailing_zeros() as usize + 1);
            placed |= self.right[cell] * u32::from(progress.is_filled(cell));
        }
        if count == 0 {
            return;
        }
        let (open, marks) = (&open[..count], &mut [0; MAX_MARKED_SIZE][..count]);
        for (mark, &cell) in marks.iter_mut().zip(open) {
            *mark = (self.candidates(progress, cell) & !placed) as Digits;
        }
        let mut required = Digits::MAX;
        narrow_to_sum(self.primitives.size(), marks, rest, |_| true, |set| required &= set);

        for (&cell, &mark) in open.iter().zip(&*marks) {
            progress.keep(cell, mark.into());
            if mark.is_power_of_two() {
                self.fill(progress, cell);
                required &= !mark;
            }
        }
        for symbol in bits(required) {
            let places = open.iter().zip(&*marks).filter(|&(_, mark)| mark >> symbol & 1 != 0);
            let shared = places.fold(!0, |shared, (&cell, _)| shared & self.houses_of(cell));
            for &cell in members(shared).flat_map(|house| &self.primitives.houses[house].cells) {
                if !cage.contains(&cell) {
                    progress.keep(cell.into(), !(1 << symbol));
                }
            }
        }
    }

    fn houses_of(&self, cell: usize) -> u128 {
        self.primitives.houses_of(cell).iter().fold(0, |houses, house| houses | 1 << house)
    }
}
