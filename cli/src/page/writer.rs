//! Answers as JSON and CSV.

use sudoku::document::{Failure, Outcome};
use sudoku::read::record::{Value, members};

use crate::columns::{CsvHeader, CsvWriter, JsonWriter, Named, Row, Schema};
use crate::sink::Chunk;

pub struct Writer<'a> {
    json: JsonWriter<'a>,
    /// It writes in the place of the other, if it is there.
    csv: Option<CsvWriter<'a>>,
    /// The last outcome with its results. Most rows of a count have the same.
    last: Option<(Outcome, Vec<Member>)>,
}

impl<'a> Writer<'a> {
    /// It writes CSV if there is a `header`.
    pub fn new(schema: &'a Schema, header: Option<&'a CsvHeader>) -> Self {
        let csv = header.map(|header| CsvWriter::new(schema, header));
        Self { json: JsonWriter::new(schema), csv, last: None }
    }

    #[inline(always)]
    pub fn write<'r>(
        &mut self,
        row: &Row,
        results: impl Iterator<Item = Named<'r>>,
        chunk: &mut Chunk,
    ) {
        match &mut self.csv {
            Some(csv) => {
                chunk.tally.overlong += u64::from(!csv.write(row, results, &mut chunk.text))
            }
            None => self.json.write(row, results, &mut chunk.text),
        }
    }

    pub fn write_outcome(&mut self, row: &Row, outcome: Outcome, chunk: &mut Chunk) {
        let known = self.last.take().filter(|(last, _)| *last == outcome);
        let results = known.map_or_else(|| results_in(&outcome), |(_, results)| results);
        self.write(row, named(&results), chunk);
        self.last = Some((outcome, results));
    }

    pub fn write_failure(&mut self, row: &Row, failure: &Failure, chunk: &mut Chunk) {
        self.write(row, named(&results_in(failure)), chunk);
    }

    /// The JSON object of `row` with no results, unless CSV is written.
    pub fn object(&mut self, row: &Row) -> Option<Vec<u8>> {
        self.csv.is_none().then(|| {
            let mut object = Vec::new();
            self.json.write(row, std::iter::empty(), &mut object);
            object
        })
    }
}

/// A result's name and its JSON.
type Member = (Vec<u8>, Vec<u8>);

fn results_in(object: &impl serde::Serialize) -> Vec<Member> {
    let json = serde_json::to_vec(object).expect("results are plain data");
    members(&json).map(|(name, json)| (name.into(), json.into())).collect()
}

fn named(results: &[Member]) -> impl Iterator<Item = Named<'_>> {
    results.iter().map(|(name, json)| (&name[..], Value::Json(json)))
}
