//! Files, pipes and threads.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::time::Duration;

use crate::*;

#[test]
fn files_from_windows_open() {
    let text = format!("\u{feff}{PUZZLE}\r\n{PUZZLE}\r\n");
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [little, big, text.into_bytes()] {
        assert_eq!(output(&["solve"], bytes), lines(&[SOLUTION; 2]));
    }
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let ran = run(&["solve", "missing\n.txt", "src", PUZZLE], "");
    assert_eq!((ran.code, ran.lines()), (1, vec![SOLUTION]));
    assert!(
        ran.err.starts_with("sudoku: missing .txt: no such file, and not a puzzle\nsudoku: src: ")
    );
}

#[test]
fn its_own_output_is_not_read() {
    let folder = tempfile::tempdir().unwrap();
    let [path, link] = ["puzzles.txt", "link.txt"].map(|name| folder.path().join(name));
    fs::write(&path, lines(&[PUZZLE])).unwrap();
    fs::hard_link(&path, &link).unwrap();
    let appending = || File::options().append(true).open(&path).unwrap();
    // `check` writes no puzzles, so the command ends even if it does read what it wrote.
    for input in [path.to_str().unwrap(), link.to_str().unwrap(), "-"] {
        let mut call = command(&["check", input, PUZZLE]);
        let ended = call.stdin(File::open(&path).unwrap()).stdout(appending()).output().unwrap();
        assert_eq!(ended.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("is also the output"));
    }
    let verdict = output(&["check", PUZZLE], "");
    assert_eq!(fs::read_to_string(&path).unwrap(), lines(&[PUZZLE]) + &verdict.repeat(3));

    let ended = command(&["solve", path.to_str().unwrap()]).stderr(appending()).output().unwrap();
    assert_eq!((ended.status.code(), ended.stdout), (Some(1), vec![]));
}

#[test]
fn input_without_a_puzzle_fails() {
    for input in ["", "hello\n"] {
        let ran = run(&["solve"], input);
        assert!(ran.code == 1 && ran.err.contains("no puzzle"), "{}", ran.err);
    }
}

#[test]
fn a_lost_row_is_found_across_the_chunks_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grids.txt");
    // Of 17 rows, the first nine look like a sound grid.
    let rows = [".........\n".repeat(8), ".........\n".repeat(8)].join("2........\n");
    for end_of_ninth_row in 1 << 17..(1 << 17) + 4 {
        fs::write(&path, "\n".repeat(end_of_ninth_row - 90) + &rows).unwrap();
        let ran = run(&["convert", path.to_str().unwrap()], "");
        assert!(ran.code == 1 && ran.out.starts_with("error"), "{}", ran.out);
    }
}

#[test]
fn a_puzzle_is_answered_as_soon_as_it_comes() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|l| sender.send(l.unwrap()))
    });
    let line = lines(&[PUZZLE]);
    let rows = lines(&Vec::from_iter((0..9).map(|row| &PUZZLE[9 * row..][..9])));
    for (text, at_once) in [(&line, 1), (&line, 1), (&line, 50), (&rows, 1), (&rows, 3), (&line, 1)]
    {
        stdin.write_all(text.repeat(at_once).as_bytes()).unwrap();
        for _ in 0..at_once {
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), SOLUTION);
        }
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn threads_keep_the_order() {
    let grids = output(&["shuffle", "--seed", "1"], lines(&[SOLUTION; 6000]));
    let spoil = |(index, grid): (usize, &str)| match index % 97 {
        0 => lines(&[CLASHING]),
        _ => format!(".{}\n", &grid[1..]),
    };
    let input: String = grids.lines().enumerate().map(spoil).collect();
    let [one, many] = ["1", "5"].map(|threads| run(&["solve", "--threads", threads], &input));
    assert!(one.out == many.out && one.err == many.err);
    assert_eq!(many.lines().len(), 6000);
    for (index, (answer, grid)) in many.out.lines().zip(grids.lines()).enumerate() {
        assert_eq!(answer == grid, index % 97 != 0);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let endless: [&[&str]; 2] =
        [&["enumerate", "--limit", "none", EMPTY], &["generate", "-s", "1", "-n", "999999999999"]];
    for args in endless {
        let mut child = command(args).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for format in ["line", "svg"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ended = command(&["solve", "-f", format, PUZZLE]).stdout(full).output().unwrap();
        assert_eq!(ended.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("No space left"));
    }
}
