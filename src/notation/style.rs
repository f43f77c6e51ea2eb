//! Writes boards as text.
//!
//! Labels may hold any punctuation, so the text of a labelled board is read again to check it. Where it would
//! not give the same board, the board is written as a list of quoted labels.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;

use super::numbered::MAX_PACKED_CELLS;
use super::reader::Reader;
use crate::puzzle::{Board, Fault, Label, LabelledBoard, Mark, RuledBoard, Rules, Shape, TileRule, quoted};

/// A way to write a board that users can ask for.
///
/// ```
/// # use jiugong::notation::Style;
/// # use jiugong::puzzle::{Board, Shape};
/// let board = Board::new(Shape::new(2, 2).unwrap(), &[1, 2, 0, 3]).unwrap();
/// assert_eq!(board.styled(Style::Rows, None).unwrap(), "1 2/0 3");
/// assert_eq!(board.styled(Style::List, Some("null")).unwrap(), "[[1, 2], [null, 3]]");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `123.46758`
    Packed,
    /// `1 2 3 0 4 6 7 5 8`
    Spaces,
    /// `1 2 3/0 4 6/7 5 8`
    Rows,
    /// A row a line.
    Lines,
    /// `[[1, 2, 3], [0, 4, 6], [7, 5, 8]]`
    List,
}

impl Style {
    pub const NAMED: [(&str, Self); 5] = [
        ("packed", Self::Packed),
        ("spaces", Self::Spaces),
        ("rows", Self::Rows),
        ("lines", Self::Lines),
        ("list", Self::List),
    ];

    /// The mark for the blank of a numbered board: the one given, else the style's own. It is a fault if the
    /// style cannot write this shape.
    fn blank_on(self, shape: Shape, given: Option<&str>) -> Result<&str, Fault> {
        match self {
            Self::Packed if shape.cells() > MAX_PACKED_CELLS => Err(Fault::NotPackable(shape.cells())),
            Self::Packed => Ok(given.unwrap_or(".")),
            _ => Ok(given.unwrap_or("0")),
        }
    }
}

/// What stands between and around the cells.
#[derive(Clone, Copy, PartialEq)]
struct Punctuation {
    between_cells: &'static str,
    between_rows: &'static str,
    has_brackets: bool,
}

impl Punctuation {
    const PACKED: Self = Self { between_cells: "", between_rows: "", has_brackets: false };
    const PACKED_ROWS: Self = Self { between_rows: "/", ..Self::PACKED };
    const SPACES: Self = Self { between_cells: " ", between_rows: " ", has_brackets: false };
    const ROWS: Self = Self { between_rows: "/", ..Self::SPACES };
    const LINES: Self = Self { between_rows: "\n", ..Self::SPACES };
    const LIST: Self = Self { between_cells: ", ", between_rows: "], [", has_brackets: true };
    const BRACKETED_ROWS: Self = Self { between_cells: " ", between_rows: "] [", has_brackets: true };

    fn of(style: Style, shape: Shape) -> Self {
        match style {
            Style::Packed => Self::PACKED,
            Style::Spaces => Self::SPACES,
            // One row has no slash to show its shape.
            Style::Rows if shape.rows() == 1 => Self::BRACKETED_ROWS,
            Style::Rows => Self::ROWS,
            Style::Lines => Self::LINES,
            Style::List => Self::LIST,
        }
    }

    /// Appends cells that fill `shape` to `text`, each by `write_cell`.
    #[inline]
    fn write<T>(self, cells: &[T], shape: Shape, text: &mut Vec<u8>, write_cell: impl Fn(&mut Vec<u8>, &T)) {
        text.reserve(cells.len() * (3 + self.between_cells.len()) + 8);
        // Separators are so short that pushing their bytes is quicker than a call to copy them.
        let push = |text: &mut Vec<u8>, separator: &str| match separator.as_bytes() {
            &[byte] => text.push(byte),
            bytes => bytes.iter().for_each(|&byte| text.push(byte)),
        };
        if self.has_brackets {
            push(text, "[[");
        }
        let mut separator = "";
        for row in cells.chunks(shape.cols()) {
            for cell in row {
                push(text, separator);
                write_cell(text, cell);
                separator = self.between_cells;
            }
            separator = self.between_rows;
        }
        if self.has_brackets {
            push(text, "]]");
        }
    }
}

