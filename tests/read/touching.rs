//! Grids with no more between them than between their own rows or bands.

use crate::common::Rng;
use crate::*;

#[test]
fn a_lost_or_repeated_row_spoils_one_of_the_grids_that_touch() {
    for gap in ["\n", "\n\n"] {
        let (p, q) = (bare(P_SOLVED).replace('\n', gap), bare(Q_SOLVED).replace('\n', gap));
        let first_row = &p[..9 + gap.len()];
        for damaged in [p.replacen(first_row, "", 1), format!("{first_row}{p}")] {
            check(format!("{damaged}{q}"), &["error", Q_SOLVED]);
            check(format!("{q}{damaged}{q}{p}"), &[Q_SOLVED, "error", Q_SOLVED, P_SOLVED]);
        }
    }
    let clashing = P.replacen('.', "6", 1);
    check(bare(&clashing) + &bare(Q), &[&clashing, Q]);
    check(bare(&clashing) + &bare(Q) + &bare(P), &[&clashing, Q, P]);
}

/// What stands after each row, and after each band.
const GAPS: [(&str, &str); 4] =
    [("\n", "\n"), ("\n\n", "\n\n"), ("\n", "\n\n"), ("\n", "\n---+---+---\n")];

/// The rows of `puzzles`, each with what follows it.
fn written(puzzles: &[String], (after_row, after_band): (&str, &str)) -> Vec<String> {
    let rows = puzzles.iter().flat_map(|puzzle| rows(puzzle)).enumerate();
    rows.map(|(index, row)| row + if index % 3 == 2 { after_band } else { after_row }).collect()
}

/// Checks that each puzzle is read as itself or as an error, and returns how many are errors.
#[track_caller]
fn count_errors(reader: Reader, text: &str, puzzles: &[String]) -> usize {
    let read = summary(&read_in_chunks(reader, text.as_bytes(), usize::MAX));
    assert_eq!(read.len(), puzzles.len(), "{text}");
    for (read, puzzle) in read.iter().zip(puzzles) {
        assert!(read == puzzle || read == "error", "{text}\ngave {read} for {puzzle}");
    }
    read.iter().filter(|read| *read == "error").count()
}

#[test]
fn lost_rows_never_give_a_wrong_grid() {
    const ROUNDS: usize = 3000;
    let mut rng = Rng::new(20);
    let pool = Vec::from_iter((0..200).map(|index| rng.partial(17 + index % 20).to_string()));
    let mut errors = 0;
    for round in 0..ROUNDS {
        let puzzles = Vec::from_iter((0..2 + rng.below(12)).map(|_| pool[rng.below(200)].clone()));
        let gaps = GAPS[round % GAPS.len()];
        let mut lines = written(&puzzles, gaps);
        assert_eq!(count_errors(Reader::new(), &lines.concat(), &puzzles), 0);
        let (count, pitch) = if gaps.0 == gaps.1 { (1 + rng.below(3), 1) } else { (3, 3) };
        let first = 9 * rng.below(puzzles.len()) + pitch * rng.below((9 - count) / pitch + 1);
        lines.drain(first..first + count);
        let found = count_errors(Reader::new(), &lines.concat(), &puzzles);
        assert!(found > 0);
        errors += found;
    }
    assert!(errors < 2 * ROUNDS, "{errors} errors: too many of the neighbours fail");
}

#[test]
fn a_stray_line_never_gives_a_wrong_grid() {
    let mut rng = Rng::new(24);
    let puzzles = Vec::from_iter((0..5).map(|_| rng.partial(24).to_string()));
    let lines = written(&puzzles, GAPS[0]);
    for index in 1..lines.len() {
        for stray in ["\n", "Page 2\n", "..4...7.1\n", &lines[index]] {
            let text = [&lines[..index].concat(), stray, &lines[index..].concat()].concat();
            let read = summary(&read_in_chunks(Reader::new(), text.as_bytes(), usize::MAX));
            assert!(read.iter().all(|read| read == "error" || puzzles.contains(read)), "{text}");
        }
    }
}

