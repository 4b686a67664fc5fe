//! Answers as JSON and CSV.

use serde::Serialize;
use sudoku::read::record::{Value, members};

use crate::columns::{CsvHeader, CsvWriter, JsonWriter, Named, Row, Schema};
use crate::sink::Chunk;

pub enum Writer<'a> {
    Json(JsonWriter<'a>),
    Csv(CsvWriter<'a>),
}

impl<'a> Writer<'a> {
    /// It writes CSV if there is a `header`.
    pub fn new(schema: &'a Schema, header: Option<&'a CsvHeader>) -> Self {
        match header {
            Some(header) => Self::Csv(CsvWriter::new(schema, header)),
            None => Self::Json(JsonWriter::new(schema)),
        }
    }

    #[inline]
    pub fn write<'r>(
        &mut self,
        row: &Row,
        results: impl Iterator<Item = Named<'r>>,
        chunk: &mut Chunk,
    ) {
        match self {
            Self::Json(writer) => writer.write(row, results, &mut chunk.text),
            Self::Csv(writer) => {
                chunk.tally.overlong += u64::from(!writer.write(row, results, &mut chunk.text));
            }
        }
    }

    /// Writes a row whose results are the keys of `object`.
    pub fn write_object(&mut self, row: &Row, object: &impl Serialize, chunk: &mut Chunk) {
        let json = serde_json::to_vec(object).expect("results are plain data");
        self.write(row, members(&json).map(|(name, json)| (name, Value::Json(json))), chunk);
    }
}
