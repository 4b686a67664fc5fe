//! `rate`.

use sudoku::Options;
use sudoku::logic::{self, Difficulty, Rating, Technique};

use crate::json::Object;
use crate::page::{Look, Page};
use crate::puzzle::{Entry, grids};

pub fn rate(entries: &[Entry], page: &mut Page, options: &Options) {
    // A batch reuses its memory, but has one clock for all its puzzles.
    let at_once = options.timeout.is_none();
    let batch: Vec<_> = grids(entries).filter(|_| at_once).copied().collect();
    let mut ratings = logic::rate_batch(&batch, options).unwrap_or_default().into_iter();
    page.each(entries, |puzzle, page| {
        let grid = puzzle.board.classic("rate")?;
        let rating = ratings.next().unwrap_or_else(|| logic::rate(grid, options))?;
        let (Rating { er, ep, ed, .. }, level) = (&rating, rating.level());
        let technique = rating.hardest.map_or("none", Technique::name);
        match page.look {
            Look::Json => describe(&rating, &mut page.object(puzzle, &puzzle.board)),
            _ => page.verdict(
                puzzle.board.view(None, page.symbols),
                format_args!("{er}\t{ep}\t{ed}\t{level}\t{technique}"),
                format_args!("{er}, {level}: {technique} (EP {ep}, ED {ed})"),
            ),
        }
        Ok(())
    });
}

pub fn describe(rating: &Rating, object: &mut Object) {
    let techniques: Vec<_> = rating.techniques.iter().map(Technique::name).collect();
    object
        .field("er", number(rating.er))
        .field("ep", number(rating.ep))
        .field("ed", number(rating.ed))
        .field("level", rating.level().name())
        .field("hardest", rating.hardest.map(Technique::name))
        .field("techniques", techniques);
}

pub fn number(difficulty: Difficulty) -> f64 {
    f64::from(difficulty.tenths()) / 10.0
}
