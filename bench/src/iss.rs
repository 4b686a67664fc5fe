//! Transposes a 9×9 puzzle in the text of the Interactive Sudoku Solver.

/// The puzzle with its rows and columns exchanged.
pub fn transpose_iss(text: &str) -> String {
    let item = |item: &str| {
        let mut parts = item.split('~');
        let name = parts.next().unwrap_or_default();
        parts.fold(name.to_string(), |item, argument| item + "~" + &transpose(name, argument))
    };
    text.split('.').map(item).collect::<Vec<_>>().join(".")
}

fn transpose(name: &str, argument: &str) -> String {
    let bytes = match (name, argument.as_bytes()) {
        ("Jigsaw", labels) if labels.len() == 81 => {
            (0..81).map(|cell| labels[cell % 9 * 9 + cell / 9]).collect()
        }
        // A diagonal is named by one end. One that rises stays where it is, and so does the longest.
        ("LittleKiller", &[b'R', row @ b'2'..=b'8', b'C', column @ (b'1' | b'9')]) => {
            vec![b'R', opposite(row), b'C', opposite(column)]
        }
        ("LittleKiller", same) => same.to_vec(),
        (_, &[b'R', row @ b'1'..=b'9', b'C', column, ref digits @ ..]) => {
            [&[b'R', column, b'C', row], digits].concat()
        }
        (
            "Sandwich" | "XSum" | "Skyscraper" | "Indexing",
            &[line @ (b'R' | b'C'), ref number @ ..],
        ) => [&[if line == b'R' { b'C' } else { b'R' }], number].concat(),
        (_, same) => same.to_vec(),
    };
    String::from_utf8(bytes).expect("only ASCII has moved")
}

/// The row or column that is as far from the other edge.
fn opposite(digit: u8) -> u8 {
    b'9' - (digit - b'1')
}
