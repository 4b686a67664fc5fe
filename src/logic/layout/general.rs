//! Any shape of up to 16×16, from tables that are built from its primitives.
//!
//! Houses and differences are all that most techniques reason from. Any other rule only narrows the
//! solutions further, so their deductions hold without it.

use std::ops::Range;
use std::rc::Rc;

use arrayvec::ArrayVec;

use super::containers::{CellSet, Cells256, Slots, lowest};
use super::interface::{Cage, Layout, Membership};
use crate::logic::sorting::sorted_by;
use crate::model::primitives::Group;
use crate::model::{House, MAX_MARKED_SIZE, Shape};

const MAX_HOUSES: usize = 64;
/// The most houses through one cell.
const MAX_MEMBERSHIPS: usize = 7;

#[derive(Clone)]
pub(in crate::logic) struct General(Rc<Tables>);

struct Tables {
    shape: Shape,
    size: usize,
    region_count: usize,
    allows_uniqueness: bool,
    houses: Vec<HouseTable>,
    cells: Vec<CellTable>,
    cages: Vec<Cage<Cells256>>,
}

#[derive(Clone)]
struct HouseTable {
    house: House,
    by_slot: ArrayVec<u16, MAX_MARKED_SIZE>,
    cells: Cells256,
    /// For each slot, those that share a second house with it.
    crossing_slots: [Slots; MAX_MARKED_SIZE],
}

#[derive(Clone)]
struct CellTable {
    memberships: ArrayVec<Membership, MAX_MEMBERSHIPS>,
    peers: Cells256,
    further_peers: Cells256,
}

impl General {
    /// `shape` must have at most 16 symbols.
    pub(in crate::logic) fn new(shape: &Shape) -> Self {
        let (mut houses, surplus) = split_off_surplus(shape, house_tables(shape));
        let mut cells = cell_tables(shape, &houses, &surplus);
        for (house, table) in houses.iter_mut().enumerate() {
            note_crossings(house, table, &mut cells);
        }
        Self(Rc::new(Tables {
            shape: shape.clone(),
            size: shape.size(),
            region_count: houses.iter().filter(|table| is_region(table.house)).count(),
            allows_uniqueness: shape.allows_uniqueness() && surplus.is_empty(),
            houses,
            cells,
            cages: cages(shape),
        }))
    }
}

fn set_of(cells: &[u16]) -> Cells256 {
    CellSet::union(cells.iter().map(|&cell| CellSet::only(cell.into())))
}

fn cages(shape: &Shape) -> Vec<Cage<Cells256>> {
    let cage = |group: &Group| Some(Cage { cells: set_of(&group.cells), sum: group.sum?.into() });
    shape.primitives().groups.iter().filter_map(cage).collect()
}

/// The houses that the engine has room for, and the rest, whose cells only see each other.
fn split_off_surplus(shape: &Shape, houses: Vec<HouseTable>) -> (Vec<HouseTable>, Vec<HouseTable>) {
    let mut houses_left = MAX_HOUSES;
    let mut memberships = vec![0; shape.cell_count()];
    houses.into_iter().partition(|table| {
        let cells = table.by_slot.iter().map(|&cell| usize::from(cell));
        let fits = houses_left > 0 && cells.clone().all(|cell| memberships[cell] < MAX_MEMBERSHIPS);
        if fits {
            houses_left -= 1;
            cells.for_each(|cell| memberships[cell] += 1);
        }
        fits
    })
}

fn is_region(house: House) -> bool {
    matches!(house, House::Box(_) | House::Region(_))
}

/// The houses in the engine's order, without the regions that only repeat a row or a column.
fn house_tables(shape: &Shape) -> Vec<HouseTable> {
    let mut tables: Vec<HouseTable> = Vec::new();
    for house in &shape.primitives().houses {
        let cells = set_of(&house.cells);
        if !is_region(house.house) || tables.iter().all(|earlier| earlier.cells != cells) {
            let by_slot = house.cells.iter().copied().collect();
            tables.push(HouseTable { house: house.house, by_slot, cells, crossing_slots: [0; _] });
        }
    }
    let kind = |table: &HouseTable| match table.house {
        house if is_region(house) => 0,
        House::Column(_) => 1,
        House::Row(_) => 2,
        _ => 3,
    };
    sorted_by(&tables, kind).cloned().collect()
}

