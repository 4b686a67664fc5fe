//! `completions` and `manual`, both made from the definition of the command line.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Call;
use crate::sink::{is_reported, write_out};

pub fn completions(shell: Shell) -> ExitCode {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Call::command(), "sudoku", &mut script);
    status(write_out(&mut io::stdout(), &script))
}

pub fn pages(folder: &Path) -> ExitCode {
    status(
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Call::command(), folder)),
    )
}

fn status(written: io::Result<()>) -> ExitCode {
    u8::from(written.is_err_and(|error| is_reported(&error))).into()
}
