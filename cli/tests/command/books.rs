//! `book`: its PDF, its inputs, and what it refuses.

use std::fs;

use tempfile::TempDir;

use crate::documents::{parse, texts};
use crate::pdf::Pdf;
use crate::*;

/// A folder in which `book` runs.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    fn run(&self, call: &str) -> Ran {
        let args: Vec<_> = ["book"].into_iter().chain(call.split(' ')).collect();
        run_command(command(&args).current_dir(&self.0), "")
    }

    #[track_caller]
    fn book(&self, call: &str) -> Pdf {
        let ran = self.run(&format!("{call} -o book.pdf"));
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        Pdf::parse(&self.read("book.pdf"))
    }

    #[track_caller]
    fn assert_refused(&self, call: &str, code: i32, cause: &str) {
        let files = self.file_count();
        let ran = self.run(call);
        assert!(ran.code == code && ran.err.contains(cause), "{call}: {} {}", ran.code, ran.err);
        assert_eq!(self.file_count(), files);
    }
}

#[test]
fn a_count_alone_makes_a_graded_book() {
    let desk = Desk::with(&[]);
    let ran = desk.run("--count 120 -o book.pdf");
    assert_eq!((ran.code, ran.out.as_str()), (0, "book.pdf: 120 puzzles on 82 pages\n"));
    let bytes = desk.read("book.pdf");
    let texts = Pdf::parse(&bytes).texts();
    assert_eq!(texts[..2], ["Sudoku ", "Contents Easy 3 Medium 18 Hard 33 Expert 48 Answers 63 "]);
    assert!(texts[17].starts_with("18 Medium Fill every empty cell."));
    assert!(texts[17].contains("No. 31 medium") && texts[81].ends_with("No. 120 "));

    let seed = ran.err.strip_prefix("sudoku: seed ").unwrap().trim();
    desk.book(&format!("--seed {seed} --threads 1"));
    assert!(desk.read("book.pdf") == bytes && desk.file_count() == 1);
}

#[test]
fn other_sizes_have_levels_that_suit_them() {
    for (size, contents) in [
        (4, "Beginner 3 Easy 4"),
        (6, "Beginner 3 Easy 4 Medium 5"),
        (16, "Easy 3 Medium 4 Hard 5 Expert 6"),
    ] {
        let texts = Desk::with(&[]).book(&format!("-n 4 -s 1 --size {size}")).texts();
        assert!(texts[1].starts_with(&format!("Contents {contents} Answers")), "{}", texts[1]);
    }
}

#[test]
fn the_file_is_fit_for_a_press() {
    let pdf = Desk::with(&[]).book("-n 2 -s 1 -d easy --variant kropki,thermo,diagonal --trim a4");
    let pages = pdf.having("/Contents");
    let boxes = ["/MediaBox [0 0 595.3 841.9]", "/TrimBox [0 0 595.3 841.9]"];
    assert!(pages.len() == 4 && pages.iter().all(|page| boxes.iter().all(|b| page.contains(b))));
    assert_eq!([pdf.having("/Type0").len(), pdf.having("/FontFile2").len()], [2, 2]);
    // None of these sets a colour other than grey, or paints an image, or makes anything transparent.
    let allowed = "q Q cm g G w J j d m l c h re f S BT ET Tm Tf Tj";
    for operation in pdf.pages().into_iter().flat_map(str::lines) {
        let operator = operation.rsplit(' ').next().unwrap();
        assert!(allowed.split(' ').any(|known| known == operator), "{operation}");
    }
}

#[test]
fn each_file_is_a_section_and_may_mix_sizes_and_variants() {
    let made = ["--size=6", "--variant=killer", "--variant=jigsaw", "--size=16"]
        .map(|kind| output(&["generate", kind, "-s", "1", "-d", "easy", "-f", "json"], ""));
    let desk = Desk::with(&[("warm_up.txt", PUZZLE), ("mixed.jsonl", &made.concat())]);
    let text = desk.book("warm_up.txt mixed.jsonl").texts().concat();
    for words in ["Contents Warm up 3 Mixed 4 ", "Cage: digits", "(Puzzle 3)", "F and G"] {
        assert!(text.contains(words), "{words}: {text}");
    }
    let answers = text.rsplit_once("No. 1 ").unwrap().0.replace(' ', "");
    assert!(answers.ends_with(&format!("Answers{SOLUTION}")));
}

#[test]
fn a_toml_file_describes_a_book_however_it_is_saved() {
    let clean = "title = 'Mine'\nauthor = 'Zoë'\ntrim = 'letter'\ngutter = 0.8\nseed = 1\n\
                 [[section]]\nfile = 'own.txt'\ntext = 'Good luck.'\n\
                 [[section]]\ntitle = 'Small'\nsize = 6\ncount = 3\ndifficulty = 'Beginner'\n";
    let desk = Desk::with(&[("a/own.txt", PUZZLE), ("a/book.toml", clean)]);
    let texts = desk.book("a/book.toml").texts();
    assert_eq!(texts[..2], ["Mine Zoë ", "Contents Own 3 Small 4 Answers 5 "]);
    assert!(texts[2].starts_with("3 Own Good luck. Fill") && texts[3].ends_with("No. 4 beginner "));
    let bytes = desk.read("book.pdf");
    desk.write("a/book.toml", format!("\u{feff}{}", clean.replace('\n', "\r\n")));
    desk.book("a/book.toml");
    assert!(desk.read("book.pdf") == bytes);
    assert_eq!(desk.book("a/book.toml --title Other").texts()[0], "Other Zoë ");
}

