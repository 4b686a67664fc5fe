//! The pages of books.

use std::collections::HashSet;

use sudoku::generate::{self, Made, Order, Variant};
use sudoku::render::{
    Anchor, Book, Font, Length, MIN_TYPE, Problem, Section, Theme, TitlePage, Trim,
};
use sudoku::words::JAPANESE;

use crate::*;

const TRIMS: [&str; 7] = ["5x8", "a5", "6x9", "7x10", "8.5x8.5", "letter", "a4"];
const HALF_INCH: f32 = 360.0;
const MM: f32 = 720.0 / 25.4;

/// A 4×4, a 6×6, a classic puzzle, a killer and a 16×16.
static KINDS: LazyLock<[Made; 5]> = LazyLock::new(|| {
    [(4, &[][..]), (6, &[]), (9, &[]), (9, &[Variant::Killer]), (16, &[])].map(
        |(size, variants)| {
            let shape = Shape::usual(size).unwrap();
            let order = Order::for_book(&shape, "easy", variants).unwrap();
            generate::board(&shape, &order, 1, 0, &Options::default()).unwrap()
        },
    )
});

fn problem(made: &Made) -> Problem<'_> {
    Problem { puzzle: Board::of(&made.puzzle), solution: &made.solution, level: Some("easy") }
}

fn book(trim: &str, problems: &[Problem]) -> Book {
    Book {
        title_page: Some(TitlePage { title: "A Book".into(), ..TitlePage::default() }),
        sections: vec![Section::of("First", 1, problems).unwrap()],
        trim: trim.parse().unwrap(),
        ..Book::default()
    }
}

fn measure(text: &str, font: Font) -> i32 {
    text.chars().count() as i32 * font.size / 2
}

/// The scale of each figure of a page, and its left, top, right and bottom.
fn figures(page: &Drawing) -> Vec<(f32, [f32; 4])> {
    let figures = page.elements.iter().filter_map(|element| {
        let Element::Drawing { corner, scale, drawing } = element else { return None };
        let [left, top] = [corner.x as f32, corner.y as f32];
        let [width, height] = [drawing.bounds.width as f32, drawing.bounds.height as f32];
        Some((*scale, [left, top, left + scale * width, top + scale * height]))
    });
    figures.collect()
}

/// The same edges for all that is on a page.
fn extents(page: &Drawing) -> Vec<[f32; 4]> {
    let lines = page.elements.iter().filter_map(|element| {
        let Element::Text { at, text, font } = element else { return None };
        let width = measure(text, *font);
        let left = match font.anchor {
            Anchor::Start => at.x,
            Anchor::Middle => at.x - width / 2,
            Anchor::End => at.x - width,
        };
        Some([left, at.y - font.size, left + width, at.y].map(|edge| edge as f32))
    });
    lines.chain(figures(page).into_iter().map(|(_, edges)| edges)).collect()
}

#[track_caller]
fn assert_tidy(pages: &[Drawing], gutter: f32) {
    for (number, page) in (1..).zip(pages) {
        let [inner, outer] =
            if number % 2 == 1 { [gutter, HALF_INCH] } else { [HALF_INCH, gutter] };
        let [width, height] = [page.bounds.width as f32, page.bounds.height as f32];
        let all = extents(page);
        for (place, &[left, top, right, bottom]) in all.iter().enumerate() {
            assert!(left + 1.0 >= inner && right - 1.0 <= width - outer, "page {number}");
            assert!(top + 1.0 >= HALF_INCH && bottom - 1.0 <= height - HALF_INCH, "page {number}");
            let is_clear = |other: &[f32; 4]| {
                other[0] >= right || other[2] <= left || other[1] >= bottom || other[3] <= top
            };
            assert!(all[..place].iter().all(is_clear), "page {number}");
        }
    }
}

