//! A second complete search, which places a whole symbol at a time.
//!
//! A *template* is one way to place all that is left of a symbol: a cell in each house that lacks
//! it. A solution is a template for each symbol, no two of which overlap. Where the regions are
//! scattered, templates are few but hard to find, and clause learning keeps finding them again.
//! Here they are listed once, as in Euler's and Parker's search for orthogonal Latin squares.
//! Symbols that have the same cells open share their list, so no order of them is tried twice.

use super::literal::{Candidate, Placement};
use super::trail::Trail;
use crate::model::primitives::Primitives;
use crate::model::sets::{Cells, members};
use crate::model::{Error, MAX_SIZE, Result};
use crate::run::Watch;

/// The open cells are numbered so as to fit a set. More of them have too many templates anyway.
const MAX_OPEN_CELLS: usize = Cells::BITS as usize;
const MAX_TEMPLATES: usize = 1 << 17;

/// A step is a look at one template or house.
const STEPS_PER_CHECK: u64 = 1 << 16;

/// Searches for at most `steps`, and then fails with [`Error::Limit`]. Gives the open candidates of
/// a way to fill the houses that agrees with the trail, or `None` if there is no way.
pub(super) fn search(
    trail: &Trail,
    primitives: &Primitives,
    steps: u64,
    watch: &mut Watch,
) -> Result<Option<Vec<Candidate>>> {
    let open = OpenCells::new(trail, primitives).ok_or(Error::Limit)?;
    let mut search =
        TemplateSearch { unplaced: [0; MAX_SIZE], placed: [0; MAX_SIZE], steps, watch };
    let mut templates = Vec::new();
    for (symbol, &cells) in open.of_symbol.iter().enumerate().filter(|(_, cells)| **cells != 0) {
        let class = open.of_symbol.iter().take_while(|&&other| other != cells).count();
        search.unplaced[class] |= 1 << symbol;
        if class == symbol {
            let houses: Vec<_> = open.of_house.iter().copied().filter(|h| h & cells != 0).collect();
            search.list(Template { cells: 0, class }, cells, &houses, &mut templates)?;
        }
    }
    let all = open.of_symbol.iter().fold(0, |all, cells| all | cells);
    if !search.cover(all, &mut templates)? {
        return Ok(None);
    }
    let is_placed = |&candidate: &Candidate| {
        let Placement { cell, value } = trail.cover.placements[usize::from(candidate)];
        search.placed[usize::from(value - 1)] & open.of_cell[usize::from(cell)] != 0
    };
    Ok(Some(trail.open_candidates().filter(is_placed).collect()))
}

/// The open cells, as sets.
struct OpenCells {
    /// For each cell of the board, the set of it alone, or nothing if it is filled.
    of_cell: Vec<Cells>,
    of_house: Vec<Cells>,
    /// For each symbol, the cells that may take it.
    of_symbol: [Cells; MAX_SIZE],
}

impl OpenCells {
    /// `None` if they are too many.
    fn new(trail: &Trail, primitives: &Primitives) -> Option<Self> {
        let mut unused = (0..MAX_OPEN_CELLS).map(|index| 1 << index);
        let mut of_cell = vec![0; primitives.size().pow(2)];
        let mut of_symbol = [0; MAX_SIZE];
        for candidate in trail.open_candidates() {
            let Placement { cell, value } = trail.cover.placements[usize::from(candidate)];
            let cell = &mut of_cell[usize::from(cell)];
            if *cell == 0 {
                *cell = unused.next()?;
            }
            of_symbol[usize::from(value - 1)] |= *cell;
        }
        let union = |cells: &[u16]| cells.iter().map(|&cell| of_cell[usize::from(cell)]).sum();
        let of_house = primitives.houses.iter().map(|house| union(&house.cells)).collect();
        Some(Self { of_cell, of_house, of_symbol })
    }
}

#[derive(Clone, Copy)]
struct Template {
    cells: Cells,
    /// The first of the symbols that share it.
    class: usize,
}

struct TemplateSearch<'a, 'w> {
    /// For each class, the set of its symbols that have no template yet.
    unplaced: [u32; MAX_SIZE],
    /// For each symbol, its template.
    placed: [Cells; MAX_SIZE],
    steps: u64,
    watch: &'a mut Watch<'w>,
}

impl TemplateSearch<'_, '_> {
    /// Lists each way to extend `start` with `free` cells until it meets all `houses`.
    fn list(
        &mut self,
        start: Template,
        free: Cells,
        houses: &[Cells],
        templates: &mut Vec<Template>,
    ) -> Result<()> {
        self.spend(houses.len())?;
        let unmet = houses.iter().filter(|&house| house & start.cells == 0);
        let Some(choices) = unmet.map(|house| house & free).min_by_key(|cells| cells.count_ones())
        else {
            templates.try_reserve(1)?;
            templates.push(start);
            return if templates.len() > MAX_TEMPLATES { Err(Error::Limit) } else { Ok(()) };
        };
        for cell in members(choices).map(|index| 1 << index) {
            let met = houses.iter().filter(|&house| house & cell != 0);
            let free = met.fold(free, |free, house| free & !house);
            self.list(Template { cells: start.cells | cell, ..start }, free, houses, templates)?;
        }
        Ok(())
    }

    /// Whether some of `templates`, which lie within the `empty` cells, fill those exactly.
    fn cover(&mut self, empty: Cells, templates: &mut [Template]) -> Result<bool> {
        let mut counts = [0_u32; MAX_OPEN_CELLS];
        for template in &*templates {
            members(template.cells).for_each(|cell| counts[cell] += 1);
        }
        self.spend(16 * templates.len() + MAX_OPEN_CELLS)?;
        let Some(cell) = members(empty).min_by_key(|&cell| counts[cell]) else { return Ok(true) };
        let (choices, others) = partition(templates, |template| template.cells >> cell & 1 == 1);
        for &Template { cells, class } in &*choices {
            self.spend(others.len())?;
            let symbol = self.unplaced[class].trailing_zeros() as usize;
            self.unplaced[class] ^= 1 << symbol;
            self.placed[symbol] = cells;
            let fits =
                |other: &Template| other.cells & cells == 0 && self.unplaced[other.class] != 0;
            let (fitting, _) = partition(others, fits);
            if self.cover(empty ^ cells, fitting)? {
                return Ok(true);
            }
            self.unplaced[class] ^= 1 << symbol;
        }
        Ok(false)
    }

    fn spend(&mut self, steps: usize) -> Result<()> {
        let before = self.steps;
        self.steps = before.checked_sub(steps as u64).ok_or(Error::Limit)?;
        if before / STEPS_PER_CHECK != self.steps / STEPS_PER_CHECK {
            self.watch.check()?;
        }
        Ok(())
    }
}

/// Reorders `items`, and splits them into those that pass `test` and the rest.
fn partition<T>(items: &mut [T], test: impl Fn(&T) -> bool) -> (&mut [T], &mut [T]) {
    let mut passed = 0;
    for index in 0..items.len() {
        if test(&items[index]) {
            items.swap(passed, index);
            passed += 1;
        }
    }
    items.split_at_mut(passed)
}
