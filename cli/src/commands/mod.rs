//! What each command does with a batch of puzzles.

mod candidates;
mod check;
mod count;
mod enumerate;
mod generate;
mod hint;
mod isomorph;
mod manual;
mod neighbors;
pub mod order;
mod practice;
mod rate;
mod schema;
pub mod seed;
mod series;
mod solve;
mod techniques;
mod transform;

use std::process::ExitCode;

use sudoku::generate::Neighborhood;
use sudoku::symmetry::Transformation;

use self::schema::schema_of;
use self::seed::fresh_seed;
use crate::args::{Command, Format, Job, Settings};
use crate::book;
use crate::entry::classic_only;
use crate::input::{Inputs, stated_rules};
use crate::page::Page;
use crate::pipeline::{self, Work};
use crate::rules::Rules;

/// Gives the exit status, or what is wrong with the call.
pub fn run(command: Command) -> Result<ExitCode, String> {
    let format = settings_of(&command).and_then(|settings| settings.format);
    check_format(&command, format)?;
    let schema = &schema_of(&command, format == Some(Format::Csv));
    let writes_records = matches!(format, Some(Format::Json | Format::Csv));
    let keeps_records = writes_records
        || matches!(command, Command::Check { .. } | Command::Rate { forum: true, .. });
    let serve = |job: &Job, rules, work: Work| {
        let mut inputs = Inputs::new(&job.inputs, rules);
        inputs.keeps_records = keeps_records;
        inputs.writes_records = writes_records;
        let status = pipeline::run(&mut inputs, &job.settings, schema, work);
        // CSV copies the bytes of a field, but JSON can hold only UTF-8.
        let has_lost_letters = inputs.has_met_other_encoding && format == Some(Format::Json);
        Ok(if has_lost_letters { ExitCode::FAILURE } else { status })
    };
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
            check::check(entries, all, page, options)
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
        Command::Steps { compact, steps: args } => {
            let strategy = hint::strategy_of(&args);
            serve(&args.job, any_shape(&args.job)?, &|entries, page, options| match compact {
                true => {
                    page.each(entries, |puzzle, page| hint::trace(puzzle, strategy, page, options))
                }
                false => page.each_in_groups(entries, |puzzle, page| {
                    hint::steps(puzzle, strategy, page, options)
                }),
            })
        }
        Command::Rate { forum: true, job, .. } => {
            serve(&job, any_shape(&job)?, &|entries, page, options| {
                page.each(entries, |puzzle, page| rate::forum_line(puzzle, page, options));
            })
        }
        Command::Rate { effort, job, .. } => {
            let effort = effort || format == Some(Format::Json);
            serve(&job, any_shape(&job)?, &|entries, page, options| {
                page.each(entries, |puzzle, page| rate::rate(puzzle, effort, page, options));
            })
        }
        Command::Generate(args) => generate::run(&args, schema),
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
            let work = isomorph::transform_each("shuffle", |grid, index| {
                grid.check().map(|()| Transformation::random(seed, index))
            });
            serve(&job, rules, &work)
        }
        Command::Canonical(job) => {
            let work =
                isomorph::transform_each("canonical", |grid, _| Transformation::to_canonical(grid));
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

fn settings_of(command: &Command) -> Option<&Settings> {
    match command {
        Command::Solve { job, .. }
        | Command::Count { job, .. }
        | Command::Enumerate { job, .. }
        | Command::Candidates(job)
        | Command::Check { job, .. }
        | Command::Convert(job)
        | Command::Rate { job, .. }
        | Command::Minimize { job, .. }
        | Command::Shuffle { job, .. }
        | Command::Canonical(job)
        | Command::Automorphisms(job)
        | Command::Neighbors { job, .. } => Some(&job.settings),
        Command::Steps { steps, .. } => Some(&steps.job.settings),
        Command::Hint(args) => Some(&args.steps.job.settings),
        Command::Generate(args) => Some(&args.settings),
        Command::Practice(args) => Some(&args.settings),
        _ => None,
    }
}

/// Refuses a format that cannot hold the command's answers.
fn check_format(command: &Command, format: Option<Format>) -> Result<(), &'static str> {
    match (command, format) {
        (_, None | Some(Format::Line | Format::Json)) => Ok(()),
        (Command::Practice(_), Some(Format::Csv)) => {
            Err("a position is not read back from CSV: use the format line or json")
        }
        (_, Some(Format::Csv)) => Ok(()),
        (Command::Steps { compact: true, .. }, _) => {
            Err("--compact is for the formats line, json and csv")
        }
        (
            Command::Solve { retries: true, .. }
            | Command::Count { .. }
            | Command::Candidates(_)
            | Command::Check { .. }
            | Command::Rate { .. }
            | Command::Automorphisms(_)
            | Command::Minimize { check: true, .. }
            | Command::Steps { .. }
            | Command::Hint(_)
            | Command::Practice(_),
            Some(Format::Fpuzzles | Format::Link),
        ) => Err("the formats fpuzzles and link hold just a puzzle, and this prints more"),
        _ => Ok(()),
    }
}

fn any_shape(job: &Job) -> Result<Rules, String> {
    stated_rules(&job.settings.shape)
}

/// The rules for `work` that knows only the ordinary 9×9.
fn classic(work: &str, job: &Job) -> Result<Rules, String> {
    let rules = any_shape(job)?;
    if rules.shape()?.is_classic() { Ok(rules) } else { Err(classic_only(work)) }
}