#[test]
fn everything_keeps_to_the_margins_and_clear_of_all_else() {
    let kinds = [0, 0, 0, 2, 4, 1, 2, 2, 3, 0, 3, 1, 1, 2, 2, 2, 4, 4, 0];
    let title = "A puzzle with a title that is far too long for it. ".repeat(30);
    let mut problems = kinds.map(|kind| problem(&KINDS[kind]));
    problems[0].puzzle = problems[0].puzzle.titled(&title);
    for trim in TRIMS.into_iter().chain(["4x4", "17x4", "4x17"]) {
        for (is_large_print, per_page) in [(false, None), (true, None), (false, Some(6))] {
            let mut book =
                Book { is_large_print, gutter: Some(Length(540)), ..book(trim, &problems) };
            book.sections[0].per_page = per_page;
            book.sections[0].rules.push(title.clone());
            book.sections[0].title = title[..90].into();
            let pages = book.pages(&measure).unwrap();
            assert_tidy(&pages, 540.0);
            assert_eq!(pages.iter().flat_map(figures).count(), 2 * kinds.len());
            assert_eq!(pages.len() % 2, 0);
        }
    }
}

#[test]
fn pages_are_well_filled_and_legible_at_every_trim() {
    for (trim, made) in TRIMS.iter().flat_map(|trim| KINDS.iter().map(move |made| (trim, made))) {
        let pages = book(trim, &[problem(made); 30]).pages(&measure).unwrap();
        let size = made.puzzle.shape().size();
        let full = &pages[3];
        let area = |[left, top, right, bottom]: [f32; 4]| (right - left) * (bottom - top);
        let filled: f32 = figures(full).into_iter().map(|(_, edges)| area(edges)).sum();
        let room =
            area([450.0, 720.0, (full.bounds.width - 360) as f32, full.bounds.height as f32]);
        assert!(filled > 0.5 * room, "{trim}, {size}: {}", filled / room);
        assert!(figures(full)[0].0 * 60.0 >= if size < 16 { 8.0 } else { 5.9 } * MM);
        let smallest = pages.iter().filter_map(Drawing::smallest_type).fold(f32::MAX, f32::min);
        assert!(smallest >= MIN_TYPE.0 as f32, "{trim}, {size}: {smallest}");
    }
}

#[test]
fn the_size_of_a_cell_decides_how_many_share_a_page() {
    for (trim, counts) in
        [("6x9", [6, 2, 2, 1, 1]), ("letter", [12, 4, 4, 2, 1]), ("a4", [12, 6, 6, 2, 1])]
    {
        let count = |made| figures(&book(trim, &[problem(made); 30]).pages(&measure).unwrap()[3]);
        assert_eq!(KINDS.each_ref().map(|made| count(made).len()), counts, "{trim}");
    }
}

#[test]
fn large_print_has_16_points_in_the_answers_too() {
    for trim in TRIMS {
        let book = Book { is_large_print: true, ..book(trim, &[problem(&KINDS[2]); 9]) };
        for size in book.pages(&measure).unwrap().iter().filter_map(Drawing::smallest_type) {
            assert!(size >= 160.0, "{trim}: {size}");
        }
    }
}

#[test]
fn a_thick_book_has_a_wider_gutter() {
    for (count, pages, gutter) in [(10, 10, 450.0), (240, 162, 540.0), (500, 336, 630.0)] {
        let book = book("6x9", &vec![problem(&KINDS[2]); count]).pages(&measure).unwrap();
        assert_eq!(book.len(), pages);
        let (heading, _) = texts(&book[2], Color::Ink)[1];
        assert_eq!(heading.x as f32, gutter);
        assert_tidy(&book, gutter);
    }
}

#[test]
fn the_contents_name_the_page_of_each_heading() {
    let mut book = book("6x9", &[problem(&KINDS[2]); 3]);
    book.sections.push(Section::of("Second", 4, &[problem(&KINDS[3])]).unwrap());
    let pages = book.pages(&measure).unwrap();
    assert_eq!(words(&pages[1]), "Contents First 3 Second 5 Answers 6");
    assert_eq!(words(&pages[3]), "4 First No. 3 easy");
    assert!(words(&pages[4]).starts_with("5 Second Fill every empty cell."));
    assert_eq!(words(&pages[5]), "6 Answers No. 1 No. 2 No. 3 No. 4");
}

