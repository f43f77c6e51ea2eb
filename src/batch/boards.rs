//! The starts or the goals of a batch, in whichever form they came.

use super::alike::Alike;
use super::matrix::{Element, Matrix, NOT_A_CELL};
use crate::engines::exact::Planes;
use crate::notation::{Holder, Reader, Written, nine_separated_cells};
use crate::puzzle::{Argument, Fault, Shape, Tiles};

pub enum Boards<'a> {
    /// The same board for every row.
    One(&'a Written),
    Matrix(Matrix<'a>),
    Listed(&'a Listed),
}

impl Boards<'_> {
    #[inline]
    pub(super) fn written(&self, row: usize, reader: &Reader) -> Result<Written, Fault> {
        match self {
            Self::One(written) => Ok((*written).clone()),
            Self::Matrix(matrix) => matrix.written(row, reader),
            Self::Listed(listed) => listed.written(row),
        }
    }

    /// The row's cells, unchecked, if they are at hand and would be a board of this shape. Some other row must
    /// be such a board, and the reader must take the usual spellings, row by row.
    #[inline]
    pub(super) fn cells<'b>(
        &'b self,
        row: usize,
        (shape, reader): (Shape, &Reader),
        buffer: &'b mut [u8],
    ) -> Option<&'b [u8]> {
        match self {
            Self::One(_) => None,
            Self::Matrix(matrix) => matrix.copy_row(row, buffer).then_some(buffer),
            Self::Listed(listed) => match &listed.rows[row] {
                &IS_ALIKE => listed.alike.has_shape(shape, reader).then(|| listed.alike.cells(row)),
                [NOT_A_CELL, ..] => None,
                cells => (shape == Shape::THREE_BY_THREE).then_some(cells),
            },
        }
    }

    /// The row as the cells of a 3x3 board, perhaps unchecked.
    pub fn nine_cells(&self, row: usize) -> Option<[u8; 9]> {
        match self {
            Self::One(written) => as_nine_cells(written),
            Self::Matrix(matrix) => matrix.has_nine_cells().then(|| matrix.nine_cells(row)),
            Self::Listed(listed) if listed.rows[row][0] != NOT_A_CELL => Some(listed.rows[row]),
            Self::Listed(_) => None,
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
        Written::Flat(tiles) => {
            let blank = if tiles.has_highest_for_blank() { 9 } else { 0 };
            <[u8; 9]>::try_from(tiles.array().as_bytes())
                .ok()
                .map(|cells| cells.map(|cell| if cell == 0 { blank } else { cell }))
        }
        Written::Shaped(board) if board.shape() == Shape::THREE_BY_THREE => board.tiles().try_into().ok(),
        Written::Named(kind) => kind.board(Shape::THREE_BY_THREE).tiles().try_into().ok(),
        _ => None,
    }
}

/// Marks a row of a [`Listed`] that is in its `alike`.
const IS_ALIKE: [u8; 9] = [NOT_A_CELL; 9];

/// Boards read one by one from a sequence.
pub struct Listed {
    /// Whether the short cuts for the usual spellings may be taken, as the reader says.
    takes_usual_spellings: bool,
    /// Nine cells as the kernel wants them, perhaps unchecked; [`IS_ALIKE`]; or [`NOT_A_CELL`] and an index into `others`.
    rows: Vec<[u8; 9]>,
    /// Empty, or by row whether those nine cells spelled their shape.
    shaped: Vec<bool>,
    alike: Alike,
    others: Vec<Result<Written, Fault>>,
}

impl Listed {
    pub fn with_capacity(rows: usize, reader: &Reader) -> Self {
        Self {
            takes_usual_spellings: reader.takes_usual_spellings(),
            rows: Vec::with_capacity(rows),
            shaped: Vec::new(),
            alike: Alike::default(),
            others: Vec::new(),
        }
    }

    #[expect(clippy::len_without_is_empty, reason = "nothing asks that")]
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Takes the text if it is one of the usual spellings, and says whether it did.
    #[inline(always)]
    pub fn push_text(&mut self, text: &[u8]) -> bool {
        if !self.takes_usual_spellings {
            return false;
        }
        match nine_separated_cells(text) {
            Some((cells, is_shaped)) => self.push_cells(cells, is_shaped),
            None if self.alike.push_text(self.rows.len(), text) => self.rows.push(IS_ALIKE),
            None => return false,
        }
        true
    }

