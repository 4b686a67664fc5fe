//! The rule of 45.
//!
//! A house adds up to 45, or to the like on another size of board. Take some houses, and the cages
//! that cover them or nearly so. The cells of the houses that those cages miss are the *innies*, and
//! the cells of the cages that stick out are the *outies*. The two totals tell by how much the
//! innies outweigh the outies.

use std::ops::ControlFlow::{self, Continue};

use super::cage::open_and_filled;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::Draft;
use crate::logic::layout::{Cage, CellSet, Houses, Layout};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::sorting::sorted_by;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, Result, digit_bit};

/// The most empty innies and outies that a person would weigh together.
const MAX_OPEN_CELLS: usize = 4;

/// What each of them but the first adds to the step's rating, in tenths.
const PER_OPEN_CELL: usize = 2;

#[derive(Clone, Copy)]
struct Balance<Cells> {
    houses: Houses,
    /// The cells of the cages that are counted, and their sum.
    caged: Cage<Cells>,
    /// The innies, then the outies.
    sides: [Cells; 2],
    /// How many of those are empty.
    open_count: usize,
}

pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    if L::IS_CLASSIC || layout.cages().is_empty() {
        return Continue(());
    }
    let cages = disjoint_cages(layout);
    let open = grid.candidates().cells();
    let mut balances = Vec::new();
    for houses in areas(layout) {
        let area = layout.cells_of_any(houses);
        let Some(choices) = cages_to_count(&cages, area, open) else { continue };
        for (index, caged) in choices.into_iter().enumerate() {
            let open_count = ((area ^ caged.cells) & open).len();
            let is_new = choices[..index].iter().all(|earlier| earlier.cells != caged.cells);
            if (1..=MAX_OPEN_CELLS).contains(&open_count) && is_new && caged.sum > 0 {
                let sides = [area & !caged.cells, caged.cells & !area];
                balances.push(Balance { houses, caged, sides, open_count });
            }
        }
    }
    sorted_by(&balances, |found| found.open_count).try_for_each(|found| {
        let deduction = Deduction::removing(Technique::RuleOf45, found.victims(grid));
        deduction
            .harder_by(PER_OPEN_CELL * (found.open_count - 1))
            .deciding(grid)
            .offer(found, sink)
    })
}

/// The cages that can be counted: of those that overlap, only the first.
fn disjoint_cages<L: Layout>(layout: &L) -> Vec<Cage<L::Cells>> {
    let mut covered = L::Cells::EMPTY;
    let is_disjoint = |cage: &Cage<L::Cells>| {
        let is_disjoint = !cage.cells.intersects(covered);
        covered |= cage.cells.when(is_disjoint);
        is_disjoint
    };
    layout.cages().iter().copied().filter(is_disjoint).collect()
}

/// The cages in `area`, as one. Those that cross its border are left out, or counted, or whichever
/// leaves fewer `open` cells. Nothing if even that leaves too many.
fn cages_to_count<C: CellSet>(cages: &[Cage<C>], area: C, open: C) -> Option<[Cage<C>; 3]> {
    let mut choices = [Cage { cells: C::EMPTY, sum: 0 }; 3];
    let mut fewest_left = 0;
    for cage in cages.iter().filter(|cage| cage.cells.intersects(area)) {
        let mut is_counted = [true; 3];
        if cage.cells.intersects(!area) {
            let [inside, outside] = [area, !area].map(|side| (cage.cells & side & open).len());
            is_counted = [false, true, outside < inside];
            fewest_left += inside.min(outside);
            if fewest_left > MAX_OPEN_CELLS {
                return None;
            }
        }
        for (all, _) in choices.iter_mut().zip(is_counted).filter(|&(_, is_counted)| is_counted) {
            *all = Cage { cells: all.cells | cage.cells, sum: all.sum + cage.sum };
        }
    }
    Some(choices)
}

/// Each house, each run of rows or of columns, and each two regions that touch.
fn areas<L: Layout>(layout: &L) -> Vec<Houses> {
    let mut areas = Vec::from_iter((0..layout.house_count()).map(|house| 1 << house));
    let size = layout.size();
    let left_and_above = |cell: usize| {
        let left = cell.checked_sub(1).filter(|_| !cell.is_multiple_of(size));
        left.into_iter().chain(cell.checked_sub(size)).map(L::Cells::only)
    };
    for second in layout.regions() {
        let beside = CellSet::union(layout.cells_of(second).iter().flat_map(left_and_above));
        let touches = |&first: &usize| layout.cells_of(first).intersects(beside);
        areas.extend((0..second).filter(touches).map(|first| 1 << first | 1 << second));
    }
    for length in 2..size {
        for lines in [layout.rows(), layout.columns()] {
            areas.extend(
                (lines.start..=lines.end - length).map(|first| ((1 << length) - 1) << first),
            );
        }
    }
    areas
}

impl<C: CellSet> Balance<C> {
    fn total(&self, layout: &impl Layout) -> usize {
        self.houses.count_ones() as usize * layout.size() * (layout.size() + 1) / 2
    }

