//! `completions` and `manual`, both made from the definition of the command line.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Call;
use crate::sink::{print, status_of};

pub fn completions(shell: Shell) -> ExitCode {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "sudoku", &mut script);
    print(&script)
}

pub fn pages(folder: &Path) -> ExitCode {
    status_of(
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Call::command(), folder)),
    )
}
