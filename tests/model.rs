//! Constraints, boards of pencil marks, and the calls that take any board.

mod common;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use common::{REFERENCE, grid};
use sudoku::shape::{self, Board, Constraint, MAX_CONSTRAINTS, Shape};
use sudoku::{Cell, Error, Grid, House, Marks, Options};

fn small(constraints: &[&str]) -> Result<Shape, Error> {
    let parsed: Result<Vec<Constraint>, _> = constraints.iter().map(|text| text.parse()).collect();
    Shape::boxes(2, 2)?.with(parsed?)
}

#[test]
fn a_constraint_reads_as_words_or_as_json() {
    let thermometer = Constraint::Thermometer { cells: vec![Cell::at(0, 0), Cell::at(11, 1)] };
    let json = r#"{"type":"thermometer","cells":["r1c1","r12c2"]}"#;
    for text in ["thermometer r1c1 r12c2", " Thermometer:R1C1,R12C2", json] {
        assert_eq!(text.parse().as_ref(), Ok(&thermometer));
    }
    assert_eq!(thermometer.to_string(), "thermometer r1c1 r12c2");
    assert_eq!(serde_json::to_string(&thermometer).unwrap(), json);
}

#[test]
fn a_constraint_that_is_not_valid_says_why() {
    for (text, cause) in [
        ("killer r1c1", "`killer`"),
        ("thermometer", "`cells`"),
        ("thermometer r1c1 r0c1", "\"r0c1\", expected a cell on the board, such as r4c7"),
        ("thermometer r1c1 r1c5", "the thermometer at r1c1 has r1c5, which is off the 4x4 board"),
        ("thermometer r1c1 r1c2 r1c1", "the thermometer at r1c1 has r1c1 twice"),
        (r#"{"type":"thermometer","cells":[]}"#, "the thermometer rule has no cells"),
        ("anti-knight r1c1", "anti-knight takes no `cells`"),
        (r#"{"type":"thermometer","cells":["r1c1"],"slow":true}"#, "unknown field `slow`"),
    ] {
        let error = small(&[text]).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_text_of_a_constraint_has_a_limit() {
    let padded = |length| format!("anti-king{}", " ".repeat(length - "anti-king".len()));
    assert_eq!(padded(1 << 20).parse(), Ok(Constraint::AntiKing));
    let error = padded((1 << 20) + 1).parse::<Constraint>().unwrap_err();
    assert_eq!(error.to_string(), "the text of a constraint has at most 1 MiB");
}

#[test]
fn a_shape_has_a_limit_on_its_constraints() {
    let repeated = |count| Shape::CLASSIC.with(std::iter::repeat_n(Constraint::AntiKnight, count));
    assert_eq!(repeated(MAX_CONSTRAINTS).unwrap().constraints(), [Constraint::AntiKnight]);
    for count in [MAX_CONSTRAINTS + 1, usize::MAX] {
        assert_eq!(
            repeated(count).unwrap_err().to_string(),
            "a board has 4096 constraints at most"
        );
    }
}

#[test]
fn the_same_rules_make_the_same_shape() {
    let both = small(&["anti-knight", "diagonals"]).unwrap();
    assert_eq!(both, small(&["anti-knight"]).unwrap().with_diagonals(true));
    assert_eq!(both, small(&["diagonals", "anti-knight", "diagonals"]).unwrap());
    assert_ne!(both, both.with_diagonals(false));
    assert!(Shape::CLASSIC.with_diagonals(true).with_diagonals(false).is_classic());
    assert!(Shape::jigsaw(Shape::CLASSIC.regions()).unwrap().is_classic());
}

#[test]
fn a_shape_knows_which_shortcuts_hold() {
    for (constraint, can_rename, allows_uniqueness) in [
        ("diagonals", true, true),
        ("anti-knight", true, false),
        ("extra-region r1c1 r2c3 r3c2 r4c4", true, true),
        ("cage r1c1 r2c3", true, false),
        ("palindrome r1c1 r2c3", true, false),
        ("cage r1c1 r1c2 sum=5", false, false),
        ("odd r1c1", false, false),
        ("thermometer r1c1 r2c2", false, false),
    ] {
        let shape = small(&[constraint]).unwrap();
        assert_eq!(shape.can_rename_symbols(), can_rename, "{constraint}");
        assert_eq!(shape.allows_uniqueness(), allows_uniqueness, "{constraint}");
    }
}

#[test]
fn a_house_lists_its_cells() {
    let shape = small(&["diagonals"]).unwrap();
    let names = |house| shape.cells_of(house).map(|cell| cell.to_string()).collect::<Vec<_>>();
    assert_eq!(names(House::Diagonal(1)), ["r1c4", "r2c3", "r3c2", "r4c1"]);
    assert_eq!(names(House::Box(1)), ["r1c3", "r1c4", "r2c3", "r2c4"]);
    assert!(names(House::Row(4)).is_empty());
}

#[test]
fn a_clash_names_its_constraint() {
    let shape = small(&["anti-knight", "thermometer r4c2 r4c1"]).unwrap();
    let check = |givens: [(usize, u8); 2]| {
        let mut cells = [0; 16];
        givens.iter().for_each(|&(cell, value)| cells[cell] = value);
        Board::new(&shape, &cells).unwrap().check().map_err(|error| error.to_string())
    };
    assert_eq!(check([(0, 1), (6, 1)]).unwrap_err(), "r1c1 and r2c3 break the anti-knight rule");
    assert_eq!(check([(12, 1), (13, 2)]).unwrap_err(), "r4c1 and r4c2 break the thermometer rule");
    assert_eq!(check([(12, 2), (13, 2)]).unwrap_err(), "r4c1 and r4c2 both hold 2 in row 4");
    assert_eq!(check([(12, 2), (13, 1)]), Ok(()));
    assert_eq!(check([(0, 1), (6, 2)]), Ok(()));
}

#[test]
fn pencil_marks_fit_their_shape() {
    let shape = small(&[]).unwrap();
    assert_eq!(Board::from_marks(&shape, &[15; 16]).unwrap().marks(), Some(&[15; 16][..]));
    let wide = Board::from_marks(&shape, &[16; 16]).unwrap_err();
    assert_eq!(wide, Error::BadCell { cell: Cell::at(0, 0), value: 16 });
    assert!(Board::from_marks(&Shape::square(16).unwrap(), &[u16::MAX; 256]).is_ok());
    assert!(Board::from_marks(&Shape::square(25).unwrap(), &[1; 625]).is_err());
}

#[test]
fn a_grid_refuses_the_cell_of_a_larger_board() {
    let mut puzzle = Grid::EMPTY;
    assert!(matches!(puzzle.set(Cell::at(0, 9), 1), Err(Error::BadArgument(_))));
    assert!(matches!(puzzle.check_move(Cell::at(9, 0), 1), Err(Error::BadArgument(_))));
}

#[test]
fn a_mixed_run_of_boards_gives_what_each_gives_alone() {
    let options = Options::default();
    let boards = [
        grid(REFERENCE).into(),
        Board::empty(&small(&[]).unwrap()),
        Marks::from(grid(REFERENCE)).into(),
        grid(&REFERENCE.replacen('.', "1", 1)).into(),
        Marks::from(Grid::EMPTY).into(),
        Grid::EMPTY.into(),
        grid(&REFERENCE.replacen('.', "2", 1)).into(),
    ];
    let alone = boards.iter().map(|board| shape::solve_and_check(board, &options));
    let is_unique = alone.clone().map(|solved| solved.ok().map(|solved| solved.is_unique));
    assert!(is_unique.eq([
        Some(true),
        Some(false),
        Some(true),
        None,
        Some(false),
        Some(false),
        None
    ]));
    let mut solutions = shape::Solutions::new(boards.iter(), &options);
    assert!(std::iter::from_fn(|| Some(solutions.next_result()?.cloned())).eq(alone));
    let counts: Vec<_> =
        shape::count_each(boards.iter(), |shape| 1 + shape.size() as u64, &options).collect();
    let counts: Vec<_> = counts.into_iter().map(Result::ok).collect();
    assert_eq!(counts, [Some(1), Some(5), Some(1), None, Some(10), Some(10), Some(0)]);
}

#[test]
fn a_timeout_runs_on_the_clock_that_is_lent() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let options = Options {
        threads: 1,
        timeout: Some(Duration::from_secs(5 * 3600)),
        clock: Some(|| Duration::from_secs(3600 * READINGS.fetch_add(1, Relaxed))),
        ..Options::default()
    };
    assert_eq!(shape::count(&Grid::EMPTY.into(), u64::MAX, &options), Err(Error::Cancelled));
    assert_eq!(READINGS.load(Relaxed), 6);
}
