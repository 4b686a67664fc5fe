//! The module `libsudoku._native`, on which the Python package beside it is built.
//!
//! It takes and gives plain data. The package has the public classes and the documentation, and
//! `_native.pyi` has the types.
#![deny(unsafe_code)]

mod batch;
mod blocks;
mod error;
mod export;
mod grade;
#[allow(unsafe_code)]
mod interpreter;
mod job;
mod json;
mod language;
mod logic;
mod make;
mod places;
#[allow(unsafe_code)]
mod plain;
mod read;
mod render;
mod rules;
mod solve;
mod step;
mod values;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use sudoku::generate::Variant;
    use sudoku::logic::{Level, Strategy, Technique};
    use sudoku::shape::Grade;
    use sudoku::symmetry::Symmetry;

    #[pymodule_export]
    use crate::{
        batch::{canonical_batch, count_batch, generate_batch, is_minimal_batch},
        batch::{count_boards, effort_batch, generate_boards, solve_boards},
        batch::{minimize_batch, rate_batch, shuffle_batch, solve_batch},
        export::export,
        grade::grade_batch,
        job::natural,
        language::{Language, technique_number},
        logic::{apply, effort, hint, mistake_json, mistakes, practice, rate, steps, trace},
        make::{Order, canonical, full_grid, generate_board, generate_grid},
        make::{automorphisms, generate_made, is_minimal, minimize, neighbors, shuffle},
        plain::plain_cells,
        read::parse_pattern,
        read::{Reader, marks_of_givens, parse_board, parse_cells, parse_marks, parse_regions},
        render::{format_board, format_step},
        rules::Rules,
        solve::{can_place, candidates, check, conflicts, count, each_solution, retries},
        solve::{smallest, solutions, solve_any, solve_board, true_candidates},
        step::Step,
    };

    #[pyfunction]
    fn backend() -> &'static str {
        sudoku::solve::Backend::current().name()
    }

    #[pymodule_init]
    fn add_names(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("SENTENCES", sudoku::words::Language::TEMPLATE)?;
        module.add("MAX_LANGUAGE_BYTES", sudoku::words::Language::MAX_BYTES)?;
        module.add("GRADES", Grade::ALL.map(Grade::name))?;
        module.add("LEVELS", Level::ALL.map(Level::name))?;
        module.add("SYMMETRIES", Symmetry::ALL.map(Symmetry::name))?;
        module.add("VARIANTS", Variant::ALL.map(Variant::name))?;
        module.add("TECHNIQUES", Vec::from_iter(Technique::ALL.iter().map(|one| one.name())))?;
        module.add("STRATEGIES", Vec::from_iter(Strategy::ALL.iter().map(|one| one.name())))
    }
}
