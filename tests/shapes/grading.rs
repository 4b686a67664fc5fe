//! Seeded: grades against the plain statement of each rule.

use sudoku::shape::{self, Grade};

use crate::*;

fn plain_grade(puzzle: &Board, answer: &[u8]) -> Grade {
    let shape = puzzle.shape();
    let size = shape.size();
    let pairs = || puzzle.cells().iter().zip(answer);
    let filled: Vec<u8> =
        pairs().map(|(&given, &digit)| if digit == 0 { given } else { digit }).collect();
    let sees = |a: usize, b: usize| {
        let on_diagonal =
            |cell: usize| [cell / size == cell % size, cell / size + cell % size == size - 1];
        let share_diagonal = (0..2).any(|which| on_diagonal(a)[which] && on_diagonal(b)[which]);
        a / size == b / size
            || a % size == b % size
            || shape.regions()[a] == shape.regions()[b]
            || shape.has_diagonals() && share_diagonal
    };
    let repeats = |a: usize| (0..a).any(|b| filled[a] != 0 && filled[a] == filled[b] && sees(a, b));
    if pairs().any(|(&given, &digit)| given != 0 && digit != 0 && given != digit) {
        Grade::ChangesGiven
    } else if (0..filled.len()).any(repeats) {
        Grade::BreaksRule
    } else if answer.contains(&0) {
        Grade::Incomplete
    } else {
        Grade::Right
    }
}

#[test]
fn a_batch_agrees_with_the_rules() {
    let mut rng = Rng::new(19);
    let mut puzzles = Vec::new();
    let mut answers = Vec::new();
    for shape in [boxes(3, 3), boxes(2, 2), boxes(3, 2).with_diagonals(true), boxes(4, 4)] {
        let full = shape::solve(&Board::empty(&shape), &defaults()).unwrap();
        for round in 0..100 {
            let mut answer = thinned(&mut rng, &full, [100, 100, 60][round % 3]);
            for _ in 0..rng.below(3) {
                let value = rng.below(shape.size() + 1) as u8;
                answer = with_cell(&answer, rng.below(shape.cell_count()), value);
            }
            puzzles.push(thinned(&mut rng, &full, 30));
            answers.push(answer.cells().to_vec());
        }
    }
    let expected = Vec::from_iter(puzzles.iter().zip(&answers).map(|(p, a)| Ok(plain_grade(p, a))));
    assert!(Grade::ALL.iter().all(|&grade| expected.contains(&Ok(grade))));
    assert_eq!(shape::grade_batch(&puzzles, &answers, &defaults()).unwrap(), expected);
}

#[test]
fn constraints_and_pencil_marks_count() {
    let answer = board(&boxes(2, 2), "1234341221434321");
    let grade = |puzzle: Board| shape::grade(&puzzle, answer.cells()).unwrap();
    let caged = |cage| Board::empty(&with(&boxes(2, 2), &[cage]));
    assert_eq!(grade(caged("cage r1c1 r1c2 sum=3")), Grade::Right);
    assert_eq!(grade(caged("cage r1c1 r1c2 sum=4")), Grade::BreaksRule);
    assert_eq!(grade(Board::from_marks(&boxes(2, 2), &[15; 16]).unwrap()), Grade::Right);
    assert_eq!(grade(Board::from_marks(&boxes(2, 2), &[14; 16]).unwrap()), Grade::ChangesGiven);
}

#[test]
fn an_answer_that_does_not_fit_fails_alone() {
    let puzzles = vec![Board::empty(&boxes(2, 2)); 3];
    let answers = [&[0; 15][..], &[5; 16], &[0; 16]];
    let grades = shape::grade_batch(&puzzles, &answers, &defaults()).unwrap();
    assert!(matches!(grades[..], [Err(_), Err(Error::BadCell { .. }), Ok(Grade::Incomplete)]));
    assert!(shape::grade_batch(&puzzles, &answers[1..], &defaults()).is_err());
}
