//! The values of an Arrow array, read in place. Every offset is checked, so a damaged one gives a bad row.

use std::ops::Range;

use arrow_buffer::Buffer;
use arrow_data::ArrayData;
use arrow_schema::DataType;

use crate::batch::{Element, Listed};
use crate::notation::Reader;
use crate::notation::{Holder, MAX_TEXT_BYTES, Numeric, Value};
use crate::puzzle::Argument;
use crate::puzzle::{Fault, MAX_LARGE_CELLS};

const VIEW_BYTES: usize = 16;
const MAX_INLINE_BYTES: usize = 12;

/// Whether the type is text, numbers, lists of those, or a dictionary of any of them.
pub fn may_hold_boards(kind: &DataType) -> bool {
    use DataType::*;
    match kind {
        Utf8 | LargeUtf8 | Utf8View | Binary | LargeBinary | BinaryView => true,
        List(item) | LargeList(item) | FixedSizeList(item, _) => may_hold_boards(item.data_type()),
        Dictionary(_, values) => may_hold_boards(values),
        _ => element(kind).is_some(),
    }
}

fn element(kind: &DataType) -> Option<Element> {
    Some(match kind {
        DataType::UInt8 => Element::U8,
        DataType::UInt16 => Element::U16,
        DataType::UInt32 => Element::U32,
        DataType::UInt64 => Element::U64,
        DataType::Int8 => Element::I8,
        DataType::Int16 => Element::I16,
        DataType::Int32 => Element::I32,
        DataType::Int64 => Element::I64,
        DataType::Float32 => Element::F32,
        DataType::Float64 => Element::F64,
        _ => return None,
    })
}

/// Where each row's text or items begin and end.
enum Offsets<'a> {
    Small(&'a [i32]),
    Large(&'a [i64]),
    Fixed { skipped: usize, size: usize },
}

impl Offsets<'_> {
    #[inline]
    fn of(&self, row: usize) -> Option<Range<usize>> {
        Some(match *self {
            Self::Small(offsets) => *offsets.get(row)? as usize..*offsets.get(row + 1)? as usize,
            Self::Large(offsets) => *offsets.get(row)? as usize..*offsets.get(row + 1)? as usize,
            Self::Fixed { skipped, size } => (skipped + row) * size..(skipped + row + 1) * size,
        })
    }

    /// If these rows all have the same length: that length, and the range of all their items.
    fn uniform(&self, rows: Range<usize>) -> Option<(usize, Range<usize>)> {
        let (first, last) = (self.of(rows.start)?, self.of(rows.end.checked_sub(1)?)?);
        let size = Some(first.len()).filter(|size| (1..=MAX_LARGE_CELLS).contains(size))?;
        // Nonzero if any row has another length. There is no early exit, so the loop is vectorised.
        macro_rules! strays {
            ($offsets:ident) => {
                $offsets[rows.start..rows.end]
                    .iter()
                    .zip(&$offsets[rows.start + 1..])
                    .fold(0, |strays, (start, end)| strays | end.wrapping_sub(*start).wrapping_sub(size as _))
            };
        }
        let is_uniform = match *self {
            Self::Small(offsets) => strays!(offsets) == 0,
            Self::Large(offsets) => strays!(offsets) == 0,
            Self::Fixed { .. } => true,
        };
        let items = first.start..last.end;
        (is_uniform && items.len() == size * rows.len()).then_some((size, items))
    }
}

enum Content<'a> {
    Numbers(Element),
    Texts(Offsets<'a>, &'a [u8]),
    Views,
    Lists(Offsets<'a>, Box<Values<'a>>),
    Dictionary(Element, Box<Values<'a>>),
}

pub struct Values<'a> {
    data: &'a ArrayData,
    content: Content<'a>,
}

/// Rows of equally many numbers, one after another.
pub struct Block {
    pub numbers: Buffer,
    pub element: Element,
    /// The cells of a row, or its rows and columns.
    pub sides: Vec<usize>,
}

impl<'a> Values<'a> {
    /// None unless the array's type [`may_hold_boards`].
    pub fn new(data: &'a ArrayData) -> Option<Self> {
        let (small, large) = (|| Offsets::Small(data.buffer(0)), || Offsets::Large(data.buffer(0)));
        let child = || Self::new(data.child_data().first()?).map(Box::new);
        let content = match data.data_type() {
            DataType::Utf8 | DataType::Binary => Content::Texts(small(), data.buffers().get(1)?),
            DataType::LargeUtf8 | DataType::LargeBinary => Content::Texts(large(), data.buffers().get(1)?),
            DataType::Utf8View | DataType::BinaryView => Content::Views,
            DataType::List(_) => Content::Lists(small(), child()?),
            DataType::LargeList(_) => Content::Lists(large(), child()?),
            &DataType::FixedSizeList(_, size) => Content::Lists(
                Offsets::Fixed { skipped: data.offset(), size: size.max(0) as usize },
                child()?,
            ),
            DataType::Dictionary(keys, _) => Content::Dictionary(element(keys)?, child()?),
            kind => Content::Numbers(element(kind)?),
        };
        Some(Self { data, content })
    }