/// Writes many small numbered boards of one shape, and checks them as it goes. It holds each tile's text
/// together with the separator after it, so that a cell takes one copy of a fixed size.
///
/// ```
/// # use jiugong::notation::{Stencil, Style};
/// # use jiugong::puzzle::Shape;
/// let (stencil, mut text) = (Stencil::new(Shape::new(2, 2).unwrap(), Style::Rows, None).unwrap(), Vec::new());
/// assert!(stencil.write(&[1, 2, 4, 3], &mut text) && !stencil.write(&[1, 1, 0, 3], &mut text));
/// assert_eq!(text, b"1 2/0 3");
/// ```
pub struct Stencil {
    punctuation: Punctuation,
    /// For each cell, 1 if it ends a row and else 0.
    ends_row: Vec<u8>,
    /// By whether the cell ends a row, and by its value.
    pieces: [[Piece; Self::VALUES]; 2],
}

#[derive(Clone, Copy, Default)]
struct Piece {
    text: [u8; 8],
    length: u32,
    /// The tile's bit in a set of tiles; 0 for a value that is no tile.
    bit: u32,
}

impl Stencil {
    pub const MAX_CELLS: usize = 32;
    const VALUES: usize = Self::MAX_CELLS + 2;

    /// None if the shape is too large for a stencil or for the style, or if the blank's mark is too long.
    pub fn new(shape: Shape, style: Style, blank: Option<&str>) -> Option<Self> {
        let (cells, punctuation) = (shape.cells(), Punctuation::of(style, shape));
        let blank = style.blank_on(shape, blank).ok().filter(|_| cells <= Self::MAX_CELLS)?;
        let (mut pieces, mut text) = ([[Piece::default(); Self::VALUES]; 2], Vec::new());
        for (pieces, separator) in
            pieces.iter_mut().zip([punctuation.between_cells, punctuation.between_rows])
        {
            for (tile, piece) in (0..).zip(&mut pieces[..cells]) {
                text.clear();
                write_tile(&mut text, tile, blank, style == Style::Packed);
                text.extend_from_slice(separator.as_bytes());
                piece.text.get_mut(..text.len())?.copy_from_slice(&text);
                (piece.length, piece.bit) = (text.len() as u32, 1 << tile);
            }
            pieces[cells] = pieces[0];
        }
        let ends_row = (1..=cells).map(|count| u8::from(count % shape.cols() == 0)).collect();
        Some(Self { punctuation, ends_row, pieces })
    }

    /// Appends the board with these cells to `text`, if they are a board, and says whether they are. Among n
    /// cells, 0 and n both mean the blank.
    #[inline]
    pub fn write(&self, cells: &[u8], text: &mut Vec<u8>) -> bool {
        let (begin, mut length, mut seen) = (text.len(), 0, 0u32);
        if self.punctuation.has_brackets {
            text.extend_from_slice(b"[[");
        }
        let first = text.len();
        text.resize(first + 8 * cells.len(), 0);
        let room = &mut text[first..];
        for (&value, &ends_row) in cells.iter().zip(&self.ends_row) {
            let piece = &self.pieces[usize::from(ends_row & 1)][usize::from(value).min(Self::VALUES - 1)];
            *room[length..].first_chunk_mut().expect("room for each cell") = piece.text;
            length += piece.length as usize;
            seen |= piece.bit;
        }
        if seen != u32::MAX >> (32 - self.ends_row.len()) {
            text.truncate(begin);
            return false;
        }
        text.truncate(first + length - self.punctuation.between_rows.len());
        if self.punctuation.has_brackets {
            text.extend_from_slice(b"]]");
        }
        true
    }
}

