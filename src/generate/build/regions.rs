//! The regions of a new jigsaw: boxes, bent by swapping cells across their borders.

use arrayvec::ArrayVec;

use super::adjacency::{adjacent, extent};
use crate::model::{MAX_SIZE, Result, Shape};
use crate::random::Random;
use crate::symmetry::Symmetry;

/// The swaps that are tried, for each cell of the board.
const SWAPS_PER_CELL: usize = 6;

/// A shape with new regions and the constraints of `rules`. If `symmetry` has the half turn, so do
/// the regions.
pub(super) fn jigsaw(rules: &Shape, symmetry: Symmetry, random: &mut Random) -> Result<Shape> {
    let size = rules.size();
    let last = size * size - 1;
    let mut map = Map::new(size);
    for _ in 0..SWAPS_PER_CELL * size * size {
        let Some(pair) = map.swappable_pair(random) else { continue };
        let turned = pair.map(|cell| last - cell);
        if !symmetry.has_half_turn() || turned == [pair[1], pair[0]] {
            map.try_swaps(&[pair]);
        } else if !turned.iter().any(|cell| pair.contains(cell)) {
            map.try_swaps(&[pair, turned]);
        }
    }
    Shape::jigsaw(&map.regions)?.with(rules.constraints().to_vec())
}

struct Map {
    size: usize,
    regions: Vec<usize>,
    /// The cells of each region.
    members: Vec<ArrayVec<usize, MAX_SIZE>>,
    neighbors: Vec<ArrayVec<usize, 4>>,
}

impl Map {
    /// Regions that are near to square, and that a half turn keeps. They are equal parts of a path
    /// that goes through bands of rows, column by column.
    fn new(size: usize) -> Self {
        // Bands can mirror each other on an odd board only if there is a middle one.
        let bands = if size % 2 == 1 { size.isqrt() | 1 } else { size / size.isqrt() };
        let from_edge = |band| (band * size + bands / 2) / bands;
        let top =
            |band| if 2 * band <= bands { from_edge(band) } else { size - from_edge(bands - band) };
        let mut path = Vec::with_capacity(size * size);
        for band in 0..bands {
            for column in 0..size {
                path.extend((top(band)..top(band + 1)).map(|row| row * size + column));
            }
        }
        let mut regions = vec![0; size * size];
        path.iter().enumerate().for_each(|(step, &cell)| regions[cell] = step / size);
        Self {
            size,
            regions,
            members: path.chunks(size).map(|cells| cells.iter().copied().collect()).collect(),
            neighbors: (0..size * size).map(|cell| adjacent(size, cell)).collect(),
        }
    }

    /// Two cells, each of which touches the other's region.
    fn swappable_pair(&self, random: &mut Random) -> Option<[usize; 2]> {
        let first = random.below(self.regions.len());
        let own = self.regions[first];
        let others = self.neighbors[first].iter().map(|&cell| self.regions[cell]);
        let other = random.choose(others.filter(|&region| region != own))?;
        let touches_own = |&cell: &usize| {
            self.neighbors[cell].iter().any(|&next| next != first && self.regions[next] == own)
        };
        Some([first, random.choose(self.members[other].iter().copied().filter(touches_own))?])
    }

    /// Makes the swaps, unless that spoils a region.
    fn try_swaps(&mut self, pairs: &[[usize; 2]]) {
        pairs.iter().for_each(|&pair| self.swap(pair));
        if !pairs.as_flattened().iter().all(|&cell| self.is_compact(self.regions[cell])) {
            pairs.iter().for_each(|&pair| self.swap(pair));
        }
    }

    fn swap(&mut self, [first, second]: [usize; 2]) {
        for (leaving, coming) in [(first, second), (second, first)] {
            let members = &mut self.members[self.regions[leaving]];
            members.retain(|cell| *cell != leaving);
            members.push(coming);
        }
        self.regions.swap(first, second);
    }

    /// Whether `region` is in one piece, and neither long nor thin.
    fn is_compact(&self, region: usize) -> bool {
        let members = &self.members[region];
        let mut reached = ArrayVec::<_, MAX_SIZE>::from_iter([members[0]]);
        let mut inner_sides = 0;
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            next += 1;
            for &other in
                self.neighbors[cell].iter().filter(|&&other| self.regions[other] == region)
            {
                inner_sides += 1;
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
        }
        // A region with no 2×2 block has just the sides that hold it together. Each block adds one.
        let blocks = inner_sides / 2 + 1 - reached.len();
        reached.len() == self.size
            && blocks >= self.size.saturating_sub(5) / 3
            && extent(self.size, reached.into_iter())
                <= ((self.size - 1).isqrt() + 3).min(self.size - 1)
    }
}
