//! Cells and houses, as the fields of the named tuples in `_places.py`.

use sudoku::{Cell, House};

/// A cell's row and column.
pub type Place = (usize, usize);

pub fn place_of(cell: Cell) -> Place {
    (cell.row(), cell.column())
}

/// A house's kind and number. A jigsaw's region counts as a box.
pub fn house_of(house: House) -> (&'static str, u8) {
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
