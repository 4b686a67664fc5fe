//! Making moves in a player's position.

use super::layout::{CellSet, Layout, on_layout};
use super::solution::check_size;
use super::statement::Candidate;
use super::step::Step;
use crate::model::{Error, Notes, Position, Result, Shape, digit_bit};

impl Position {
    /// Does what `step` concludes, so that following every step of each hint always ends the game.
    ///
    /// A digit is entered, and leaves the marks of the cells that see it. A candidate leaves its
    /// cell's marks; with full notes, a cell that had no marks first gets all its candidates. A
    /// player who keeps no marks records only digits, unless the puzzle is a grid of candidates,
    /// which are then their marks.
    pub fn apply(&mut self, step: &Step) -> Result<()> {
        self.check_fit()?;
        let shape = self.givens.shape();
        check_size(shape)?;
        if step.grid.shape() != shape
            || step.marks.len() != shape.cell_count()
            || !step.placements.iter().chain(&step.eliminations).all(|one| is_on_board(one, shape))
        {
            return Err(Error::BadArgument("the step is for a board of another shape"));
        }
        if self.marks.is_none() {
            self.marks = self.givens.marks().map(Vec::from);
        }
        step.placements.iter().for_each(|&placement| self.place(placement));
        if let Some(marks) = &mut self.marks {
            for &Candidate { cell, digit } in &step.eliminations {
                let cell = self.givens.shape().index(cell);
                if marks[cell] == 0 && self.notes == Notes::Full {
                    marks[cell] = step.marks[cell];
                }
                marks[cell] &= !digit_bit(digit);
            }
        }
        Ok(())
    }

    /// Enters a player's digit, right or wrong, and takes it out of the marks of the cells that see it.
    pub fn enter(&mut self, entry: Candidate) -> Result<()> {
        self.check_fit()?;
        let shape = self.givens.shape();
        if !is_on_board(&entry, shape) {
            return Err(Error::BadArgument("the board has no such cell or digit"));
        }
        if self.givens.cells()[shape.index(entry.cell)] != 0 {
            return Err(Error::BadArgument("the cell holds a given"));
        }
        self.place(entry);
        Ok(())
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let shape = self.givens.shape();
        let cell = shape.index(cell);
        self.entries[cell] = digit;
        if let Some(marks) = &mut self.marks {
            on_layout!(shape, layout => {
                layout.peers(cell).iter().for_each(|peer| marks[peer] &= !digit_bit(digit))
            });
            marks[cell] = 0;
        }
    }
}

fn is_on_board(&Candidate { cell, digit }: &Candidate, shape: &Shape) -> bool {
    cell.is_within(shape.size()) && (1..=shape.size()).contains(&digit.into())
}
