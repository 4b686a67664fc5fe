//! The `sudoku` command. It only translates: all that is particular to sudoku is in the library.
//!
//! Every command but [`book`] runs through one [`pipeline`]:
//!
//! | Stage | Modules |
//! |---|---|
//! | the call | [`args`], [`values`] |
//! | files and arguments to puzzles | [`input`], [`rules`], [`entry`] |
//! | the work, a batch at a time on each thread | [`commands`] |
//! | answers to text | [`page`], [`columns`] |
//! | text out, in the order of the input | [`sink`], [`progress`] |
#![forbid(unsafe_code)]

mod args;
mod book;
mod columns;
mod commands;
mod entry;
mod fault;
mod input;
mod page;
mod pipeline;
mod progress;
mod rules;
mod sink;
mod values;

use std::process::{self, ExitCode};

use clap::Parser;

fn main() -> ExitCode {
    // Other threads would wait for ever for the answers of one that panicked.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        process::exit(101);
    }));
    let call = args::Call::parse_from(std::env::args_os().map(input::shield_dashes));
    commands::run(call.command).unwrap_or_else(|wrong_call| {
        sink::say(&wrong_call);
        ExitCode::from(2)
    })
}
