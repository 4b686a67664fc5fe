//! `techniques` and `sentences`, which print what the library knows and read no puzzle.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use sudoku::document::TechniqueRecord;
use sudoku::logic::Technique;
use sudoku::words::Language;

use crate::args::{ListFormat, TechniqueList};
use crate::sink::print;

pub fn list(args: &TechniqueList) -> ExitCode {
    let is_wanted = |record: &TechniqueRecord| {
        let technique = Technique::from_id(record.id);
        args.name.zip(technique).is_none_or(|(wanted, technique)| wanted.contains(technique))
    };
    let on_terminal = io::stdout().is_terminal();
    let (write, gap): (fn(TechniqueRecord) -> String, _) = match args.format {
        Some(ListFormat::Json) => (json, ""),
        Some(ListFormat::Line) => (line, ""),
        None if !on_terminal => (line, ""),
        Some(ListFormat::Text) | None => (paragraph, "\n"),
    };
    let texts: Vec<_> = TechniqueRecord::all(&args.lang).filter(is_wanted).map(write).collect();
    print(texts.join(gap).as_bytes())
}

pub fn sentences() -> ExitCode {
    print(Language::TEMPLATE.as_bytes())
}

fn json(record: TechniqueRecord) -> String {
    serde_json::to_string(&record).expect("a record is plain data") + "\n"
}

fn line(record: TechniqueRecord) -> String {
    let TechniqueRecord { name, family_name, lesson, .. } = &record;
    let fields = [name, family_name, &other_names(&record), lesson];
    fields.map(|field| field.replace(['\t', '\n'], " ")).join("\t") + "\n"
}

fn paragraph(record: TechniqueRecord) -> String {
    let TechniqueRecord { name, family_name, lesson, .. } = &record;
    match other_names(&record).as_str() {
        "" => format!("{name} [{family_name}]\n{lesson}\n"),
        others => format!("{name} ({others}) [{family_name}]\n{lesson}\n"),
    }
}

/// In another language these begin with the English name, since options take that.
fn other_names(record: &TechniqueRecord) -> String {
    let english = Some(&record.technique).filter(|&english| *english != record.name);
    Vec::from_iter(english.into_iter().chain(&record.aliases).map(String::as_str)).join(", ")
}
