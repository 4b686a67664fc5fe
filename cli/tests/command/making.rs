//! `generate`, `minimize`, `shuffle` and `canonical`.

use crate::*;

#[test]
fn a_seed_gives_the_librarys_puzzles_on_any_number_of_threads() {
    let (order, options) = Default::default();
    let puzzle = |index| sudoku::generate::puzzle(&order, 42, index, &options).unwrap().to_string();
    let expected: Vec<_> = (0..200).map(puzzle).collect();
    for threads in ["1", "4"] {
        assert_eq!(
            run(&["generate", "-s", "42", "-n", "200", "-j", threads], "").lines(),
            expected
        );
    }
    assert_eq!(output(&["generate", "-s", "42", "--first", "7"], "").trim(), expected[7]);
}

#[test]
fn a_fresh_seed_is_made_known() {
    for name in ["generate", "shuffle"] {
        let [first, second] = [0, 1].map(|_| run(&[name], PUZZLE));
        assert_ne!(first.out, second.out);
        let seed = first.err.strip_prefix("sudoku: seed ").unwrap().trim();
        assert_eq!(output(&[name, "--seed", seed], PUZZLE), first.out);
    }
}

#[test]
fn puzzles_meet_their_order() {
    let order = "generate -s 1 -d Medium --symmetry rotate180 --givens 30..34 --solution";
    let made = object(&[&order.split(' ').collect::<Vec<_>>()[..], &[SOLUTION]].concat(), "");
    assert_eq!([&made["level"], &made["solution"]], ["medium", SOLUTION]);
    let given: Vec<_> = made["puzzle"].as_str().unwrap().bytes().map(|c| c != b'.').collect();
    assert!(given.iter().eq(given.iter().rev()));
    assert!((30..=34).contains(&given.iter().filter(|&&is_given| is_given).count()));
}

#[test]
fn an_impossible_order_is_refused_and_a_rare_one_given_up() {
    for [option, range] in [["--givens", "10..16"], ["--givens", "40..30"], ["--rating", "2.1"]] {
        assert_wrong_call(&["generate", option, range], "no puzzle meets these requirements");
    }
    let rare = ["generate", "-s", "1", "-n", "1000", "--givens", "17"];
    let ran = run(&[&rare[..], &["--attempts", "20"]].concat(), "");
    assert_eq!((ran.code, ran.lines().len()), (1, 1));
    assert!(ran.err.contains("in 20 attempts; raise --attempts"), "{}", ran.err);
    let ran = run(&[&rare[..], &["--attempts", "none", "--timeout", "50ms"]].concat(), "");
    assert_eq!((ran.code, ran.out.as_str()), (1, "error: timed out\n"));
}

#[test]
fn the_commands_pipe_into_each_other() {
    let puzzles = output(&["minimize"], lines(&[SOLUTION; 3]));
    assert_eq!(output(&["solve"], &puzzles), lines(&[SOLUTION; 3]));
    let verdicts = output(&["minimize", "--check"], format!("{puzzles}{SOLUTION}"));
    assert_eq!(verdicts, "minimal\nminimal\nminimal\nnot minimal\n");
    let disguised = output(&["shuffle", "--seed", "5"], &puzzles);
    assert_ne!(disguised, puzzles);
    assert_eq!(output(&["canonical"], disguised), output(&["canonical"], puzzles));
}
