//! Groups that cannot be filled for reasons of parity, which a search would have to find by trial.
//!
//! A cell has one digit, a house has each digit once, and a group has one set, whose digits are those
//! of its cells. These are linear equations in the candidates and the sets. If they have no solution
//! modulo 2, the board has none.

use super::masks::Masks;
use crate::model::primitives::Primitives;
use crate::model::sets::bits;

/// Elimination takes time in the cube of this.
const MAX_EQUATIONS: usize = 2048;

/// A bit for each equation.
type Column = [u64; MAX_EQUATIONS / 64];

/// Whether it is proved that no board within `masks` obeys the houses and the groups.
pub(super) fn is_unsolvable(primitives: &Primitives, masks: &Masks) -> bool {
    let Primitives { houses, groups, .. } = primitives;
    let size = primitives.size();
    // The equations are those of cells, of houses and symbols, of groups, and of groups and symbols.
    let of_house = |house: usize, symbol| size * (size + house) + symbol;
    let of_group = |group| of_house(houses.len(), group);
    let of_member = |group: usize, symbol| of_group(groups.len()) + size * group + symbol;
    if groups.is_empty() || of_member(groups.len(), 0) > MAX_EQUATIONS {
        return false;
    }

    let mut span = Span(vec![None; of_member(groups.len(), 0)]);
    for cell in 0..size * size {
        let own_groups =
            (0..groups.len()).filter(|&group| groups[group].cells.contains(&(cell as u16)));
        for symbol in bits(masks.0[cell]) {
            let in_houses =
                primitives.houses_of(cell).iter().map(|&house| of_house(house.into(), symbol));
            let in_groups = own_groups.clone().map(|group| of_member(group, symbol));
            span.insert(in_houses.chain(in_groups).chain([cell]));
        }
    }
    for (number, group) in groups.iter().enumerate() {
        for &set in group.sets.iter() {
            span.insert(
                bits(set).map(|symbol| of_member(number, symbol)).chain([of_group(number)]),
            );
        }
    }
    // Those of groups and symbols add up to 0, and all others to 1.
    span.insert(0..of_member(0, 0))
}

/// The sums of some columns, modulo 2: for each equation, a column whose first bit it is.
struct Span(Vec<Option<Box<Column>>>);

impl Span {
    /// Adds the column with these bits. False if it was such a sum already.
    fn insert(&mut self, equations: impl Iterator<Item = usize>) -> bool {
        let mut column = Column::default();
        equations.for_each(|equation| column[equation / 64] ^= 1 << (equation % 64));
        while let Some(word) = column.iter().position(|&word| word != 0) {
            match &mut self.0[64 * word + column[word].trailing_zeros() as usize] {
                Some(other) => {
                    column.iter_mut().zip(&**other).for_each(|(own, other)| *own ^= other)
                }
                free => {
                    *free = Some(Box::new(column));
                    return true;
                }
            }
        }
        false
    }
}
