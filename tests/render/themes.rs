//! Themes.

use sudoku::render::{Board, Color, Lesson, Reveal, Rgb, Sheet, Style, Theme};
use sudoku::words::ENGLISH;

use crate::common::{REFERENCE, grid};
use crate::{STEPS, text};

#[test]
fn every_colour_is_replaced_by_its_name_and_is_in_the_docs() {
    let docs = include_str!("../../docs/pictures.md");
    for &color in Color::ALL {
        let name = color.name();
        let mut expected = Theme::DARK;
        expected[color] = Rgb([0x12, 0x34, 0xab]);
        assert_eq!(format!(r##"{{"base": "dark", "{name}": "#1234Ab"}}"##).parse(), Ok(expected));
        let documented = name.replace(['2', '3', '4', '5', '6'], "1");
        assert!(docs.contains(&format!("`{documented}`")), "{name}");
    }
    let saved: Theme = "\u{feff}{\"ink\": \"#f80\"}\r\n".parse().unwrap();
    assert_eq!(
        [Color::Ink, Color::Paper].map(|color| saved[color].to_string()),
        ["#ff8800", "#ffffff"]
    );
}

#[test]
fn what_is_not_a_colour_is_refused() {
    for (text, cause) in [
        ("sepia", "the themes are light and dark"),
        (r#"{"base": "sepia"}"#, "the themes are light and dark"),
        (r##"{"papre": "#fff"}"##, "no colour is named \"papre\""),
        (r#"{"ink": "red"}"#, "ink: a colour is #rrggbb or #rgb"),
        (r##"{"ink": "#fff\" onload=\"x"}"##, "ink: a colour is"),
        (r##"{"ink": "#fff;}</style>"}"##, "ink: a colour is"),
        (r##"{"ink": "#+1+1+1"}"##, "ink: a colour is"),
        (r#"{"ink": 0}"#, "expected a string"),
        (&" ".repeat(1 << 17), "at most 64 KiB"),
    ] {
        let error = text.parse::<Theme>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn no_colour_escapes_the_theme() {
    let mut theme = Theme::LIGHT;
    Color::ALL.iter().for_each(|&color| theme[color] = Rgb([0x12, 0x34, 0x56]));
    let puzzle = grid(REFERENCE);
    let lessons = STEPS.iter().map(|step| Lesson::new(step, None, Reveal::Answer).themed(&theme));
    let figures = lessons.clone().map(|lesson| lesson.drawing().unwrap()).collect();
    let sheet = Sheet { figures, answers: Vec::new() };
    let mut documents: Vec<_> =
        lessons.map(|lesson| lesson.display(Style::Svg).to_string()).collect();
    documents.push(text(Board::new(&puzzle).themed(&theme), Style::Svg));
    documents.push(sheet.clone().into_html(None, 4, &theme, &ENGLISH).unwrap());
    documents.push(sheet.into_drawing(None, &ENGLISH).unwrap().svg(&theme).to_string());
    for document in documents {
        assert!(!document.replace("#123456", "").replace("&#", "").contains('#'));
        assert!(
            document
                .lines()
                .filter(|line| line.starts_with("<text"))
                .all(|line| line.contains("#123456"))
        );
    }
}

/// The contrast ratio of the Web Content Accessibility Guidelines.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|Rgb(channels)| {
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn pencil_marks_are_legible_on_every_cell_and_disc() {
    let is_behind =
        |color: &&Color| color.name().ends_with("-cell") || color.name().ends_with("-candidate");
    let backgrounds =
        Color::ALL.iter().filter(is_behind).chain(&[Color::Paper, Color::Wrong, Color::Constraint]);
    for &background in backgrounds {
        for theme in [Theme::LIGHT, Theme::DARK] {
            assert!(contrast(theme[Color::Candidate], theme[background]) >= 4.0, "{background:?}");
        }
    }
}
