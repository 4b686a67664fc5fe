//! Reading an input twice, so that the header of a CSV can name all its columns.

use std::io::{self, Read, Seek, Write};
use std::iter;

use sudoku::read::Reader;
use sudoku::read::record::Records;

use super::origin::{CHUNK_BYTES, Input};
use crate::columns::{Row, State, Survey};

/// This much of each input is read ahead, and this much of a pipe is held in memory.
const SAMPLE_BYTES: usize = 1 << 20;

/// Shows `survey` the rows of `input`, which can then be read from its start again.
pub fn survey(input: &mut Input, reader: Reader, survey: &mut Survey) {
    // A failure to read comes again when its turn has come, and is reported then.
    let Ok(mut bytes) = input.bytes() else { return };
    if input.can_be_reopened() {
        let _ = show_rows(input.decode(bytes), reader, true, survey);
        return;
    }
    let mut copy = tempfile::spooled_tempfile(2 * SAMPLE_BYTES);
    let tee = Tee { source: &mut bytes, copy: &mut copy };
    let shown = show_rows(input.decode(tee), reader, false, survey).and_then(|()| copy.rewind());
    input.begun = Some(shown.map(|()| Box::new(copy.chain(bytes)) as _));
}

/// Any object may bring new keys, so JSON is read to its end. So is a file of lines, which is quick.
fn show_rows(
    mut text: impl Read,
    mut reader: Reader,
    is_file: bool,
    survey: &mut Survey,
) -> io::Result<()> {
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut records = Records::default();
    let mut bytes_read = 0;
    let mut has_json = false;
    let mut has_table = false;
    let mut has_rows = false;
    reader.keep_records();
    while !reader.is_finished()
        && (bytes_read < SAMPLE_BYTES || !has_rows || has_json || is_file && !has_table)
    {
        match text.read(&mut chunk) {
            Ok(0) => reader.finish(),
            Ok(size) => {
                bytes_read += size;
                reader.feed(&chunk[..size]).map_err(io::Error::other)?;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        let outcomes = Vec::from_iter(iter::from_fn(|| reader.next_confirmed(|| is_file)));
        reader.take_records(&mut records);
        for (index, outcome) in outcomes.iter().enumerate() {
            let record = records.get(index);
            let state = outcome.as_ref().map_or_else(State::after, |_| State::Answered);
            survey.add(&Row { record, puzzle: outcome.as_ref().ok(), rewrite: None, state });
            has_rows = true;
            has_json |= record.is_some_and(|record| record.header().is_json());
            has_table |= record.is_some_and(|record| record.header().is_table());
        }
    }
    Ok(())
}

/// Keeps a copy of what is read.
struct Tee<'a> {
    source: &'a mut (dyn Read + Send),
    copy: &'a mut (dyn Write + Send),
}

impl Read for Tee<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.source.read(buffer)?;
        let unwritten = |error| io::Error::other(format!("cannot write a temporary file: {error}"));
        self.copy.write_all(&buffer[..size]).map_err(unwritten)?;
        Ok(size)
    }
}
