//! Ratings, batches and the names on the scale.

use std::cell::Cell;
use std::time::Duration;

use sudoku::logic::{self, Difficulty, Level, Rating, Strategy, Technique};
use sudoku::{Error, Grid, Options, solve};

use crate::checks::play;
use crate::common::{REFERENCE, collection, grid};
use crate::{puzzle_with, puzzles, steps_of};

fn rate(puzzle: &Grid) -> sudoku::Result<Rating> {
    logic::rate(puzzle, &Options::default())
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn published_ratings_are_matched() {
    let lines = collection("rated.tsv");
    let sample: Vec<_> = lines.iter().step_by(4).collect();
    let grids: Vec<_> = sample.iter().map(|line| grid(&line[..81])).collect();
    for (line, rating) in sample.iter().zip(logic::rate_batch(&grids, &Options::default()).unwrap())
    {
        assert_eq!(rating.unwrap().er.to_string(), line[82..], "{line}");
    }
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn published_ratings_of_hard_puzzles_are_matched_but_for_two() {
    let lines = collection("rated-hard.tsv");
    let grids: Vec<_> = lines.iter().map(|line| grid(&line[..81])).collect();
    let mut exact = 0;
    for (line, rating) in lines.iter().zip(logic::rate_batch(&grids, &Options::default()).unwrap())
    {
        let Rating { er, ep, ed, .. } = rating.unwrap();
        let published: Vec<Difficulty> =
            line[82..].split('\t').map(|number| number.parse().unwrap()).collect();
        for (ours, theirs) in [er, ep, ed].iter().zip(&published) {
            assert!(ours.tenths().abs_diff(theirs.tenths()) <= 1, "{line}: {er} {ep} {ed}");
        }
        exact += usize::from(published == [er, ep, ed]);
    }
    assert_eq!((exact, lines.len()), (534, 536));
}

#[test]
#[ignore = "needs the public collections: set SUDOKU_PUZZLES"]
fn one_of_the_hardest_rates_near_eleven_by_sound_steps() {
    let lines = collection("hardest-11.txt");
    let puzzle = grid(&lines[4]);
    let (steps, solution) = (steps_of(&puzzle), solve::unique(&puzzle).unwrap());
    assert_eq!(play(puzzle.into(), &steps, &solution.into()), solution.into());
    assert!((109..=119).contains(&steps.iter().map(|step| step.rating.tenths()).max().unwrap()));
}

#[test]
fn a_full_grid_takes_no_steps() {
    let full = solve::unique(&grid(REFERENCE)).unwrap();
    assert_eq!(rate(&full), Ok(Rating::default()));
    assert_eq!((Rating::default().level(), steps_of(&full)), (Level::Easy, Vec::new()));
}

#[test]
fn a_batch_gives_each_grid_its_own_result_with_any_threads() {
    let mut grids: Vec<_> = puzzles(6, 200).collect();
    grids[3] = Grid::EMPTY;
    grids[5] = grid(&REFERENCE.replacen('.', "2", 1));
    grids[7] = grid(&REFERENCE.replacen('.', "1", 1));
    let alone: Vec<_> = grids.iter().map(rate).collect();
    assert_eq!([&alone[3], &alone[5]], [&Err(Error::Multiple), &Err(Error::NoSolution)]);
    assert!(matches!(alone[7], Err(Error::Conflict(_))));
    for threads in [1, 3] {
        let last = Cell::new((0, 0));
        let progress = |done, total| last.replace((done, total)).0 <= done;
        let options = Options { threads, progress: Some(&progress), ..Options::default() };
        assert_eq!(logic::rate_batch(&grids, &options).unwrap(), alone);
        assert_eq!(last.get(), (200, 200));
    }
}

#[test]
fn a_cancel_or_a_timeout_stops_the_work() {
    let hard = puzzle_with(Technique::NestedChains);
    let cancel = Options { progress: Some(&|_, _| false), ..Options::default() };
    let timeout = Options { timeout: Some(Duration::ZERO), ..Options::default() };
    for options in [cancel, timeout] {
        assert_eq!(logic::rate(hard, &options), Err(Error::Cancelled));
        assert_eq!(logic::steps(hard, &options), Err(Error::Cancelled));
        assert_eq!(logic::rate_batch(&[hard; 2], &options), Ok(vec![Err(Error::Cancelled); 2]));
    }
}

#[test]
fn the_nested_levels_fit_a_small_stack() {
    let thread = std::thread::Builder::new().stack_size(96 * 1024);
    let steps = thread.spawn(|| steps_of(&puzzle_with(Technique::NestedChains))).unwrap();
    assert!(steps.join().unwrap().iter().any(|step| step.technique == Technique::NestedChains));
}

#[test]
fn the_levels_divide_the_scale() {
    let scale = (0..=255).map(Difficulty::from_tenths).filter(|tenths| tenths.is_on_scale());
    for difficulty in scale {
        let levels = Level::ALL.into_iter().filter(|level| level.bounds().contains(&difficulty));
        assert!(levels.eq([difficulty.level()]), "{difficulty}");
    }
    let gaps = ["0", "1.1", "1.9", "2.1", "5.5", "6.4"];
    assert!(gaps.iter().all(|text| !text.parse::<Difficulty>().unwrap().is_on_scale()));
}

#[test]
fn names_and_numbers_are_read_as_people_type_them() {
    for &technique in Technique::ALL {
        assert_eq!(technique.name().to_uppercase().replace(' ', "_").parse(), Ok(technique));
    }
    for &strategy in Strategy::ALL {
        assert_eq!(strategy.to_string().to_uppercase().parse(), Ok(strategy));
    }
    assert_eq!("xwing".parse(), Ok(Technique::XWing));
    assert_eq!("Expert".parse(), Ok(Level::Expert));
    assert!("wing".parse::<Technique>().is_err() && "".parse::<Level>().is_err());
    for (text, tenths) in [("7.2", 72), ("7.20", 72), ("7", 70), ("11.9", 119), ("20.0", 200)] {
        assert_eq!(text.parse(), Ok(Difficulty::from_tenths(tenths)));
    }
    for text in ["", "7.25", "7.05", "20.1", "30", "-1", "7,2", "hard"] {
        assert!(text.parse::<Difficulty>().is_err(), "{text}");
    }
}

#[test]
fn a_level_alone_is_that_of_the_rating() {
    for row in crate::common::cases("techniques.tsv") {
        let er: sudoku::logic::Difficulty = row[2].parse().unwrap();
        assert_eq!(logic::level(grid(&row[0]), &Options::default()), Ok(er.level()), "{row:?}");
    }
}
