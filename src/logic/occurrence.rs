//! Whether and where a technique comes in a puzzle, for the generator. Each puzzle here is proper,
//! and at most 16×16.

use super::engine::Engine;
use super::family::Family;
use super::finder::Finder;
use super::layout::{Classic, Layout, on_layout};
use super::pencil_grid::PencilGrid;
use super::scale::Difficulty;
use super::strategy::Strategy;
use super::technique::Technique;
use crate::model::{Board, Position, Result};
use crate::random::Random;
use crate::run::Watch;

impl Strategy {
    /// Whether the steps of `puzzle` use `technique`, and nothing that costs more.
    pub(crate) fn is_hardest(
        self,
        technique: Technique,
        puzzle: &Board,
        watch: &mut Watch,
    ) -> Result<bool> {
        on_layout!(puzzle.shape(), layout => {
            let mut engine = Engine::new(self.up_to(technique));
            let mut grid = PencilGrid::of(layout, puzzle);
            let mut is_used = false;
            while let Some(deduction) = engine.next(&grid, Difficulty::MAX, watch)? {
                if self.cost(deduction.technique) > self.cost(technique) {
                    return Ok(false);
                }
                is_used |= deduction.technique == technique;
                deduction.apply(&mut grid);
            }
            Ok(is_used && grid.is_full())
        })
    }

    /// Whether it solves `puzzle` without brute force.
    pub(crate) fn finishes(self, puzzle: &Board, watch: &mut Watch) -> Result<bool> {
        on_layout!(puzzle.shape(), layout => {
            let mut engine = Engine::new(self.without(Technique::BruteForce.into()));
            let mut grid = PencilGrid::of(layout, puzzle);
            while let Some(deduction) = engine.next(&grid, Difficulty::MAX, watch)? {
                deduction.apply(&mut grid);
            }
            Ok(grid.is_full())
        })
    }

    /// A position on the way to the `solution` of `puzzle`, with full marks, whose next step has
    /// `technique`.
    ///
    /// Where a harder technique would be needed, a wrong candidate is removed at random. That is far
    /// quicker, and meets more positions in which everything easier is stuck.
    pub(crate) fn position_for(
        self,
        technique: Technique,
        puzzle: &Board,
        solution: &Board,
        random: &mut Random,
        watch: &mut Watch,
    ) -> Result<Option<Position>> {
        on_layout!(puzzle.shape(), layout => {
            let mut engine = Engine::new(self.up_to(technique));
            let mut grid = PencilGrid::of(layout, puzzle);
            while !grid.is_full() {
                match engine.next(&grid, Difficulty::MAX, watch)? {
                    Some(deduction) if deduction.technique == technique => {
                        return Ok(Some(position_of(&grid, puzzle)));
                    }
                    Some(deduction) => deduction.apply(&mut grid),
                    None if remove_wrong_candidate(&mut grid, solution, random) => {}
                    None => break,
                }
            }
            Ok(None)
        })
    }

    /// The same strategy without the finders that come after that of `last`. Singles stay, since they
    /// fill the board.
    fn up_to(self, last: Technique) -> Self {
        let comes_later = |&one: &Technique| {
            let found_with = match Finder::<Classic>::of(one, self.is_coach) {
                Finder::With(other) => other,
                _ => one,
            };
            self.cost(found_with) > self.cost(last) && one.family() != Family::Singles
        };
        self.without(self.techniques().filter(comes_later).collect())
    }
}

/// False if there is none.
fn remove_wrong_candidate(
    grid: &mut PencilGrid<impl Layout>,
    solution: &Board,
    random: &mut Random,
) -> bool {
    let is_wrong =
        |&(cell, digit): &(usize, usize)| usize::from(solution.cells()[cell]) != digit + 1;
    let wrong = Vec::from_iter(grid.candidates().iter().filter(is_wrong));
    let chosen = wrong.get(random.below(wrong.len()));
    chosen.map(|&(cell, digit)| grid.remove(cell, digit)).is_some()
}

fn position_of(grid: &PencilGrid<impl Layout>, puzzle: &Board) -> Position {
    let cells = puzzle.cells().iter().zip(grid.values());
    Position {
        entries: cells.map(|(&given, &value)| if given == 0 { value } else { 0 }).collect(),
        marks: Some(grid.marks()),
        ..Position::new(puzzle)
    }
}
