//! Boards as text and pictures.

mod common;

use common::{REFERENCE, grid};
use sudoku::render::{self, Board, Style};
use sudoku::{Grid, Marks, solve};

fn text(board: Board, style: Style) -> String {
    board.display(style).to_string()
}

#[test]
fn a_line_is_the_same_by_either_path() {
    let puzzle = grid(REFERENCE);
    assert_eq!(text(Board::new(&puzzle), Style::Line), REFERENCE);
    assert_eq!(render::line(&puzzle), REFERENCE.as_bytes());
}

#[test]
fn the_wide_style_is_the_reference_board() {
    let solution = solve::smallest(&grid(REFERENCE)).unwrap();
    let whole = text(Board::new(&solution), Style::Wide) + "やり直し回数 258回\n";
    assert_eq!(whole, include_str!("cases/reference-output.txt"));
}

#[test]
fn the_grid_style_frames_each_box() {
    let expected = "\
+-------+-------+-------+
| . . 1 | . . 3 | 9 6 . |
| . 4 . | . 9 7 | . . . |
| . 8 7 | . . . | . . 5 |
+-------+-------+-------+
| . . . | . . 9 | 3 4 . |
| . 5 . | . . . | . . 6 |
| . . . | 1 6 . | 2 . . |
+-------+-------+-------+
| . . . | 6 . . | . . 9 |
| 6 . . | . . . | 1 . . |
| . . 3 | . 8 . | . . . |
+-------+-------+-------+
";
    assert_eq!(text(Board::new(&grid(REFERENCE)), Style::Grid), expected);
}

#[test]
fn pencil_marks_line_up_in_columns() {
    let mut cells = *grid(REFERENCE).candidates().unwrap().cells();
    cells[1] = 0;
    let marks = Marks::new(cells).unwrap();
    let line = text(Board::of_marks(&marks), Style::Line);
    assert_eq!((line.len(), &line[..27]), (729, ".2..5.............1........"));
    let rows = text(Board::of_marks(&marks), Style::Grid);
    let rows: Vec<_> = rows.lines().collect();
    assert_eq!(rows[1].split_whitespace().take(5).collect::<Vec<_>>(), ["|", "25", "!", "1", "|"]);
    let walls = |row: &str| row.match_indices(['|', '+']).map(|(at, _)| at).collect::<Vec<_>>();
    assert!(rows.iter().all(|row| walls(row) == walls(rows[0])));
}

#[test]
fn givens_stand_apart_with_and_without_colour() {
    let puzzle = grid(REFERENCE);
    let solution = solve::smallest(&puzzle).unwrap();
    let board = Board::in_play(&puzzle, Some(&solution), None);
    let plain = text(board, Style::Terminal { color: false });
    assert!(
        plain.starts_with("┌─────────┬─────────┬─────────┐\n│ 5  2 [1]│ 8  4 [3]│[9][6] 7 │\n")
    );
    assert!(!plain.contains('\x1b'));
    let colored = text(board, Style::Terminal { color: true });
    assert_eq!(colored.matches("\x1b[1m").count(), puzzle.givens());
    assert_eq!(colored.lines().next(), plain.lines().next());
    assert_eq!(text(board, Style::Svg).matches("bold").count(), puzzle.givens());
}

#[test]
fn a_title_stays_text() {
    let title = "</title><script>\"a\" & 'b'\0\u{ffff} 数独";
    let svg = text(Board::new(&Grid::EMPTY).titled(title), Style::Svg);
    let escaped = "&#60;/title&#62;&#60;script&#62;&#34;a&#34; &#38; &#39;b&#39;   数独";
    assert_eq!(svg.matches(escaped).count(), 2);
    assert!(!svg.contains("<script"));
}
