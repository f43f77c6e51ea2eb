//! Boards in a numeric array of any layout, read where they lie.

use crate::engines::exact::Planes;
use crate::notation::{Numeric, Reader, Written};
use crate::puzzle::{Fault, Shape, Tiles};

/// Stands for a value that no small board has. A kernel calls its row invalid, and the reader then says why.
pub(super) const NOT_A_CELL: u8 = u8::MAX;

/// A number in this machine's byte order.
pub(super) trait Number: Copy {
    const BYTES: usize;

    fn read(bytes: &[u8]) -> Self;

    fn numeric(self) -> Result<Numeric, Fault>;

    /// The number as a cell of a board of up to 32 cells. The range is checked first, so 257 does not become 1.
    fn narrow(self) -> u8;
}

macro_rules! numbers {
    ($($name:ident $type:ty: $kind:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Element { $($name),* }

        impl Element {
            pub fn bytes(self) -> usize {
                match self { $(Self::$name => size_of::<$type>()),* }
            }

            /// The number that these bytes begin with.
            #[inline]
            pub fn read(self, bytes: &[u8]) -> Result<Numeric, Fault> {
                match self { $(Self::$name => <$type>::read(bytes).numeric()),* }
            }

            /// Nine numbers, one after another, as the cells of a 3x3 board.
            pub(super) fn narrow_nine(self, bytes: &[u8]) -> [u8; 9] {
                match self {
                    $(Self::$name => std::array::from_fn(|cell| <$type>::read(&bytes[cell * <$type>::BYTES..]).narrow())),*
                }
            }
        }

        $(impl Number for $type {
            const BYTES: usize = size_of::<Self>();

            #[inline(always)]
            fn read(bytes: &[u8]) -> Self {
                Self::from_ne_bytes(*bytes.first_chunk().expect("a whole number"))
            }

            numbers!(@$kind);
        })*

        impl Matrix<'_> {
            pub(super) fn written(&self, row: usize, reader: &Reader) -> Result<Written, Fault> {
                match self.element { $(Element::$name => self.written_as::<$type>(row, reader)),* }
            }

            /// One row of nine cells, whatever the mask says.
            pub(super) fn nine_cells(&self, row: usize) -> [u8; 9] {
                let cell = |cell: usize| self.bytes_at(row, self.cell_offsets[cell]);
                match self.element { $(Element::$name => std::array::from_fn(|at| <$type>::read(cell(at)).narrow())),* }
            }

            /// Copies one row to `cells`, unchecked. False if it is masked or has another number of cells.
            pub(super) fn copy_row(&self, row: usize, cells: &mut [u8]) -> bool {
                match self.element { $(Element::$name => self.narrow_row::<$type>(row, cells)),* }
                cells.len() == self.cell_offsets.len() && !self.is_masked(row)
            }

            /// Loads rows of `CELLS` cells at most.
            pub(super) fn load<const CELLS: usize>(&self, first: usize, rows: usize, planes: &mut Planes<CELLS>) {
                match self.element { $(Element::$name => self.load_as::<$type, CELLS>(first, rows, planes)),* }
                for row in (0..rows.min(self.masked.len())).filter(|row| self.is_masked(first + row)) {
                    planes.cells[0][row] = NOT_A_CELL;
                }
            }
        }
    };
    (@unsigned) => {
        fn numeric(self) -> Result<Numeric, Fault> {
            i64::try_from(i128::from(self)).map(Numeric::Whole).map_err(|_| Fault::NotACell(self.to_string()))
        }

        #[inline(always)]
        fn narrow(self) -> u8 {
            self.min(NOT_A_CELL.into()) as u8
        }
    };
    (@signed) => {
        fn numeric(self) -> Result<Numeric, Fault> {
            Ok(Numeric::Whole(self.into()))
        }

        #[inline(always)]
        fn narrow(self) -> u8 {
            // -1 is the blank; every other value outside 0 to 32 ends up above 32.
            (self.wrapping_add(1).cast_unsigned().min(64) as u8).saturating_sub(1)
        }
    };
    (@float) => {
        fn numeric(self) -> Result<Numeric, Fault> {
            Ok(Numeric::Float(self.into()))
        }

        #[inline(always)]
        fn narrow(self) -> u8 {
            // Adding this rounds to a whole number and leaves it in the low bits, all in vector instructions.
            let rounded = self + 1.5 / Self::EPSILON;
            let is_cell = rounded - 1.5 / Self::EPSILON == self && (0.0..=32.0).contains(&self);
            let otherwise = if self.is_nan() || self == -1.0 { 0 } else { NOT_A_CELL };
            if is_cell { rounded.to_bits() as u8 } else { otherwise }
        }
    };
}

