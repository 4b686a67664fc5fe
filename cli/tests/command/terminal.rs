//! What only a terminal is shown.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};

use crate::*;

/// The output of the command on a terminal, when `input` is piped in.
fn on_terminal(args: &[&str], input: &str, no_color: bool) -> String {
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let mut command = command(args);
    // On a slow machine, standard error would add a progress bar.
    command.stdout(terminal.user).stderr(Stdio::null());
    command.env_clear().env("TERM", "xterm").envs(no_color.then_some(("NO_COLOR", "1")));
    let mut child = command.spawn().unwrap();
    drop(command);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    // Reading ends in an error, once nothing holds the other side.
    let mut shown = Vec::new();
    File::from(terminal.controller).read_to_end(&mut shown).unwrap_err();
    child.wait().unwrap();
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

#[test]
fn one_puzzle_is_drawn_and_several_are_not() {
    for drawn in
        [on_terminal(&["solve", PUZZLE], "", false), on_terminal(&["solve"], PUZZLE, false)]
    {
        assert!(drawn.starts_with('┌') && drawn.contains("\x1b[1m1\x1b[0m"), "{drawn}");
    }
    assert_eq!(on_terminal(&["solve"], &lines(&[PUZZLE; 2]), false), lines(&[SOLUTION; 2]));
    assert_eq!(on_terminal(&["solve", PUZZLE, "-f", "line"], "", false), lines(&[SOLUTION]));
}

#[test]
fn no_color_is_honoured() {
    let drawn = on_terminal(&["solve", PUZZLE], "", true);
    assert!(drawn.contains("│ 5  2 [1]│") && !drawn.contains('\x1b'), "{drawn}");
    let hint = on_terminal(&["hint", PUZZLE], "", true);
    assert!(hint.contains("r2 │ .  4 =6 │") && !hint.contains('\x1b'), "{hint}");
    assert!(on_terminal(&["check", CLASHING], "", true).contains("│>1< . >1<│"));
}

#[test]
fn long_work_shows_progress_but_not_in_a_pipe() {
    let endless = ["count", "--limit", "none", "--threads", "1", EMPTY];
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let mut child = command(&endless).env("TERM", "xterm").stderr(terminal.user).spawn().unwrap();
    let mut words = BufReader::new(File::from(terminal.controller)).split(b' ');
    assert!(words.any(|word| word.unwrap().starts_with(b"far")), "it shows the count so far");
    child.kill().and_then(|()| child.wait()).unwrap();

    let piped = run(&[&endless[..], &["--timeout", "1"]].concat(), "");
    assert_eq!(piped.err, "sudoku: <argument 1>:1: timed out\n");
}
