//! The starts or the goals of a batch, in whichever form they came.

use super::matrix::{Matrix, NOT_A_CELL};
use crate::exact::Planes;
use crate::puzzle::notation::{Written, nine_cells};
use crate::puzzle::{Fault, Shape, Tiles};

pub enum Boards<'a> {
    /// The same board for every row.
    One(&'a Written),
    Matrix(Matrix<'a>),
    Listed(&'a Listed),
}

impl Boards<'_> {
    pub(super) fn written(&self, row: usize) -> Result<Written, Fault> {
        match self {
            Self::One(written) => Ok((*written).clone()),
            Self::Matrix(matrix) => matrix.written(row),
            Self::Listed(listed) => listed.written(row),
        }
    }

    /// Planes for [`Boards::load`] to fill; None if the kernel could read no row.
    pub(super) fn planes(&self) -> Option<Box<Planes>> {
        let mut planes = Box::<Planes>::default();
        match self {
            Self::One(written) => {
                planes
                    .cells
                    .iter_mut()
                    .zip(as_nine_cells(written)?)
                    .for_each(|(plane, cell)| plane.fill(cell));
            }
            Self::Matrix(matrix) if !matrix.has_nine_cells() => return None,
            _ => {}
        }
        Some(planes)
    }

    /// Rows that are no plain 3x3 board come out as boards that the kernel calls invalid.
    pub(super) fn load(&self, first: usize, rows: usize, planes: &mut Planes) {
        match self {
            Self::One(_) => {}
            Self::Matrix(matrix) => matrix.load(first, rows, planes),
            Self::Listed(listed) => planes.fill(listed.rows[first..first + rows].as_flattened()),
        }
    }
}

fn as_nine_cells(written: &Written) -> Option<[u8; 9]> {
    match written {
        Written::Flat(tiles) => tiles.as_slice().try_into().ok(),
        Written::Shaped(board) if board.shape() == Shape::THREE_BY_THREE => board.tiles().try_into().ok(),
        Written::Named(kind) => kind.board(Shape::THREE_BY_THREE).tiles().try_into().ok(),
        _ => None,
    }
}

/// Boards read one by one from a sequence.
#[derive(Default)]
pub struct Listed {
    /// Nine cells as the kernel wants them, perhaps unchecked; or [`NOT_A_CELL`] and an index into `others`.
    rows: Vec<[u8; 9]>,
    /// Empty, or by row whether those nine cells spelled their shape.
    shaped: Vec<bool>,
    others: Vec<Result<Written, Fault>>,
}

impl Listed {
    pub fn with_capacity(rows: usize) -> Self {
        Self { rows: Vec::with_capacity(rows), ..Self::default() }
    }

    /// Takes the text if it is a packed 3x3, and says whether it did.
    #[inline]
    pub fn push_packed(&mut self, text: &[u8]) -> bool {
        nine_cells(text).map(|cells| self.rows.push(cells)).is_some()
    }

    pub fn push(&mut self, reading: Result<Written, Fault>) {
        let plain = reading.as_ref().ok().filter(|written| !matches!(written, Written::Named(_)));
        match plain.and_then(as_nine_cells) {
            Some(cells) => {
                if matches!(reading, Ok(Written::Shaped(_))) {
                    self.shaped.resize(self.rows.len(), false);
                    self.shaped.push(true);
                }
                self.rows.push(cells);
            }
            None => {
                let mut marker = [NOT_A_CELL; 9];
                marker[1..].copy_from_slice(&(self.others.len() as u64).to_ne_bytes());
                self.rows.push(marker);
                self.others.push(reading);
            }
        }
    }

    /// Whether some row needs to be told what it has lost.
    pub fn has_eight_digits(&self) -> bool {
        self.others.iter().any(|reading| matches!(reading, Ok(Written::EightDigits(_))))
    }

    fn written(&self, row: usize) -> Result<Written, Fault> {
        match self.rows[row] {
            [NOT_A_CELL, index @ ..] => self.others[u64::from_ne_bytes(index) as usize].clone(),
            cells if self.shaped.get(row) == Some(&true) => {
                Tiles::new(&cells)?.in_shape(Shape::THREE_BY_THREE).map(Written::Shaped)
            }
            cells => Tiles::new(&cells).map(Written::Flat),
        }
    }
}
