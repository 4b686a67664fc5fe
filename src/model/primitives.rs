//! The few kinds of rule that every constraint compiles to. The solver, the hints and the rule
//! check know only these. A cell is its index here.

use super::cell::{Cell, House, MAX_SIZE};
use super::conflict::Rule;

/// Cells that hold each symbol once.
#[derive(Clone)]
pub(crate) struct HouseCells {
    pub(crate) house: House,
    /// In reading order.
    pub(crate) cells: Vec<u16>,
}

/// Two cells that differ, though they share no house.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    pub(crate) cells: [u16; 2],
    pub(crate) rule: Rule,
}

/// A table of the symbols that two cells may hold together.
#[derive(Clone, Copy)]
pub(crate) struct Relation {
    pub(crate) cells: [u16; 2],
    /// `allowed[i][s]` is the set of symbols that the other cell may hold when `cells[i]` holds
    /// symbol `s`. Symbols count from 0.
    pub(crate) allowed: [[u32; MAX_SIZE]; 2],
    pub(crate) rule: Rule,
}

/// All the rules of a board.
#[derive(Clone)]
pub(crate) struct Primitives {
    size: usize,
    /// The rows, the columns and the regions, and then any others.
    pub(crate) houses: Vec<HouseCells>,
    pub(crate) differences: Vec<Difference>,
    pub(crate) relations: Vec<Relation>,
    houses_of: Vec<Vec<u8>>,
}

impl Primitives {
    /// The rows and columns of a board, and its `regions`, which `region_house` names.
    pub(super) fn new(size: usize, regions: &[u8], region_house: fn(u8) -> House) -> Self {
        let mut primitives = Self {
            size,
            houses: Vec::new(),
            differences: Vec::new(),
            relations: Vec::new(),
            houses_of: vec![Vec::new(); size * size],
        };
        for row in 0..size {
            let cells = (0..size).map(|column| Cell::at(row, column));
            primitives.add_house(House::Row(row as u8), cells);
        }
        for column in 0..size {
            let cells = (0..size).map(|row| Cell::at(row, column));
            primitives.add_house(House::Column(column as u8), cells);
        }
        for region in 0..size as u8 {
            let indices = (0..regions.len()).filter(|&index| regions[index] == region);
            let cells = indices.map(|index| Cell::at(index / size, index % size));
            primitives.add_house(region_house(region), cells);
        }
        primitives
    }

    /// The number of symbols.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The houses of `cell`, as indices into `houses`: its row, column and region, then any others.
    #[inline]
    pub(crate) fn houses_of(&self, cell: usize) -> &[u8] {
        &self.houses_of[cell]
    }

    /// The first house that holds both cells.
    pub(super) fn shared_house(&self, first: usize, second: usize) -> Option<u8> {
        self.houses_of(first).iter().copied().find(|house| self.houses_of(second).contains(house))
    }

    pub(super) fn add_house(&mut self, house: House, cells: impl Iterator<Item = Cell>) {
        let number = u8::try_from(self.houses.len()).expect("a board has few houses");
        let cells: Vec<u16> = cells.map(|cell| self.index(cell)).collect();
        for &cell in &cells {
            self.houses_of[usize::from(cell)].push(number);
        }
        self.houses.push(HouseCells { house, cells });
    }

    /// Makes two cells differ, unless a house already does.
    pub(super) fn add_difference(&mut self, cells: [Cell; 2], rule: Rule) {
        let cells = cells.map(|cell| self.index(cell));
        if self.shared_house(cells[0].into(), cells[1].into()).is_none() {
            self.differences.push(Difference { cells, rule });
        }
    }

    /// Lets two cells hold only the values, from 1, that `allows` says they may.
    pub(super) fn add_relation(
        &mut self,
        cells: [Cell; 2],
        rule: Rule,
        allows: fn(u8, u8) -> bool,
    ) {
        let mut allowed = [[0; MAX_SIZE]; 2];
        for first in 0..self.size {
            for second in (0..self.size).filter(|&s| allows(first as u8 + 1, s as u8 + 1)) {
                allowed[0][first] |= 1 << second;
                allowed[1][second] |= 1 << first;
            }
        }
        let cells = cells.map(|cell| self.index(cell));
        self.relations.push(Relation { cells, allowed, rule });
    }

    /// The pairs of filled cells that break a difference or a relation, each with its rule.
    pub(super) fn broken_pairs(&self, values: &[u8]) -> impl Iterator<Item = ([u16; 2], Rule)> {
        let symbols = |cells: [u16; 2]| {
            let [first, second] = cells.map(|cell| values[usize::from(cell)].checked_sub(1));
            first.zip(second)
        };
        let differences = self.differences.iter().filter_map(move |&Difference { cells, rule }| {
            let (first, second) = symbols(cells)?;
            (first == second).then_some((cells, rule))
        });
        let relations = self.relations.iter().filter_map(move |relation| {
            let (first, second) = symbols(relation.cells)?;
            let is_allowed = relation.allowed[0][usize::from(first)] >> second & 1 == 1;
            (!is_allowed).then_some((relation.cells, relation.rule))
        });
        differences.chain(relations)
    }

    fn index(&self, cell: Cell) -> u16 {
        (cell.row() * self.size + cell.column()) as u16
    }
}