    /// The empty innies and outies, and by how much the first outweigh the second.
    fn open<L: Layout<Cells = C>>(&self, grid: &PencilGrid<L>) -> ([C; 2], isize) {
        let [(innies, inside), (outies, outside)] =
            self.sides.map(|side| open_and_filled(grid, side));
        let excess =
            (self.total(&grid.layout) + outside) as isize - (self.caged.sum + inside) as isize;
        ([innies, outies], excess)
    }

    /// The candidates of the innies and outies that are in no filling with the right excess.
    fn victims<L: Layout<Cells = C>>(&self, grid: &PencilGrid<L>) -> Candidates<L> {
        let ([innies, outies], excess) = self.open(grid);
        let mut used = Candidates::none();
        fill(grid, innies | outies, outies, excess, &mut Vec::new(), &mut used);
        grid.select(innies | outies, !0).without(&used)
    }
}

/// Adds to `used` each way to go on from the cells and digits `chosen`, so that `cells` add up to
/// `rest` if the `outies` among them count against it.
fn fill<L: Layout>(
    grid: &PencilGrid<L>,
    cells: L::Cells,
    outies: L::Cells,
    rest: isize,
    chosen: &mut Vec<(usize, usize)>,
    used: &mut Candidates<L>,
) {
    let Some(cell) = cells.iter().next() else {
        return chosen.iter().for_each(|&(cell, digit)| used[digit] |= CellSet::only(cell));
    };
    let sign = if outies.contains(cell) { -1 } else { 1 };
    let seen = chosen.iter().filter(|&&(other, _)| grid.layout.sees(cell, other));
    let allowed = seen.fold(grid.digits(cell), |allowed, &(_, digit)| allowed & !(1 << digit));
    // The last cell has to make up the rest.
    let fitting = match sign * rest {
        _ if cells.has_several() => Digits::MAX,
        value @ 1..=16 => digit_bit(value as u8),
        _ => 0,
    };
    for digit in bits(allowed & fitting) {
        let rest = rest - sign * (digit as isize + 1);
        chosen.push((cell, digit));
        fill(grid, cells.without_first(), outies, rest, chosen, used);
        chosen.pop();
    }
}

/// Says by how much the first of two sets of cells outweighs the second. Either may be empty.
fn equation<L: Layout>(
    draft: &Draft<L>,
    [innies, outies]: [L::Cells; 2],
    excess: isize,
) -> Message {
    let [more, less] =
        if excess < 0 || innies.is_empty() { [outies, innies] } else { [innies, outies] };
    let key = match excess {
        _ if less.is_empty() => "balance.sum",
        0 => "balance.equal",
        _ => "balance.difference",
    };
    let [more, less] = [more, less].map(|cells| draft.cells(cells, Joiner::Plus));
    message!(key, more, less, number = Argument::Number(excess.unsigned_abs()))
}

impl<L: Layout> Pattern<L> for Balance<L::Cells> {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product((self.sides[0] | self.sides[1]).when(self.open_count > 1), !0)
    }

    fn size(&self) -> usize {
        (self.open_count << 8) + self.houses.count_ones() as usize
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let [innies, outies] = self.sides;
        let (subtype, key) = match (innies.is_empty(), outies.is_empty()) {
            (false, true) => ("innies", "balance.innies"),
            (true, false) => ("outies", "balance.outies"),
            _ => ("innies and outies", "balance.both"),
        };
        draft.subtype = Some(subtype);
        draft.add_houses(Role::Base, bits(self.houses));
        draft.add_part(Role::Cage, [], self.caged.cells & !outies, 0);
        draft.add_part(Role::Innie, [], innies, 0);
        draft.add_part(Role::Outie, [], outies, 0);
        let houses = Joiner::And.join(bits(self.houses).map(|house| layout.house(house)));
        let cages = disjoint_cages(layout);
        let counted = cages.iter().filter(|cage| cage.cells.intersects(self.caged.cells));
        let sums = Vec::from_iter(counted.map(|cage| Argument::Number(cage.sum)));
        let sum = match Argument::Number(self.caged.sum) {
            sum if sums.len() == 1 => sum,
            sum => message!("balance.total", sums = Joiner::Plus.join(sums), sum).into(),
        };
        let total = self.total(layout);
        let mut sentences = vec![message!(
            key,
            houses = houses.clone(),
            total = Argument::Number(total),
            sum,
            innies = draft.cells(innies, Joiner::And),
            outies = draft.cells(outies, Joiner::And),
            equation = equation(&draft, self.sides, total as isize - self.caged.sum as isize),
        )];
        let (open, excess) = self.open(grid);
        if open != self.sides {
            sentences.push(message!("balance.filled", equation = equation(&draft, open, excess)));
        }
        sentences.extend((self.open_count > 1).then(|| message!("balance.candidates")));
        Ok(draft.finish(message!("nudge.balance", houses), Joiner::Sentences.join(sentences)))
    }
}
