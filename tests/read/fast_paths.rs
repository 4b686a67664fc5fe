//! Seeded: the fast paths for common lines give what the general path gives.

use crate::common::Rng;
use crate::grids::framed;
use crate::*;

/// Checks `text`, whole and with one slip, against what `lengthen` makes of each of its lines.
fn check_both_ways(write: impl Fn(&str, &str) -> String, lengthen: impl Fn(&str) -> String) {
    let mut rng = Rng::new(9);
    for round in 0..200 {
        let solved = rng.solution().to_string();
        let percent = rng.below(101);
        let keep = |cell| if rng.below(100) < percent { cell } else { '.' };
        let puzzle: String = solved.chars().map(keep).collect();
        let mut text = write(&if round % 3 == 0 { zeros(&puzzle) } else { puzzle }, &solved);
        let cells: Vec<_> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        if let Some(&at) = cells.get(rng.below(2 * cells.len() + 1)) {
            text.replace_range(at..=at, ["", "0", "55", ".", "x", "O", " "][rng.below(7)]);
        }
        let short = format!("{Q}\n{text}\n{text}");
        let long = Vec::from_iter(short.lines().map(&lengthen)).join("\n");
        for size in [None, Some(9)] {
            assert_eq!(read_as(size, None, &short), read_as(size, None, &long), "{short}");
        }
    }
}

#[test]
fn plain_rows() {
    let barred = |gap, bar, edge| {
        move |puzzle: &str, _: &str| {
            lines(puzzle, |_, row| {
                let boxes = [0, 3, 6].map(|at| joined(&row[at..at + 3], ".", gap));
                format!(" {edge}{}{edge}", boxes.join(bar))
            })
        }
    };
    // A comment changes no row, unless its blanks are spaces.
    let commented = |line: &str| match !line.starts_with('+') && line.len() != 9 {
        true => format!("{line}#"),
        false => line.into(),
    };
    for (gap, bar, edge) in [("", "|", ""), ("", "|", "|"), (" ", " ", ""), (" ", " | ", "")] {
        check_both_ways(barred(gap, bar, edge), commented);
    }
    check_both_ways(|puzzle, _| framed(puzzle, "."), commented);
    let commented = |line: &str| {
        if line.len() == 9 && !line.contains(' ') { format!("{line}#") } else { line.into() }
    };
    check_both_ways(|puzzle, _| bare(puzzle), commented);
}

#[test]
fn json_that_needs_no_respelling() {
    let commented = |line: &str| format!("{line} // respelled");
    let records: [fn(&str, &str) -> String; 9] = [
        |p, _| format!(r#"{{"puzzle":"{p}","count":10,"status":"no solution"}}"#),
        |p, _| format!(r#"{{"puzzle":"{p}"}}"#),
        |p, solved| format!(r#"{{"id": 10, "answer": "{solved}", "question": "{p}", "er": 1.5}}"#),
        |p, _| format!(r#"{{"grid":"{p}","a":[1,{{"b":"\"1"}}],"c":-1e5,"d":"\u0031"}}"#),
        |p, solved| format!(r#"{{"puzzle":"{p}","solution":"{solved}","unique":true}}"#),
        |p, _| format!(r#"{{"puzzle":"{p}","diagonal":1,"title":2027,"er":1.2}}"#),
        |p, solved| format!(r#"{{ "puzzle": 123, "a": "{p}", "b": [ "{solved}" ], "error": -1 }}"#),
        |p, _| nested(p, "0", " "),
        |p, solved| format!("[{}, {}]", nested(p, "null", ""), nested(solved, "", "")),
    ];
    records.iter().for_each(|write| check_both_ways(write, commented));
}
