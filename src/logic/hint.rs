//! The next steps from a position.

use super::candidates::Candidates;
use super::deduction::{Effect, Justified};
use super::engine::Engine;
use super::family::Family;
use super::layout::{CellSet, Layout, on_layout};
use super::mistake::Mistake;
use super::pencil_grid::PencilGrid;
use super::question::Question;
use super::solution::solution_of;
use super::step::{Reason, Step};
use super::strategy::Strategy;
use crate::memory;
use crate::model::{Board, Digits, Position, Result, Rule, digit_bit};
use crate::run::{Job, Options, Watch};

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// What to do next. The last step places a digit or removes one of the player's marks, and any
    /// before it are the eliminations that it rests on. It is empty if nothing answers the question.
    Steps(Vec<Step>),
    /// What to put right first, since reasoning from a mistake misleads. Never empty.
    Mistakes(Vec<Mistake>),
    /// The board is full and right.
    Solved,
}

/// The simplest way on from `position`, or its mistakes. This is [`Strategy::hint`] for the coach.
pub fn hint(position: &Position, options: &Options) -> Result<Hint> {
    Strategy::default().hint(position, options)
}

impl Strategy {
    /// The simplest way on from `position`, whose givens must have exactly one solution.
    pub fn hint(self, position: &Position, options: &Options) -> Result<Hint> {
        self.ask(position, &Question::default(), options)
    }

    /// The steps that answer `question`. Each holds on the position as it is, without the others.
    /// The default question gets the same answer as [`Strategy::hint`].
    pub fn ask(self, position: &Position, question: &Question, options: &Options) -> Result<Hint> {
        let job = Job::new(options, 0);
        let watch = &mut job.watch(options);
        let shape = position.givens.shape();
        question.check_fit(shape)?;
        position.check_fit()?;
        let solution = solution_of(&position.givens, watch)?;
        let mistakes = position.mistakes_against(&solution);
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        let marks = position.marks.as_deref().or(position.givens.marks());
        on_layout!(shape, layout => {
            let grid = grid_of(layout, position);
            if grid.is_full() {
                return Ok(Hint::Solved);
            }
            Ok(Hint::Steps(match *question == Question::default() {
                true => self.next_steps(&grid, marks, solution, watch)?,
                false => question.answer(self, &grid, solution, watch)?,
            }))
        })
    }

    /// The steps that lead to the first whose result the player can write down.
    fn next_steps<L: Layout>(
        self,
        start: &PencilGrid<L>,
        marks: Option<&[Digits]>,
        solution: Board,
        watch: &mut Watch,
    ) -> Result<Vec<Step>> {
        let is_marked = |(cell, digit): (usize, usize)| {
            marks.is_some_and(|marks| marks[cell] >> digit & 1 == 1)
        };
        let mut engine = Engine::knowing(self, solution);
        let mut grid = start.clone();
        let mut met = Vec::new();
        loop {
            let Some(found) = engine.next_justified(&grid, watch)? else { return Ok(Vec::new()) };
            let is_last = match found.deduction.effect {
                Effect::Place { .. } => true,
                Effect::Remove(removed) => removed.iter().any(is_marked),
            };
            found.deduction.apply(&mut grid);
            met.try_reserve(1)?;
            met.push(found);
            if is_last {
                return self.what_the_last_needs(start, &met, watch);
            }
        }
    }

    /// The last of the deductions that were `met`, after those that it rests on.
    fn what_the_last_needs<L: Layout>(
        self,
        start: &PencilGrid<L>,
        met: &[Justified<L>],
        watch: &mut Watch,
    ) -> Result<Vec<Step>> {
        let mut kept = memory::with_capacity(met.len())?;
        let mut needed = Candidates::none();
        for (index, found) in met.iter().enumerate().rev() {
            if !kept.is_empty() && (found.deduction.removed(start) & needed).is_empty() {
                continue;
            }
            // A forcing chain is traced on the grid where it was found, to see what it rests on.
            let mut traced = None;
            if self.is_coach && found.deduction.technique.family() == Family::ForcingChains {
                let mut grid = start.clone();
                met[..index].iter().for_each(|earlier| earlier.deduction.apply(&mut grid));
                traced = Some(found.step(&grid, watch)?);
            }
            needed = needed
                | match &traced {
                    Some(step) => premises_of_links(&start.layout, step),
                    None => found.pattern.premises(&start.layout),
                };
            kept.push((found, traced));
        }
        let mut grid = start.clone();
        let mut steps = memory::with_capacity(kept.len())?;
        for (found, traced) in kept.into_iter().rev() {
            steps.push(match traced {
                Some(step) => Step { marks: grid.marks(), ..step },
                None => found.step(&grid, watch)?,
            });
            found.deduction.apply(&mut grid);
        }
        Ok(steps)
    }
}

/// The grid to reason from, for a position that has no mistakes.
fn grid_of<L: Layout>(layout: &L, position: &Position) -> PencilGrid<L> {
    let mut grid = PencilGrid::of(layout, &position.givens).with_entries(&position.entries);
    grid.keep_only(position.full_marks().unwrap_or_default());
    grid
}

/// The candidates whose absence a forcing chain relies on: those of its cases and strong links.
fn premises_of_links<L: Layout>(layout: &L, step: &Step) -> Candidates<L> {
    let shape = layout.shape();
    // The cases are the candidates of the focus, or a digit's places in it.
    let in_focus = step.focus.houses.iter().flat_map(|&house| shape.cells_of(house));
    let cases = layout.set_of(step.focus.cells.iter().copied().chain(in_focus));
    let mut premises = match (step.subtype, step.candidates().first()) {
        (Some("cell"), _) => Candidates::product(cases, !0),
        (Some("region"), Some(first)) => Candidates::product(cases, digit_bit(first.digit)),
        _ => Candidates::none(),
    };
    for link in &step.links {
        let (cell, digit) = (shape.index(link.to.candidate.cell), link.to.candidate.digit - 1);
        let relied_on = match link.reason {
            Reason::Step(_) => Candidates::all(),
            _ if !link.to.on => continue,
            Reason::Rule(Rule::House(house)) => {
                let mut houses = layout.houses_of(cell).filter(|&own| layout.house(own) == house);
                Candidates::product(layout.cells_of(houses.next().unwrap_or_default()), 1 << digit)
            }
            _ => Candidates::product(CellSet::only(cell), !0),
        };
        premises = premises | relied_on;
    }
    premises
}
