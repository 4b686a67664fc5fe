//! The ways to fill one stack (three columns), row by row, grouped by the digits of each triad.

use std::ops::Range;

use crate::model::ALL_DIGITS;
use crate::{Digits, Grid, Result};

/// One way to fill a stack down to some row: the digits that its three columns hold, nine bits each.
type Filling = u32;

/// When a row's tables pass this many fillings they are emptied, to be made again as needed.
const MAX_FILLINGS: usize = 1 << 19;

/// The fillings of a stack that have the same set of digits in each triad so far. The rest of the
/// grid cannot tell them apart.
#[derive(Clone)]
pub struct Group {
    /// The digits placed in the last triad.
    pub digits: Digits,
    /// The digits placed so far in the box of the next triad.
    in_box: Digits,
    fillings: Range<u32>,
    /// What the next triad makes of it, once that has been asked.
    next: Option<Growth>,
}

impl Group {
    pub fn size(&self) -> u64 {
        (self.fillings.end - self.fillings.start).into()
    }
}

/// The placements that a group can make in its next triad, whatever the other stacks hold.
#[derive(Clone, Copy)]
pub struct Growth {
    placements: (u32, u32),
    groups: (u32, u32),
}

impl Growth {
    /// The groups of the next row that come of it.
    pub fn groups(self) -> Range<usize> {
        self.groups.0 as usize..self.groups.1 as usize
    }
}

/// The groups that have reached one row, from all three stacks.
#[derive(Default)]
struct Row {
    groups: Vec<Group>,
    fillings: Vec<Filling>,
    /// The sets of digits that the first blanks of the triad above can take, and in how many ways.
    placements: Vec<(Digits, u32)>,
}

/// A blank of a triad: the digits that the givens leave it, and its column's place in a filling.
type Blank = (Digits, u32);

/// The groups of the three stacks, each made when it is first needed, and kept.
pub struct Stacks {
    rows: [Row; 10],
    /// For each row and stack, the triad's blanks, and how many there are.
    blanks: [[([Blank; 3], usize); 3]; 9],
    /// By set of digits, scratch for `grow`. It is all zero between calls.
    ways: [u32; 512],
    filled: Vec<(Digits, Filling)>,
}

impl Stacks {
    pub fn new() -> Self {
        Self {
            rows: Default::default(),
            blanks: Default::default(),
            ways: [0; 512],
            filled: Vec::new(),
        }
    }

    /// Starts again from `grid`, whose first blank is `cell` and may hold only `digits`. Groups 0, 1
    /// and 2 of that cell's row are then the three stacks as they stand.
    pub fn start(&mut self, grid: &Grid, cell: usize, digits: Digits) -> Result<()> {
        let mut marks = grid.candidates()?;
        marks.0[cell] &= digits;
        for (triad, (blanks, count)) in self.blanks.as_flattened_mut().iter_mut().enumerate() {
            *count = 0;
            for column in (0..3).filter(|column| grid.0[3 * triad + column] == 0) {
                blanks[*count] = (marks.0[3 * triad + column], 9 * column as u32);
                *count += 1;
            }
        }
        self.forget_from(0);
        let row = &mut self.rows[cell / 9];
        row.fillings.try_reserve(1)?;
        row.groups.try_reserve(3)?;
        row.fillings.push(0);
        row.groups.resize(3, Group { digits: 0, in_box: 0, fillings: 0..1, next: None });
        Ok(())
    }

    fn forget_from(&mut self, first: usize) {
        for row in &mut self.rows[first..] {
            row.groups.clear();
            row.fillings.clear();
            row.placements.clear();
        }
    }

    /// Bounds the memory. No group below `row` may be in use.
    pub fn tidy(&mut self, row: usize) {
        let below = &self.rows[row + 1];
        if below.fillings.len() + below.placements.len() > MAX_FILLINGS {
            self.forget_from(row + 1);
            self.rows[row].groups.iter_mut().for_each(|group| group.next = None);
        }
    }

