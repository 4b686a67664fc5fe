//! Collects primitives, each in the simplest form that states it. Digits count from 1 here.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use super::kinds::{
    Automaton, Difference, Group, HouseCells, MAX_EXTRA_HOUSES, MAX_EXTRA_HOUSES_PER_CELL,
    Primitives, Relation, Restriction, Source, Sum, Table,
};
use super::machine::Machine;
use crate::model::cell::{Cell, House, MAX_SIZE, NO_REGION};
use crate::model::digits::Digits;
use crate::model::error::{Error, Result};

pub(in crate::model) struct Builder {
    made: Primitives,
    extra_houses: u8,
    /// The constraint that is being compiled.
    pub(in crate::model) source: Source,
}

impl Builder {
    /// Starts with the rows and columns of a board, and its `regions`, which `region_house` names.
    pub fn new(size: usize, regions: &[u8], region_house: fn(u8) -> House) -> Self {
        let region_count = regions.iter().filter(|&&region| region != NO_REGION).count() / size;
        let rows = (0..size as u8).map(House::Row);
        let columns = (0..size as u8).map(House::Column);
        let mut houses: Vec<_> = (rows.chain(columns))
            .chain((0..region_count as u8).map(region_house))
            .map(|house| HouseCells { house, cells: ArrayVec::new(), source: None })
            .collect();
        let mut houses_of = vec![ArrayVec::new(); regions.len()];
        for row in 0..size {
            for column in 0..size {
                let cell = row * size + column;
                let region = regions[cell];
                let numbers = [row, size + column, 2 * size + usize::from(region)];
                for &number in &numbers[..if region == NO_REGION { 2 } else { 3 }] {
                    houses[number].cells.push(cell as u16);
                    houses_of[cell].push(number as u8);
                }
            }
        }
        let made = Primitives { size, houses, houses_of, ..Primitives::default() };
        Self { made, extra_houses: 0, source: 0 }
    }

    pub fn finish(self) -> Primitives {
        self.made
    }

    /// Makes as many cells as there are symbols differ.
    pub fn house(&mut self, house: House, cells: &[Cell]) {
        for &cell in cells {
            let index = usize::from(self.index(cell));
            self.made.houses_of[index].push(self.made.houses.len() as u8);
        }
        let mut cells: ArrayVec<_, _> = cells.iter().map(|&cell| self.index(cell)).collect();
        cells.sort_unstable();
        self.made.houses.push(HouseCells { house, cells, source: Some(self.source) });
    }

    /// Makes any number of cells differ.
    pub fn distinct(&mut self, cells: &[Cell]) -> Result<()> {
        let houses = self.made.houses.len();
        self.distinct_as(House::Extra(self.extra_houses), cells)?;
        self.extra_houses += u8::from(self.made.houses.len() > houses);
        Ok(())
    }

    /// The same, with a name for the cells in case they are a house.
    pub fn distinct_as(&mut self, house: House, cells: &[Cell]) -> Result<()> {
        if cells.len() > self.made.size {
            self.forbid(cells);
        } else if cells.len() < self.made.size {
            for (place, &second) in cells.iter().enumerate() {
                cells[..place].iter().for_each(|&first| self.differ([first, second]));
            }
        } else if !self.is_basic_house(cells) {
            self.check_room_for_house(cells)?;
            self.house(house, cells);
        }
        Ok(())
    }

    /// Whether `cells` are a row, a column or a region.
    fn is_basic_house(&self, cells: &[Cell]) -> bool {
        let holds_all =
            |house: &HouseCells| cells.iter().all(|&cell| house.cells.contains(&self.index(cell)));
        self.houses_of(cells[0]).any(|house| house.source.is_none() && holds_all(house))
    }

    fn check_room_for_house(&self, cells: &[Cell]) -> Result<()> {
        let is_extra =
            |own: &&HouseCells| matches!(own.house, House::DisjointGroup(_) | House::Extra(_));
        if self.made.houses.iter().filter(is_extra).count() == MAX_EXTRA_HOUSES {
            return Err(Error::BadShape(format!(
                "a board has {MAX_EXTRA_HOUSES} extra houses at most"
            )));
        }
        let is_full = |&&cell: &&Cell| {
            self.houses_of(cell).filter(is_extra).count() == MAX_EXTRA_HOUSES_PER_CELL
        };
        cells.iter().find(is_full).map_or(Ok(()), |cell| {
            Err(Error::BadShape(format!(
                "{cell} is in more than {MAX_EXTRA_HOUSES_PER_CELL} extra houses"
            )))
        })
    }

    fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &HouseCells> {
        let numbers = self.made.houses_of(self.index(cell).into());
        numbers.iter().map(|&number| &self.made.houses[usize::from(number)])
    }

