//! Shapes that no symbol fits into, for reasons of divisibility.
//!
//! A symbol's cells meet each house once, which is a system of linear equations. If that has no
//! solution in whole numbers, even negative ones, the shape cannot be filled. The best known case
//! has the broken diagonals of an even board as its regions: the rows and columns of one symbol's
//! cells add up to a multiple of the size, and their regions do not. Clause learning cannot add, so
//! it would have to try nearly every way to place the symbol.

use crate::model::primitives::Primitives;

/// Whether it is proved that no set of cells meets each house exactly once.
pub(super) fn is_unfillable(primitives: &Primitives) -> bool {
    let size = primitives.size();
    let houses = primitives.houses.len();
    // All cells together meet each house `size` times, so only its factors can stand in the way.
    let mut lattice = Lattice::new(houses, size.pow(3) as i32);
    for cell in 0..size * size {
        let mut vector = vec![0; houses];
        primitives.houses_of(cell).iter().for_each(|&house| vector[usize::from(house)] = 1);
        lattice.insert(vector);
    }
    lattice.insert(vec![1; houses])
}

/// The sums of whole multiples of some vectors, modulo a number.
struct Lattice {
    /// In echelon form: the first entry of row `i` that is not 0 is entry `i`.
    basis: Vec<Vec<i32>>,
    modulus: i32,
}

impl Lattice {
    fn new(dimension: usize, modulus: i32) -> Self {
        let row = |i| (0..dimension).map(|j| if i == j { modulus } else { 0 }).collect();
        Self { basis: (0..dimension).map(row).collect(), modulus }
    }

    /// Adds `vector`, by Euclid's algorithm against each row. False if it was such a sum already.
    fn insert(&mut self, mut vector: Vec<i32>) -> bool {
        let mut is_new = false;
        for (i, row) in self.basis.iter_mut().enumerate() {
            while vector[i] != 0 {
                let quotient = vector[i] / row[i];
                for (entry, part) in vector.iter_mut().zip(&*row).skip(i) {
                    *entry = (*entry - quotient * part).rem_euclid(self.modulus);
                }
                if vector[i] != 0 {
                    std::mem::swap(row, &mut vector);
                    is_new = true;
                }
            }
        }
        is_new
    }
}
