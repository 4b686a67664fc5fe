//! The law of leftovers: two small sets of cells that must hold the same symbols.
//!
//! Any three rows hold the same symbols as any three regions, and so on for other houses and
//! numbers. Where the two sides nearly coincide, the few cells that are left over on one side hold
//! the same symbols as those on the other. That is a counting argument, which clause learning would
//! have to find by trial, once for each symbol.

use crate::model::primitives::Primitives;

/// The most leftovers that are kept, for each symbol that the board has.
const MAX_LEFTOVERS_PER_SYMBOL: usize = 4;

/// Two sets of cells, each of which holds every symbol that the other does.
pub(super) type Leftovers = [Vec<u16>; 2];

/// The smallest leftovers that are found by starting from each house, and then adding or
/// subtracting whichever other house leaves the fewest cells.
pub(super) fn find(primitives: &Primitives) -> Vec<Leftovers> {
    let size = primitives.size();
    let mut found = Vec::new();
    for first in 0..primitives.houses.len() {
        let mut sum = HouseSum::new(primitives);
        let mut term = Some((first, 1));
        while let Some((house, sign)) = term {
            sum.add(house, sign);
            // Larger ones say little, and every shape with boxes has them.
            found.extend(sum.leftovers().filter(|[one, _]| (1..=size / 2).contains(&one.len())));
            term = sum.best_term();
        }
    }
    found.sort_by_cached_key(|sides| (sides[0].len() + sides[1].len(), sides.clone()));
    found.dedup();
    found.truncate(MAX_LEFTOVERS_PER_SYMBOL * size);
    found
}

/// Some houses added up, less some others.
struct HouseSum<'a> {
    primitives: &'a Primitives,
    /// For each house: 1 if it is added, -1 if it is subtracted, and otherwise 0.
    signs: Vec<i32>,
    /// For each cell, the sum of the signs of its houses.
    weights: Vec<i32>,
}

impl<'a> HouseSum<'a> {
    fn new(primitives: &'a Primitives) -> Self {
        let signs = vec![0; primitives.houses.len()];
        let weights = vec![0; primitives.size().pow(2)];
        Self { primitives, signs, weights }
    }

    fn add(&mut self, house: usize, sign: i32) {
        self.signs[house] = sign;
        for &cell in &self.primitives.houses[house].cells {
            self.weights[usize::from(cell)] += sign;
        }
    }

    /// The unused house, and its sign, that would cancel the most weight.
    fn best_term(&self) -> Option<(usize, i32)> {
        let unused = (0..self.signs.len()).filter(|&house| self.signs[house] == 0);
        unused.flat_map(|house| [(house, 1), (house, -1)]).min_by_key(|&(house, sign)| {
            let cells = self.primitives.houses[house].cells.iter();
            let weights = cells.map(|&cell| self.weights[usize::from(cell)]);
            weights.map(|weight| (weight + sign).abs() - weight.abs()).sum::<i32>()
        })
    }

    /// The cells of positive and of negative weight, if as many houses are added as subtracted.
    fn leftovers(&self) -> Option<Leftovers> {
        (self.signs.iter().sum::<i32>() == 0).then(|| {
            let mut sides = [1, -1].map(|sign| {
                let cells = (0..).zip(&self.weights).filter(|(_, weight)| weight.signum() == sign);
                cells.map(|(cell, _)| cell).collect()
            });
            sides.sort();
            sides
        })
    }
}
