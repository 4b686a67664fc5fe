//! Language files, built in and supplied.

use std::collections::BTreeSet;

use sudoku::logic::{Candidate, Message, Mistake, Technique};
use sudoku::shape::SYMBOLS;
use sudoku::words::{ENGLISH, JAPANESE, Language};
use sudoku::{Cell, Error};

const FOUR: Candidate = Candidate { cell: Cell::at(0, 1), digit: 4 };

fn worded(language: &Language, message: Message) -> String {
    language.display(&message, SYMBOLS).to_string()
}

#[test]
fn a_supplied_language_falls_back_to_english() {
    let text = "mistake.wrong-entry = In {cell} ist {digit} falsch.\ntechnique.x-wing = X-Flügel";
    let german = Language::parse(text).unwrap();
    assert_eq!(worded(&german, Mistake::WrongEntry(FOUR).message()), "In r1c2 ist 4 falsch.");
    let struck_out = Mistake::StruckOut(FOUR);
    assert_eq!(worded(&german, struck_out.message()), struck_out.to_string());
    assert_eq!(german.technique(Technique::XWing), "X-Flügel");
    assert_eq!(german.technique(Technique::XyWing), "XY-wing");
}

#[test]
fn lines_are_continued_quoted_and_broken() {
    for (written, sentence) in [
        ("a\n  b\n  # aside\n\n\tc", "a b c"),
        ("\n  a", "a"),
        ("あ\\\n\u{3000}い", "あい"),
        ("a\\n\n  b", "a\nb"),
        ("\" a \"", " a "),
        ("\"\"", ""),
        ("\"a\" = \"b\"", "\"a\" = \"b\""),
    ] {
        let language = Language::parse(format!("join.and = {written}")).unwrap();
        assert_eq!(language.sentence("join.and"), Some(sentence));
    }
}

#[test]
fn the_template_reads_as_english_however_it_is_saved() {
    let clean = Language::TEMPLATE;
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    for text in [clean, &windows, &clean.replace('\n', "\r"), &clean.replace('\n', " \t\n")] {
        let language = Language::parse(text).unwrap();
        assert_eq!(language.keys(), ENGLISH.keys());
        for key in ENGLISH.keys() {
            assert_eq!(language.sentence(key), ENGLISH.sentence(key));
        }
    }
    assert!(clean.is_ascii());
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (second_line, cause) in [
        ("mistake.wrong = x", "`mistake.wrong` is not a key"),
        ("technique.z-wing = x", "`technique.z-wing` is not a key"),
        ("technique.x-wing = a\\nb", "has no line break"),
        ("mistake.wrong-entry = {Zelle}", "has no argument {Zelle}"),
        ("mistake.wrong-entry = {a\\nb}", "has no argument {a b}"),
        ("mistake.wrong-entry = {cell", "a brace without its partner"),
        ("join.and = et", "is on line 1 already"),
        ("join.or =", "has no sentence"),
        ("  join.or = oder", "a key must begin its line"),
        ("und so weiter", "expected `key = sentence`"),
        ("tag = de\"><", "a tag has only letters"),
        ("join.or = \0", "a control character"),
        (&format!("join.or = {}", "o".repeat(4097)), "longer than 4096 bytes"),
        (&format!("place = {}", "{cell}".repeat(9)), "uses {cell} too often: the limit is 8"),
        ("explanation = {reason} {reason}", "uses {reason} too often: the limit is 1"),
    ] {
        let error = Language::parse(format!("join.and = und\r\n{second_line}")).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with("line 2,") && message.contains(cause), "{message}");
    }
    let latin_1 = Language::parse(b"join.and = und\ncount.4 = f\xfcnf").unwrap_err().to_string();
    assert!(latin_1.starts_with("line 2,") && latin_1.contains("not UTF-8"), "{latin_1}");
    for text in [String::new(), "join.and = und".to_owned() + &" ".repeat(Language::MAX_BYTES)] {
        assert!(matches!(Language::parse(&text), Err(Error::BadText(_))));
    }
}

#[test]
fn a_locale_names_its_built_in_language() {
    assert_eq!(Language::built_in("ja_JP.UTF-8"), Ok(&JAPANESE));
    assert_eq!(Language::built_in("EN-gb"), Ok(&ENGLISH));
    assert_eq!([ENGLISH.tag(), JAPANESE.tag()], ["en", "ja"]);
    assert!(Language::built_in("jam").is_err() && Language::built_in("en-gb.txt").is_err());
}

#[test]
fn japanese_has_every_key_with_the_same_arguments() {
    fn arguments(sentence: &str) -> BTreeSet<&str> {
        sentence.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
    }
    let keys = JAPANESE.keys();
    for key in ENGLISH.keys() {
        assert!(keys.contains(&key), "{key}");
        assert_eq!(arguments(JAPANESE.text(key)), arguments(ENGLISH.text(key)), "{key}");
    }
    let names = keys.iter().filter(|key| key.starts_with("technique."));
    assert_eq!(names.count(), Technique::ALL.len());
    assert!(Language::parse(include_str!("../src/words/ja.txt")).is_ok());
}