#[test]
fn rows_lost_in_two_places_among_grids_that_seldom_clash() {
    let mut rng = Rng::new(23);
    let pool = Vec::from_iter((0..200).map(|_| rng.partial(8).to_string()));
    for _ in 0..100 {
        let puzzles = Vec::from_iter((0..400).map(|_| pool[rng.below(200)].clone()));
        let mut lines = written(&puzzles, GAPS[0]);
        let first = rng.below(lines.len() - 100);
        lines.remove(first + 1 + rng.below(90));
        lines.remove(first);
        assert!((1..60).contains(&count_errors(Reader::new(), &lines.concat(), &puzzles)));
    }
}

#[test]
fn a_lost_row_is_found_whatever_the_regions() {
    let shape = Shape::boxes(9, 1).unwrap();
    let mut rng = Rng::new(21);
    // These Latin squares repeat digits in the usual boxes.
    let latin = |_| {
        let digits = rng.order::<9>();
        let cell = |index: usize| digits[(index / 9 + index % 9) % 9] as u8 + 1;
        line_of(&Vec::from_iter((0..81).map(|index| cell(index) * u8::from(rng.below(2) == 0))))
    };
    let puzzles = Vec::from_iter((0..100).map(latin));
    let mut lines = written(&puzzles, GAPS[0]);
    lines.remove(40);
    let reader = Reader::with(Expect { shape: Some(shape), ..Expect::default() }).unwrap();
    for reader in [reader, Reader::new()] {
        assert!((1..=4).contains(&count_errors(reader, &lines.concat(), &puzzles)));
    }
}

#[test]
fn puzzles_that_clash_are_not_taken_for_damage() {
    let mut rng = Rng::new(22);
    let mistyped = |_| {
        let mut cells = rng.partial(26).cells().to_vec();
        cells[rng.below(81)] = 1 + rng.below(9) as u8;
        line_of(&cells)
    };
    let some = Vec::from_iter((0..1000).map(mistyped));
    // A cut between these two rows would end every clash.
    let all = Vec::from_iter(some.iter().map(|it| format!("5{}5{}", &it[1..45], &it[46..])));
    for (puzzles, gaps) in [&some, &all].into_iter().flat_map(|it| GAPS.map(|gaps| (it, gaps))) {
        assert_eq!(count_errors(Reader::new(), &written(puzzles, gaps).concat(), puzzles), 0);
    }
}

/// Puzzles that share their first band, as in a sorted list. Their bands fit in any order.
fn sorted_list(count: usize) -> Vec<String> {
    let mut rng = Rng::new(25);
    let thinned = |_| {
        let cell = |(index, digit)| if index < 27 || rng.below(2) == 0 { digit } else { '.' };
        String::from_iter(P_SOLVED.chars().enumerate().map(cell))
    };
    Vec::from_iter((0..count).map(thinned))
}

#[test]
fn a_loss_that_shows_only_far_below_gives_no_wrong_grid() {
    let mut rng = Rng::new(26);
    let mut puzzles = sorted_list(3000);
    for unlike in [0, 300] {
        puzzles.extend((0..unlike).map(|_| rng.partial(24).to_string()));
        let mut lines = written(&puzzles, GAPS[2]);
        assert_eq!(count_errors(Reader::new(), &lines.concat(), &puzzles), 0);
        for first_row in [9 * 2000, 9 * 10] {
            lines.drain(first_row..first_row + 3);
            assert!((1..3005).contains(&count_errors(Reader::new(), &lines.concat(), &puzzles)));
        }
    }
}

/// How many of `puzzles` a reader holds back if more text is at hand. It yields them if none is.
fn count_held(puzzles: &[String]) -> usize {
    let mut reader = Reader::new();
    reader.feed(written(puzzles, GAPS[0]).concat().as_bytes()).unwrap();
    let confirmed = std::iter::from_fn(|| reader.next_confirmed(|| true)).flatten().count();
    let held = reader.flatten().count();
    assert_eq!(confirmed + held, puzzles.len());
    held
}

#[test]
fn grids_are_held_back_only_while_they_are_in_doubt() {
    let mut rng = Rng::new(27);
    let unlike = Vec::from_iter((0..2000).map(|_| rng.partial(24).to_string()));
    assert!((1..400).contains(&count_held(&unlike)));
    assert!((1..400).contains(&count_held(&vec![P.to_string(); 2000])));
    assert_eq!(count_held(&sorted_list(50_000)), 50_000);
    assert!(count_held(&sorted_list(80_000)) <= 63_000);
    check(format!("{}{Q}\n{}", bare(P).repeat(2), bare(P)), &[P, P, Q, P]);
}