/// The text that `write` appends to an empty buffer, and what it returns.
fn written<T>(write: impl FnOnce(&mut Vec<u8>) -> T) -> (String, T) {
    let mut text = Vec::new();
    let outcome = write(&mut text);
    (String::from_utf8(text).expect("every cell is written as text"), outcome)
}

#[inline(always)]
fn write_decimal(text: &mut Vec<u8>, tile: u8) {
    if tile >= 100 {
        text.push(b'0' + tile / 100);
    }
    // Writing two digits and dropping one avoids a branch that a processor cannot predict.
    let (tens, units, is_short) = (b'0' + tile / 10 % 10, b'0' + tile % 10, tile < 10);
    text.extend_from_slice(&[std::hint::select_unpredictable(is_short, units, tens), units]);
    text.truncate(text.len() - usize::from(is_short));
}

#[inline(always)]
fn write_tile(text: &mut Vec<u8>, tile: u8, blank: &str, is_packed: bool) {
    match tile {
        0 => text.extend_from_slice(blank.as_bytes()),
        _ if is_packed => text.push(b"0123456789ABCDEF"[usize::from(tile)]),
        _ => write_decimal(text, tile),
    }
}

impl Board {
    /// The board in this style. `blank` replaces the style's own mark for the blank.
    pub fn styled(&self, style: Style, blank: Option<&str>) -> Result<String, Fault> {
        let (text, outcome) = written(|text| self.write_styled(style, blank, text));
        outcome.map(|()| text)
    }

    #[inline]
    fn write_styled(&self, style: Style, blank: Option<&str>, text: &mut Vec<u8>) -> Result<(), Fault> {
        self.write(Punctuation::of(style, self.shape()), style.blank_on(self.shape(), blank)?, text);
        Ok(())
    }

    /// Text that reads back as the same board even after pandas or a spreadsheet has held it.
    pub fn portable_text(&self) -> String {
        // A column such as 1/2/0 would become a date.
        self.text(if self.shape().is_line() { Punctuation::BRACKETED_ROWS } else { Punctuation::ROWS }, "0")
    }

    fn text(&self, punctuation: Punctuation, blank: &str) -> String {
        written(|text| self.write(punctuation, blank, text)).0
    }

    fn write(&self, punctuation: Punctuation, blank: &str, text: &mut Vec<u8>) {
        if self.shape().is_large() {
            let tiles: Vec<usize> = self.array().iter().collect();
            return punctuation.write(&tiles, self.shape(), text, |text, &tile| match tile {
                0 => text.extend_from_slice(blank.as_bytes()),
                _ => text.extend_from_slice(tile.to_string().as_bytes()),
            });
        }
        let is_packed = punctuation.between_cells.is_empty();
        // A blank that is written as 0 needs no branch of its own, which a processor could not predict.
        if blank == "0" && !is_packed {
            return punctuation
                .write(self.tiles(), self.shape(), text, |text, &tile| write_decimal(text, tile));
        }
        punctuation
            .write(self.tiles(), self.shape(), text, |text, &tile| write_tile(text, tile, blank, is_packed))
    }
}

/// Text that reads back as the same board, shape included.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if self.shape() == Shape::THREE_BY_THREE { Style::Packed } else { Style::Rows };
        f.write_str(&self.text(Punctuation::of(style, self.shape()), "."))
    }
}

impl LabelledBoard {
    /// The plainest text that reads back as the same board, shape included.
    pub fn spelled(&self, blank: Option<&Label>) -> String {
        let packed = (self.shape() == Shape::THREE_BY_THREE).then_some(Punctuation::PACKED);
        let mut choices = packed.into_iter().chain([Punctuation::ROWS, Punctuation::PACKED_ROWS]);
        let text = choices.find_map(|punctuation| self.unquoted(punctuation, blank, None));
        text.unwrap_or_else(|| self.quoted_list(blank))
    }

    /// Text that reads back as the same board, and that no spreadsheet takes for a number, a date or a formula.
    pub fn portable_text(&self, blank: Option<&Label>) -> String {
        let is_safe = |text: &String| !self.shape().is_line() && !text.starts_with(['=', '+', '-', '@', '#']);
        self.unquoted(Punctuation::ROWS, blank, None)
            .filter(is_safe)
            .unwrap_or_else(|| self.quoted_list(blank))
    }

