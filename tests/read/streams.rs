//! Whole inputs: pipelines, saved games, limits, and when a puzzle is yielded.

use sudoku::read::{self, Cause, MAX_LINE_BYTES};

use crate::grids::{banded, framed};
use crate::*;

#[test]
fn failures_keep_their_place_in_a_pipeline() {
    let text =
        format!("{P}\nerror: no {Q}\n{{\"error\":\"r1c1 \\\"x\\\"\",\"puzzle\":\"{P}\"}}\n{Q}");
    check(&text, &[P, "error", "error", Q]);
    let causes: Vec<_> = read_as(None, None, text)
        .into_iter()
        .filter(Result::is_err)
        .map(|read| text_error(read).cause)
        .collect();
    assert_eq!(causes, [Cause::Failed(format!("no {Q}")), Cause::Failed("r1c1 \"x\"".into())]);
}

#[test]
fn saved_games() {
    let game = String::from_utf8(samples::sample("sections-full.sdk")).unwrap();
    check(format!("{game}{game}#A Someone\n{}{Q}", bare(Q)), &[P, P, Q, Q]);
    check(format!("[Puzzle]\n{}[Solution]\n{}", bare(P), bare(P_SOLVED)), &[P]);
    check(format!("[Solution]\n{}[Puzzle]\n{}", bare(P_SOLVED), bare(P)), &[P]);
    check(format!("[Easy]\n{P}\n[Hard]\n{Q}"), &[P, Q]);
    check(format!("[Puzzle]\n{}[Notes]\nnone\n[Puzzle]\n{}", bare(P), bare(Q)), &[P, Q]);
    check(game.replace("5.1..396.", "5.1..39."), &["error"]);
    check(game.replace("5.1..396.", "5.2..396."), &["error"]);
    check(game.replace("239,,,24,124,1246,4,123,\n", ""), &["error"]);
    check(game.replacen("..3.8....\n", "", 1), &["error"]);
}

#[test]
fn pencil_marks_are_never_made_from_damage() {
    let marks = String::from_utf8(samples::sample("hodoku-candidates.txt")).unwrap();
    check(marks.replacen("2458", "", 1), &["error"]);
    check(marks.replacen("2458", "0", 1), &["error"]);
    check(table(P, "0", " ").replacen('9', "79", 1), &["error"]);
    check(table(P, "123456789", " "), &["marks"]);
    check(table(&".".repeat(81), "123456789", " "), &["marks"]);
    let line = String::from_utf8(samples::sample("pencil729-reduced.txt")).unwrap();
    check(&line[1..], &["error"]);
    check(line.replacen(".2", "2.", 1), &["error"]);
    check(&line[..256], &["error"]);
    check(&line[..625], &["error"]);
}

#[test]
fn a_puzzle_comes_as_soon_as_its_last_line_has() {
    let mut reader = Reader::new();
    let grid = framed(P, ".");
    for text in [
        format!("{P}\n"),
        format!("{P}\r"),
        bare(P),
        banded(P, "\n"),
        grid[..grid.len() - 26].into(),
        format!("{{\"puzzle\":\"{P}\"}}\n"),
        nested(P, "0", "\n") + "\n",
    ] {
        let (most, last) = text.as_bytes().split_at(text.len() - 1);
        reader.feed(most).unwrap();
        assert_eq!(reader.next(), None, "{text}");
        reader.feed(last).unwrap();
        assert_eq!(summary(&reader.by_ref().collect::<Vec<_>>()), [P], "{text}");
    }
    reader.feed(format!("{}\n{}\n", &P[1..], &P[..20]).as_bytes()).unwrap();
    assert_eq!(summary(&reader.by_ref().collect::<Vec<_>>()), ["error", "error"]);
    reader.finish();
    assert_eq!(reader.next(), None);
    assert!(reader.feed(b"").is_err());
}

