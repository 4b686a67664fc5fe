//! Other sizes, symbols and maps of regions.

use sudoku::read;

use crate::common::Rng;
use crate::*;

const SMALL: &str = "...3..4114..3...";
const SPARSE_SMALL: &str = "1.....2..3.....4";
pub const JIGSAW: &str = "AAABBBAACBBBACCCDDECCFDDEEFFFDEEEFFD";

/// A board with boxes of this size and about `percent` of its cells given, on one line.
pub fn board(width: usize, height: usize, percent: usize, rng: &mut Rng) -> String {
    let side = width * height;
    let value = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        ((row * width + row / height + column + 2) % side) as u8 + 1
    };
    let cells = (0..side * side).map(|cell| if rng.below(100) < percent { value(cell) } else { 0 });
    line_of(&cells.collect::<Vec<_>>())
}

fn numbers(cells: &str, blank: &str, separator: &str) -> String {
    let number = |cell: char| cell.to_digit(36).map_or(blank.into(), |value| value.to_string());
    cells.chars().map(number).collect::<Vec<_>>().join(separator)
}

fn forms(p: &str, width: usize, height: usize) -> Vec<String> {
    let boxed = |blank: &str| {
        lines(p, |index, row| {
            let boxes = (0..height).map(|at| joined(&row[at * width..][..width], blank, " "));
            let row = format!("| {} |", boxes.collect::<Vec<_>>().join(" | "));
            let border = row.replace(|cell| cell != '|', "-").replace('|', "+") + "\n";
            format!("{}{row}", if index.is_multiple_of(height) { &border } else { "" })
        })
    };
    let list =
        rows(p).iter().map(|row| format!("[{}]", numbers(row, "0", ", "))).collect::<Vec<_>>();
    vec![
        p.to_string(),
        p.to_lowercase(),
        zeros(p),
        numbers(p, "0", " "),
        numbers(p, ".", ","),
        rows(p).join(" "),
        bare(p),
        bare(p).to_lowercase(),
        table(p, "-", " "),
        table(p, "", ","),
        lines(p, |_, row| numbers(row, "0", " ")),
        lines(p, |_, row| numbers(row, "-1", "\t")),
        lines(p, |_, row| numbers(row, "", ";")),
        lines(p, |index, row| {
            format!("{}{row}", if index.is_multiple_of(height) { "\n" } else { "" })
        }),
        boxed("."),
        boxed(" "),
        format!("[{}]", list.join(",\n")),
        format!("[{}]", numbers(p, "0", ",")),
        format!("{:?}", rows(p)),
        format!("{{\"puzzle\":\"{p}\"}}"),
        format!("id,puzzle\n1,{p}"),
    ]
}

#[test]
fn the_usual_sizes_are_recognised_and_the_others_are_stated() {
    let mut rng = Rng::new(8);
    for (width, height) in [(2, 2), (3, 2), (4, 2), (5, 2), (4, 3), (4, 4), (5, 4), (5, 5)] {
        let (side, p) = (width * height, board(width, height, 60, &mut rng));
        for text in forms(&p, width, height) {
            let text = format!("Medium game of 2027-01-02\n{text}\n\n{text}");
            check_as(Some(side), &text, &[&p, &p]);
            if width == height {
                check_as(None, &text, &[&p, &p]);
            } else {
                assert!(read_as(None, None, &text).iter().all(Result::is_err), "{text}");
            }
            assert!(read_as(Some(9), None, &text).iter().all(Result::is_err), "{text}");
        }
    }
    let six = board(3, 2, 50, &mut rng);
    assert!(message(&six).ends_with("(a 6x6 board needs its shape stated)"));
    assert!(message(bare(&six)).contains("a 6x6 board, not 9x9"));
}