    /// Makes two cells differ, unless a house already does.
    pub fn differ(&mut self, cells: [Cell; 2]) {
        if cells[0].row() == cells[1].row() || cells[0].column() == cells[1].column() {
            return;
        }
        let cells = cells.map(|cell| self.index(cell));
        if self.made.shared_house(cells[0].into(), cells[1].into()).is_none() {
            self.made.differences.push(Difference { cells, source: self.source });
        }
    }

    /// Lets each cell hold only the digits that `allows` says it may.
    pub fn restrict(&mut self, cells: &[Cell], allows: impl Fn(usize) -> bool) {
        let allowed = self.symbols_where(allows);
        if allowed == self.made.all_symbols() {
            return;
        }
        for &cell in cells {
            let cell = self.index(cell);
            self.made.restrictions.push(Restriction { cell, allowed, source: self.source });
        }
    }

    /// States a rule on `cells` that can never be met.
    pub fn forbid(&mut self, cells: &[Cell]) {
        self.restrict(cells, |_| false);
    }

    /// Lets each pair of cells hold only the digits that `allows` says they may.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        allows: impl Fn(usize, usize) -> bool,
    ) {
        let mut shared = None;
        for pair in pairs {
            if pair[0] == pair[1] {
                self.restrict(&pair[..1], |digit| allows(digit, digit));
                continue;
            }
            let table = *shared.get_or_insert_with(|| self.table(&allows));
            let cells = pair.map(|cell| self.index(cell));
            self.made.relations.push(Relation { cells, table, source: self.source });
        }
    }

    fn table(&mut self, allows: impl Fn(usize, usize) -> bool) -> u16 {
        let mut table: Table = [[0; MAX_SIZE]; 2];
        for digit in 1..=self.made.size {
            table[0][digit - 1] = self.symbols_where(|second| allows(digit, second));
            table[1][digit - 1] = self.symbols_where(|first| allows(first, digit));
        }
        let tables = &mut self.made.tables;
        tables.iter().position(|known| *known == table).unwrap_or_else(|| {
            tables.push(table);
            tables.len() - 1
        }) as u16
    }

    /// Makes `cells` differ, and hold one of `sets`.
    pub fn group(
        &mut self,
        cells: &[Cell],
        sets: Cow<'static, [Digits]>,
        sum: Option<u16>,
    ) -> Result<()> {
        self.distinct(cells)?;
        if cells.len() <= self.made.size {
            let cells = cells.iter().map(|&cell| self.index(cell)).collect();
            self.made.groups.push(Group { cells, sets, sum, source: self.source });
        }
        Ok(())
    }

    /// Makes cells, each times its weight, add up to `total`. There is at least one.
    pub fn sum(&mut self, terms: impl Iterator<Item = (Cell, i32)>, total: i32) {
        let mut stated: Vec<_> = terms.collect();
        stated.sort_unstable();
        let terms: Vec<(Cell, i32)> = (stated.chunk_by(|a, b| a.0 == b.0))
            .map(|same| (same[0].0, same.iter().map(|&(_, weight)| weight).sum()))
            .filter(|&(_, weight)| weight != 0)
            .collect();
        let reach = terms.iter().map(|(_, weight)| weight.unsigned_abs()).sum::<u32>();
        if total.unsigned_abs() > reach * self.made.size as u32 {
            return self.forbid(&stated.iter().map(|&(cell, _)| cell).collect::<Vec<_>>());
        }
        match terms[..] {
            [] => {}
            [(cell, weight)] => self.restrict(&[cell], |digit| weight * digit as i32 == total),
            [(first, a), (second, b)] => {
                self.relate([[first, second]], |x, y| a * x as i32 + b * y as i32 == total);
            }
            _ => {
                let terms =
                    terms.iter().map(|&(cell, weight)| (self.index(cell), weight)).collect();
                self.made.sums.push(Sum { terms, total, source: self.source });
            }
        }
    }

    pub fn equal_sums(&mut self, one: &[Cell], other: &[Cell]) {
        let added = one.iter().map(|&cell| (cell, 1));
        self.sum(added.chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    pub fn automaton(&mut self, cells: &[Cell], machine: Machine) {
        let cells = cells.iter().map(|&cell| self.index(cell)).collect();
        self.made.automata.push(Automaton { cells, machine, source: self.source });
    }

    fn symbols_where(&self, allows: impl Fn(usize) -> bool) -> u32 {
        (0..self.made.size).fold(0, |set, symbol| set | u32::from(allows(symbol + 1)) << symbol)
    }

    fn index(&self, cell: Cell) -> u16 {
        (cell.row() * self.made.size + cell.column()) as u16
    }
}