#[test]
fn a_wrong_toml_file_is_refused_with_its_cause() {
    let desk = Desk::with(&[("book.toml", "")]);
    for (text, cause) in [
        ("title = 'A'\ntitel = 'B'", "book.toml: line 2: unknown field `titel`"),
        ("[[section]]\ncount = 1\nlevel = 'easy'", "line 3: unknown field `level`"),
        ("\ntrim = 'quarto'", "line 2: a trim is"),
        ("title = 'A'", "at least one [[section]]"),
        ("[[section]]\ntitle = 'A'", "section 1: it needs a file, or a count"),
        ("[[section]]\nfile = 'a'\ncount = 1", "not a file"),
        ("[[section]]\ncount = 1\ndifficulty = 'tough'", "a difficulty is"),
        ("[[section]]\ncount = 9000\n[[section]]\ncount = 1001", "10000 puzzles at most"),
    ] {
        desk.write("book.toml", text);
        desk.assert_refused("book.toml -o book.pdf", 2, cause);
    }
}

#[test]
fn a_variant_that_is_named_twice_counts_once() {
    let desk = Desk::with(&[]);
    let texts = |variants| desk.book(&format!("-n 1 -s 1 -d easy --variant {variants}")).texts();
    assert_eq!(texts("diagonal,diagonal"), texts("diagonal"));
}

#[test]
fn a_damaged_toml_file_gives_a_whole_book_or_an_error_and_the_old_book() {
    let whole = "title = 'Mine'\nnotice = \"\"\"\nA\\tB\"\"\"\ntrim = '6x9'\ngutter = 0.8\nseed = 1\n\
                 large-print = false\nlang = 'en'\n\
                 [[section]]\nfile = 'own.txt'\ntext = 'Good luck.'\nper-page = 2\n\
                 [[section]]\nsize = 4\ncount = 2\ndifficulty = ['easy']\nvariant = 'diagonal'\n";
    let pieces = "- 0 . e99 nan 9999999999999999999 [ ] { } ' \" \\ = , # \n \r \0 \x1b \\u001b é 数 \u{200b}";
    let pieces: Vec<_> = pieces.split(' ').collect();
    // Knuth's linear congruential generator.
    let mut state = 1u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let desk = Desk::with(&[("own.txt", PUZZLE)]);
    let mut books = 0;
    for _ in 0..300 {
        let mut text = whole.as_bytes().to_vec();
        for _ in 0..=below(2) {
            let at = below(text.len());
            let end = text.len().min(at + below(4));
            let new = match below(3) {
                0 => vec![below(256) as u8],
                1 => pieces[below(pieces.len())].into(),
                _ => Vec::new(),
            };
            text.splice(at..end, new);
        }
        desk.write("book.toml", &text);
        desk.write("book.pdf", "old");
        let ran = desk.run("book.toml --seed 1 -o book.pdf");
        let context = format!("{:?}: {}", String::from_utf8_lossy(&text), ran.err);
        if ran.code == 0 {
            assert!(Pdf::parse(&desk.read("book.pdf")).pages().len() >= 4, "{context}");
            books += 1;
        } else {
            let is_message =
                |line: &str| line.starts_with("sudoku: ") && !line.contains(char::is_control);
            assert!(ran.code <= 2 && !ran.err.is_empty(), "{context}");
            assert!(ran.err.lines().all(is_message), "{context}");
            assert_eq!(desk.read("book.pdf"), b"old", "{context}");
        }
        assert_eq!(desk.file_count(), 3, "{context}");
    }
    assert!((20..280).contains(&books), "{books} of the files made a book");
}

#[test]
fn a_puzzle_without_exactly_one_solution_leaves_the_old_book() {
    let puzzles = lines(&[PUZZLE, TWO_WAYS, UNSOLVABLE]);
    let desk = Desk::with(&[("p.txt", &puzzles), ("book.pdf", "old")]);
    let causes = "sudoku: p.txt:2: the puzzle has several solutions\n\
                  sudoku: p.txt:3: the puzzle has no solution\n";
    desk.assert_refused("p.txt -o book.pdf", 1, causes);
    desk.assert_refused("absent.txt -o book.pdf", 1, "absent.txt: no such file");
    assert_eq!(desk.read("book.pdf"), b"old");
}

