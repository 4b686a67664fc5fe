use sudoku::Error;
use sudoku::shape::{Board, Shape};

use crate::common::{REFERENCE, Rng, grid};
use crate::{board, boxes, jigsaw, oracle, with_cell};

#[test]
fn boxes_are_as_wide_and_high_as_asked() {
    let shape = boxes(3, 2);
    assert_eq!((shape.size(), shape.cell_count(), shape.box_size()), (6, 36, Some((3, 2))));
    assert_eq!(shape.regions()[..18], [0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]);
}

#[test]
fn every_cell_of_every_size_has_its_place() {
    for size in 1..=25 {
        let shape = boxes(size, 1);
        for cell in 0..size * size {
            let place = shape.cell(cell);
            assert_eq!((place.row(), place.column()), (cell / size, cell % size));
            assert_eq!(shape.index(place), cell);
        }
    }
}

#[test]
fn a_map_of_boxes_is_those_boxes() {
    for (width, height) in [(1, 1), (2, 2), (3, 2), (2, 3), (7, 1), (1, 7), (3, 3), (5, 5)] {
        let shape = boxes(width, height);
        let labels: Vec<_> = shape.regions().iter().map(|region| 255 - region).collect();
        assert_eq!(Shape::jigsaw(&labels), Ok(shape));
    }
}

#[test]
fn regions_are_numbered_by_their_first_cells() {
    let shape = Shape::jigsaw(b"zzzyxzyyxwwyxxww").unwrap();
    assert_eq!(shape.regions(), [0, 0, 0, 1, 2, 0, 1, 1, 2, 3, 3, 1, 2, 2, 3, 3]);
    assert_eq!(shape.box_size(), None);
}

#[test]
fn a_shape_that_is_not_valid_says_why() {
    let why = |made: Result<Shape, _>| format!("{}", made.map(|_| ()).unwrap_err());
    assert_eq!(why(Shape::boxes(6, 5)), "a box holds 1 to 25 cells, so it cannot be 6x5");
    assert!(why(Shape::boxes(0, 3)).ends_with("0x3"));
    assert!(Shape::boxes(usize::MAX / 2 + 3, 2).is_err());
    assert!(why(Shape::usual(1_000_000)).ends_with("cannot be 40000x25"));
    for cells in [0, 15, 17, 26 * 26] {
        assert!(why(Shape::jigsaw(&vec![0; cells])).contains(&format!("has {cells} cells, which")));
    }
    assert_eq!(
        why(Shape::jigsaw(b"aabbaabbccddcccd")),
        "the region of r3c1 has 5 cells, but each region of a 4x4 board has 4"
    );
    assert!(why(Shape::jigsaw(b"aabbaabbceddccdd")).starts_with("the region of r3c1 has 3 cells"));
}

#[test]
fn a_board_fits_its_shape() {
    let shape = boxes(2, 2);
    assert!(Board::new(&shape, &[0; 15]).is_err());
    let mut cells = [0; 16];
    cells[6] = 5;
    let error = Board::new(&shape, &cells).unwrap_err();
    assert_eq!(error.to_string(), "r2c3 holds 5, which is out of range");
}

#[test]
fn only_a_plain_9x9_is_a_grid() {
    let classic = Board::from(grid(REFERENCE));
    assert_eq!(classic.as_grid(), Some(&grid(REFERENCE)));
    assert_eq!(classic.to_string(), REFERENCE);
    assert_eq!(board(&Shape::CLASSIC.with_diagonals(true), REFERENCE).as_grid(), None);
    assert_eq!(board(&boxes(9, 1), REFERENCE).as_grid(), None);
}

#[test]
fn a_clash_names_its_house() {
    let clash = |shape: &Shape, first, second, value| {
        let board = with_cell(&with_cell(&Board::empty(shape), first, value), second, value);
        board.check().unwrap_err().to_string()
    };
    let (large, cross) = (boxes(5, 5), boxes(2, 2).with_diagonals(true));
    assert_eq!(clash(&large, 600, 624, 25), "r25c1 and r25c25 both hold P (25) in row 25");
    assert_eq!(clash(&large, 24, 624, 1), "r1c25 and r25c25 both hold 1 in column 25");
    assert_eq!(clash(&cross, 0, 5, 2), "r1c1 and r2c2 both hold 2 in box 1");
    assert!(clash(&cross, 0, 15, 2).ends_with("in the diagonal from the top left"));
    assert!(clash(&cross, 3, 12, 2).ends_with("in the diagonal from the top right"));
    assert!(clash(&Shape::jigsaw(b"aaabcabbcddbccdd").unwrap(), 3, 6, 4).ends_with("in region 2"));
}

#[test]
fn the_check_agrees_with_the_oracle() {
    let mut rng = Rng::new(1);
    for round in 0..600 {
        let (width, height) = (2 + rng.below(4), 1 + rng.below(5));
        let shape = jigsaw(&mut rng, width, height, round % 3 * 9).with_diagonals(round % 2 == 0);
        let mut board = Board::empty(&shape);
        for _ in 0..shape.size() {
            let value = rng.below(shape.size()) as u8 + 1;
            board = with_cell(&board, rng.below(shape.cell_count()), value);
        }
        let second = board.check().err().map(|error| {
            let Error::Conflict(clash) = error else { panic!("{error}") };
            let (first, second) = (shape.index(clash.first), shape.index(clash.second));
            assert!(oracle::are_peers(&shape, first, second));
            assert_eq!([board.cells()[first], board.cells()[second]], [clash.digit; 2]);
            second
        });
        assert_eq!(second, oracle::first_clash(&board), "{board:?}");
    }
}
