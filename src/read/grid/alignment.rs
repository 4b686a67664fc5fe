//! Where the grids of a run start, if rows may have been lost or repeated.
//!
//! Each way to cut the rows into grids and scraps has a cost, for the slips that it supposes. A
//! grid is sure if all the cheapest ways have it.

use super::row::Break;
use super::spacers::regular_breaks;
use super::strip::Strip;
use crate::model::Shape;

const MISTYPED_GRID: u32 = 1;
/// A mistyped grid that rows above it have also moved. Were it no dearer, a file of nothing but
/// such grids would be cut anywhere.
const MOVED_AND_MISTYPED_GRID: u32 = 4;
/// A row or a band is lost, or a row is repeated.
const ONE_SLIP: u32 = 3;
/// It is as dear as two slips, so that those are never taken for one larger loss elsewhere.
const OTHER_SCRAP: u32 = 2 * ONE_SLIP;
/// A cut that costs more must also halve the cost of the rows as they stand. Otherwise the file
/// just has many invalid grids, and a clash in it is no sign of a lost row.
const FEW_SLIPS: u32 = 2 * OTHER_SCRAP;
const IMPOSSIBLE: u32 = u32::MAX;

/// What is known of the text below a strip.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Below {
    /// The last row ends a grid or a scrap.
    Nothing,
    /// More rows, which are taken to bear out the cheapest cuts so far.
    MoreOfTheSame,
    /// More rows, which may yet show that the grids start anywhere.
    Anything,
}

/// For each row, whether a sure grid starts there. The first row starts a grid or a scrap.
pub(super) fn sure_starts(strip: &Strip, below: Below, stated: Option<&Shape>) -> Vec<bool> {
    let (rows, size) = (strip.rows(), strip.size);
    let cuts = Cuts::new(strip, below == Below::Nothing, stated);
    let costs = cuts.least_costs();
    let last_cuts = if below == Below::Nothing { rows } else { rows + 1 - size }..=rows;
    let least = last_cuts.clone().map(|cut| costs[cut]).min().unwrap_or(IMPOSSIBLE);

    let clashes = cuts.sound_starts.iter().step_by(size).filter(|&&is_sound| !is_sound).count();
    if least > FEW_SLIPS.max(clashes as u32 * MISTYPED_GRID / 2) {
        return (0..rows).map(|row| row.is_multiple_of(size) && row + size <= rows).collect();
    }

    // Follows every cheapest way up from the bottom, and counts the pieces that claim each row.
    let mut is_cut = vec![false; rows + 1];
    for cut in last_cuts {
        is_cut[cut] = costs[cut] == least || below == Below::Anything && costs[cut] != IMPOSSIBLE;
    }
    let mut claims = vec![0_u16; rows];
    let mut starts = Vec::new();
    for end in (1..=rows).rev() {
        if !is_cut[end] {
            continue;
        }
        for (start, cost) in cuts.pieces_to(end) {
            if costs[start].saturating_add(cost) == costs[end] {
                is_cut[start] = true;
                claims[start..end].iter_mut().for_each(|claims| *claims += 1);
                starts.extend((end - start == size).then_some(start));
            }
        }
    }
    let mut is_sure = vec![false; rows];
    for start in starts {
        is_sure[start] = claims[start..start + size].iter().all(|&claims| claims == 1);
    }
    is_sure
}

/// The places where a strip could be cut, and what the pieces between them would cost.
struct Cuts<'a> {
    strip: &'a Strip,
    has_ended: bool,
    /// No grid starts below a weaker break than the first one has inside it.
    gap: Break,
    /// The rows from one such break to the next.
    band_height: usize,
    sound_starts: Vec<bool>,
    last_repeats: Vec<usize>,
}

impl<'a> Cuts<'a> {
    fn new(strip: &'a Strip, has_ended: bool, stated: Option<&Shape>) -> Self {
        let gap = strip.breaks[1..strip.size].iter().copied().max().unwrap_or_default();
        let band_height = (1..strip.size).find(|&row| strip.breaks[row] == gap).unwrap_or(1);
        Self {
            strip,
            has_ended,
            gap,
            band_height,
            sound_starts: strip.sound_starts(stated),
            last_repeats: strip.last_repeats(),
        }
    }

    fn is_possible_above(&self, row: usize) -> bool {
        self.strip.breaks.get(row).map_or(self.has_ended, |&strength| strength >= self.gap)
            || row.is_multiple_of(self.strip.size)
    }

    /// For each row, the cost of the cheapest way to cut those above it.
    fn least_costs(&self) -> Vec<u32> {
        let mut costs = vec![IMPOSSIBLE; self.strip.rows() + 1];
        costs[0] = 0;
        for end in (1..costs.len()).filter(|&end| self.is_possible_above(end)) {
            let ways = self.pieces_to(end).map(|(start, cost)| costs[start].saturating_add(cost));
            costs[end] = ways.min().unwrap_or(IMPOSSIBLE);
        }
        costs
    }

    /// The start and the cost of each grid or scrap that could end above row `end`.
    fn pieces_to(&self, end: usize) -> impl Iterator<Item = (usize, u32)> {
        let size = self.strip.size;
        let grid = end.checked_sub(size).map(|start| (start, self.cost_of_grid(start)));
        let too_long = end.checked_sub(size + 1).map(|start| {
            (start, if self.last_repeats[end - 1] > start { ONE_SLIP } else { OTHER_SCRAP })
        });
        let too_short = (1..size.min(end + 1)).map(move |rows| {
            let is_one_slip = [1, self.band_height].contains(&(size - rows));
            (end - rows, if is_one_slip { ONE_SLIP } else { OTHER_SCRAP })
        });
        grid.into_iter().chain(too_long).chain(too_short)
    }

    fn cost_of_grid(&self, start: usize) -> u32 {
        let Strip { size, breaks, .. } = self.strip;
        let clashes = u32::from(!self.sound_starts[start]);
        if start.is_multiple_of(*size) {
            return clashes * MISTYPED_GRID;
        }
        let is_regular = regular_breaks(*size, |row| breaks[start + row]).is_some();
        if is_regular { clashes * MOVED_AND_MISTYPED_GRID } else { IMPOSSIBLE }
    }
}