fn cell_tables(shape: &Shape, houses: &[HouseTable], surplus: &[HouseTable]) -> Vec<CellTable> {
    let (peers, further_peers) = (Cells256::EMPTY, Cells256::EMPTY);
    let mut tables =
        vec![CellTable { memberships: ArrayVec::new(), peers, further_peers }; shape.cell_count()];
    let numbered: Vec<_> = (0..).zip(houses).collect();
    let by_membership = sorted_by(&numbered, |(_, table)| match table.house {
        house if is_region(house) => 0,
        House::Row(_) => 1,
        _ => 2,
    });
    for &(house, HouseTable { by_slot, cells, .. }) in by_membership {
        for (slot, &cell) in (0..).zip(by_slot) {
            let table = &mut tables[usize::from(cell)];
            let new = *cells & !table.peers & !Cells256::only(cell.into());
            table.peers |= new;
            table.further_peers |= new.when(table.memberships.len() >= 3);
            table.memberships.push(Membership { house, slot, new_peers: 0 });
        }
    }
    let primitives = shape.primitives();
    let pairs = primitives.differences.iter().map(|difference| set_of(&difference.cells));
    for cells in pairs.chain(surplus.iter().map(|table| table.cells)) {
        for cell in cells.iter() {
            let table = &mut tables[cell];
            let new = cells & !table.peers & !Cells256::only(cell);
            table.further_peers |= new;
            table.peers |= new;
        }
    }
    tables
}

/// Fills in what depends on where other houses cross `house`: its `crossing_slots`, and the
/// `new_peers` that its cells have in it.
fn note_crossings(house: usize, table: &mut HouseTable, cells: &mut [CellTable]) {
    let mut slots_in: [Slots; MAX_HOUSES] = [0; _];
    for (slot, &cell) in table.by_slot.iter().enumerate() {
        for membership in &cells[usize::from(cell)].memberships {
            slots_in[membership.house()] |= 1 << slot;
        }
    }
    for (slot, (&cell, shared)) in table.by_slot.iter().zip(&mut table.crossing_slots).enumerate() {
        for membership in &mut cells[usize::from(cell)].memberships {
            if membership.house() == house {
                membership.new_peers = slots_in[house] & !*shared & !(1 << slot);
            } else {
                *shared |= slots_in[membership.house()];
            }
        }
    }
}

impl Layout for General {
    type Cells = Cells256;
    type PerDigit<T: Copy> = [T; 16];
    type PerCell<T: Copy> = [T; 256];
    type PerHouse<T: Copy> = [T; MAX_HOUSES];
    type PerGroup<T: Copy> = [T; 256 + MAX_HOUSES * 16];
    type PerGroupOfCandidate<T: Copy> = [T; MAX_MEMBERSHIPS + 1];
    type PerCandidate<T: Copy> = [T; 4096];
    type ClaimBits = [u64; 128];

    const IS_CLASSIC: bool = false;

    fn count(set: u16) -> usize {
        set.count_ones() as usize
    }

    fn shape(&self) -> &Shape {
        &self.0.shape
    }

    fn size(&self) -> usize {
        self.0.size
    }

    fn house_count(&self) -> usize {
        self.0.houses.len()
    }

    fn allows_uniqueness(&self) -> bool {
        self.0.allows_uniqueness
    }

    fn regions(&self) -> Range<usize> {
        0..self.0.region_count
    }

    fn house(&self, house: usize) -> House {
        self.0.houses[house].house
    }

    fn cell_at(&self, house: usize, slot: usize) -> usize {
        self.0.houses[house].by_slot[slot].into()
    }

    fn cells_of(&self, house: usize) -> Cells256 {
        self.0.houses[house].cells
    }

    fn memberships(&self, cell: usize) -> &[Membership] {
        &self.0.cells[cell].memberships
    }

    fn membership_count(&self, cell: usize) -> usize {
        self.memberships(cell).len()
    }

    fn peers(&self, cell: usize) -> Cells256 {
        self.0.cells[cell].peers
    }

    fn max_peers(&self) -> usize {
        self.0.cells.iter().map(|cell| cell.peers.len()).max().unwrap_or(0)
    }

    fn further_peers(&self, cell: usize) -> Cells256 {
        self.0.cells[cell].further_peers
    }

    fn may_lie_in_crossing(&self, house: usize, slots: Slots) -> bool {
        let shared = self.0.houses[house].crossing_slots[lowest(slots) % MAX_MARKED_SIZE];
        (slots & slots.wrapping_sub(1) != 0) & (slots & !shared == 0)
    }

    fn cages(&self) -> &[Cage<Cells256>] {
        &self.0.cages
    }
}
