//! The case files, and the public collections.

use sudoku::{Error, Grid, Marks, Options, solve};

use crate::common::{cases, collection, grid, oracle};

fn solution(text: &str) -> Option<Grid> {
    (text != "none").then(|| grid(text))
}

#[test]
fn retries() {
    for case in cases("retries.tsv") {
        let (puzzle, solution, retries) =
            (grid(&case[0]), solution(&case[1]), case[2].parse().unwrap());
        let walk = |limit| solve::plain_walk(&puzzle, limit, &Options::default());
        assert_eq!(solve::smallest(&puzzle).ok(), solution, "{puzzle}");
        assert_eq!(walk(retries), Ok(solve::Walked { solution, retries }), "{puzzle}");
        if (1..1_000_000).contains(&retries) {
            assert_eq!(walk(retries - 1), Err(Error::Limit), "{puzzle}");
            let solved = solution.map(|solution| (solution, None)).ok_or(Error::NoSolution);
            assert_eq!(solve::smallest_with_retries(&puzzle, retries - 1), solved, "{puzzle}");
        }
    }
}

#[test]
fn traps() {
    for case in cases("traps.tsv") {
        let (puzzle, count) = (grid(&case[0]), case[1].parse().unwrap());
        assert_eq!(solve::count(&puzzle, 2, &Options::default()), Ok(count), "{puzzle}");
        if count == 0 {
            assert_eq!(solve::smallest(&puzzle), Err(Error::NoSolution), "{puzzle}");
            continue;
        }
        let smallest = solve::smallest(&puzzle).unwrap();
        assert!(oracle::solves(&smallest, &puzzle.into()), "{puzzle}");
        // No cell can take a smaller digit while those before it stay.
        let mut marks = *Marks::from(puzzle).cells();
        for (cell, digit) in smallest.cells().iter().enumerate() {
            marks[cell] &= (1 << (digit - 1)) - 1;
            assert_eq!(solve::count(&Marks::new(marks).unwrap(), 1, &Options::default()), Ok(0));
            marks[cell] = 1 << (digit - 1);
        }
    }
}

#[test]
fn troubles() {
    for case in cases("troubles.tsv") {
        let (puzzle, trouble) = (grid(&case[0]), &case[3]);
        let count = solve::count(&puzzle, 100_000, &Options::default());
        match case[1].parse() {
            Ok(expected) => assert_eq!(count, Ok(expected), "{trouble}"),
            Err(_) => assert!(matches!(count, Err(Error::Conflict(_))), "{trouble}"),
        }
        assert_eq!(solve::smallest(&puzzle).ok(), solution(&case[2]), "{trouble}");
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn public_collections() {
    for name in
        ["easy", "unbiased", "seventeen", "top1465", "hardest-11", "hardest-1106", "several"]
    {
        let lines = collection(&format!("{name}.txt"));
        let mut batch: Vec<_> = lines.iter().map(|line| *grid(line).cells()).collect();
        let mut unique = vec![Ok(false); batch.len()];
        solve::smallest_batch(&mut batch, &mut unique, &Options::default()).unwrap();
        for ((line, solved), unique) in lines.iter().zip(batch).zip(unique) {
            let solution = solve::smallest(&grid(line)).unwrap();
            assert!(oracle::solves(&solution, &grid(line).into()), "{line}");
            assert_eq!((&solved, unique), (solution.cells(), Ok(name != "several")), "{line}");
        }
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn public_counts() {
    for line in collection("counted.txt") {
        let fields: Vec<_> = line.split(':').collect();
        let count = solve::count(&grid(fields[0]), u64::MAX, &Options::default());
        let count = if matches!(count, Err(Error::Conflict(_))) { Ok(0) } else { count };
        assert_eq!(count, Ok(fields[1].parse().unwrap()), "{line}");
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn public_pencil_marks() {
    // Each takes a good part of a second on the portable back end; the benchmark checks more.
    for line in collection("pencilmarks.txt").iter().step_by(40) {
        let digits =
            |cell: &[u8]| (0..9).filter(|&bit| cell[bit] != b'.').map(|bit| 1 << bit).sum();
        let marks =
            Marks::new(std::array::from_fn(|cell| digits(&line.as_bytes()[9 * cell..]))).unwrap();
        assert!(oracle::solves(
            &solve::smallest_within(&marks, &Options::default()).unwrap(),
            &marks
        ));
    }
}
