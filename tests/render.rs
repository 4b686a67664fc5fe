//! Boards as text and pictures.

mod common;

use common::{REFERENCE, grid};
use sudoku::generate::{self, Order};
use sudoku::logic::{self, Level};
use sudoku::render::{
    self, Board, Color, Drawing, Element, Lesson, Point, Reveal, Sheet, Style, Theme,
};
use sudoku::shape::{self, Shape};
use sudoku::words::ENGLISH;
use sudoku::{Grid, Marks, Options, solve};

const STRIKE: &str = r##"fill="none" stroke="#c01818""##;

fn text(board: Board, style: Style) -> String {
    board.display(style).to_string()
}

/// An empty board with boxes of this size, and these constraints.
fn empty(width: usize, height: usize, constraints: &[&str]) -> shape::Board {
    let constraints = constraints.iter().map(|text| text.parse().unwrap());
    shape::Board::empty(&Shape::boxes(width, height).unwrap().with(constraints).unwrap())
}

/// The texts of one colour, each with its place.
fn texts(drawing: &Drawing, color: Color) -> Vec<(Point, &str)> {
    let texts = drawing.elements.iter().filter_map(|element| match element {
        Element::Text { at, text, font } if font.color == color => Some((*at, &**text)),
        _ => None,
    });
    texts.collect()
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
fn a_thermometer_lies_under_the_digits() {
    let shape = empty(2, 2, &["thermometer r1c2 r2c3 r2c4"]).shape().clone();
    let board = shape::Board::new(&shape, &[1; 16]).unwrap();
    let svg = text(Board::of(&board), Style::Svg);
    let place = |part| svg.find(part).expect(part);
    assert!(place(r#"<circle cx="90" cy="30""#) < place("<text"));
    assert!(place(r#"<path d="M90 30L150 90L210 90""#) < place("<text"));
}

#[test]
fn a_rule_with_nothing_to_draw_is_named_under_the_board() {
    let drawing = Board::of(&empty(3, 3, &["anti-knight"])).drawing().unwrap();
    let [(at, "anti-knight")] = texts(&drawing, Color::Ink)[..] else { panic!("{drawing:?}") };
    assert!(9 * 60 < at.y && at.y < drawing.bounds.corner.y + drawing.bounds.height);
}

#[test]
fn pencil_marks_fit_their_cell_in_any_size_and_symbols() {
    for size in 1..=16 {
        let shape = Shape::boxes(size, 1).unwrap();
        let mut marks = vec![0; size * size];
        marks[0] = u16::MAX >> (16 - size);
        let board = shape::Board::from_marks(&shape, &marks).unwrap();
        let symbols = &"0Z9azAbcdefghijk"[..size];
        let board = Board::of(&board).with_symbols(symbols).unwrap();
        assert_eq!(text(board, Style::Line), format!("{symbols:.<0$}", size.pow(3)));
        assert!(text(board, Style::Grid).contains(&format!("| {symbols} ")));

        let drawing = board.drawing().unwrap();
        let candidates = texts(&drawing, Color::Candidate);
        assert_eq!(candidates.iter().map(|&(_, text)| text).collect::<String>(), symbols);
        assert!(candidates.is_sorted_by(|(a, _), (b, _)| a.y + 11 < b.y || a.x + 11 < b.x));
        assert!(candidates.iter().all(|(at, _)| (8..56).contains(&at.x) && at.y < 58));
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

#[test]
fn a_sheet_gives_each_figure_its_own_room() {
    let boards = [empty(2, 2, &[]), empty(3, 2, &[]), empty(2, 2, &[])];
    let figures = boards.iter().map(|board| Board::of(board).drawing().unwrap()).collect();
    let sheet = Sheet { figures, answers: Vec::new() };
    assert_eq!(
        sheet.html(None, 2, &Theme::LIGHT, &ENGLISH).to_string().matches("<section").count(),
        2
    );
    let whole = sheet.into_drawing(None, &ENGLISH).unwrap();
    let corners = whole.elements.iter().filter_map(|element| match element {
        Element::Drawing { corner, .. } => Some((corner.x, corner.y)),
        _ => None,
    });
    assert_eq!(corners.collect::<Vec<_>>(), [(0, 0), (408, 0), (0, 408)]);
    assert_eq!((whole.bounds.width, whole.bounds.height), (408 + 384, 408 + 264));
    assert!(Sheet::default().into_drawing(None, &ENGLISH).is_err());
}

#[test]
fn a_drawn_step_shows_all_its_words_and_results() {
    let mut order = Order::default();
    order.level = Some(Level::Extreme);
    let puzzle = generate::puzzle(&order, 1, 0, &Options::default()).unwrap();
    let steps = logic::steps(puzzle, &Options::default()).unwrap();
    assert!(steps.iter().any(|step| !step.links.is_empty()));
    for step in &steps {
        let drawn = |reveal, style| {
            Lesson::new(step, Some(Board::new(&puzzle)), reveal).display(style).to_string()
        };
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

/// A new puzzle with these boxes and constraints.
fn puzzle(width: usize, height: usize, constraints: &[&str]) -> shape::Board {
    let blank = empty(width, height, constraints);
    shape::generate(blank.shape(), 1, 0, &Options::default()).unwrap().puzzle
}

#[test]
fn a_step_is_shown_in_the_symbols_and_rules_of_its_puzzle() {
    let puzzle = puzzle(3, 2, &["diagonals"]);
    let view = Board::of(&puzzle).with_symbols("UVWXYZ").unwrap();
    let step = &logic::steps(&puzzle, &Options::default()).unwrap()[0];
    let lesson = Lesson::new(step, Some(view), Reveal::Answer);
    let placed = step.placements[0];
    let symbol = char::from(b'T' + placed.digit).to_string();

    let line = lesson.display(Style::Line).to_string();
    let [_, _, effect, words] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
    assert_eq!(effect, format!("{}={symbol}", placed.cell));
    assert!(words.contains(&symbol), "{words}");
    let rows = lesson.display(Style::Grid).to_string();
    assert!(rows.starts_with("# diagonal") && rows.contains(&format!("={symbol}")), "{rows}");

    // A hidden single needs no pencil marks.
    let drawing = lesson.drawing().unwrap();
    assert_eq!(texts(&drawing, Color::Candidate), []);
    assert_eq!(texts(&drawing, Color::Placed)[0].1, symbol);
    assert_eq!(drawing.svg(&Theme::LIGHT).to_string().matches("#e2e2e2").count(), 12);
}

#[test]
fn labels_line_up_past_nine() {
    let steps = logic::steps(puzzle(4, 3, &[]), &Options::default()).unwrap();
    for step in [&steps[0], &steps[steps.len() - 1]] {
        let rows = Lesson::new(step, None, Reveal::Answer).display(Style::Grid).to_string();
        let labels = rows.lines().next().unwrap();
        assert_eq!(labels.split_whitespace().count(), 12);
        let frame: Vec<_> = rows.lines().skip(1).take(12 + 5).collect();
        assert!(frame.iter().all(|line| line.len() == frame[0].len()), "{rows}");
        assert!(frame[15].starts_with("r12 |"), "{rows}");

        let cell = step.placements[0].cell;
        let row = frame.iter().find(|line| line.starts_with(&format!("r{} ", cell.row() + 1)));
        assert_eq!(row.unwrap().find('='), labels.find(&format!("c{}", cell.column() + 1)));
    }
}
