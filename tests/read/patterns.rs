//! Patterns of givens, as people type them.

use sudoku::generate::Pattern;
use sudoku::read;

const HEART: &str =
    ".XX...XX.XXXX.XXXXX..XXX..XX...X...XX.......X.X.....X...X...X.....X.X.......X....";

/// `line` as rows, each cell followed by `delimiter`.
fn rows(line: &str, size: usize, delimiter: &str) -> String {
    let cells = Vec::from_iter(line.chars().map(String::from));
    cells.chunks(size).map(|row| row.join(delimiter) + "\r\n").collect()
}

fn framed(line: &str) -> String {
    let border = "+-------+-------+-------+\n";
    let row = |row: &str| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
    let rows = Vec::from_iter(rows(line, 9, " ").lines().map(row));
    rows.chunks(3).map(|band| border.to_owned() + &band.concat()).collect::<String>() + border
}

fn shown(text: &str, size: usize) -> Result<String, String> {
    read::pattern(text, size).map(|found| found.to_string()).map_err(|error| error.to_string())
}

#[test]
fn every_way_to_draw_it_gives_the_same_pattern() {
    let ones = HEART.replace('X', "1");
    let layouts = [
        ones.clone(),
        rows(&ones, 9, ""),
        rows(&ones, 9, " "),
        rows(&ones, 9, ","),
        format!("Box of a heart\n{}", rows(&ones, 9, "\t")),
        framed(&ones),
    ];
    let signs =
        ["10", "1.", "7_", "1x", "X.", "x.", "X-", "XO", "X0", "*.", "#.", "@.", "■□", "●○"];
    for layout in layouts {
        for pair in signs {
            let (mark, blank) = pair.split_at(pair.chars().next().unwrap().len_utf8());
            let text = layout.replace('.', blank).replace('1', mark);
            assert_eq!(shown(&text, 9).as_deref(), Ok(HEART), "{text}");
        }
    }
    let spreadsheet = rows(HEART, 9, ",").replace('.', "");
    let starred = framed(&ones).replace('+', "*").replace('1', "X");
    let commented = format!("# 29 givens\n{}", rows(HEART, 9, ""));
    for text in [spreadsheet, starred, commented] {
        assert_eq!(shown(&text, 9).as_deref(), Ok(HEART), "{text}");
    }
}

#[test]
fn other_sizes_are_read_too() {
    for size in [4, 6, 12, 16] {
        let line = String::from_iter("X..X.".chars().cycle().take(size * size));
        for text in [line.clone(), rows(&line, size, ""), rows(&line, size, " ")] {
            assert_eq!(shown(&text, size), Ok(line.clone()));
            assert_eq!(shown(&text.replace('X', "1").replace('.', "0"), size), Ok(line.clone()));
        }
    }
}

#[test]
fn a_damaged_pattern_says_what_is_wrong() {
    let cause = |text: &str| text.parse::<Pattern>().unwrap_err().to_string();
    assert!(cause(&HEART[1..]).contains("80 cells, not 81"));
    assert!(cause(&rows(&HEART[..72], 9, "")).contains("8 rows, not 9"));
    assert!(cause(&HEART.replacen('X', "5", 3)).contains("not both"));
    assert!(cause("a heart").contains("no puzzle found"));
    assert!(cause(&"X".repeat(1 << 21)).contains("too long"));
    assert!(shown(&"X".repeat(625), 25).unwrap_err().contains("up to 16x16"));
}