numbers!(
    U8 u8: unsigned, U16 u16: unsigned, U32 u32: unsigned, U64 u64: unsigned,
    I8 i8: signed, I16 i16: signed, I32 i32: signed, I64 i64: signed,
    F32 f32: float, F64 f64: float
);

/// Strides are in bytes and may be negative, zero or unaligned. Every value must lie within `bytes`.
pub struct Matrix<'a> {
    pub bytes: &'a [u8],
    pub element: Element,
    /// Where the first row's first cell lies.
    pub origin: usize,
    pub row_stride: isize,
    /// Each cell's distance from the first of its row.
    pub cell_offsets: Vec<isize>,
    /// None where the rows are flat.
    pub shape: Option<Shape>,
    /// Nonzero for each row that has a masked value; may be empty.
    pub masked: &'a [u8],
}

impl<'a> Matrix<'a> {
    /// Rows that lie one after another. `sides` is a row's cells, or its rows and columns.
    pub fn row_major(bytes: &'a [u8], element: Element, sides: &[usize]) -> Result<Self, Fault> {
        let shape = if let &[rows, cols] = sides { Some(Shape::new(rows, cols)?) } else { None };
        let (cells, size) = (sides.iter().product::<usize>() as isize, element.bytes() as isize);
        let cell_offsets = (0..cells).map(|cell| cell * size).collect();
        Ok(Self { bytes, element, origin: 0, row_stride: cells * size, cell_offsets, shape, masked: &[] })
    }

    /// Whether every row is a 3x3 board unless the caller says otherwise.
    pub(super) fn has_nine_cells(&self) -> bool {
        self.cell_offsets.len() == 9 && self.shape.is_none_or(|shape| shape == Shape::THREE_BY_THREE)
    }

    fn is_masked(&self, row: usize) -> bool {
        self.masked.get(row).is_some_and(|&flag| flag != 0)
    }

    #[inline(always)]
    pub(super) fn bytes_at(&self, row: usize, offset: isize) -> &[u8] {
        &self.bytes[self.origin.wrapping_add_signed(row as isize * self.row_stride + offset)..]
    }

    fn written_as<T: Number>(&self, row: usize, reader: &Reader) -> Result<Written, Fault> {
        if self.is_masked(row) {
            return Err(Fault::Masked);
        }
        if reader.takes_usual_spellings()
            && let Some(written) = self.small_board::<T>(row)
        {
            return Ok(written);
        }
        let numbers = self.cell_offsets.iter().map(|&offset| T::read(self.bytes_at(row, offset)).numeric());
        reader.read_numbers(numbers, self.shape)
    }

    #[inline(always)]
    fn narrow_row<T: Number>(&self, row: usize, cells: &mut [u8]) {
        for (cell, &offset) in cells.iter_mut().zip(&self.cell_offsets) {
            *cell = T::read(self.bytes_at(row, offset)).narrow();
        }
    }

    /// A short cut for a row that is a good board of up to 32 cells.
    #[inline]
    fn small_board<T: Number>(&self, row: usize) -> Option<Written> {
        let mut cells = [0; 32];
        let cells = cells.get_mut(..self.cell_offsets.len())?;
        self.narrow_row::<T>(row, cells);
        let tiles = Tiles::new(cells).ok()?;
        match self.shape {
            Some(shape) => tiles.in_shape(shape).ok().map(Written::Shaped),
            None => Some(Written::Flat(tiles)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notation::Cell;
    use crate::testing::seeded;

    fn narrowing_agrees<T: Number>(value: T) -> bool {
        match value.numeric().and_then(Numeric::cell) {
            Ok(Cell::Number(cell @ -1..=32)) => i64::from(value.narrow()) == cell.max(0),
            _ => value.narrow() > 32,
        }
    }

    proptest! {
        #![proptest_config(seeded(20_000))]

        #[test]
        fn narrowing_keeps_just_the_cells_of_a_small_board(small in -3i64..70, shift in 0..64u32, fraction in -2i32..=2, bits: u64) {
            for value in [small, small.wrapping_add(1i64 << shift), i64::MAX - small.abs(), bits as i64] {
                prop_assert!(narrowing_agrees(value) && narrowing_agrees(value as i32), "{value}");
                prop_assert!(narrowing_agrees(value as i16) && narrowing_agrees(value as i8), "{value}");
                prop_assert!(narrowing_agrees(value as u64) && narrowing_agrees(value as u16), "{value}");
                for float in [value as f64 + f64::from(fraction) / 4.0, f64::from_bits(bits), f64::NAN, f64::INFINITY] {
                    prop_assert!(narrowing_agrees(float) && narrowing_agrees(float as f32), "{float}");
                }
            }
        }
    }
}
