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

#[test]
fn few_grids_are_held_back_and_none_once_the_text_ends_with_one() {
    let mut reader = Reader::new();
    let text = bare(P).repeat(300);
    let (most, last) = text.as_bytes().split_at(text.len() - 30);
    reader.feed(most).unwrap();
    assert_eq!(reader.by_ref().count(), 299 - 256);
    reader.feed(last).unwrap();
    assert_eq!(reader.by_ref().count(), 257);
    check(format!("{}{Q}\n{}", bare(P).repeat(2), bare(P)), &[P, P, Q, P]);
}