#[test]
fn an_answer_is_its_solution_in_black() {
    let section = Section::of("", 1, &[problem(&KINDS[3])]).unwrap();
    let digits = texts(&section.answers[0].drawing, Color::Ink).into_iter().map(|(_, text)| text);
    assert_eq!(digits.collect::<String>(), sudoku::render::line_of(&KINDS[3].solution, None));
}

#[test]
fn a_rule_that_not_all_puzzles_have_names_those_that_do() {
    let problems = [2, 3, 3, 3, 2, 3, 1].map(|kind| problem(&KINDS[kind]));
    let rules = Section::of("", 11, &problems).unwrap().rules;
    let ends =
        ["1 to 9 once. (Puzzles 11–16)", "one. (Puzzles 12–14 and 16)", "6 once. (Puzzle 17)"];
    assert!(rules.len() == 3 && rules.iter().zip(ends).all(|(rule, end)| rule.ends_with(end)));
    assert!(Section::of("", 1, &problems[1..2]).unwrap().rules[1].ends_with("if it has one."));
}

#[test]
fn every_colour_has_a_look_and_a_sentence_of_its_own_in_black_and_grey() {
    let kinds = "whisper renban palindrome region-sum-line entropic-line modular-line nabner \
                 zipper-line lockout thermometer slow-thermometer between-line double-arrow \
                 row-indexer column-indexer box-indexer extra-region odd even";
    let mut rules: Vec<_> = kinds.split(' ').map(|kind| format!("{kind} r1c2 r1c3 r1c4")).collect();
    let others = ["whisper r1c2 r1c3 r1c4 difference=4", "clone r1c2 copy=r5c5", "rising-diagonal"];
    rules.extend(others.map(String::from));
    let (mut looks, mut sentences) = (HashSet::new(), HashSet::new());
    for rule in &rules {
        let board = empty(3, 3, &[rule]);
        let puzzle = Board::of(&board).in_language(&JAPANESE);
        let section = Section::of("", 1, &[Problem { puzzle, ..problem(&KINDS[2]) }]).unwrap();
        let svg = section.figures[0].drawing.svg(&Theme::LIGHT).to_string();
        assert!(svg.split("\"#").skip(1).all(|hex| hex[..2] == hex[2..4] && hex[..2] == hex[4..6]));
        assert!(looks.insert(svg.split("<text").next().unwrap().to_owned()), "{rule}");
        let sentence = section.rules[1].clone();
        assert!(!sentence.contains(|letter: char| letter.is_ascii_lowercase()), "{sentence}");
        assert!(sentences.insert(sentence), "{rule}");
    }
}

#[test]
fn a_trim_is_a_name_or_two_lengths() {
    let sides = |text: &str| text.parse().map(|trim: Trim| [trim.width.0, trim.height.0]).ok();
    for text in ["6x9", "6 × 9 in", "6INx9", "152.4x228.6mm", "15.24cm x 648pt"] {
        assert_eq!(sides(text), Some([4320, 6480]), "{text}");
    }
    assert_eq!(["A4", "Letter"].map(sides), [Some([5953, 8419]), Some([6120, 7920])]);
    assert_eq!(["", "6", "6x", "6x9x1", "nanx9", "6,5x9", "6x9ft"].map(sides), [None; 7]);
    assert!(book("148x210", &[]).pages(&measure).is_err());
}

#[test]
fn text_with_no_place_to_break_is_set_whole() {
    for text in ["ซูโดกุ".repeat(200), "well-known-".repeat(200), "\u{200b}".repeat(2000) + "end"]
    {
        let mut book = book("6x9", &[]);
        book.sections[0].rules = vec![text.clone()];
        let measure = |text: &str, font| measure(&text.replace('\u{200b}', ""), font);
        let pages = book.pages(&measure).unwrap();
        assert_eq!(words(&pages[2]).replace(' ', ""), format!("3First{text}"));
    }
}

#[test]
fn a_long_heading_is_not_copied_whole_to_every_page() {
    let mut book = book("6x9", &[]);
    book.sections[0].title = "Sudoku ".repeat(2000);
    let pages = book.pages(&measure).unwrap();
    assert!(pages.len() > 10 && pages.iter().all(|page| page.title.len() <= 600));
}
