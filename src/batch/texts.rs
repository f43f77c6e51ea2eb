//! Writes the starts of a batch as text, on all threads.

use std::ops::Range;

use super::{BatchError, Puzzles};
use crate::notation::{Layout, Stencil, Style};
use crate::puzzle::{Argument, ArgumentFault, Fault, Shape};
use crate::runtime::Job;

/// The rows that a thread takes at a time: enough to repay starting it.
const ROWS_PER_SHARE: usize = 2048;

/// The texts of some consecutive rows, in one buffer.
#[derive(Default)]
pub struct Texts {
    bytes: Vec<u8>,
    /// Where each row's text lies; None for a bad row.
    spans: Vec<Option<Range<usize>>>,
    /// The row that ended the work on these.
    fault: Option<(usize, Fault)>,
}

impl Texts {
    /// The starts of the first `rows` rows in a style, in several parts. The goals are not read.
    pub fn of_starts(
        puzzles: &Puzzles<'_>,
        rows: usize,
        (style, blank): (Style, Option<&str>),
        mark_errors: bool,
        job: Job<'_>,
    ) -> Result<Vec<Self>, BatchError> {
        let stencil = stencil_for(puzzles, rows, style, blank);
        let mut parts: Vec<Self> = (0..rows.div_ceil(ROWS_PER_SHARE)).map(|_| Self::default()).collect();
        job.for_each((0..).step_by(ROWS_PER_SHARE).zip(&mut parts), |(first, part)| {
            // The part is filled apart from its neighbours, which share its cache line.
            let (mut texts, mut buffer) = (Self::default(), [0; Stencil::MAX_CELLS]);
            texts.spans.reserve(ROWS_PER_SHARE.min(rows));
            let written = (first..rows.min(first + ROWS_PER_SHARE)).try_for_each(|row| {
                let begin = texts.bytes.len();
                let is_written = stencil.as_ref().is_some_and(|(stencil, shape)| {
                    let cells =
                        puzzles.starts.cells(row, (*shape, puzzles.reader), &mut buffer[..shape.cells()]);
                    cells.is_some_and(|cells| stencil.write(cells, &mut texts.bytes))
                });
                if !is_written {
                    match &puzzles.start(row) {
                        Ok(board) => board
                            .write_styled(style, blank, &mut texts.bytes)
                            .map_err(|fault| (row, fault))?,
                        Err(_) if mark_errors => {
                            texts.spans.push(None);
                            return Ok(());
                        }
                        Err(fault) => return Err((row, fault.clone())),
                    }
                }
                texts.spans.push(Some(begin..texts.bytes.len()));
                Ok(())
            });
            *part = Self { fault: written.err(), ..texts };
            Ok::<(), BatchError>(())
        })?;
        match parts.iter_mut().find_map(|part| part.fault.take()) {
            Some((row, fault)) => {
                Err(BatchError::Invalid { row, fault: ArgumentFault(Argument::Start, fault) })
            }
            None => Ok(parts),
        }
    }

    /// Each row's text in UTF-8; None for a bad row.
    pub fn rows(&self) -> impl Iterator<Item = Option<&[u8]>> {
        self.spans.iter().map(|span| span.clone().map(|span| &self.bytes[span]))
    }
}

/// A stencil for the shape of the first good start, and that shape; None where it would not pay or serve.
fn stencil_for(
    puzzles: &Puzzles<'_>,
    rows: usize,
    style: Style,
    blank: Option<&str>,
) -> Option<(Stencil, Shape)> {
    const FEWEST_ROWS: usize = 16;
    if rows < FEWEST_ROWS || !puzzles.reader.takes_usual_spellings() || puzzles.reader.layout != Layout::Rows
    {
        return None;
    }
    let shape = (0..FEWEST_ROWS).find_map(|row| puzzles.start(row).ok())?.shape();
    Some((Stencil::new(shape, style, blank)?, shape))
}
