//! Boards as text.

use sudoku::render::{self, Board, Style};
use sudoku::shape::{self, Shape};
use sudoku::{Marks, logic, solve};

use crate::common::{REFERENCE, grid};
use crate::{empty, text};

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
    assert_eq!(whole, include_str!("../cases/reference-output.txt"));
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
    let marks = Marks::new(cells).unwrap().into();
    let line = text(Board::of(&marks), Style::Line);
    assert_eq!((line.len(), &line[..27]), (729, ".2..5.............1........"));
    let rows = text(Board::of(&marks), Style::Grid);
    let rows: Vec<_> = rows.lines().collect();
    assert_eq!(rows[1].split_whitespace().take(5).collect::<Vec<_>>(), ["|", "25", "!", "1", "|"]);
    let walls = |row: &str| row.match_indices(['|', '+']).map(|(at, _)| at).collect::<Vec<_>>();
    assert!(rows.iter().all(|row| walls(row) == walls(rows[0])));
}

#[test]
fn givens_stand_apart_with_and_without_colour() {
    let puzzle = grid(REFERENCE);
    let solution = solve::smallest(&puzzle).unwrap().into();
    let board = Board::new(&puzzle).with_entries(&solution);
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
fn boxes_of_any_size_are_framed() {
    let shape = Shape::boxes(3, 2).unwrap().with_diagonals(true);
    let board = shape::Board::empty(&shape);
    let wide = text(Board::of(&board), Style::Wide);
    let band = ". . . | . . . \n".repeat(2);
    assert!(wide.starts_with("# diagonal"));
    assert_eq!(wide.split_once('\n').unwrap().1, [band.as_str(); 3].join("ー－－－－－－\n"));
    assert_eq!(text(Board::of(&board), Style::Svg).matches("#e2e2e2").count(), 12);
}

#[test]
fn a_jigsaw_is_drawn_with_its_walls() {
    let shape = Shape::jigsaw(b"aaababbbcccdcddd").unwrap();
    let board = shape::Board::new(&shape, &[1, 2, 3, 4].repeat(4)).unwrap();
    let board = Board::of(&board).with_symbols("WORD").unwrap();
    let expected = "\
+---+---+---+---+
| W   O   R | D |
+   +---+---+   +
| W | O   R   D |
+---+---+---+---+
| W   O   R | D |
+   +---+---+   +
| W | O   R   D |
+---+---+---+---+
";
    assert_eq!(text(board, Style::Grid), expected);
    let drawn = text(board, Style::Terminal { color: false });
    assert!(
        drawn.starts_with("┌───────────┬───┐\n│ W   O   R │ D │\n│   ┌───────┘   │\n"),
        "{drawn}"
    );
    assert!(text(board, Style::Svg).contains("M60 60L60 120M60 180L60 240M60 60L180 60"));
}

#[test]
fn rows_state_every_constraint() {
    let board = empty(2, 2, &["thermometer r1c1 r1c2", "anti-knight", "diagonals"]);
    let comments = "\
# diagonal: both long diagonals hold each symbol once
# constraint: anti-knight
# constraint: thermometer r1c1 r1c2
";
    let plain = empty(2, 2, &[]);
    for style in [Style::Grid, Style::Wide, Style::Terminal { color: false }] {
        let rows = text(Board::of(&plain), style);
        assert_eq!(text(Board::of(&board), style), format!("{comments}{rows}"));
    }
}

#[test]
fn a_game_leaves_an_unmarked_cell_blank() {
    let mut position = logic::Position::new(empty(2, 2, &[]));
    position.entries[0] = 4;
    position.marks = Some([0b11, 0b11, 0, 0].repeat(4));
    let rows = text(Board::of_position(&position).unwrap(), Style::Wide);
    assert!(rows.starts_with("4  12 | . . \n"), "{rows}");
    position.entries[0] = 5;
    assert!(Board::of_position(&position).is_err());
}
