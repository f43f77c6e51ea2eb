//! The rows of a list that are written alike, kept as a matrix of bytes that a kernel can load.

use super::matrix::NOT_A_CELL;
use crate::engines::exact::Planes;
use crate::engines::homes::MAX_HOMES_CELLS;
use crate::notation::{Reader, Written, read_spaced};
use crate::puzzle::{Fault, Shape, Tiles};

/// It takes the rows that have the cells and columns of the first one that it took.
#[derive(Default)]
pub(super) struct Alike {
    cells: usize,
    /// 0 where the rows are flat.
    cols: usize,
    /// Every row up to the last that was taken. Those that were not are filled with [`NOT_A_CELL`].
    tiles: Vec<u8>,
    pub rows_taken: usize,
}

impl Alike {
    /// Takes a row if its text is spaced as usual and it is like the others, and says whether it did.
    #[inline]
    pub fn push_text(&mut self, row: usize, text: &[u8]) -> bool {
        let end = self.tiles.len();
        let Some(cols) = read_spaced(text, &mut self.tiles) else { return false };
        self.keep_last(row, end, cols)
    }

    /// The same for a row's cells, unchecked, in rows of `cols` or with 0 for a flat board.
    #[inline]
    pub fn push_tiles(&mut self, row: usize, tiles: &[u8], cols: usize) -> bool {
        if !(2..=MAX_HOMES_CELLS).contains(&tiles.len()) {
            return false;
        }
        let end = self.tiles.len();
        self.tiles.extend_from_slice(tiles);
        self.keep_last(row, end, cols)
    }

    /// Keeps the tiles from `end` on as this row if it is like the others, and says whether it did.
    #[inline]
    fn keep_last(&mut self, row: usize, end: usize, cols: usize) -> bool {
        let cells = self.tiles.len() - end;
        if self.rows_taken == 0 {
            (self.cells, self.cols) = (cells, cols);
        } else if (cells, cols) != (self.cells, self.cols) {
            self.tiles.truncate(end);
            return false;
        }
        if end < row * cells {
            self.tiles.splice(end..end, std::iter::repeat_n(NOT_A_CELL, row * cells - end));
        }
        self.rows_taken += 1;
        true
    }

    /// Whether its rows have this shape, whatever the other board of their pair is.
    pub fn has_shape(&self, shape: Shape, reader: &Reader) -> bool {
        let flat_shape = || reader.shape.or(Shape::square(self.cells));
        self.cells == shape.cells()
            && (self.cols == shape.cols() || self.cols == 0 && flat_shape() == Some(shape))
    }

    /// The cells, unchecked, of a row that it took.
    pub fn cells(&self, row: usize) -> &[u8] {
        &self.tiles[row * self.cells..][..self.cells]
    }

    /// A row that it took.
    pub fn written(&self, row: usize) -> Result<Written, Fault> {
        let tiles = Tiles::new(self.cells(row))?;
        match self.cols {
            0 => Ok(Written::Flat(tiles)),
            cols => tiles.in_shape(Shape::new(self.cells / cols, cols)?).map(Written::Shaped),
        }
    }

    /// The rows that it did not take come out as boards that a kernel calls invalid.
    pub fn load<const CELLS: usize>(&self, first: usize, rows: usize, planes: &mut Planes<CELLS>) {
        let tiles = self.tiles.get(first * self.cells..).unwrap_or_default();
        let held = rows.min(tiles.len() / self.cells);
        planes.fill_from(tiles, self.cells, held);
        planes.cells[0][held..rows].fill(NOT_A_CELL);
    }
}
