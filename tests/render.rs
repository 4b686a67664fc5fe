//! Boards as text and pictures.

mod common;

use common::{REFERENCE, grid};
use sudoku::generate::{self, Order};
use sudoku::logic::{self, Level};
use sudoku::render::{self, Board, Lesson, Reveal, Style};
use sudoku::shape::{self, Shape};
use sudoku::{Grid, Marks, Options, solve};

const STRIKE: &str = r##"fill="none" stroke="#c01818""##;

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
    let line = text(Board::in_play(&sudoku::Grid::EMPTY, None, Some(&marks)), Style::Line);
    assert_eq!((line.len(), &line[..27]), (729, ".2..5.............1........"));
    let rows = text(Board::in_play(&sudoku::Grid::EMPTY, None, Some(&marks)), Style::Grid);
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
fn a_drawn_step_shows_all_its_words_and_results() {
    let mut order = Order::default();
    order.level = Some(Level::Extreme);
    let puzzle = generate::puzzle(&order, 1, 0, &Options::default()).unwrap();
    let steps = logic::steps(puzzle, &Options::default()).unwrap();
    assert!(steps.iter().any(|step| !step.links.is_empty()));
    for step in &steps {
        let drawn =
            |reveal, style| Lesson::new(step, Some(&puzzle), reveal).display(style).to_string();
        let rows = drawn(Reveal::Answer, Style::Grid);
        let explanation = step.explanation.to_string();
        let words: Vec<_> = explanation.split_whitespace().collect();
        assert!(rows.split_whitespace().collect::<Vec<_>>().ends_with(&words), "{rows}");
        let board: String = rows.lines().filter(|line| line.contains('|')).collect();
        let struck = board.split('-').skip(1).map(|rest| rest.split(' ').next().unwrap().len());
        assert_eq!(board.matches('=').count(), step.placements.len());
        assert_eq!(struck.sum::<usize>(), step.eliminations.len(), "{rows}");

        let picture = drawn(Reveal::Answer, Style::Svg);
        let arrows =
            step.links.iter().filter(|link| link.from.candidate.cell != link.to.candidate.cell);
        assert_eq!(picture.matches("<polygon").count(), arrows.count());
        assert_eq!(picture.matches(STRIKE).count(), step.eliminations.len());
        assert!(!drawn(Reveal::Technique, Style::Svg).contains(STRIKE));
        assert!(!drawn(Reveal::Where, Style::Svg).contains("<circle"));
    }
}
