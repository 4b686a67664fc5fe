//! Cells and houses, as the fields of the named tuples in `_places.py`.

use sudoku::{Cell, Conflict, House, Rule};

/// A cell's row and column.
pub type Place = (usize, usize);

pub fn place_of(cell: Cell) -> Place {
    (cell.row(), cell.column())
}

/// A house's kind and number.
pub type HouseName = (&'static str, u8);

/// A jigsaw's region counts as a box.
pub fn house_of(house: House) -> HouseName {
    match house {
        House::Row(number) => ("row", number),
        House::Column(number) => ("column", number),
        House::Box(number) | House::Region(number) => ("box", number),
        House::Diagonal(number) => ("diagonal", number),
        House::DisjointGroup(number) => ("disjoint-group", number),
        House::Extra(number) => ("extra", number),
        _ => ("house", 0),
    }
}

/// The cells of a conflict, and its house if that is the rule that they break.
pub fn places_of(conflict: &Conflict) -> (Vec<Place>, Option<HouseName>) {
    let house = if let Rule::House(house) = conflict.rule { Some(house_of(house)) } else { None };
    (conflict.cells().into_iter().map(place_of).collect(), house)
}
