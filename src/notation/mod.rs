//! Reads boards as people write them, and writes boards as text.
//!
//! A [`Reader`] holds the rules of a call, and reads a board in three steps:
//!
//! 1. The tokenizer cuts text or a nested value into rows of cells. It is the same for all rules: see
//!    `tokenizer`, which uses `lists`, `lines`, `rows` and `gaps`.
//! 2. An alphabet gives each cell its meaning, as a tile's number (`numbered`) or as a label (`labelled`).
//!    The result is a [`Written`] board, whose shape may still be open.
//! 3. The reader settles the shape and layout from the caller's options and the other board of the pair.
//!
//! `style` writes boards, and `packed` and `spaced` have short cuts for the commonest spellings.

mod gaps;
mod grid;
mod labelled;
mod lines;
mod lists;
mod numbered;
mod packed;
mod reader;
mod rows;
mod spaced;
mod style;
mod symbols;
#[cfg(test)]
mod tests;
mod tokenizer;
mod value;
mod written;

pub use numbered::{Cell, board_runs};
pub use packed::{Lost, nine_cells, nine_separated_cells};
pub use reader::{Layout, Reader};
pub use spaced::read_spaced;
pub use style::{Stencil, Style};
pub use symbols::MAX_TEXT_BYTES;
pub use value::{Holder, Numeric, Value};
pub use written::{BoardForm, Written, WrittenLabels};
