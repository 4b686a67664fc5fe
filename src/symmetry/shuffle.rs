//! A random isomorph.

use std::array;

use super::transformation::Transformation;
use crate::batch::{self, Share, stream_index};
use crate::random::Random;
use crate::{Grid, Options, Result};

/// A random isomorph of `grid`, which must obey the rules.
///
/// The transformation depends on `seed` and `index` alone, so a puzzle and its solution shuffled
/// with the same two still belong together. It is the same in every release.
pub fn shuffle(grid: &Grid, seed: u64, index: u64) -> Result<Grid> {
    grid.check()?;
    Ok(Transformation::random(seed, index).apply(grid))
}

impl Transformation {
    /// The one that [`shuffle`] applies for this `seed` and `index`.
    pub fn random(seed: u64, index: u64) -> Self {
        let random = &mut Random::new(seed, index);
        let transposes = random.below(2) != 0;
        let (rows, columns) = (shuffled_lines(random), shuffled_lines(random));
        let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut labels[1..]);
        Self { transposes, rows, columns, labels }
    }
}

/// Does [`shuffle`] to each grid, with the indices from `first` on.
pub fn shuffle_batch(
    grids: &[Grid],
    seed: u64,
    first: u64,
    options: &Options,
) -> Result<Vec<Result<Grid>>> {
    batch::collect(grids.len(), Share::Many, options, &|item, _| {
        shuffle(&grids[item], seed, stream_index(first, item))
    })
}

/// The nine rows or columns in an order that keeps each band or stack together.
fn shuffled_lines(random: &mut Random) -> [usize; 9] {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut chutes);
    chutes.iter_mut().for_each(|lines| random.shuffle(lines));
    array::from_fn(|line| chutes[line / 3][line % 3])
}