    /// Whether [`Listed::load_alike`] gives most of the rows, and as boards of this shape.
    pub(super) fn is_mostly(&self, shape: Shape, reader: &Reader) -> bool {
        2 * self.alike.rows_taken > self.len() && self.alike.has_shape(shape, reader)
    }

    pub(super) fn load_alike<const CELLS: usize>(
        &self,
        first: usize,
        rows: usize,
        planes: &mut Planes<CELLS>,
    ) {
        self.alike.load(first, rows, planes);
    }

    /// As [`Listed::push_text`], for nine numbers, one after another.
    pub fn push_numbers(&mut self, element: Element, numbers: &[u8]) -> bool {
        let cells = element.narrow_nine(numbers);
        (self.takes_usual_spellings && cells.iter().all(|&cell| cell <= 9))
            .then(|| self.push_cells(cells, false))
            .is_some()
    }

    /// The same for the cells of a flat board of any size.
    pub fn push_tiles(&mut self, cells: &[u8]) -> bool {
        match <[u8; 9]>::try_from(cells) {
            _ if !self.takes_usual_spellings => return false,
            Ok(cells) if cells[0] != NOT_A_CELL => self.push_cells(cells, false),
            _ if self.alike.push_tiles(self.rows.len(), cells, 0) => self.rows.push(IS_ALIKE),
            _ => self.push(Tiles::new(cells).map(Written::Flat)),
        }
        true
    }

    /// Takes any value. `as_fault` tells a bad row from a failure that ends the batch.
    pub fn push_value<H: Holder, E>(
        &mut self,
        holder: &H,
        reader: &Reader,
        argument: Argument,
        as_fault: impl FnOnce(H::Error) -> Result<Fault, E>,
    ) -> Result<(), E> {
        self.push(match reader.read_row(holder, argument) {
            Ok(written) => Ok(written),
            Err(error) => Err(as_fault(error)?),
        });
        Ok(())
    }

    /// The same for a value whose every failure is a bad row.
    pub fn push_plain_value<H: Holder<Error = Fault>>(
        &mut self,
        holder: &H,
        reader: &Reader,
        argument: Argument,
    ) {
        self.push(reader.read_row(holder, argument));
    }

    #[inline(always)]
    fn push_cells(&mut self, cells: [u8; 9], is_shaped: bool) {
        if is_shaped {
            self.shaped.resize(self.rows.len(), false);
            self.shaped.push(true);
        }
        self.rows.push(cells);
    }

    /// Takes a row that has been read.
    pub fn push(&mut self, reading: Result<Written, Fault>) {
        let plain = reading.as_ref().ok().filter(|written| !matches!(written, Written::Named(_)));
        match plain.and_then(as_nine_cells) {
            Some(cells) => self.push_cells(cells, matches!(reading, Ok(Written::Shaped(_)))),
            None if self.is_taken_as_alike(&reading) => self.rows.push(IS_ALIKE),
            None => {
                let mut marker = [NOT_A_CELL; 9];
                marker[1..].copy_from_slice(&(self.others.len() as u64).to_ne_bytes());
                self.rows.push(marker);
                self.others.push(reading);
            }
        }
    }

    fn is_taken_as_alike(&mut self, reading: &Result<Written, Fault>) -> bool {
        let (tiles, cols) = match reading {
            Ok(Written::Flat(tiles)) if !tiles.has_highest_for_blank() => (tiles.array(), 0),
            Ok(Written::Shaped(board)) => (board.array(), board.shape().cols()),
            _ => return false,
        };
        self.alike.push_tiles(self.rows.len(), tiles.as_bytes(), cols)
    }

    /// Whether some row is eight digits, which may be a 3x3 that lost a character.
    pub fn has_eight_digits(&self) -> bool {
        self.others.iter().any(|reading| matches!(reading, Ok(Written::EightDigits(_))))
    }

    fn written(&self, row: usize) -> Result<Written, Fault> {
        match self.rows[row] {
            IS_ALIKE => self.alike.written(row),
            [NOT_A_CELL, index @ ..] => self.others[u64::from_ne_bytes(index) as usize].clone(),
            cells if self.shaped.get(row) == Some(&true) => {
                Tiles::new(&cells)?.in_shape(Shape::THREE_BY_THREE).map(Written::Shaped)
            }
            cells => Tiles::new(&cells).map(Written::Flat),
        }
    }
}
