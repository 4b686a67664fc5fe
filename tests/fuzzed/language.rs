//! What must hold of language files: any bytes are refused with a line, or can word everything.

use std::sync::LazyLock;

use sudoku::logic::{self, Step, Technique};
use sudoku::read::{Expect, Reader};
use sudoku::render::{self, Book, Lesson, Problem, Reveal, Section, Style, Theme, TitlePage};
use sudoku::shape::{self, Board};
use sudoku::words::Language;
use sudoku::{Error, Options};

use crate::markup;

const NEEDS_CHAINS: &str =
    ".3....68..4..5..9...89....1.72..5......4....8.6..3.....15.247...84.........5.7...";

fn board_of(text: &str) -> Board {
    Reader::with(Expect::default()).unwrap().one(text).unwrap().board
}

static EVERY_RULE: LazyLock<Board> =
    LazyLock::new(|| board_of(include_str!("../../fuzz/seeds/json/every-rule.json")));

/// A step of each technique that a hard puzzle and a killer need.
static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let options = Options::default();
    let cages = board_of(include_str!("../cases/variants/killer.json"));
    let killer = shape::generate(cages.shape(), 1, 0, &options).unwrap().puzzle;
    let puzzles = [board_of(NEEDS_CHAINS), killer];
    let mut steps = puzzles.map(|puzzle| logic::steps(puzzle, &options).unwrap()).concat();
    steps.sort_by_key(|step| step.technique.name());
    steps.dedup_by_key(|step| step.technique);
    steps
});

pub fn check(input: &[u8]) {
    match Language::parse(input) {
        Ok(language) => check_wording(&language, input.len()),
        Err(Error::BadText(error)) => {
            let lines = input.split(|byte| b"\n\r".contains(byte)).count() as u64;
            assert!((1..=lines).contains(&error.line));
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
        Err(error) => panic!("{error} is no fault of the text"),
    }
}

/// Pictures are slow, so `choice` picks one.
fn check_wording(language: &Language, choice: usize) {
    assert!(language.tag().bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
    assert!(Technique::ALL.iter().all(|&technique| !language.lesson(technique).contains('{')));
    for message in STEPS.iter().flat_map(|step| [&step.nudge, &step.explanation]) {
        let sentence = language.display(message, "123456789").to_string();
        assert!(!sentence.contains(['{', '}']), "an argument is missing: {sentence}");
    }

    let Some(step) = STEPS.get(choice % (STEPS.len() + 1)) else { return check_book(language) };
    let lesson = Lesson::new(step, None, Reveal::ALL[choice / 32 % 3]).in_language(language);
    markup::check(&lesson.display(Style::Svg).to_string());
    assert!(!lesson.display(Style::Grid).to_string().contains('\x1b'));
    assert_eq!(lesson.display(Style::Line).to_string().lines().count(), 1);
}

fn check_book(language: &Language) {
    let puzzle = render::Board::of(&EVERY_RULE).in_language(language);
    let problem = Problem { puzzle, solution: &EVERY_RULE, level: Some("hard") };
    let book = Book {
        title_page: Some(TitlePage::default()),
        sections: vec![Section::of("Monday", 1, &[problem]).unwrap()],
        language: language.clone(),
        ..Book::default()
    };
    markup::check(&book.html(&Theme::LIGHT).unwrap());
}