#[test]
fn sixteen_cells_are_a_puzzle_or_a_row() {
    let any = |text: String, expected: &[&str]| check_as(None, text, expected);
    for count in [1, 2, 16, 17, 40] {
        for p in [SMALL, SPARSE_SMALL] {
            any(format!("{p}\n").repeat(count), &vec![p; count]);
            any(format!("{p}\n\n").repeat(count), &vec![p; count]);
            any(format!("{:?}", vec![p; count]), &vec![p; count]);
        }
    }
    any(format!("{SPARSE_SMALL}\n{SMALL}\n{SPARSE_SMALL}"), &[SPARSE_SMALL, SMALL, SPARSE_SMALL]);
    any(
        format!("{SMALL}\n{}\n{}\n{SMALL}", &SMALL[1..], SMALL.replace('4', "5")),
        &[SMALL, "error", "error", SMALL],
    );
    let large = board(4, 4, 50, &mut Rng::new(1));
    let low_first_row = format!("{SPARSE_SMALL}{}", &large[16..]);
    any(bare(&low_first_row), &[&low_first_row]);
    let empty = ".".repeat(256);
    any(bare(&empty), &[&empty]);
    any(empty.clone(), &[&empty]);
    any(".".repeat(16), &[&empty[..16]]);
    let mut reader = reader(None, None).unwrap();
    reader.feed(format!("{SMALL}\n").as_bytes()).unwrap();
    assert_eq!(summary(&reader.collect::<Vec<_>>()), [SMALL]);
}

#[test]
fn an_input_has_one_size_and_a_damaged_9x9_has_no_other() {
    let large = board(4, 4, 50, &mut Rng::new(2));
    let any = |text: String, expected: &[&str]| check_as(None, text, expected);
    any(format!("{P}\n{SMALL}\n{large}\n{}\n{Q}", bare(SMALL)), &[P, "error", "error", "error", Q]);
    any(format!("{large}\n{P}\n{}\n{large}", &large[1..]), &[&large, "error", "error", &large]);
    any(format!("{SMALL}\n{P}\n{SMALL}"), &[SMALL, "error", SMALL]);
    any(format!("{}\n{SMALL}\n{Q}", &P[1..]), &["error", "error", Q]);
    for text in [&P[..16], &P[..36], &P[..64], &P.repeat(4)[..256], &P.repeat(8)[..625]] {
        any(text.into(), &["error"]);
        any(bare(text), &["error"]);
    }
    any(rows(P)[..4].join("\n"), &["error"]);

    any(large.replacen('A', "H", 1), &["error"]);
    any(bare(&large).replacen('A', "", 1), &["error"]);
    any(numbers(&large, "0", " ").replacen("16", "17", 1), &["error"]);
}

#[test]
fn symbols_are_stated_where_zero_could_be_one() {
    let mut rng = Rng::new(3);
    let (p, full) = (board(4, 4, 50, &mut rng), board(4, 4, 100, &mut rng));
    let spell = |p: &str, symbols: &str| -> String {
        let symbol = |value| symbols.as_bytes()[value as usize - 1] as char;
        p.chars().map(|cell| cell.to_digit(36).map_or(cell, symbol)).collect()
    };
    let hex = "0123456789ABCDEF";
    for text in [
        spell(&p, hex),
        bare(&spell(&p, hex)),
        spell(&full, hex),
        numbers(&spell(&p, hex), ".", " "),
    ] {
        assert!(message(&text).ends_with("0 may be a blank or a symbol here: state the symbols"));
    }
    let without_last = p.replace('G', ".");
    check_as(None, zeros(&without_last), &[&without_last]);
    for (p, symbols) in [
        (&p[..], hex),
        (&full, hex),
        (&p, "ABCDEFGHIJKLMNOP"),
        (P, "ABCDEFGHI"),
        (P, "012345678"),
        (SMALL, "WXYZ"),
    ] {
        let text = spell(p, symbols);
        for text in [bare(&text), table(&text, ".", " "), table(&text, "", ","), text] {
            let outcomes = read_as(None, Some(symbols), format!("Puzzle 1\n{text}"));
            assert_eq!(summary(&outcomes), [p], "{text}: {outcomes:?}");
        }
    }
    assert_eq!(summary(&read_as(None, Some(hex), &p)), ["error"]);
    assert_eq!(summary(&read_as(None, Some("ABCDEFGHI"), P)), ["error"]);
    for (size, symbols) in [(None, ""), (None, "ABCA"), (None, "AB.D"), (Some(9), hex)] {
        assert!(reader(size, Some(symbols)).is_err());
    }
    assert!(reader(Some(0), None).is_err() && reader(Some(26), None).is_err());
}

