//! The death blossom.
//!
//! Each candidate of a cell, the *stem*, would take its digit from an almost locked set, a *petal*,
//! which then holds all its other digits. If z is among those in every petal, one petal holds z.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::logic::alternating::{AlmostLockedSet, StrongLink, Term, draw_weak_link};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Context, Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{Array, CellSet, Layout};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::Result;
use crate::model::sets::bits;

#[derive(Clone)]
struct Blossom<Cells> {
    stem: usize,
    /// For each candidate of the stem in turn, the cells of its petal.
    petals: Vec<Cells>,
    z: usize,
}

pub(in crate::logic) fn find<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    let sets = AlmostLockedSet::all(grid, usize::MAX)?;
    let [_, two, three, more] = grid.cells_by_count();
    for stem in (two | three | more).iter() {
        context.watch.check()?;
        let digits = grid.digits(stem);
        let petals_of =
            |digit: usize| sets.iter().filter(move |set| set.conflicts[digit].contains(stem));
        let mut victims = grid.select(CellSet::ALL, !digits);
        for digit in bits(digits) {
            let mut reached = L::PerDigit::filled(L::Cells::EMPTY);
            for set in petals_of(digit) {
                bits(set.digits).for_each(|z| reached[z] |= set.conflicts[z]);
            }
            victims = victims & Candidates::from_fn(|z| reached[z]);
            if victims.is_empty() {
                break;
            }
        }
        for (victim, z) in victims.iter() {
            let smallest = |digit| petals_of(digit).find(|set| set.conflicts[z].contains(victim));
            let petals = bits(digits).filter_map(smallest);
            let seeing_all =
                petals.clone().fold(L::Cells::ALL, |cells, set| cells & set.conflicts[z]);
            let deduction =
                Deduction::removing(Technique::DeathBlossom, grid.select(seeing_all, 1 << z));
            let petals = petals.map(|set| set.cells).collect();
            if sink(&deduction, &Blossom { stem, petals, z }).is_break() {
                return Ok(Break(()));
            }
        }
    }
    Ok(Continue(()))
}

impl<L: Layout> Pattern<L> for Blossom<L::Cells> {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(
            L::Cells::union(self.petals.iter().copied()) | CellSet::only(self.stem),
            !0,
        )
    }

    fn size(&self) -> usize {
        self.petals.iter().map(|cells| 1 + cells.len()).sum()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let (stem, z) = (layout.cell(self.stem), || draft::digit(self.z));
        draft.add_part(Role::Stem, [], CellSet::only(self.stem), !0);
        let digits = draft::digits(grid.digits(self.stem), Joiner::Or);
        let mut lines = vec![message!("cases.cell", cell = stem, digits)];
        for (branch, (x, &cells)) in (0..).zip(bits(grid.digits(self.stem)).zip(&self.petals)) {
            draft.add_part(Role::AlmostLockedSet, [], cells, !0);
            let petal = StrongLink::in_set(grid, cells, [x, self.z]);
            let case = Term::new(layout, x, CellSet::only(self.stem));
            draw_weak_link(&mut draft, case, petal.from, branch);
            petal.draw(&mut draft, branch);
            lines.push(message!(
                if cells.has_several() { "blossom.set" } else { "blossom.cell" },
                x = draft::digit(x),
                cells = draft.cells(cells, Joiner::And),
                digits = draft::digits(grid.digits_in(cells) & !(1 << x), Joiner::And),
            ));
        }
        let places = grid.cells_with(self.z) & CellSet::union(self.petals.iter().copied());
        lines.push(message!("wing.every-case", cells = draft.cells(places, Joiner::Or), z = z()));
        Ok(draft.finish(message!("nudge.stem", stem), Joiner::Lines.join(lines)))
    }
}
