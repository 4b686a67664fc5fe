//! The stages of `book`, in their order.

use std::process::ExitCode;

use sudoku::Options;
use sudoku::render::{Book, Drawing, Length, MIN_TYPE, Problem, Section, Theme};

use super::args::BookArgs;
use super::output::Output;
use super::pdf::{self, FontFiles, Fonts};
use super::plan::Plan;
use super::puzzles::{Checked, Gatherer};
use super::sections::SectionPlan;
use crate::args::ShapeArgs;
use crate::fault::inert;
use crate::page::view;
use crate::progress::Progress;
use crate::sink::{print, say};

/// The least that large print has.
const LARGE_TYPE: Length = Length(160);

/// Gives the exit status, or what is wrong with the call.
pub fn run(args: &BookArgs, shape: &ShapeArgs) -> Result<ExitCode, String> {
    let plan = Plan::new(args, shape)?;
    let output = Output::new(&args.output, &plan.inputs)
        .map_err(|cause| format!("cannot write {}: {cause}", args.output.display()))?;
    let files = FontFiles::read(plan.font.as_deref(), plan.bold_font.as_deref())?;
    if output.is_html && (plan.font.is_some() || plan.bold_font.is_some()) {
        return Err("a font is for a PDF file; a browser chooses its own".into());
    }
    Ok(match publish(plan, &files.parse()?, &output, args) {
        Ok(summary) => print((inert(&summary) + "\n").as_bytes()),
        Err(cause) => {
            say(&cause);
            ExitCode::FAILURE
        }
    })
}

/// Makes the book and writes it, and gives a line that sums it up.
fn publish(plan: Plan, fonts: &Fonts, output: &Output, args: &BookArgs) -> Result<String, String> {
    let Plan { mut book, sections, seed, .. } = plan;
    let puzzles = gather(&sections, seed, args)?;
    let mut count = 0;
    for (plan, puzzles) in sections.iter().zip(&puzzles) {
        let section = section(plan, count + 1, puzzles, &book);
        book.sections.push(section.map_err(|error| error.to_string())?);
        count += puzzles.len();
    }

    let name = args.output.display();
    let mut summary = format!("{name}: {count} {}", if count == 1 { "puzzle" } else { "puzzles" });
    let bytes = if output.is_html {
        book.html(&Theme::LIGHT).map_err(|error| error.to_string())?.into_bytes()
    } else {
        let pages = book.pages(&|text, font| fonts.width(text, font));
        let pages = pages.map_err(|error| error.to_string())?;
        warn_of_small_type(&pages, book.is_large_print);
        summary += &format!(" on {} pages", pages.len());
        pdf::write(&pages, fonts)?
    };
    output.write(&bytes).map_err(|error| format!("cannot write {name}: {error}"))?;
    Ok(summary)
}

fn gather(
    sections: &[SectionPlan],
    seed: Option<u64>,
    args: &BookArgs,
) -> Result<Vec<Vec<Checked>>, String> {
    let progress = Progress::new();
    let report = |done, total| {
        progress.within_one(done, total);
        true
    };
    let BookArgs { threads, timeout, .. } = *args;
    let options = Options { threads, timeout, progress: Some(&report), clock: None };
    let puzzles = Gatherer::new(&options, &progress).gather(sections, seed);
    progress.clear();
    puzzles
}

fn section(
    plan: &SectionPlan,
    first: usize,
    puzzles: &[Checked],
    book: &Book,
) -> sudoku::Result<Section> {
    let problems = puzzles.iter().map(|Checked { puzzle, solution, level }| {
        let board = view(puzzle).in_language(&book.language);
        let puzzle = puzzle.title.as_deref().map_or(board, |title| board.titled(title));
        Problem { puzzle, solution, level: level.as_deref() }
    });
    let mut section = Section::of(&plan.title, first, &problems.collect::<Vec<_>>())?;
    section.rules.splice(..0, plan.text.iter().flat_map(|text| text.lines().map(String::from)));
    Ok(Section { per_page: plan.per_page, ..section })
}

/// Some boards are too large for their page, such as a 16×16 killer on 6×9 inches.
fn warn_of_small_type(pages: &[Drawing], is_large_print: bool) {
    let (wanted, purpose) = match is_large_print {
        true => (LARGE_TYPE, "large print has"),
        false => (MIN_TYPE, "printers ask for"),
    };
    let sizes = (1..).zip(pages).filter_map(|(number, page)| Some((page.smallest_type()?, number)));
    let smallest = sizes.map(|(size, number)| (size.round() as i32, number)).min();
    if let Some((size, number)) = smallest.filter(|&(size, _)| size < wanted.0) {
        say(&format_args!(
            "page {number} has type of {} points, and {purpose} {}; a larger trim may help",
            Length(size).points(),
            wanted.points()
        ));
    }
}