#[test]
fn a_line_past_the_limit_fails_alone() {
    for (length, expected) in
        [(MAX_LINE_BYTES, P), (MAX_LINE_BYTES + 1, "error"), (3 * MAX_LINE_BYTES, "error")]
    {
        let line = P.to_string() + &" ".repeat(length - 81);
        check_as(None, format!("{Q}\n{line}\r\n{Q}\n{line}"), &[Q, expected, Q, expected]);
    }
}

#[test]
fn depth_and_titles_have_limits() {
    for (depth, expected) in [(32, P), (33, "error")] {
        check(format!("{}'{P}'{}\n{Q}", "[".repeat(depth), "]".repeat(depth)), &[expected, Q]);
    }
    let titled = read::one(format!("{}\n{}", "é".repeat(1001), bare(P)));
    assert_eq!(titled.unwrap().title, Some("é".repeat(1000).into()));
}

#[test]
fn one_puzzle_means_one() {
    assert_eq!(
        read::one(format!("{P}\n\n{Q}")).unwrap_err().to_string(),
        "line 3, column 1: a second puzzle, where one was expected"
    );
    assert_eq!(text_error(read::one("")).cause, Cause::NoPuzzle);
    assert_eq!(summary(&[read::one([b"Caf\xe9\n", P.as_bytes()].concat())]), [P]);
}

#[test]
fn a_list_of_any_length_streams_on_one_line() {
    const COUNT: usize = 40_000;
    let string = format!("\"{P}\"");
    let record = format!(r#"{{"solution":"{P_SOLVED}","puzzle":"{P}"}}"#);
    for (start, item, end) in [
        ("[", &string, "]"),
        ("[", &record, "]"),
        (r#"{"diagonal":true,"data":{"puzzles":["#, &string, r#"]},"count":1}"#),
        (r#"{"solution":"", "items":["#, &record, "]}"),
    ] {
        let text = format!("{start}{}{end}\n{Q}", vec![item.as_str(); COUNT].join(","));
        let mut reader = reader(None, None).unwrap();
        let mut outcomes = Vec::new();
        for (index, chunk) in text.as_bytes().chunks(10_007).enumerate() {
            reader.feed(chunk).unwrap();
            outcomes.extend(&mut reader);
            let held = (index * 10_007).saturating_sub(outcomes.len() * (item.len() + 1));
            assert!(held < 2 * MAX_LINE_BYTES + (1 << 17), "{start}");
        }
        reader.finish();
        outcomes.extend(reader);
        assert_eq!(summary(&outcomes), [vec![P; COUNT], vec![Q]].concat(), "{start}");
        let last = outcomes[COUNT - 1].as_ref().unwrap();
        assert_eq!(last.board.shape().has_diagonals(), start.contains("diagonal"));
    }
    let late = format!(r#"{{"puzzles":[{}],"diagonal":true}}"#, vec![string; 15_000].join(","));
    assert!(message(late).ends_with("the rules must come first"));

    let numbered = Vec::from_iter((0..15_000).map(|id| format!(r#""{id}":"{P}""#))).join(",\n");
    let outcomes = read_as(None, None, format!(r#"{{"diagonal":true,{numbered}}}"#));
    let with_rule = outcomes.iter().flatten().filter(|read| read.board.shape().has_diagonals());
    assert_eq!((outcomes.len(), with_rule.count()), (15_000, 15_000));
}

#[test]
fn a_collection_that_is_cut_short_is_an_error() {
    let record = format!(r#"{{"puzzle":"{P}"}}"#);
    check(format!("[{record},{record},{}", &record[..50]), &[P, P, "error"]);
    // What is lost of an object may have been a rule for all its puzzles.
    check(format!(r#"{{"all":[{record},{record},{}"#, &record[..50]), &["error"]);
    check(format!("{record}\n{{\"puzzle\":\"{Q}\",\"cells\":[1,2\n{record}\n"), &[P, "error", P]);
    check(format!("[{record},\n{},\n{record}]", record.replace(':', "")), &[P, P, P]);
    assert_eq!(
        message(format!("[\n {record},\n {}\n]", record.replace("96", "9O"))),
        "line 3, column 20: 'O' is neither a symbol nor a blank"
    );
}
