//! All that the library writes as text reads back.

use sudoku::read::{self, Reader};
use sudoku::render::{self, Style};
use sudoku::shape::{self, Shape};
use sudoku::{Grid, Marks};

use crate::common::Rng;
use crate::*;

const STYLES: [Style; 5] = [
    Style::Line,
    Style::Grid,
    Style::Wide,
    Style::Terminal { color: false },
    Style::Terminal { color: true },
];

#[test]
fn grids_read_back() {
    let mut rng = Rng::new(1);
    let grids = [0, 1, 17, 30, 80, 81].map(|givens| rng.partial(givens));
    let expected = grids.map(|grid| grid.to_string());
    for style in STYLES {
        for between in ["\n", if style == Style::Line { "\n\n" } else { "" }] {
            let text = grids.map(|grid| render::Board::new(&grid).display(style).to_string());
            check(text.join(between), &expected.each_ref().map(String::as_str));
        }
        let (puzzle, solution) = (common::grid(P), common::grid(P_SOLVED).into());
        let solved = render::Board::new(&puzzle).with_entries(&solution);
        check(solved.display(style).to_string(), &[P_SOLVED]);
    }
    check(render::Board::new(&grids[3]).display(Style::Svg).to_string(), &["error"]);
}

#[test]
fn pencil_marks_read_back() {
    let mut rng = Rng::new(2);
    let mut random = |most| Marks::new(std::array::from_fn(|_| rng.below(most) as u16)).unwrap();
    let all = [
        Grid::EMPTY.into(),
        common::grid(P).candidates().unwrap(),
        random(512),
        random(4),
        random(3),
        random(1),
    ];
    for (marks, style) in all.iter().flat_map(|marks| STYLES.map(|style| (marks, style))) {
        let text =
            render::Board::new(&Grid::EMPTY).with_marks(marks.cells()).display(style).to_string();
        assert_eq!(read::one(&text).map(|puzzle| puzzle.board), Ok(Board::from(*marks)), "{text}");
    }
}

/// The shape of `boxes`, with cells swapped between its regions.
fn jigsaw(boxes: &Shape, rng: &mut Rng) -> Shape {
    let (mut labels, side) = (boxes.regions().to_vec(), boxes.size());
    if rng.below(2) == 0 {
        // Each row is turned by one more cell, or none, which keeps most pieces whole.
        labels.chunks_mut(side).for_each(|row| row.rotate_left(rng.below(2)));
    } else {
        let other = rng.below(labels.len());
        labels.swap(0, other);
    }
    Shape::jigsaw(&labels).unwrap()
}

#[test]
fn every_shape_reads_back() {
    let mut rng = Rng::new(3);
    let sizes = [
        (1, 1),
        (2, 1),
        (1, 3),
        (2, 2),
        (5, 1),
        (3, 2),
        (2, 3),
        (1, 7),
        (3, 3),
        (1, 9),
        (4, 3),
        (4, 4),
        (8, 2),
        (5, 5),
    ];
    for ((width, height), percent) in
        sizes.into_iter().flat_map(|size| [(size, 0), (size, 40), (size, 100)])
    {
        let (boxes, p) =
            (Shape::boxes(width, height).unwrap(), sizes::board(width, height, percent, &mut rng));
        let cells: Vec<_> = p.chars().map(|cell| cell.to_digit(36).unwrap_or(0) as u8).collect();
        for shape in [boxes.clone(), boxes.with_diagonals(true), jigsaw(&boxes, &mut rng)] {
            let board = shape::Board::new(&shape, &cells).unwrap();
            for (style, symbols) in STYLES.into_iter().flat_map(|style| {
                [(style, None), (style, Some(&"0123456789abcdefghijklmno"[..shape.size()]))]
            }) {
                let drawn = render::Board::of(&board);
                let drawn = symbols.map_or(drawn, |symbols| drawn.with_symbols(symbols).unwrap());
                let text = format!("{0}\n{0}", drawn.display(style));
                let is_usual = width == height && width > 1 && shape.box_size().is_some();
                let stated = Some(shape.with_diagonals(false));
                for stated in [stated, None].into_iter().take(1 + usize::from(is_usual)) {
                    let symbols = symbols.map(String::from);
                    let reader =
                        Reader::with(Expect { shape: stated, symbols, ..Expect::default() });
                    let outcomes = read_in_chunks(reader.unwrap(), text.as_bytes(), 7);
                    assert_eq!(summary(&outcomes), [p.as_str(); 2], "{text}\n{outcomes:?}");
                    // One line has no room for the diagonals.
                    let drawn = shape.with_diagonals(shape.has_diagonals() && style != Style::Line);
                    assert!(outcomes.iter().flatten().all(|read| *read.board.shape() == drawn));
                }
            }
        }
    }
}

#[test]
fn a_drawn_jigsaw_keeps_its_regions() {
    let shape = Shape::jigsaw(b"aaabacbbcccbdddd").unwrap();
    let board =
        shape::Board::new(&shape, &[0, 0, 0, 3, 0, 0, 4, 1, 1, 4, 0, 0, 3, 0, 0, 0]).unwrap();
    for style in &STYLES[1..] {
        let text = render::Board::of(&board).display(*style).to_string();
        let puzzle = reader(None, None).unwrap().one(&text).unwrap();
        assert_eq!(puzzle.board, board, "{text}");
    }
}