#[test]
fn text_that_states_a_shape_is_never_an_ordinary_puzzle() {
    let any = |text: &str| reader(None, None).unwrap().one(text);
    let six = board(3, 2, 50, &mut Rng::new(4));
    let boxes = any(&format!(r#"{{"puzzle":"{six}","box":"3x2","diagonal":true}}"#)).unwrap();
    assert_eq!(*boxes.board.shape(), Shape::boxes(3, 2).unwrap().with_diagonals(true));
    let jigsaw = any(&format!(r#"{{"puzzle":"{six}","regions":"{JIGSAW}"}}"#)).unwrap();
    assert_eq!(*jigsaw.board.shape(), Shape::jigsaw(JIGSAW.as_bytes()).unwrap());
    let lettered = any(r#"{"puzzle":"...C..DAAD..C...","box":"2x2","symbols":"ABCD"}"#);
    assert_eq!(summary(&[lettered]), [SMALL]);
    assert!(any(&format!(r#"{{"puzzle":"{P}","box":"3x2"}}"#)).is_err());
    for text in
        [format!(r#"{{"puzzle":"{P}","diagonal":true}}"#), format!("# diagonal: yes\n{}", bare(P))]
    {
        assert!(any(&text).unwrap().board.shape().has_diagonals());
        assert!(read::one(&text).unwrap_err().to_string().contains("diagonals"));
    }
}

#[test]
fn pencil_marks_of_a_small_board_are_no_puzzle() {
    let row = "1234 1234 | 1234 1234\n";
    for size in [None, Some(4)] {
        check_as(size, row, &["error"]);
        check_as(size, row.repeat(4), &["error"]);
        check_as(size, "1234 3412 2143 4321", &["1234341221434321"]);
    }
    assert!(message(row.repeat(4)).contains("pencil marks"));
}

#[test]
fn maps_of_regions() {
    let expected = Shape::jigsaw(JIGSAW.as_bytes()).unwrap();
    let digits: String = JIGSAW.bytes().map(|label| (label - b'A' + b'0') as char).collect();
    for text in [
        JIGSAW.to_string(),
        digits.clone(),
        rows(JIGSAW).join("/"),
        format!("\u{feff}# a map\r\n{}", bare(JIGSAW).replace('\n', "\r\n")),
        format!("+---+\n{}+---+", table(&digits, "", " | ")),
        lines(JIGSAW, |_, row| format!("{} {}", &row[..3], &row[3..])),
        lines(JIGSAW, |_, row| numbers(row, "", ",")),
        numbers(JIGSAW, "", " "),
        nested(&digits, "", " "),
        table(JIGSAW, "", " ").replace('A', "red").replace('B', "green"),
    ] {
        assert_eq!(read::regions(&text).as_deref(), Ok(expected.regions()), "{text}");
    }
    let error = |text: &str| read::regions(text).unwrap_err().to_string();
    assert_eq!(
        error(&bare(JIGSAW).replacen("AAC", "AC", 1)),
        "line 2, column 1: a row of 5 cells, not 6"
    );
    assert!(error(&JIGSAW[1..]).contains("35 cells"));
    assert!(error(&JIGSAW.replacen('B', "A", 1)).contains("the region of r1c1 has 7 cells"));
    assert!(error("").contains("0 cells"));
}