    pub fn group(&self, row: usize, index: usize) -> &Group {
        &self.rows[row].groups[index]
    }

    /// How many of the placements of `growth`, made in `row`, use none of the digits `taken`.
    pub fn placements(&self, row: usize, growth: Growth, taken: Digits) -> u64 {
        let placements = &self.rows[row + 1].placements
            [growth.placements.0 as usize..growth.placements.1 as usize];
        placements
            .iter()
            .map(|&(digits, ways)| u64::from(ways) * u64::from(digits & taken == 0))
            .sum()
    }

    /// What becomes of group `index` of `row`, which belongs to `stack`, in that row's triad.
    #[inline(always)]
    pub fn growth(&mut self, row: usize, stack: usize, index: usize) -> Result<Growth> {
        match self.rows[row].groups[index].next {
            Some(growth) => Ok(growth),
            None => self.grow(row, stack, index),
        }
    }

    #[inline(never)] // merged into `growth`, it makes the count 5% slower
    fn grow(&mut self, row: usize, stack: usize, index: usize) -> Result<Growth> {
        let [this, below] = self.rows.get_disjoint_mut([row, row + 1]).expect("a row of the grid");
        let group = &mut this.groups[index];
        let (blanks, blank_count) = &self.blanks[row][stack];
        let fillings = &this.fillings[group.fillings.start as usize..group.fillings.end as usize];

        // Breadth first, a blank at a time; `filled[done..]` is the last level.
        let (filled, ways, mut done) = (&mut self.filled, &mut self.ways, 0);
        filled.clear();
        filled.try_reserve(fillings.len())?;
        filled.extend(fillings.iter().map(|&filling| (0, filling)));
        let (mut sets, mut set_count, mut last_sets) = ([0; 9 + 36 + 84 + 1], 0, 0);
        for &(digits, shift) in &blanks[..*blank_count] {
            let level = done..filled.len();
            filled.try_reserve(9 * level.len())?;
            (done, last_sets) = (level.end, set_count);
            for i in level {
                let (placed, filling) = filled[i];
                let mut left = digits & !(group.in_box | placed | (filling >> shift) as Digits);
                while left != 0 {
                    let digit = left & left.wrapping_neg();
                    left ^= digit;
                    filled.push((placed | digit, filling | Filling::from(digit) << shift));
                    let ways = &mut ways[usize::from((placed | digit) & ALL_DIGITS)];
                    sets[set_count] = placed | digit;
                    set_count += usize::from(*ways == 0);
                    *ways += 1;
                }
            }
        }

        below.placements.try_reserve(set_count)?;
        below.groups.try_reserve(set_count + 1)?;
        below.fillings.try_reserve(filled.len() - done)?;
        let first = (below.placements.len() as u32, below.groups.len() as u32);
        below.placements.extend(sets[..set_count].iter().map(|&set| (set, ways[usize::from(set)])));
        if *blank_count == 0 {
            (set_count, ways[0]) = (1, fillings.len() as u32);
        }
        // A counting sort by set: each set's count turns into the place of its next filling.
        let mut end = below.fillings.len() as u32;
        for &digits in &sets[last_sets..set_count] {
            let start = end;
            end += std::mem::replace(&mut ways[usize::from(digits)], start);
            let in_box = if row % 3 == 2 { 0 } else { group.in_box | digits };
            below.groups.push(Group { digits, in_box, fillings: start..end, next: None });
        }
        below.fillings.resize(end as usize, 0);
        for &(digits, filling) in &filled[done..] {
            let place = &mut ways[usize::from(digits & ALL_DIGITS)];
            below.fillings[*place as usize] = filling;
            *place += 1;
        }
        sets[..set_count].iter().for_each(|&set| ways[usize::from(set)] = 0);
        let growth = Growth {
            placements: (first.0, below.placements.len() as u32),
            groups: (first.1, below.groups.len() as u32),
        };
        Ok(*group.next.insert(growth))
    }
}
