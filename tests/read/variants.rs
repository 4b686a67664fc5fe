//! One killer, one jigsaw and one sudoku X in each format that can hold them, as people save them.

use sudoku::shape::Constraint;

use crate::*;

pub fn sample(name: &str) -> String {
    let path = format!("{}/tests/cases/variants/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().trim_end().into()
}

#[track_caller]
pub fn boards(text: impl AsRef<str>) -> Vec<Board> {
    let text = text.as_ref();
    read_as(None, None, text).into_iter().map(|read| read.expect(text).board).collect()
}

#[track_caller]
pub fn board(text: impl AsRef<str>) -> Board {
    let [board] = boards(text).try_into().unwrap();
    board
}

/// Constraints in their short form, with semicolons between them.
pub fn constraints(text: &str) -> Vec<Constraint> {
    text.split_terminator(';').map(|one| one.parse().expect(one)).collect()
}

/// Each sample's name and text, and the board of the same puzzle in our own JSON.
fn samples() -> Vec<(String, String, Board)> {
    let cases = common::cases("variants.tsv");
    assert!(cases.len() > 15);
    cases.iter().map(|case| (case[0].clone(), sample(&case[0]), board(sample(&case[1])))).collect()
}

/// The samples that are one word.
fn words() -> impl Iterator<Item = (String, String, Board)> {
    samples().into_iter().filter(|(_, text, _)| !text.contains(['\n', '{']))
}

fn classic() -> Board {
    common::grid(P).into()
}

#[test]
fn each_format_gives_the_same_board() {
    for (name, text, expected) in samples() {
        for saved in [text.clone(), format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"))] {
            assert_eq!(board(saved), expected, "{name}");
        }
        assert_eq!(boards(format!("{P}\n{text}\n{P}")), [classic(), expected, classic()], "{name}");
        assert!(
            sudoku::read::one(&text).unwrap_err().to_string().contains("other rules"),
            "{name}"
        );
    }
}

#[test]
fn a_link_or_a_string_may_stand_among_other_text() {
    for (name, word, expected) in words() {
        for text in [
            format!("\"{word}\""),
            format!("Monday's puzzle: {word}"),
            format!("12\t{word}\thard"),
            format!("id,puzzle,solution\n1,\"{word}\",{P_SOLVED}"),
            format!("title,link\n\"Monday, hard\",\"{word}\""),
            format!(r#"{{"title":"Monday","puzzle":"{word}"}}"#),
            format!(r#"["{word}"]"#),
        ] {
            assert_eq!(board(&text), expected, "{name}: {text}");
        }
        if word.starts_with("https") {
            for text in [
                format!("<{word}>"),
                format!("'{word}' by A. Setter"),
                format!("{word} Monday"),
                format!("Monday,{word},hard"),
                format!("See [this one]({word})."),
                format!("<a href=\"{}\">Monday</a>", word.replace('&', "&amp;")),
            ] {
                assert_eq!(board(&text), expected, "{name}: {text}");
            }
        }
    }
}

#[test]
fn a_wrapped_link_or_string_is_joined() {
    let wraps = |name: &str| !name.ends_with(".iss") && !name.contains("pointers");
    for (name, word, expected) in words().filter(|(name, ..)| wraps(name)) {
        for (width, indent) in [(76, "\n"), (72, "\r\n> "), (64, "\n    ")] {
            let lines: Vec<_> =
                word.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            let text = format!("{}\n{P}", lines.join(indent));
            assert_eq!(boards(&text), [expected.clone(), classic()], "{name}: {text}");
        }
    }
}

#[test]
fn a_word_that_is_cut_short_is_one_error() {
    for (name, word, _) in words().filter(|(name, ..)| !name.ends_with(".iss")) {
        let cut = &word[..word.len() - 6];
        for next in [zeros(P), bare(&zeros(P))] {
            assert_eq!(
                summary(&read_as(None, None, format!("{cut}\n{next}"))),
                ["error", P],
                "{name}"
            );
        }
    }
}

#[test]
fn a_format_that_states_its_size_may_mix_sizes() {
    let text = format!("2x2:1o\n{P}\n2x3:zj\n{}", sample("killer-solo.txt"));
    let shapes: Vec<_> = boards(&text).iter().map(|board| board.shape().box_size()).collect();
    assert_eq!(shapes, [(2, 2), (3, 3), (3, 2), (3, 3)].map(Some));
    assert_eq!(summary(&read_as(Some(9), None, &text))[..3], ["error", P, "error"]);
}

#[test]
fn killer_strings_hold_diagonals_and_cells_in_no_cage() {
    let expected = Shape::CLASSIC.with(constraints("diagonals;cage r1c1 r1c3 sum=3")).unwrap();
    for text in [
        format!("3x3:d:k:775:1:775:{}", "0:".repeat(78)),
        format!("SumoCueV1D=3=0+0{}", "=0".repeat(78)),
    ] {
        assert_eq!(*board(text).shape(), expected);
    }
    let pointers =
        format!("{}{}", ".0,000000 0K0000000 '0`000000".replace(' ', ""), "0<<".repeat(18));
    let cage = "cage r1c1 r1c3 r2c2 r3c1 r3c3 sum=20".parse().unwrap();
    assert!(board(pointers).shape().constraints().contains(&cage));
}

#[test]
fn a_sudokuwiki_game_keeps_its_position() {
    let link = sample("x-sudokuwiki-packed.txt").replacen("epep", "0c0l", 1);
    let position = reader(None, None).unwrap().one(link).unwrap().position.unwrap();
    assert_eq!((&position.entries[..4], position.marks.unwrap()[3]), (&[8, 4, 3, 0][..], 0b11));
}

#[test]
fn a_label_that_looks_like_a_format_changes_nothing() {
    for label in
        ["9x9:", "3x3:", "https://sudokupad.app/abc123,", "From sudokupad.app/\n", ".NET\n"]
    {
        check(format!("{label}{}", P.replace('.', "_")), &[P]);
    }
}

#[test]
fn what_cannot_be_read_says_why() {
    let wiki = sample("killer-sudokuwiki.txt");
    for (text, cause) in [
        ("https://f-puzzles.com/?id=yxjh2k3m".into(), "a short link holds only an id"),
        ("https://sudokupad.app/abc123".into(), "a short link holds only an id"),
        (format!("https://sudokupad.app/abc123,{P_SOLVED}"), "a short link"),
        ("https://app.crackingthecryptic.com/sudoku/abc123".into(), "a short link"),
        ("https://sudokupad.app/sclN4IglgJiBcIgNCAxgUw".into(), "only as drawings"),
        ("https://sudokupad.app/?puzzleid=ctcN4IglgJiBcIgNCAxgUw".into(), "only as drawings"),
        ("https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGc".into(), "SudokuMaker"),
        ("https://example.org/penpa-edit/#m=solve&p=7VRNb9swDL3nVxQ6".into(), "Penpa"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={P}"), "jigmap"),
        ("https://www.sudokuwiki.org/KillerSudoku.aspx?bd=L9B0123abc".into(), "packed form"),
        (wiki.replace(",08", ",00"), "the cage at r1c1 has no sum"),
        (sample("killer-numbers.txt").replace("::k", ":d&nc:k"), "the rule \"d&nc\""),
        (format!("3x3::k:775:1031:{}", "0:".repeat(79)), "the cage at r1c1 has two sums"),
        (sample("killer-pointers.txt").replacen("86", "><", 1), "the arrows from r1c1"),
        ("2x2:5o".into(), "not a symbol of a 4x4 board"),
        ("2x2:1z".into(), "damaged"),
    ] {
        check_as(None, format!("{text}\n{Q}"), &["error", Q]);
        assert!(message(&text).contains(cause), "{text}: {}", message(&text));
    }
}
