//! Reading, checking and making the puzzles of a book.

use std::collections::HashMap;
use std::path::Path;

use sudoku::generate::Collection;
use sudoku::read::Puzzle;
use sudoku::render::MAX_FIGURES;
use sudoku::shape::{self, Board, Constraint, Shape};
use sudoku::{Error, Options, symmetry};

use super::plan::too_many;
use super::sections::{Grade, Origin, SectionPlan};
use crate::commands::seed::fresh_seed;
use crate::entry::Entry;
use crate::fault::Fault;
use crate::input::Inputs;
use crate::page::caption_level;
use crate::pipeline::Source;
use crate::progress::Progress;
use crate::rules::Rules;
use crate::sink::say;

/// A puzzle that has exactly one solution.
pub struct Checked {
    pub puzzle: Puzzle,
    pub solution: Board,
    pub level: Option<String>,
}

/// Gathers the puzzles, and reports each that is refused or is a duplicate as it finds it.
pub struct Gatherer<'a> {
    options: &'a Options<'a>,
    progress: &'a Progress,
    refused: usize,
    /// The file and line of each puzzle so far. Isomorphs have the same key.
    places: HashMap<Board, String>,
}

impl<'a> Gatherer<'a> {
    pub fn new(options: &'a Options<'a>, progress: &'a Progress) -> Self {
        Self { options, progress, refused: 0, places: HashMap::new() }
    }

    /// The puzzles of each section. Files come first, so that no new puzzle has one of their solutions.
    pub fn gather(
        &mut self,
        plans: &[SectionPlan],
        seed: Option<u64>,
    ) -> Result<Vec<Vec<Checked>>, String> {
        let grades = plans.iter().flat_map(|plan| match &plan.origin {
            Origin::File { .. } => &[][..],
            Origin::New { grades, .. } => grades,
        });
        let new_count: usize = grades.map(|grade| grade.count).sum();
        let mut room = MAX_FIGURES - new_count;
        let mut files = Vec::new();
        for plan in plans {
            files.push(match &plan.origin {
                Origin::File { path, rules } => read(path, rules, &mut room)?,
                Origin::New { .. } => Vec::new(),
            });
        }
        let checked = plans.iter().zip(files).map(|(plan, entries)| self.check_all(plan, entries));
        let mut sections: Vec<_> = checked.collect();
        if self.refused > 0 {
            return Err("no book was written".into());
        }
        if new_count == 0 {
            return Ok(sections);
        }

        let mut collection = Collection::new(seed.unwrap_or_else(fresh_seed));
        for Checked { solution, .. } in sections.iter().flatten() {
            collection.reserve(solution.cells()).map_err(|error| error.to_string())?;
        }
        for (plan, section) in plans.iter().zip(&mut sections) {
            let Origin::New { shape, symbols, grades } = &plan.origin else { continue };
            for grade in grades {
                let made = self.make(&mut collection, shape, symbols.as_deref(), grade);
                section.extend(made.map_err(|cause| format!("{}: {cause}", plan.title))?);
            }
        }
        Ok(sections)
    }

    fn check_all(&mut self, plan: &SectionPlan, entries: Vec<Entry>) -> Vec<Checked> {
        let Origin::File { path, .. } = &plan.origin else { return Vec::new() };
        let mut section = Vec::new();
        for Entry { line, puzzle, .. } in entries {
            let place = match line {
                0 => path.display().to_string(),
                _ => format!("{}:{line}", path.display()),
            };
            let symbols = puzzle.as_ref().ok().and_then(|puzzle| puzzle.symbols.clone());
            match puzzle.and_then(|puzzle| self.check(puzzle, plan)) {
                Ok(checked) => {
                    self.note_duplicate(&checked.puzzle.board, place);
                    section.push(checked);
                }
                Err(fault) => {
                    self.report(&place, &fault.cause(symbols.as_deref()));
                    self.refused += 1;
                }
            }
        }
        section
    }

    fn check(&self, puzzle: Puzzle, plan: &SectionPlan) -> Result<Checked, Fault> {
        let board = &puzzle.board;
        let is_automaton = |rule: &Constraint| matches!(rule, Constraint::Automaton { .. });
        if board.shape().constraints().iter().any(is_automaton) && plan.text.is_none() {
            let cause = "an automaton cannot be drawn, so explain it in the text of its section";
            return Err(Fault::Unsuited(cause.into()));
        }
        let solution = shape::unique(board, self.options)?;
        let level = caption_level(board, self.options)?.map(String::from);
        Ok(Checked { puzzle, solution, level })
    }

    fn note_duplicate(&mut self, board: &Board, place: String) {
        let canonical = board.as_grid().and_then(|grid| symmetry::canonical(grid).ok());
        let key = canonical.map_or_else(|| board.clone(), Board::from);
        match self.places.get(&key) {
            Some(first) => self.report(&place, &format!("a duplicate of {first}")),
            None => _ = self.places.insert(key, place),
        }
    }

    fn report(&self, place: &str, remark: &str) {
        self.progress.aside(|| say(&format_args!("{place}: {remark}")));
    }

    fn make(
        &self,
        collection: &mut Collection,
        shape: &Shape,
        symbols: Option<&str>,
        Grade { level, order, count }: &Grade,
    ) -> Result<Vec<Checked>, String> {
        let made =
            collection.make(shape, order, *count, self.options).map_err(|error| match error {
                Error::Limit => {
                    format!("found no {level} puzzle with these rules; try another level")
                }
                Error::NoSolution => "no grid obeys these rules".into(),
                error => Fault::from(error).cause(None),
            })?;
        let checked = made.into_iter().map(|made| {
            let mut puzzle = Puzzle::new(0, made.puzzle);
            puzzle.symbols = symbols.map(Into::into);
            Checked { puzzle, solution: made.solution, level: Some(level.clone()) }
        });
        Ok(checked.collect())
    }
}

/// The entries of a file, which use up the `room` that the book has for puzzles.
fn read(path: &Path, rules: &Rules, room: &mut usize) -> Result<Vec<Entry>, String> {
    let mut inputs = Inputs::new(&[path.into()], rules.clone());
    let mut entries = Vec::new();
    while inputs.has_more() {
        let mut batch = Vec::new();
        inputs.take(MAX_FIGURES, &mut batch);
        *room = room.checked_sub(batch.len()).ok_or_else(too_many)?;
        entries.append(&mut batch);
    }
    if entries.is_empty() {
        return Err(format!("{}: it holds no puzzle", path.display()));
    }
    Ok(entries)
}