    /// The bytes of these rows in the first buffer, which has `size` bytes for each row.
    #[inline]
    fn bytes(&self, rows: Range<usize>, size: usize) -> Option<&'a [u8]> {
        let skipped = self.data.offset();
        (rows.start <= rows.end && rows.end <= self.data.len()).then_some(())?;
        self.data.buffers().first()?.get((skipped + rows.start) * size..(skipped + rows.end) * size)
    }

    #[inline]
    fn is_filled(&self, row: usize) -> bool {
        row < self.data.len() && self.data.is_valid(row)
    }

    fn are_filled(&self, rows: &Range<usize>) -> bool {
        rows.start <= rows.end
            && rows.end <= self.data.len()
            && self.data.nulls().is_none_or(|nulls| nulls.slice(rows.start, rows.len()).null_count() == 0)
    }

    #[inline]
    fn key(&self, row: usize, keys: Element) -> Option<usize> {
        let Ok(Numeric::Whole(key)) = keys.read(self.bytes(row..row + 1, keys.bytes())?) else { return None };
        usize::try_from(key).ok()
    }

    #[inline(always)]
    fn text(&self, row: usize) -> Option<&'a [u8]> {
        match &self.content {
            Content::Texts(offsets, bytes) => bytes.get(offsets.of(row)?),
            Content::Views => {
                let view = self.bytes(row..row + 1, VIEW_BYTES)?;
                let word = |at: usize| Some(u32::from_ne_bytes(*view[at..].first_chunk()?) as usize);
                match word(0)? {
                    length @ ..=MAX_INLINE_BYTES => Some(&view[4..4 + length]),
                    length => self.data.buffers().get(1 + word(8)?)?.get(word(12)?..)?.get(..length),
                }
            }
            _ => None,
        }
    }

    /// These rows without a copy, if all are equally long lists of numbers and none has a null.
    pub fn block(&self, rows: Range<usize>) -> Option<Block> {
        self.are_filled(&rows).then_some(())?;
        match &self.content {
            &Content::Numbers(element) => {
                let length = self.bytes(rows.clone(), element.bytes())?.len();
                let first = (self.data.offset() + rows.start) * element.bytes();
                Some(Block {
                    numbers: self.data.buffers()[0].slice_with_length(first, length),
                    element,
                    sides: vec![],
                })
            }
            Content::Lists(offsets, items) => {
                let (size, all) = offsets.uniform(rows)?;
                let mut block = items.block(all)?;
                block.sides.insert(0, size);
                Some(block)
            }
            _ => None,
        }
    }

    /// Adds these rows to `listed`, the usual 3x3 boards by a short cut.
    pub fn list_into(&self, rows: Range<usize>, reader: &Reader, argument: Argument, listed: &mut Listed) {
        for row in rows {
            let (values, at) = match &self.content {
                Content::Dictionary(keys, values) if self.is_filled(row) => {
                    self.key(row, *keys).map_or((self, row), |key| (values, key))
                }
                _ => (self, row),
            };
            if !(values.is_filled(at) && values.push_quickly(at, listed).is_some()) {
                listed.push_plain_value(&Place(self, row), reader, argument);
            }
        }
    }

    #[inline(always)]
    fn push_quickly(&self, row: usize, listed: &mut Listed) -> Option<()> {
        let Content::Lists(offsets, items) = &self.content else {
            return listed.push_text(self.text(row)?).then_some(());
        };
        let (Content::Numbers(element), cells) = (&items.content, offsets.of(row)?) else { return None };
        (cells.len() == 9 && cells.clone().all(|cell| items.is_filled(cell))).then_some(())?;
        listed.push_numbers(*element, items.bytes(cells, element.bytes())?).then_some(())
    }
}

/// One row of an array.
pub struct Place<'v, 'a>(pub &'v Values<'a>, pub usize);

impl Holder for Place<'_, '_> {
    type Error = Fault;

    fn value(&self) -> Result<Value<'_, Self>, Fault> {
        let damaged = || Fault::NotABoard("a damaged Arrow value".into());
        let Self(mut values, mut row) = *self;
        while let (Content::Dictionary(keys, inner), true) = (&values.content, values.is_filled(row)) {
            (values, row) = (inner, values.key(row, *keys).ok_or_else(damaged)?);
        }
        if !values.is_filled(row) {
            return if row < values.data.len() { Ok(Value::Missing) } else { Err(damaged()) };
        }
        Ok(match &values.content {
            &Content::Numbers(element) => {
                match element.read(values.bytes(row..row + 1, element.bytes()).ok_or_else(damaged)?)? {
                    Numeric::Float(number) if element == Element::F32 && !number.is_nan() => {
                        Value::ShortFloat(number, "float32".into())
                    }
                    Numeric::Float(number) => Value::from_float(number),
                    Numeric::Whole(number) => Value::Whole(number),
                }
            }
            Content::Lists(offsets, items) => match offsets.of(row).ok_or_else(damaged)? {
                all if all.len() > MAX_LARGE_CELLS => return Err(Fault::TooManyCells),
                all => Value::Items(all.map(|item| Place(items, item)).collect()),
            },
            _ => match values.text(row).ok_or_else(damaged)? {
                text if text.len() > MAX_TEXT_BYTES => return Err(Fault::TooLong(MAX_TEXT_BYTES)),
                text => Value::from_bytes(text),
            },
        })
    }
}
