//! What each command does with a batch of puzzles.

mod candidates;
mod count;
mod enumerate;
mod generate;
mod hint;
mod manual;
mod neighbors;
pub mod order;
mod practice;
mod rate;
pub mod seed;
mod series;
mod solve;
mod techniques;
mod transform;

use std::process::ExitCode;

use sudoku::generate::Neighborhood;
use sudoku::symmetry;

use self::seed::fresh_seed;
use crate::args::{Command, Format, Job, Steps};
use crate::book;
use crate::entry::classic_only;
use crate::input::{Inputs, stated_rules};
use crate::page::Page;
use crate::pipeline::{self, Work};
use crate::rules::Rules;

/// Gives the exit status, or what is wrong with the call.
pub fn run(command: Command) -> Result<ExitCode, String> {
    if let Some(Format::Fpuzzles | Format::Link) = report_format(&command) {
        return Err("the formats fpuzzles and link hold just a puzzle, and this prints more".into());
    }
    match command {
        Command::Solve { retries, job } => {
            let rules = if retries { classic("--retries", &job)? } else { any_shape(&job)? };
            serve(&job, rules, &|entries, page, options| {
                solve::solve(entries, retries, page, options)
            })
        }
        Command::Count { limit, job } => {
            serve(&job, any_shape(&job)?, &|entries, page, options| {
                count::count(entries, limit, page, options)
            })
        }
        Command::Enumerate { limit, job } => {
            serve(&job, any_shape(&job)?, &|entries, page, options| {
                page.each_in_groups(entries, |puzzle, page| {
                    enumerate::list(puzzle, limit, page, options)
                });
            })
        }
        Command::Candidates(job) => serve(&job, any_shape(&job)?, &|entries, page, options| {
            page.each(entries, |puzzle, page| candidates::candidates(puzzle, page, options));
        }),
        Command::Check { all, job } => serve(&job, any_shape(&job)?, &|entries, page, options| {
            count::check(entries, all, page, options)
        }),
        Command::Convert(job) => {
            let rules = any_shape(&job)?;
            let names_no_format = job.settings.format.is_none();
            serve(&job, rules.clone(), &|entries, page, options| {
                page.each(entries, |puzzle, page| {
                    transform::convert(puzzle, names_no_format.then_some(&rules), page, options)
                });
            })
        }
        Command::Hint(args) => {
            let job = &args.steps.job;
            let rules = any_shape(job)?;
            let player = hint::Player::new(&args, &rules)?;
            serve(job, rules, &|entries, page, options| {
                let hint = |puzzle: &_, page: &mut Page| player.hint(puzzle, page, options);
                if args.all { page.each_in_groups(entries, hint) } else { page.each(entries, hint) }
            })
        }
        Command::Steps(args) => {
            let strategy = hint::strategy_of(&args);
            serve(&args.job, any_shape(&args.job)?, &|entries, page, options| {
                page.each_in_groups(entries, |puzzle, page| {
                    hint::steps(puzzle, strategy, page, options)
                });
            })
        }
        Command::Rate { effort, job } => {
            serve(&job, any_shape(&job)?, &|entries, page, options| {
                page.each(entries, |puzzle, page| rate::rate(puzzle, effort, page, options));
            })
        }
        Command::Generate(args) => generate::run(&args),
        Command::Book { args, shape } => book::run(&args, &shape),
        Command::Practice(args) => practice::run(&args),
        Command::Techniques(args) => Ok(techniques::list(&args)),
        Command::Sentences => Ok(techniques::sentences()),
        Command::Minimize { check: true, symmetry, job, .. } => {
            serve(&job, classic("minimize", &job)?, &|entries, page, _| {
                page.each(entries, |puzzle, page| transform::check_minimal(puzzle, symmetry, page));
            })
        }
        Command::Minimize { symmetry, seed, job, .. } => {
            serve(&job, classic("minimize", &job)?, &|entries, page, options| {
                transform::minimize(entries, symmetry, seed, page, options);
            })
        }
        Command::Shuffle { seed, job } => {
            let rules = classic("shuffle", &job)?;
            let seed = seed.unwrap_or_else(fresh_seed);
            let work =
                transform::each("shuffle", |grid, index| symmetry::shuffle(grid, seed, index));
            serve(&job, rules, &work)
        }
        Command::Canonical(job) => {
            let work = transform::each("canonical", |grid, _| symmetry::canonical(grid));
            serve(&job, classic("canonical", &job)?, &work)
        }
        Command::Automorphisms(job) => {
            serve(&job, classic("automorphisms", &job)?, &|entries, page, _| {
                page.each(entries, neighbors::count_automorphisms);
            })
        }
        Command::Neighbors { remove, add, minimal, job } => {
            let mut near = Neighborhood::new(remove, add);
            near.is_minimal = minimal;
            near.check().map_err(|error| error.to_string())?;
            serve(&job, classic("neighbors", &job)?, &|entries, page, options| {
                page.each(entries, |puzzle, page| neighbors::list(puzzle, near, page, options));
            })
        }
        Command::Completions { shell } => Ok(manual::completions(shell)),
        Command::Manual { folder } => Ok(manual::pages(&folder)),
    }
}

/// The format of a command whose answer is not just a puzzle or its solution.
fn report_format(command: &Command) -> Option<Format> {
    match command {
        Command::Solve { retries: true, job }
        | Command::Count { job, .. }
        | Command::Check { job, .. }
        | Command::Rate { job, .. }
        | Command::Automorphisms(job)
        | Command::Minimize { check: true, job, .. }
        | Command::Steps(Steps { job, .. }) => job.settings.format,
        Command::Hint(args) => args.steps.job.settings.format,
        Command::Practice(args) => args.settings.format,
        _ => None,
    }
}

fn serve(job: &Job, rules: Rules, work: Work) -> Result<ExitCode, String> {
    Ok(pipeline::run(&mut Inputs::new(&job.inputs, rules), &job.settings, work))
}

fn any_shape(job: &Job) -> Result<Rules, String> {
    stated_rules(&job.settings.shape)
}

/// The rules for `work` that knows only the ordinary 9×9.
fn classic(work: &str, job: &Job) -> Result<Rules, String> {
    let rules = any_shape(job)?;
    if rules.shape()?.is_classic() { Ok(rules) } else { Err(classic_only(work)) }
}
