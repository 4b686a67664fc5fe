//! The help, the manual and the examples in them.

use std::path::Path;

use crate::*;

fn names() -> Vec<String> {
    let help = output(&["--help"], "");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let rows = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = rows.map(|row| row.split_whitespace().next().unwrap().to_owned());
    names.filter(|name| name != "help").collect()
}

/// Runs `script` in `folder`, with the command on the path.
#[cfg(unix)]
fn shell(script: &str, folder: &Path) -> String {
    let built = Path::new(env!("CARGO_BIN_EXE_sudoku")).parent().unwrap();
    let path = format!("{}:{}", built.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    let ended = shell.args(["-c", script]).env("PATH", path).current_dir(folder).output().unwrap();
    let complaints = String::from_utf8_lossy(&ended.stderr);
    let is_note = |line: &str| line.starts_with("sudoku: seed") || line.contains("raise --limit");
    assert!(ended.status.success() && complaints.lines().all(is_note), "{script}: {complaints}");
    String::from_utf8(ended.stdout).unwrap()
}

#[test]
#[cfg(unix)]
fn every_example_in_the_help_runs() {
    let (folder, names) = (tempfile::tempdir().unwrap(), names());
    assert_eq!(names.len(), 20);
    let helps = names.iter().map(|name| output(&[name, "--help"], ""));
    for help in [output(&["--help"], "")].into_iter().chain(helps) {
        for example in help.split_once("\nExamples:\n").expect(&help).1.lines() {
            assert!(example.starts_with("  sudoku "), "{example}");
            shell(example, folder.path());
        }
    }
}

/// In a `console` block, each line after `$ ` is run, and must print what follows it.
#[test]
#[cfg(unix)]
fn the_docs_show_what_the_command_prints() {
    let (folder, mut checked) = (tempfile::tempdir().unwrap(), 0);
    for page in [
        include_str!("../../../docs/command.md"),
        include_str!("../../../docs/books.md"),
        include_str!("../../../docs/data-sets.md"),
        include_str!("../../../docs/formats.md"),
        include_str!("../../../docs/generating.md"),
        include_str!("../../../docs/hints.md"),
        include_str!("../../../docs/isomorphs.md"),
        include_str!("../../../docs/pictures.md"),
        include_str!("../../../docs/reading.md"),
    ] {
        for block in
            page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap())
        {
            for example in block.split("\n$ ").skip(1) {
                let (script, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = shell(script, folder.path());
                assert!(
                    printed.lines().map(str::trim_end).eq(shown.lines()),
                    "{script}\n{printed}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 10);
}

#[test]
fn the_picture_in_the_docs_is_what_the_command_draws() {
    let drawn = output(&["hint", "--format", "svg"], include_str!("hint.txt"));
    assert!(
        drawn == include_str!("../../../docs/hint.svg"),
        "run: sudoku hint --format svg cli/tests/command/hint.txt > docs/hint.svg"
    );
}

#[test]
fn the_manual_and_the_completions_cover_every_command() {
    let folder = tempfile::tempdir().unwrap();
    output(&["manual", folder.path().to_str().unwrap()], "");
    let scripts = ["bash", "zsh", "fish"].map(|shell| output(&["completions", shell], ""));
    assert!(folder.path().join("sudoku.1").exists());
    for name in names() {
        let page = std::fs::read_to_string(folder.path().join(format!("sudoku-{name}.1"))).unwrap();
        assert!(page.contains("Examples:") && scripts.iter().all(|script| script.contains(&name)));
    }
}

#[test]
fn a_wrong_call_has_status_2() {
    assert_wrong_call(&[], "Usage");
    assert_wrong_call(&["solve", "--format", "pdf"], "possible values");
    assert_wrong_call(&["solve", "--timeout", "soon"], "500ms");
}
