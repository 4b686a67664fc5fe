//! The columns that each command adds, and those that it makes untrue.

use crate::args::Command;
use crate::columns::Schema;

const RATING: [&str; 7] = ["er", "ep", "ed", "level", "hardest", "techniques", "effort"];

/// Results that name cells or digits, or depend on their order.
const ABOUT_CELLS: [&str; 9] =
    ["steps", "trace", "mistakes", "entries", "marks", "cells", "cause", "conflicts", "retries"];

/// Results that a puzzle shares with its isomorphs, besides its rating.
const ABOUT_GIVENS: [&str; 8] =
    ["status", "grade", "unique", "count", "complete", "minimal", "automorphisms", "technique"];

pub fn schema_of(command: &Command, is_csv: bool) -> Schema {
    let results = match command {
        Command::Solve { retries: false, .. } => vec!["solution", "unique"],
        Command::Solve { retries: true, .. } => vec!["solution", "unique", "retries"],
        Command::Count { .. } => vec!["count", "complete"],
        Command::Enumerate { .. } if is_csv => vec!["solution"],
        Command::Enumerate { .. } => vec!["solutions", "complete"],
        Command::Candidates(_) => vec!["marks"],
        Command::Check { all, .. } => {
            let first = ["status", "grade", "cells", "cause", "constraint"];
            first.into_iter().chain(all.then_some("conflicts")).collect()
        }
        Command::Hint(_) => vec!["status", "steps", "mistakes"],
        Command::Steps { compact: false, .. } => vec!["steps"],
        Command::Steps { compact: true, .. } => vec!["trace"],
        Command::Rate { effort, .. } => {
            RATING.into_iter().filter(|&name| name != "effort" || *effort || !is_csv).collect()
        }
        Command::Generate(_) => [&["solution", "seed", "index"], &RATING[..]].concat(),
        Command::Minimize { check: true, .. } => vec!["minimal"],
        Command::Automorphisms(_) => vec!["automorphisms"],
        _ => Vec::new(),
    };
    let outdated = match command {
        Command::Shuffle { .. } | Command::Canonical(_) => ABOUT_CELLS.into(),
        Command::Minimize { check: false, .. } | Command::Neighbors { .. } => {
            [&ABOUT_CELLS[..], &ABOUT_GIVENS, &RATING].concat()
        }
        _ => Vec::new(),
    };
    Schema { results, outdated, outdates_solution: matches!(command, Command::Neighbors { .. }) }
}