#[test]
fn duplicates_are_reported_even_in_disguise() {
    let small = output(&["generate", "-s", "1", "--size", "4"], "");
    let disguised = output(&["shuffle", "-s", "1"], PUZZLE);
    let desk = Desk::with(&[("a", PUZZLE), ("b", &disguised), ("c", &small.repeat(2))]);
    let ran = desk.run("a b c -o book.pdf");
    assert_eq!(ran.err, "sudoku: b:1: a duplicate of a:1\nsudoku: c:2: a duplicate of c:1\n");
    assert!(ran.code == 0 && ran.out.contains("4 puzzles"));
}

#[test]
#[cfg(unix)]
fn no_input_is_overwritten_even_through_a_link() {
    let config = "font = 'font.ttf'\nlang = 'de.txt'\n[[section]]\nfile = 'p.txt'";
    let files = [("b.toml", config), ("p.txt", PUZZLE), ("de.txt", "tag = de"), ("font.ttf", "")];
    let desk = Desk::with(&files);
    for (name, text) in files {
        let [input, soft, hard] =
            [name, "soft.pdf", "hard.pdf"].map(|name| desk.0.path().join(name));
        std::os::unix::fs::symlink(&input, &soft).unwrap();
        fs::hard_link(&input, &hard).unwrap();
        for output in [name, "soft.pdf", "hard.pdf"] {
            desk.assert_refused(&format!("b.toml -o {output}"), 2, "also an input");
        }
        assert_eq!(desk.read(name), text.as_bytes());
        [soft, hard].iter().for_each(|link| fs::remove_file(link).unwrap());
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let desk = Desk::with(&[("many.txt", &lines(&[PUZZLE; 10_001]))]);
    desk.assert_refused("many.txt -o b.pdf", 1, "10000 puzzles at most");
    desk.assert_refused("-n 10001 -o b.pdf", 2, "10000 puzzles at most");
    desk.assert_refused("-n 0 -o b.pdf", 2, "at least one");
    desk.assert_refused("--trim 148x210 -o b.pdf", 2, "from 4 to 17 inches");
    desk.assert_refused("--gutter 19 -o b.pdf", 2, "from 0.25 to 2 inches");
    desk.assert_refused("-o b.txt", 2, "must end in .pdf or .html");
    desk.assert_refused("-o absent/b.pdf", 2, "its folder does not exist");
    desk.assert_refused(&format!("-n 1 --title {} -o b.pdf", "x\n".repeat(99)), 1, "do not fit");
}

#[test]
fn titles_stay_text() {
    let title = r"<script>)Tj\(Ωж&";
    let desk = Desk::with(&[]);
    assert_eq!(desk.book(&format!("-n 1 -s 1 --title {title}")).texts()[0].replace(' ', ""), title);
    assert_eq!(desk.run(&format!("-n 1 -s 1 --title {title} -o book.html")).code, 0);
    let html = String::from_utf8(desk.read("book.html")).unwrap();
    assert!(html.contains("size: 432pt 648pt") && !html.contains("<script"));
    assert!(html.contains(r"<title>&#60;script&#62;)Tj\(Ωж&#38;</title>"));
}

#[test]
fn all_the_words_of_a_book_stay_text() {
    let text = r"</text><script>)Tj\\(&\u001b[2J";
    let shown = r"</text><script>)Tj\(& [2J";
    let keys = |keys: &[&str]| -> String {
        keys.iter().map(|key| format!("{key} = \"{text}\"\n")).collect()
    };
    let config = format!(
        "trim = '17x17'\n{}[[section]]\nfile = 'p.json'\n{}",
        keys(&["subtitle", "author", "notice"]),
        keys(&["title", "text"])
    );
    let puzzle = format!(r#"{{"puzzle":"{PUZZLE}","title":"{text}"}}"#);
    let desk = Desk::with(&[("book.toml", &config), ("p.json", &puzzle)]);
    // The title of the section is in the contents too.
    assert_eq!(desk.book("book.toml").texts().concat().matches(shown).count(), 7);
    assert_eq!(desk.run("book.toml -o book.html").code, 0);
    let html = String::from_utf8(desk.read("book.html")).unwrap();
    assert_eq!(texts(&parse(&html), "text").join(" ").matches(shown).count(), 7);
}

#[test]
fn a_font_of_ones_own_is_embedded_and_a_missing_character_is_named() {
    let desk = Desk::with(&[("not.ttf", "text")]);
    desk.write("own.ttf", notosans::ITALIC_TTF);
    let pdf = desk.book("-n 1 -s 1 --font own.ttf");
    assert!(matches!(pdf.having("/FontFile2")[..], [font] if font.contains("+NotoSans-Italic")));
    desk.assert_refused("-n 1 --title 数独 -o b.pdf", 1, "'数' (U+6570) is not in the font");
    desk.assert_refused("-n 1 --title سودوكو -o b.pdf", 1, "whose letters join");
    desk.assert_refused("--font not.ttf -o b.pdf", 2, "not.ttf: this is not a TrueType");
}

#[test]
fn type_that_is_too_small_is_reported() {
    let ran = Desk::with(&[]).run("-n 1 -s 1 --size 16 --large-print -o b.pdf");
    assert!(ran.code == 0 && ran.err.contains("large print has 16"), "{}", ran.err);
}
