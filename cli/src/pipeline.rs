//! What every command does: take a batch of puzzles, answer it, and write the answers in order.
//!
//! Each thread runs that whole loop, so reading and formatting are shared out like the work.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::process::ExitCode;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use sudoku::Options;

use crate::args::{Format, Settings};
use crate::columns::{CsvHeader, Schema, Survey};
use crate::entry::{Entry, EntryRecords};
use crate::page::{Look, Page, Writer};
use crate::progress::Progress;
use crate::sink::{Chunk, Sink};

/// A batch grows or shrinks to take about this long: enough to hide its cost, and little enough
/// that the threads finish together.
const BATCH_TIME: Duration = Duration::from_millis(10);
const MAX_BATCH_SIZE: usize = 2048;
const MAX_THREADS: usize = 256;

/// How long a terminal waits to learn whether a pipe's first puzzle is its only one.
const PATIENCE: Duration = Duration::from_millis(200);

/// Where the puzzles come from.
pub trait Source: Send {
    /// Waits for the next entry, and says whether there is one.
    fn has_more(&mut self) -> bool;

    /// Moves up to `max_entries` entries of one input to `entries`, which is empty, without waiting.
    fn take(&mut self, max_entries: usize, entries: &mut Vec<Entry>) -> Taken;

    /// Shows `columns` what the rows will have, before any is taken.
    fn survey(&mut self, columns: &mut Survey);

    /// Whether a person types the puzzles.
    fn is_interactive(&self) -> bool {
        false
    }
}

/// What is known about a batch.
pub struct Taken {
    /// The name of its input.
    pub name: Option<Arc<str>>,
    /// The other columns of its entries, if those are kept.
    pub records: Option<Arc<EntryRecords>>,
    /// Whether other threads would find work without waiting.
    pub more_at_hand: bool,
    /// About how many entries there are in all.
    pub total: Option<u64>,
}

/// Answers each entry of a batch.
pub type Work<'a> = &'a (dyn Fn(&[Entry], &mut Page, &Options) + Sync);

/// Hands out batches, numbered in order.
struct Queue<'a> {
    source: &'a mut dyn Source,
    batches: u64,
}

struct Batch {
    number: u64,
    entries: Vec<Entry>,
    taken: Taken,
}

impl Queue<'_> {
    fn next(&mut self, max_entries: usize, mut entries: Vec<Entry>) -> Option<Batch> {
        self.source.has_more().then(|| {
            entries.clear();
            let taken = self.source.take(max_entries, &mut entries);
            self.batches += 1;
            Batch { number: self.batches - 1, entries, taken }
        })
    }
}

struct Pipeline<'a> {
    queue: Mutex<Queue<'a>>,
    work: Work<'a>,
    settings: &'a Settings,
    schema: &'a Schema,
    csv_header: Option<CsvHeader>,
    sink: Sink<'a>,
    progress: &'a Progress,
    is_interactive: bool,
}

pub fn run(source: &mut dyn Source, settings: &Settings, schema: &Schema, work: Work) -> ExitCode {
    let csv_header = (settings.format == Some(Format::Csv)).then(|| {
        let mut columns = Survey::new(schema);
        source.survey(&mut columns);
        columns.finish()
    });
    let progress = &Progress::new();
    let pipeline = Pipeline {
        is_interactive: source.is_interactive(),
        queue: Mutex::new(Queue { source, batches: 0 }),
        sink: Sink::new(progress),
        work,
        settings,
        schema,
        csv_header,
        progress,
    };
    if let Some(header) = &pipeline.csv_header {
        pipeline.sink.print(&header.line(), false);
    }
    let first = pipeline.next(1, Vec::new());
    thread::scope(|scope| {
        let may_draw = settings.format.is_none() && io::stdout().is_terminal();
        let is_lone = |first: &Batch| !first.taken.more_at_hand && pipeline.stays_lone(scope);
        let look = Look::new(settings.format, may_draw && first.as_ref().is_some_and(is_lone));
        pipeline.serve(first, look, Some(scope));
    });
    pipeline.sink.finish(settings)
}

impl Pipeline<'_> {
    fn next(&self, max_entries: usize, entries: Vec<Entry>) -> Option<Batch> {
        let mut queue = self.queue.lock().expect("a panic ends the process");
        if self.sink.is_halted() { None } else { queue.next(max_entries, entries) }
    }

    /// Whether no second puzzle follows soon.
    fn stays_lone<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) -> bool {
        let (sender, receiver) = mpsc::channel();
        let peek = move || sender.send(self.queue.lock().is_ok_and(|mut q| q.source.has_more()));
        self.is_interactive
            || thread::Builder::new().spawn_scoped(scope, peek).is_err()
            || receiver.recv_timeout(PATIENCE) != Ok(true)
    }

    /// Answers batches until there are no more. With a `scope`, it starts the other threads as soon
    /// as there is work for them.
    fn serve<'scope>(
        &'scope self,
        mut next: Option<Batch>,
        look: Look,
        mut scope: Option<&'scope Scope<'scope, '_>>,
    ) {
        let mut text = Vec::new();
        while let Some(batch) = next {
            if let Some(scope) = scope.take_if(|_| batch.taken.more_at_hand) {
                let help = move || self.serve(self.next(1, Vec::new()), look, None);
                // If a thread cannot be started, the others do its work.
                (1..self.threads())
                    .all(|_| thread::Builder::new().spawn_scoped(scope, help).is_ok());
            }
            let start = Instant::now();
            let chunk = self.answer(&batch, look, text);
            let (size, time) = (batch.entries.len(), start.elapsed());
            self.progress.advance(size as u64, batch.taken.total);
            if self.is_interactive {
                self.progress.clear();
            }
            text = self.sink.deliver(batch.number, chunk);
            let fitting = size as f64 * BATCH_TIME.div_duration_f64(time).min(8.0);
            drop(batch.taken);
            next = self.next((fitting as usize).clamp(1, MAX_BATCH_SIZE), batch.entries);
        }
    }

    /// The answers are written into `text`, which is empty.
    fn answer(&self, batch: &Batch, look: Look, text: Vec<u8>) -> Chunk {
        // A puzzle with no others to keep the cores busy may use them all.
        let is_first = batch.number == 0 || self.is_interactive;
        let is_alone = is_first && batch.entries.len() == 1 && !batch.taken.more_at_hand;
        if self.is_interactive {
            self.progress.clear();
        }
        let report = |done, total| {
            match is_alone {
                true => self.progress.within_one(done, total),
                false => self.progress.advance(0, batch.taken.total),
            }
            !self.sink.is_halted()
        };
        let options = Options {
            threads: if is_alone { self.settings.threads } else { 1 },
            timeout: self.settings.timeout,
            progress: Some(&report),
            clock: None,
        };
        let name = batch.taken.name.as_deref();
        let writer = Writer::new(self.schema, self.csv_header.as_ref());
        let mut page = Page::new(look, &self.settings.lang, name, writer, &self.sink, batch.number);
        page.chunk.text = text;
        page.records = batch.taken.records.as_deref();
        (self.work)(&batch.entries, &mut page, &options);
        page.chunk
    }

    fn threads(&self) -> usize {
        match self.settings.threads {
            0 => thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads,
        }
        .min(MAX_THREADS)
    }
}