    fn styled(&self, style: Style, blank: Option<&Label>) -> Result<String, Fault> {
        let (mark, mut texts) = (Mark::Blank.text(blank), self.marks().iter().map(|cell| cell.text(blank)));
        if self.marks().iter().any(|cell| *cell != Mark::Blank && cell.text(blank) == mark) {
            return Err(Fault::BlankIsLabel(quoted(mark)));
        }
        // Only the style `rows` has to show the shape.
        let given_shape = (style != Style::Rows).then_some(self.shape());
        let unquoted = || self.unquoted(Punctuation::of(style, self.shape()), blank, given_shape);
        match style {
            Style::List => Ok(self.quoted_list(blank)),
            Style::Packed => match texts.find(|text| text.graphemes(true).nth(1).is_some()) {
                Some(long) => Err(Fault::LongLabel(quoted(long))),
                None => unquoted().ok_or(Fault::UnpackableLabels),
            },
            _ => Ok(unquoted().unwrap_or_else(|| self.quoted_list(blank))),
        }
    }

    /// The labels as they are, if that reads back as the same board where `given_shape` is given.
    fn unquoted(
        &self,
        punctuation: Punctuation,
        blank: Option<&Label>,
        given_shape: Option<Shape>,
    ) -> Option<String> {
        let write_cell =
            |text: &mut Vec<u8>, cell: &Mark| text.extend_from_slice(cell.text(blank).as_bytes());
        let (text, ()) = written(|text| punctuation.write(self.marks(), self.shape(), text, write_cell));
        let rules = Rules { tiles: TileRule::Any, blank: blank.cloned(), ..Rules::default() };
        let reader = Reader { rules, ..Reader::with_shape(given_shape) };
        let again = reader.board(reader.read(&text.as_str()).ok()??).ok()?;
        matches!(again, RuledBoard::Labelled(both) if both.0 == *self).then_some(text)
    }

    /// The rows as JSON lists of strings.
    fn quoted_list(&self, blank: Option<&Label>) -> String {
        let write_cell = |text: &mut Vec<u8>, cell: &Mark| {
            text.push(b'"');
            for byte in cell.text(blank).bytes() {
                if matches!(byte, b'"' | b'\\') {
                    text.push(b'\\');
                }
                text.push(byte);
            }
            text.push(b'"');
        };
        written(|text| Punctuation::LIST.write(self.marks(), self.shape(), text, write_cell)).0
    }
}

impl RuledBoard {
    /// The board in this style. `blank` replaces the usual mark for the blank, or that of the board's rules.
    #[inline]
    pub fn styled(&self, style: Style, blank: Option<&str>) -> Result<String, Fault> {
        match self {
            Self::Numbered(board, _) => board.styled(style, blank),
            Self::Labelled(both) => {
                let given = blank.map(Label::new).transpose()?;
                both.0.styled(style, given.as_ref().or(both.1.blank.as_ref()))
            }
        }
    }

    /// Appends what [`RuledBoard::styled`] gives to `text`.
    #[inline]
    pub fn write_styled(&self, style: Style, blank: Option<&str>, text: &mut Vec<u8>) -> Result<(), Fault> {
        match self {
            Self::Numbered(board, _) => board.write_styled(style, blank, text),
            Self::Labelled(_) => self.styled(style, blank).map(|styled| text.extend(styled.bytes())),
        }
    }

    /// Text that reads back as the same board even after pandas or a spreadsheet has held it.
    pub fn portable_text(&self) -> String {
        match self {
            Self::Numbered(board, _) => board.portable_text(),
            Self::Labelled(both) => both.0.portable_text(both.1.blank.as_ref()),
        }
    }
}

impl fmt::Display for RuledBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(board, _) => board.fmt(f),
            Self::Labelled(both) => f.write_str(&both.0.spelled(both.1.blank.as_ref())),
        }
    }
}
