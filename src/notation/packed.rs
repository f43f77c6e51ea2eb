//! 3x3 boards with one character for each cell: short cuts for their commonest spellings, and the way back
//! from the numbers that pandas or a spreadsheet makes of them.

use super::value::{Holder, Value};
use super::written::Written;
use crate::puzzle::{Tiles, plain};

/// Stands for a byte that is no cell.
const OTHER: u8 = 0x80;
static CELL_OF: [u8; 256] = {
    let mut table = [OTHER; 256];
    let mut digit = 1;
    while digit <= 9 {
        table[(b'0' + digit) as usize] = digit;
        digit += 1;
    }
    let mut blanks: &[u8] = b"0._-*xX";
    while let [blank, rest @ ..] = blanks {
        table[*blank as usize] = 0;
        blanks = rest;
    }
    table
};

/// The cells that nine bytes of text spell, with 0 or 9 for the blank. They are not yet checked as a board.
#[inline]
pub fn nine_cells(text: &[u8]) -> Option<[u8; 9]> {
    matching(text, b"#########")
}

/// The same for text with or without separators. It also says whether the text is written in rows.
#[inline]
pub fn nine_separated_cells(text: &[u8]) -> Option<([u8; 9], bool)> {
    let flat = nine_cells(text)
        .or_else(|| matching(text, b"# # # # # # # # #"))
        .or_else(|| matching(text, b"#,#,#,#,#,#,#,#,#"))
        .or_else(|| matching(text, b"[#, #, #, #, #, #, #, #, #]"));
    flat.map(|cells| (cells, false)).or_else(|| {
        let rows = matching(text, b"# # #/# # #/# # #");
        rows.or_else(|| matching(text, b"[[#, #, #], [#, #, #], [#, #, #]]")).map(|cells| (cells, true))
    })
}

/// The cells of the text, if it is `template` with a cell in place of each `#`.
#[inline(always)]
fn matching<const LENGTH: usize>(text: &[u8], template: &[u8; LENGTH]) -> Option<[u8; 9]> {
    let text: &[u8; LENGTH] = text.try_into().ok()?;
    let (mut cells, mut filled, mut strays, mut dashes) = ([0; 9], 0, 0, 0);
    for (&byte, &expected) in text.iter().zip(template) {
        if expected == b'#' {
            cells[filled] = CELL_OF[usize::from(byte)];
            strays |= cells[filled] & OTHER;
            dashes += u8::from(byte == b'-');
            filled += 1;
        } else {
            strays |= byte ^ expected;
        }
    }
    // One dash is the blank. Several stand between the cells of a smaller board.
    (strays == 0 && dashes <= 1).then_some(cells)
}

/// The character that a packed 3x3 board lost when it became a number of eight digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    LastDot,
    FirstZero,
}

impl Lost {
    /// What boards that were written like `text` would have lost, going by how it writes its blank.
    pub fn suggested_by(text: &str) -> Option<Self> {
        let text = plain(text.trim());
        let packed = if nine_cells(text.as_bytes()).is_some() { text.into_owned() } else { as_typed(&text)? };
        Tiles::new(&nine_cells(packed.as_bytes())?).ok()?;
        packed.chars().find_map(|symbol| match symbol {
            '.' => Some(Self::LastDot),
            '0' => Some(Self::FirstZero),
            _ => None,
        })
    }

    /// The nine cells, with the blank back in its place.
    pub(super) fn restore(self, digits: [u8; 8]) -> [u8; 9] {
        let mut cells = [0; 9];
        let first = usize::from(self == Self::FirstZero);
        cells[first..first + 8].copy_from_slice(&digits);
        cells
    }
}

impl<H: Holder> Value<'_, H> {
    /// What this board suggests that 8-digit boards beside it have lost. Text counts only if `trust_text`.
    pub fn lost(self, trust_text: bool) -> Option<Lost> {
        let of_one = |value: Value<'_, H>| match value {
            Value::Text(text) => Lost::suggested_by(&text).filter(|_| trust_text),
            number => Lost::suggested_by(&number.digits()?),
        };
        match self {
            Self::Items(items) if items.len() == 1 => of_one(items[0].value().ok()?),
            value => of_one(value),
        }
    }
}

/// Reads a board that was printed as a number, such as `0.12345678`, `283104765.0`, `123,46758` or `12345678`.
pub(super) fn from_printed_number(text: &str) -> Option<Written> {
    let typed = as_typed(text)?;
    if let Some(cells) = nine_cells(typed.as_bytes()) {
        return Tiles::new(&cells).ok().map(Written::Flat);
    }
    let digits = <[u8; 8]>::try_from(typed.as_bytes()).ok()?.map(|digit| digit.wrapping_sub(b'0'));
    (1..=8).all(|tile| digits.contains(&tile)).then_some(Written::EightDigits(digits))
}

/// A printed number without the zeros that printing added to it.
fn as_typed(text: &str) -> Option<String> {
    const LONGEST: usize = 32;
    if text.len() > LONGEST || !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let shortest = text.replacen(',', ".", 1).parse::<f64>().ok()?.to_string();
    // Printing puts no zeros before a whole number, so "0012345678" has ten cells.
    let is_padded = text.starts_with('0') && !shortest.starts_with('0');
    (!is_padded).then(|| shortest.strip_prefix('0').unwrap_or(&shortest).to_owned())
}
