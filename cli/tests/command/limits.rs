//! Default limits, and input that is past a limit.

use crate::*;

#[test]
fn counts_and_lists_stop_at_their_default_limits() {
    assert_eq!(output(&["count"], EMPTY), "100000+\n");
    assert_eq!(output(&["count", "--box", "3x2"], &EMPTY[..36]), "1000+\n");
    let listed = run(&["enumerate"], EMPTY);
    assert_eq!(listed.lines().len(), 1000);
    assert!(listed.err.contains("--limit"));
}

/// Runs `call` in `folder` with 128 MiB of address space, and expects it to fail with `cause`.
#[cfg(target_os = "linux")]
#[track_caller]
fn assert_refused_in_little_memory(folder: &std::path::Path, call: &str, cause: &str) {
    let script = format!("ulimit -v 131072 && exec \"$0\" {call} --threads 1");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_sudoku")]).current_dir(folder);
    let ended = shell.output().unwrap();
    let complaints = String::from_utf8_lossy(&ended.stderr);
    assert!(matches!(ended.status.code(), Some(1 | 2)), "{call}: {complaints}");
    assert!(complaints.contains(cause), "{call}: {complaints}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_gzip_bomb_is_never_held_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    // Each unpacks to 200 MB.
    let bomb = |name: &str, start: &str, text: &str| {
        let megabyte = answers::packed(&text.repeat(1_000_000 / text.len()));
        let bytes = [answers::packed(start), megabyte.repeat(200)].concat();
        std::fs::write(folder.path().join(name), bytes).unwrap();
    };
    bomb("line.gz", "", "1");
    bomb("puzzles.gz", "", &lines(&[PUZZLE]));
    for (call, cause) in [
        ("solve line.gz", "line.gz:1:"),
        ("solve --format csv line.gz", "line.gz:1:"),
        ("solve --regions line.gz", "too large for one board"),
        ("book line.gz -o book.pdf", "line.gz:1:"),
        ("book puzzles.gz -o book.pdf", "10000 puzzles at most"),
    ] {
        assert_refused_in_little_memory(folder.path(), call, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_book_past_a_limit_is_refused_in_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["huge.toml", "huge.ttf"] {
        std::fs::File::create(folder.path().join(name)).unwrap().set_len(200 << 20).unwrap();
    }
    let notice = format!("notice = '{}'\n[[section]]\ncount = 1", "word ".repeat(200_000));
    std::fs::write(folder.path().join("notice.toml"), notice).unwrap();
    for (options, cause) in [
        ("huge.toml", "at most 1 MiB"),
        ("--font huge.ttf", "at most 128 MiB"),
        ("notice.toml", "the notice does not fit"),
        ("--count 18446744073709551615", "10000 puzzles at most"),
        ("--count 289 --size 4", "too few different solutions"),
    ] {
        let call = format!("book {options} --seed 1 -o book.pdf");
        assert_refused_in_little_memory(folder.path(), &call, cause);
    }
    assert!(!folder.path().join("book.pdf").exists());
}
